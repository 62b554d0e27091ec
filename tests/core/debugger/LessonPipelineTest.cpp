#include "core/engine/bindings/ResolvedUniform.h"
#include "tests/core/debugger/ProbeFixture.h"
#include "tests/support/Suite.h"

#include <glm/gtc/type_ptr.hpp>

namespace lampwork::test {
namespace {

/// Computes on the CPU, from the mesh and the uniforms, what the stages of each tessellation lesson output.
class LessonModel {
public:
    LessonModel(QString lesson, const PlannedDraw& draw, quint32 patchIndex)
        : m_lesson(std::move(lesson)), m_draw(draw), m_indices(debugger::getCornerIndices(draw, patchIndex))
    {
    }

    glm::dvec3 getCorner(int index) const { return glm::vec3(m_draw.mesh->mesh().positions[m_indices[index]]); }

    glm::dvec4 computeOuterLevels() const
    {
        if (m_lesson == "tess-no-control")
            return m_draw.call->assembly.outerTessLevels;
        if (!isTerrain())
            return getUniform("level").empty() ? getVector("outerLevel") : glm::dvec4(getVector("level").x);
        glm::dvec4 levels(0);
        for (int i = 0; i < 3; ++i) {
            const glm::dvec3 start = getCorner((i + 1) % 3);
            const glm::dvec3 end = getCorner((i + 2) % 3);
            const double range = glm::distance(glm::dvec3(getVector("viewPos")), (start + end) / 2.0);
            const double divisor = m_lesson == "tess-cracks" ? range * range : range / glm::distance(start, end);
            levels[i] = std::clamp(getVector("detail").x / divisor, 1.0, 64.0);
        }
        const bool usesMean = m_lesson == "tess-cracks" && getVector("sharedEdgeRule").x == 0;
        return usesMean ? glm::dvec4((levels.x + levels.y + levels.z) / 3) : levels;
    }

    /// In model space.
    glm::dvec3 computePosition(const glm::dvec3& coord) const
    {
        if (m_lesson == "tess-bezier")
            return interpolateBezier(coord.y, [&](int row) {
                return interpolateBezier(coord.x, [&](int column) { return getCorner(4 * row + column); });
            });
        if (m_indices.size() == 4) {
            const double radius = glm::distance(glm::dvec2(coord), glm::dvec2(0.5));
            const double rise =
                getVector("height").x * std::cos(getVector("waves").x * radius) * std::exp(-4 * radius);
            return glm::mix(glm::mix(getCorner(0), getCorner(1), coord.x),
                            glm::mix(getCorner(3), getCorner(2), coord.x), coord.y) +
                   glm::dvec3(0, rise, 0);
        }
        const glm::dvec3 flat = glm::dmat3(getCorner(0), getCorner(1), getCorner(2)) * coord;
        if (isTerrain())
            return flat +
                   glm::dvec3(0, 0,
                              getVector("relief").x * std::max(sampleHeight(coord) - getVector("seaLevel").x, 0.0));
        return getUniform("radius").empty()
                   ? flat
                   : glm::mix(flat, glm::normalize(flat) * getVector("radius").x, getVector("roundness").x);
    }

    glm::dvec4 projectPosition(const glm::dvec3& position) const
    {
        return glm::make_mat4(getUniform("modelToClip").data()) * glm::dvec4(position, 1);
    }

    /// A texture unit filters with 8 bits.
    double getTolerance() const { return isTerrain() ? 0.02 : 2e-4; }

private:
    bool isTerrain() const { return m_draw.samplers.contains("heightMap"); }

    NumberList getUniform(const QByteArray& name) const
    {
        const auto found = std::ranges::find(m_draw.call->uniforms, name, &UniformData::name);
        return found == m_draw.call->uniforms.end() ? NumberList() : found->values;
    }

    glm::dvec4 getVector(const char* name) const
    {
        NumberList numbers = getUniform(name);
        numbers.resize(4);
        return glm::make_vec4(numbers.data());
    }

