#include "tests/core/debugger/ProbeFixture.h"
#include "tests/support/Suite.h"

#include <random>

namespace lampwork::test {

using debugger::ValueRole;

class PipelineTraceTest : public QObject {
    Q_OBJECT

    TestDirectory m_scratch;

    /// Two triangles, whose vertices have x = 0 to 5. Each text begins on line 2.
    RenderJob createPipelineJob(std::map<QString, QByteArray> textsBySuffix)
    {
        textsBySuffix.try_emplace("vert", "in vec4 position; out float weight;"
                                          "void main() { gl_Position = position; weight = position.x; }");
        QStringList paths;
        for (const auto& [suffix, text] : textsBySuffix)
            paths << m_scratch.writeFile("stage." + suffix, "#version 400\n" + text);
        RenderJob job = createJob(paths);
        job.project.preset.setMesh(
            0, {PointsMesh{{{0, 0, 0, 1}, {1, 0, 0, 1}, {2, 1, 0, 1}, {3, 0, 0, 1}, {4, 0, 0, 1}, {5, 1, 0, 1}}}});
        return job;
    }

    static constexpr auto plainEvaluation =
        "layout(triangles) in; void main() { gl_Position = vec4(gl_TessCoord, 1); }";

private slots:
    void seesOtherInvocationsAfterEachBarrier()
    {
        ProbeFixture fixture(createPipelineJob({{"tese", plainEvaluation}, {"tesc", R"(layout(vertices = 3) out;
            in float weight[]; out float own[]; patch out float total; int counter = 10;
            void main() {
                own[gl_InvocationID] = weight[gl_InvocationID] + counter++;
                barrier();
                float neighbor = own[(gl_InvocationID + 1) % 3];
                if (gl_InvocationID == 2) total = own[0] + own[1] + own[2];
                barrier();
                own[gl_InvocationID] = neighbor * 2.0;
                float before = total;
                barrier();
                if (gl_InvocationID == 0) total = own[2];
                gl_TessLevelOuter[gl_InvocationID] = before;
            })"}}));
        const debugger::Trace trace =
            fixture.probePath({.inputPrimitive = 1, .controlInvocation = 1}, Stage::TessControl).trace;
        QCOMPARE(formatTraceValues(trace, {ValueRole::Variable, ValueRole::BuiltInCall, ValueRole::Output}),
                 QStringList({"3 counter = 10", "5 counter = 11", "5 own[1] = 14", "6 barrier = 0",
                              "7 neighbor = 15", "9 barrier = 1", "10 own[1] = 30", "11 before = 42",
                              "12 barrier = 2", "14 gl_TessLevelOuter[1] = 42", "3 own[1] = 30", "3 total = 26",
                              "14 gl_TessLevelOuter = [42, 42, 42, 0]"}));
    }

    void tracesEachEmittedVertex()
    {
        ProbeFixture fixture(createPipelineJob({{"geom", R"(layout(triangles, invocations = 3) in;
            layout(line_strip, max_vertices = 4) out;
            layout(stream = 0) out;
            in float[] weight; out float shade;
            void send(int i) { gl_Position = gl_in[i].gl_Position; shade = weight[i] * gl_InvocationID; EmitVertex(); }
            void main() { send(gl_PrimitiveIDIn); send(gl_in.length() - 1);
                EndPrimitive(); })"}}));
        const debugger::Trace trace =
            fixture.probePath({.inputPrimitive = 1, .geometryInvocation = 2}, Stage::Geometry).trace;
        QCOMPARE(formatTraceValues(trace, {ValueRole::BuiltInCall, ValueRole::Emitted}),
                 QStringList({"6 EmitVertex = 0 [send()]", "6 shade = 8 [send() › EmitVertex()]",
                              "6 gl_Position = (4, 0, 0, 1) [send() › EmitVertex()]", "6 EmitVertex = 1 [send()]",
                              "6 shade = 10 [send() › EmitVertex()]",
                              "6 gl_Position = (5, 1, 0, 1) [send() › EmitVertex()]", "8 EndPrimitive = 0"}));
        const auto outOfRange = fixture.prober.probePath(
            fixture.session, {.drawId = fixture.plan.draws[0].id, .geometryInvocation = 3}, Stage::Geometry);
        QCOMPARE(outOfRange.error().message, "invocation 3 is out of range: the indices are 0 to 2");
    }

    void selectsNearestGeneratedVertex()
    {
        RenderJob job = createPipelineJob({{"tese", R"(layout(quads) in; in float weight[];
            void main() {
                float sum = weight[2] + gl_PrimitiveID + gl_PatchVerticesIn + gl_TessLevelInner[1];
                if (sum < 0.0) sum = gl_in[3].gl_Position.x;
                gl_Position = vec4(gl_TessCoord.xy, sum, weight.length());
            })"}});
        job.project.preset.draws[0].patch = {3, glm::vec4(4), {4, 2}};
        ProbeFixture fixture(job);
        const debugger::Trace trace =
            fixture.probePath({.inputPrimitive = 1, .tessCoord = {0.7F, 0.4F}}, Stage::TessEvaluation).trace;
        QCOMPARE(trace.result, glm::vec4(0.75F, 0.5F, 11, fixture.plan.driver->maxPatchVertices));
        QCOMPARE(fixture.captureStage(Stage::TessEvaluation).getPosition(0).w, trace.result.w);
    }

    void acceptsRedeclaredBuiltInBlocks()
    {
        const QByteArray block = " gl_PerVertex { vec4 gl_Position; float gl_ClipDistance[1]; }";
        const QByteArray input = "in" + block + "gl_in[];";
        ProbeFixture fixture(createPipelineJob(
            {{"vert",
              "out" + block + "; void main() { gl_Position = vec4(gl_VertexID); gl_ClipDistance[0] = 7.0; }"},
             {"tesc", "layout(vertices = 3) out;" + input + "out" + block + R"(gl_out[]; void main() {
                 gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position + gl_in[0].gl_ClipDistance[0];
                 gl_TessLevelOuter = float[4](1.0, 1.0, 1.0, 1.0); })"},
             {"tese", "layout(triangles) in;" + input + "out" + block +
                          "; void main() { gl_Position = gl_in[2].gl_Position; }"}}));
        QCOMPARE(fixture.probePath({.controlInvocation = 1}, Stage::TessControl).trace.result, glm::vec4(8));
        QCOMPARE(fixture.probePath({}, Stage::TessEvaluation).trace.result, glm::vec4(9));
    }

    void explainsDiscardedPatch()
    {
        ProbeFixture fixture(
            createPipelineJob({{"tese", plainEvaluation},
                               {"tesc", "layout(vertices = 3) out;"
                                        "void main() { gl_TessLevelOuter = float[4](70.0, -1.0, 2.5, 1.0); }"}}));
        const debugger::PipelinePath path = fixture.probePath({}, Stage::TessControl).path.value();
        const debugger::PatchLevels levels = fixture.describePath(path).patch->levels;
        QVERIFY(levels.isDiscarded());
        QCOMPARE(levels.outer[0].written, 70);
        QCOMPARE(levels.outer[0].clamped, fixture.plan.driver->maxTessLevel);
        QVERIFY_CONTAINS(fixture.prober.probePath(fixture.session, path, Stage::TessEvaluation).error().message,
                         "patch 0 generates no vertices");
    }

    /// The number of vertices on each edge, and in the interior, follows from the rounded levels.
    void roundsLevelsAsTheTessellatorDoes()
    {
        std::mt19937 random(5);
        const auto generateLevel = [&] { return random() % 3 == 0 ? 1.0F : float(random() % 90) / 10 + 0.25F; };
        for (const char* spacing : {"equal_spacing", "fractional_even_spacing", "fractional_odd_spacing"}) {
            RenderJob job = createPipelineJob(
                {{"tese", QByteArray(plainEvaluation).replace("triangles", QByteArray("quads, ") + spacing)}});
            for (int trial = 0; trial < 12; ++trial) {
                job.project.preset.draws[0].patch = {
                    3,
                    {generateLevel(), generateLevel(), generateLevel(), generateLevel()},
                    {generateLevel(), generateLevel()}};
                ProbeFixture fixture(job);
                const debugger::PatchDetails patch = fixture.describePath({fixture.plan.draws[0].id}).patch.value();
                const auto& [outer, inner] = patch.levels;
                int boundaryCount = 0;
                for (const debugger::TessellationLevel& level : outer)
                    boundaryCount += level.segmentCount;
                const int interiorCount = (inner[0].segmentCount - 1) * (inner[1].segmentCount - 1);
                QCOMPARE(patch.generated.countPrimitives(), size_t(boundaryCount + 2 * interiorCount - 2));
            }
        }
    }

    void followsPixelWhenProgramReadsPrimitiveId()
    {
        ProbeFixture fixture(createPipelineJob({{"tese", R"(layout(triangles) in;
            void main() { gl_Position = vec4(gl_TessCoord.x + gl_PrimitiveID - 1.0, gl_TessCoord.y * 2.0 - 1.0, 0, 1); })"}}));
        const debugger::PipelinePath path = fixture.pickPath({58, 46});
        QCOMPARE(path.inputPrimitive, 1U);
        QCOMPARE(path.corner, 0);
        QCOMPARE(fixture.pickPath({33, 8}).corner, 1);
        QCOMPARE(fixture.probePath(path, Stage::TessEvaluation).trace.result, glm::vec4(1, -1, 0, 1));
    }
};

LAMPWORK_SUITE(PipelineTraceTest)

} // namespace lampwork::test

#include "PipelineTraceTest.moc"
