#include "tests/core/debugger/ProbeFixture.h"
#include "tests/support/Suite.h"

namespace lampwork::test {

class PixelHistoryTest : public QObject {
    Q_OBJECT

    TestDirectory m_scratch;

    /// Each of `depths` is a triangle that covers the image. The one at 0.1 is clockwise, and the one at -0.5 is
    /// discarded.
    RenderJob createLayersJob(const std::vector<float>& depths)
    {
        PointsMesh mesh;
        for (const float depth : depths) {
            const glm::vec2 corner = depth == 0.1F ? glm::vec2(-1, 3) : glm::vec2(3, -1);
            mesh.points.append_range(
                std::array<glm::vec4, 3>{{{-1, -1, depth, 1}, {corner, depth, 1}, {corner.y, corner.x, depth, 1}}});
        }
        RenderJob job = createJob({m_scratch.writeFile("layers.vert", R"(#version 330
            in vec4 position; out Data { float z; flat int id; } data;
            void main() { gl_Position = position; data.z = position.z; data.id = gl_VertexID; })"),
                                   m_scratch.writeFile("layers.frag", R"(#version 330
            in Data { float z; flat int id; } data; out vec4 color;
            void main() { float z = data.z;
                if (z == -0.5) discard;
                color = vec4(z, data.id, gl_PrimitiveID, 1);
            })")});
        job.project.preset.setMesh(0, {mesh});
        job.project.preset.draws[0].state.cullMode = CullMode::Back;
        return job;
    }

    static QStringList listFates(const debugger::PixelHistory& history)
    {
        QStringList fates;
        for (size_t i = 0; i < history.fragments.size(); ++i)
            fates << history.describeFate(i);
        return fates;
    }

private slots:
    void saysWhyEachFragmentLost()
    {
        ProbeFixture fixture(createLayersJob({0.5F, 0.1F, -0.5F, 0.25F, 2, 0.75F}));
        const debugger::PixelHistory history = fixture.listFragments({10, 10});
        QCOMPARE(listFates(history),
                 QStringList({"overwritten by fragment 4", "culled as a back face", "discarded at layers.frag:4",
                              "visible", "failed the depth test against fragment 4"}));
        QCOMPARE(history.fragments[3].color, fixture.renderFloatPixels()[0]);
        QCOMPARE(history.fragments[4].color, glm::vec4(0.75F, 17, 5, 1));
        QCOMPARE(history.fragments[4].depth, 0.875F);

        const debugger::Trace trace =
            fixture.prober.probeFragment(fixture.session, history.fragments[2].path, {10, 10}).value()->trace;
        QCOMPARE(formatTraceValues(trace), QStringList({"3 z = -0.5"}));
        QCOMPARE(trace.discardLocation->line, 4);
        QCOMPARE(trace.unexecutedLines.size(), 1U);
    }

    void listsBlendedFragments()
    {
        RenderJob job = createLayersJob({0.25F, 0.5F});
        job.project.preset.draws[0].state = {DepthMode::Off, CullMode::None, BlendMode::Add};
        QCOMPARE(listFates(ProbeFixture(job).listFragments({10, 10})), QStringList({"blended", "blended"}));
    }

    /// A closed surface has an even number of fragments at each pixel, and the image shows the visible one.
    void agreesWithImageOfKnot()
    {
        RenderJob job = createJob({"lesson:blinn-phong"}, {48, 36});
        job.project.preset.setMesh(0, {ShapeMesh{Shape::Knot}});
        ProbeFixture fixture(job);
        const std::vector<glm::vec4> pixels = fixture.renderFloatPixels();
        size_t maxCount = 0;
        for (int x = 10; x < 38; x += 2) {
            const debugger::PixelHistory history = fixture.listFragments({x, 18});
            QCOMPARE(history.fragments.size() % 2, 0U);
            const auto visible = std::ranges::find(history.fragments, debugger::FragmentFate::Visible,
                                                   &debugger::PixelFragment::fate);
            QVERIFY(glm::distance(visible == history.fragments.end() ? pixels[0] : visible->color.value(),
                                  pixels[18 * 48 + x]) < 2e-3);
            maxCount = std::max(maxCount, history.fragments.size());
        }
        QVERIFY(maxCount >= 4);
    }
};

LAMPWORK_SUITE(PixelHistoryTest)

} // namespace lampwork::test

#include "PixelHistoryTest.moc"