    static glm::dvec3 interpolateBezier(double fraction, const std::function<glm::dvec3(int)>& getPoint)
    {
        std::array points{getPoint(0), getPoint(1), getPoint(2), getPoint(3)};
        for (int count = 3; count > 0; --count)
            for (int i = 0; i < count; ++i)
                points[i] = glm::mix(points[i], points[i + 1], fraction);
        return points[0];
    }

    double sampleHeight(const glm::dvec3& coord) const
    {
        const ResolvedSampler& sampler = m_draw.samplers.at("heightMap");
        const ImageData& image = sampler.texture->imageData;
        const auto texels = SharedMemory::open(image.texels);
        glm::dvec2 position(-0.5);
        for (int i = 0; i < 3; ++i)
            position += coord[i] * glm::dvec2(m_draw.mesh->mesh().uvs[m_indices[i]]) * glm::dvec2(image.size);
        double height = 0;
        for (const glm::ivec2& offset : {glm::ivec2(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
            const glm::ivec2 unwrapped = glm::ivec2(glm::floor(position)) + offset;
            const glm::ivec2 texel = sampler.sampling.wrap == TextureWrap::Clamp
                                         ? glm::clamp(unwrapped, glm::ivec2(0), image.size - 1)
                                         : (unwrapped + image.size) % image.size;
            const glm::dvec2 weights = 1.0 - glm::abs(position - glm::dvec2(unwrapped));
            const qsizetype index = 4 * qsizetype(texel.y * image.size.x + texel.x);
            height += weights.x * weights.y *
                      (image.format == PixelFormat::Rgba8 ? texels->data()[index] / 255.0
                                                          : reinterpret_cast<const float*>(texels->data())[index]);
        }
        return height;
    }

    QString m_lesson;
    const PlannedDraw& m_draw;
    std::span<const quint32> m_indices;
};

/// Returns the first output in `values` that differs from `row` of `capture`, or an empty text.
QString compareWithCapture(std::span<const debugger::TraceValue> values, const debugger::StageCapture& capture,
                           size_t row)
{
    for (const debugger::CapturedOutput& output : capture.layout->outputs) {
        const debugger::TraceValue expected = capture.getValue(row, output);
        const auto traced = std::ranges::find_if(values, [&](const debugger::TraceValue& value) {
            return value.role >= debugger::ValueRole::Output &&
                   QString(value.name).remove(QRegularExpression(R"(gl_out\[\d+\]\.|\[\d+\])")) == expected.name;
        });
        const auto isClose = [](double left, double right) {
            return std::abs(left - right) <= 1e-4 * (1 + std::abs(right));
        };
        if (traced == values.end() || !std::ranges::equal(traced->numbers, expected.numbers, isClose))
            return expected.name + " should be " + formatTraceValue(expected, 7);
    }
    return {};
}

} // namespace

class LessonPipelineTest : public QObject {
    Q_OBJECT

    static void checkControlStage(ProbeFixture& fixture, debugger::PipelinePath path, const LessonModel& model)
    {
        const debugger::StageCapture capture = fixture.captureStage(Stage::TessControl);
        for (path.controlInvocation = 0; path.controlInvocation < capture.verticesPerPrimitive;
             ++path.controlInvocation) {
            const debugger::Trace trace = fixture.probePath(path, Stage::TessControl).trace;
            QCOMPARE(compareWithCapture(trace.values, capture,
                                        capture.findFirstRow(path.inputPrimitive) + path.controlInvocation),
                     "");
            const glm::dvec3 position =
                trace.hasResult ? glm::dvec4(trace.result)
                                : getLastValue(trace, QString("corner[%1].position").arg(path.controlInvocation));
            QCOMPARE(position, model.getCorner(path.controlInvocation));
            if (path.controlInvocation == 0)
                QVERIFY(std::abs(getLastValue(trace, "gl_TessLevelOuter[1]").x - model.computeOuterLevels().y) <
                        1e-3);
        }
    }

