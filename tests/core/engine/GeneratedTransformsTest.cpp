#include "core/glsl/generators/StageTemplates.h"
#include "core/glsl/transforms/DriverWorkarounds.h"
#include "core/glsl/transforms/LiteralHoisting.h"
#include "core/glsl/transforms/LoopCheck.h"
#include "tests/core/engine/DirectRendering.h"
#include "tests/support/ShaderGenerator.h"
#include "tests/support/Suite.h"

#include <QRegularExpression>

#include <cmath>
#include <set>

namespace lampwork::test {

/// Each transform of a generated shader must render exactly what the generator's reference renders.
class GeneratedTransformsTest : public QObject {
    Q_OBJECT

    static glsl::Program prepareShader(const GeneratedShader& shader)
    {
        return prepareForDriver({{Stage::Vertex, shader.vertex}, {Stage::Fragment, shader.fragment}});
    }

    /// A uniform with an initializer keeps the driver's value.
    static std::vector<float> renderReference(const GeneratedShader& shader, bool outputsIterationCount = false)
    {
        ProgramText text;
        text[Stage::Vertex] = shader.referenceVertex;
        text[Stage::Fragment] = shader.referenceFragment;
        std::vector<UniformData> uniforms{{"outputsIterationCount", {double(outputsIterationCount)}}};
        for (const GeneratedUniform& uniform : shader.uniforms)
            if (!uniform.values.empty())
                uniforms.push_back({uniform.referenceName, uniform.values});
        return renderDirectly(text, uniforms);
    }

    /// Binds uniforms by their reflected names, and those with an initializer to its reflected value.
    static void compareWithReference(const GeneratedShader& shader, const glsl::Program& program,
                                     std::vector<UniformData> uniforms = {}, const QString& variant = {})
    {
        for (const glsl::Uniform& uniform : program.uniforms) {
            const auto generated =
                std::ranges::find(shader.uniforms, uniform.name.toUtf8(), &GeneratedUniform::name);
            if (!uniform.type.isOpaque())
                uniforms.push_back(
                    {uniform.driverName.toUtf8(), uniform.hasInitializer || generated == shader.uniforms.end()
                                                      ? uniform.initializer
                                                      : generated->values});
        }
        try {
            const std::vector<float> expected = renderReference(shader);
            const std::vector<float> actual = renderDirectly(getProgramText(program), uniforms);
            if (const auto [actualValue, expectedValue] = std::ranges::mismatch(actual, expected);
                actualValue != actual.end())
                failTest(QString("number %1 of the image is %2, expected %3")
                             .arg(actualValue - actual.begin())
                             .arg(*actualValue)
                             .arg(*expectedValue));
        } catch (const TestFailure& error) {
            QTest::qFail(qPrintable(shader.label + ' ' + variant + ": " + error.what()), __FILE__, __LINE__);
        }
    }

    std::vector<GeneratedShader> m_shaders = generateShaders(2);

private slots:
    /// Covers dialects, renaming, zero initialization and explicit conversions.
    void translationPreservesImage()
    {
        size_t distinctCount = 0;
        for (const GeneratedShader& shader : m_shaders) {
            compareWithReference(shader, prepareShader(shader));
            const std::vector<float> image = renderReference(shader);
            distinctCount += std::set(image.begin(), image.end()).size();
        }
        QVERIFY2(distinctCount > 50 * m_shaders.size(), "the images are too uniform to show a difference");
    }

