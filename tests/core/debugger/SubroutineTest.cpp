#include "tests/core/debugger/ProbeFixture.h"
#include "tests/core/debugger/TextureScene.h"

namespace lampwork::test {

class SubroutineTest : public QObject {
    Q_OBJECT

    static constexpr auto declarations =
        "subroutine float Level(); subroutine float Other(); "
        "subroutine(Other) float zero() { return 0.0; } subroutine(Level, Other) float low() { return 0.2; } "
        "subroutine(Level) float high() { return 0.8; } subroutine uniform Level level, levels[2];";

    TestDirectory m_directory;

    RenderJob createLevelJob(const QByteArray& selections) const
    {
        return createColorJob(m_directory, declarations, "level(), levels[0](), levels[1]()",
                              R"("subroutines": {)" + selections + "}");
    }

    /// Both stages declare `level`; the vertex shader's has `vertexFunctions`, and determines red.
    RenderJob createTwoStageJob(const QByteArray& vertexFunctions,
                                const std::map<QString, QString>& selections) const
    {
        RenderJob job = createJob(
            {m_directory.writeFile(
                 "b.vert", "#version 400 core\n" + vertexFunctions +
                               "\nin vec3 position; uniform mat4 modelToClip; out float red;\n"
                               "void main() { red = level(); gl_Position = modelToClip * vec4(position, 1); }"),
             m_directory.writeFile(
                 "b.frag", createColorShader(declarations + QByteArray("in float red;"), "red, level(), 0"))});
        job.project.preset.uniforms.subroutines = selections;
        return job;
    }

private slots:
    void selectsFunctionsByName_data()
    {
        QTest::addColumn<QByteArray>("selections");
        QTest::addColumn<QColor>("expectedColor");
        QTest::addColumn<QString>("expectedMessage");
        const auto addRow = [](const char* title, const QByteArray& selections, const QColor& color,
                               const QString& message = {}) {
            QTest::newRow(title) << selections << color << message;
        };
        addRow("first compatible function", "", {51, 51, 51});
        addRow("uniform", R"("level": "high")", {204, 51, 51});
        addRow("element", R"("levels[1]": "high")", {51, 51, 204});
        addRow("array, and an element", R"("levels": "high", "levels[1]": "low")", {51, 204, 51});
        addRow("incompatible", R"("level": "zero")", {51, 51, 51},
               "zero is not a function of the subroutine uniform level; compatible functions: low, high");
        addRow("index out of range", R"("levels[2]": "high")", {51, 51, 51},
               "no shader declares a subroutine uniform named levels[2]");
    }

    void selectsFunctionsByName()
    {
        QFETCH(QByteArray, selections);
        QFETCH(QColor, expectedColor);
        QFETCH(QString, expectedMessage);
        const FrameResult result = getEngine().renderFrame(createLevelJob(selections));
        QCOMPARE(getCenterPixel(result.image), expectedColor);
        QCOMPARE(result.diagnostics.empty() ? QString() : result.diagnostics[0].message, expectedMessage);
    }

    void separatesStagesOnlyIfTheirFunctionsDiffer()
    {
        const auto renderColor = [](const RenderJob& job) {
            return getCenterPixel(getEngine().renderFrame(job).image);
        };
        QCOMPARE(renderColor(createTwoStageJob(declarations, {{"level", "high"}})), QColor(204, 204, 0));
        const QByteArray otherFunctions = "subroutine float T(); subroutine(T) float none() { return 0.0; } "
                                          "subroutine(T) float full() { return 1.0; } subroutine uniform T level;";
        QCOMPARE(renderColor(createTwoStageJob(otherFunctions, {{"level", "full"}, {"fragment.level", "high"}})),
                 QColor(255, 204, 0));
    }

    void probeFollowsSelection()
    {
        ProbeFixture fixture(createTwoStageJob(declarations, {{"level", "high"}}));
        QCOMPARE(float(getLastValue(fixture.probePixel({32, 24}).trace, "color").g), 0.8F);
        QCOMPARE(float(getLastValue(fixture.probeVertex(0).trace, "red").x), 0.8F);
    }
};

LAMPWORK_SUITE(SubroutineTest)

} // namespace lampwork::test

#include "SubroutineTest.moc"