    static void checkGeometryStage(ProbeFixture& fixture, const debugger::PathDetails& details,
                                   const LessonModel& model)
    {
        const debugger::Trace trace = fixture.probePath(details.path, Stage::Geometry).trace;
        const debugger::StageCapture capture = fixture.captureStage(Stage::Geometry);
        QCOMPARE(details.selectedPrimitives, std::vector<size_t>{details.path.emittedPrimitive.value()});
        std::array<glm::dvec3, 3> corners;
        auto emitted = trace.values.begin();
        for (int i = 0; i < 3; ++i) {
            emitted = std::ranges::find(emitted + 1, trace.values.end(), "EmitVertex", &debugger::TraceValue::name);
            QVERIFY(emitted != trace.values.end());
            QCOMPARE(compareWithCapture({emitted, trace.values.end()}, capture,
                                        capture.findFirstRow(details.path.inputPrimitive) +
                                            size_t(3) * *details.path.emittedPrimitive + i),
                     "");
            corners[i] = model.computePosition(
                details.patch->generated.getOrigin(3 * *details.path.generatedPrimitive + i).tessCoord);
        }
        QVERIFY(glm::distance(glm::dvec3(getLastValue(trace, "faceNormal")),
                              glm::normalize(glm::cross(corners[1] - corners[0], corners[2] - corners[0]))) < 1e-4);
    }

private slots:
    void matchesCpuAndTransformFeedback_data()
    {
        QTest::addColumn<QString>("lesson");
        for (const QString& file : QDir(":/presets").entryList({"tess-*.lamp"}))
            if (file != "tess-cpu.lamp")
                QTest::newRow(qPrintable(file)) << file.chopped(5);
    }

    void matchesCpuAndTransformFeedback()
    {
        const QFETCH(QString, lesson);
        ProbeFixture fixture(createJob({"lesson:" + lesson}, {160, 120}));
        const auto& stages = fixture.plan.draws[0].activeBuild->program.stages;
        const std::vector<glm::vec4> pixels = fixture.renderFloatPixels();
        const debugger::StageCapture generated = fixture.captureStage(Stage::TessEvaluation);
        int checkedCount = 0;
        for (size_t index = 160 * 40; index < pixels.size() && checkedCount < 3; index += 977) {
            if (pixels[index] == pixels[0])
                continue;
            ++checkedCount;
            const glm::ivec2 pixel(index % 160, index / 160);
            const debugger::PathDetails details = fixture.describePath(fixture.pickPath(pixel));
            const debugger::PipelinePath& path = details.path;
            const LessonModel model(lesson, fixture.plan.draws[0], path.inputPrimitive);

            // Rasterizing only the picked primitive gives the pixel's color, so the path is the right one.
            const auto fragment = fixture.prober.probeFragment(fixture.session, path, pixel).value_or(std::nullopt);
            QVERIFY(fragment && glm::distance(fragment->trace.result, pixels[index]) < 2e-3);

            for (const auto& [edge, level] : std::views::enumerate(details.patch->levels.outer))
                QVERIFY(std::abs(level.written - model.computeOuterLevels()[int(edge)]) < 1e-3);
            if (stages[Stage::TessControl])
                checkControlStage(fixture, path, model);

            const debugger::Trace trace = fixture.probePath(path, Stage::TessEvaluation).trace;
            size_t row = generated.findFirstRow(path.inputPrimitive);
            while (glm::vec2(generated.getOrigin(row).tessCoord) != path.tessCoord)
                ++row;
            QCOMPARE(compareWithCapture(trace.values, generated, row), "");
            const glm::dvec4 expected =
                model.projectPosition(model.computePosition(generated.getOrigin(row).tessCoord));
            QVERIFY2(glm::distance(glm::dvec4(trace.result), expected) < model.getTolerance(),
                     qPrintable(formatTraceValue(trace.getResultValue(), 7)));
            if (stages[Stage::Geometry])
                checkGeometryStage(fixture, details, model);
        }
        QCOMPARE(checkedCount, 3);
    }
};

LAMPWORK_SUITE(LessonPipelineTest)

} // namespace lampwork::test

#include "LessonPipelineTest.moc"