    void reflectionAgreesWithDriver()
    {
        for (const GeneratedShader& shader : m_shaders) {
            const glsl::Program program = prepareShader(shader);
            CompileRequest request{getProgramText(program)};
            std::set<QByteArray> names;
            std::vector<std::vector<double>> initializers;
            for (const glsl::Uniform& uniform : program.uniforms) {
                // The driver lists the members of an array of blocks once.
                names.insert(
                    QString(uniform.driverName).remove(QRegularExpression(R"(^Block\d+\K\[\d+\])")).toUtf8());
                if (uniform.hasInitializer) {
                    request.requestedInitialValues.push_back(uniform.driverName.toUtf8());
                    initializers.push_back(uniform.initializer);
                }
            }
            const CompileResponse response = compileDirectly(request);
            std::set<QByteArray> activeNames;
            for (const QByteArray& name : response.activeUniforms)
                activeNames.insert(QString(name).remove(QRegularExpression(R"(^Block\d+\K\[\d+\])")).toUtf8());
            QCOMPARE(shader.label + QByteArrayList(names.begin(), names.end()).join(' '),
                     shader.label + QByteArrayList(activeNames.begin(), activeNames.end()).join(' '));
            QVERIFY2(std::ranges::equal(response.initialValues, initializers, {}, &UniformData::values),
                     shader.label);
        }
    }

    /// Each variant needs a compilation, so only the first shader tests every line; the others test every 64th.
    void literalHoistingPreservesImage()
    {
        int hoistedCount = 0;
        for (size_t index = 0; index < m_shaders.size(); ++index) {
            const GeneratedShader& shader = m_shaders[index];
            const glsl::Program program = prepareShader(shader);
            for (int line = 1; line <= shader.fragment.count('\n'); ++line) {
                const auto hoisted = index == 0 || (line + index) % 64 == 0
                                         ? glsl::hoistLiterals(program, {"/fragment", line})
                                         : std::nullopt;
                if (!hoisted)
                    continue;
                std::vector<UniformData> uniforms;
                for (const glsl::HiddenUniform& uniform : hoisted->uniforms)
                    uniforms.push_back({uniform.driverName, uniform.values});
                compareWithReference(shader, hoisted->program, uniforms, QString("line %1").arg(line));
                ++hoistedCount;
            }
        }
        QVERIFY(hoistedCount > 30);
    }

    void passThroughStagesPreserveImage()
    {
        const std::vector<std::vector<Stage>> insertions{{Stage::Geometry},
                                                         {Stage::TessEvaluation, Stage::TessControl},
                                                         {Stage::TessEvaluation, Stage::Geometry}};
        for (size_t index = 0; index < m_shaders.size() / 2; ++index) {
            const GeneratedShader& shader = m_shaders[index];
            if (shader.vertex.isEmpty())
                continue;
            std::map<Stage, QByteArray> stages{{Stage::Vertex, shader.vertex}, {Stage::Fragment, shader.fragment}};
            for (const Stage stage : insertions[index % insertions.size()])
                stages[stage] = glsl::generatePassThroughStage(prepareForDriver(stages), stage);
            compareWithReference(shader, prepareForDriver(stages));
        }
    }

    void loopTruncationCheckPreservesImage()
    {
        int checkedCount = 0;
        for (const GeneratedShader& shader : m_shaders) {
            glsl::Program program = prepareShader(shader);
            glsl::CompiledStage& stage = program.stages[Stage::Fragment].value();
            const glsl::CompiledStage checkedStage =
                glsl::applyDriverWorkarounds(stage, {.detectsLoopTruncation = true});
            if (checkedStage.text() == stage.text())
                continue;
            stage = checkedStage;
            compareWithReference(shader, program);
            ++checkedCount;
        }
        QVERIFY(checkedCount > 2);
    }

    void maxIterationCountIsUpperBound()
    {
        int boundedCount = 0;
        for (const GeneratedShader& shader : m_shaders) {
            const double bound = glsl::computeMaxIterationCount(prepareShader(shader), Stage::Fragment);
            const std::vector<float> image = renderReference(shader, true);
            const float executedCount = std::ranges::max(image | std::views::stride(4));
            QVERIFY2(
                executedCount <= bound,
                qPrintable(QString("%1: %2 iterations, bound %3").arg(shader.label).arg(executedCount).arg(bound)));
            boundedCount += executedCount > 0 && std::isfinite(bound);
        }
        QVERIFY(boundedCount > 2);
    }
};

LAMPWORK_SUITE(GeneratedTransformsTest)

} // namespace lampwork::test

#include "GeneratedTransformsTest.moc"
