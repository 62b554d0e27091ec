#include "tests/support/CommandRunner.h"
#include "tests/support/Rendering.h"
#include "tests/support/Suite.h"
#include "tests/support/System.h"

namespace lampwork::test {
namespace {

constexpr auto tintShader = "#version 400 core\nuniform vec3 tint = vec3(1, 0, 0);\nuniform float spare;\n"
                            "uniform float time;\nout vec4 c;\nvoid main() { c = vec4(tint + time, 0.3); }\n";

const QMap<QString, QString> openGl33Environment{{"MESA_GL_VERSION_OVERRIDE", "3.3"},
                                                 {"MESA_GLSL_VERSION_OVERRIDE", "330"},
                                                 {"MESA_SHADER_CACHE_DISABLE", "true"},
                                                 {"MESA_EXTENSION_OVERRIDE", "-GL_ARB_tessellation_shader"}};

class CommandLineTest : public QObject {
    Q_OBJECT

    TestDirectory m_directory;

    ProcessResult runCommand(const QString& arguments, const QMap<QString, QString>& variables = {})
    {
        return runLampwork(arguments.split(' ', Qt::SkipEmptyParts), m_directory.getPath(), variables);
    }

    QImage readImage(const QString& name) { return QImage(m_directory.getPath(name)); }

private slots:
    void initTestCase() { m_directory.writeFile("tint.frag", tintShader); }

    void checkRepeatsDriverWarningsWithDiskCache()
    {
        m_directory.writeFile("unset.frag",
                              "#version 400 core\nout vec4 c;\nvoid main() { float x; c = vec4(x); }\n");
        const QMap<QString, QString> variables{{"MESA_SHADER_CACHE_DISABLE", "false"},
                                               {"MESA_SHADER_CACHE_DIR", m_directory.getPath("cache")}};
        for (int runIndex = 0; runIndex < 3; ++runIndex) {
            const ProcessResult result = runCommand("check unset.frag", variables);
            QVERIFY2((result.standardOutput + result.standardError).contains("used uninitialized"),
                     qPrintable(result.standardOutput + result.standardError));
        }
    }

    void repeatedRenderAddsNothingToDiskCache()
    {
        requireLinux("Mesa's environment variables, which Wine does not pass on");
        const TestDirectory cache;
        const auto renderAndCountEntries = [&] {
            runCommand("render lesson:decal -o cached.png",
                       {{"MESA_SHADER_CACHE_DISABLE", "false"}, {"MESA_SHADER_CACHE_DIR", cache.getPath()}});
            return std::ranges::count_if(
                std::filesystem::recursive_directory_iterator(cache.getPath().toStdU16String()),
                [](const auto& entry) { return entry.is_regular_file(); });
        };
        // Mesa writes in the background, so the renderer may exit before a run has stored every entry.
        std::vector<qsizetype> counts{renderAndCountEntries()};
        while (counts.size() < 6 && std::ranges::adjacent_find(counts) == counts.end())
            counts.push_back(renderAndCountEntries());
        QCOMPARE_GT(counts.back(), 1);
        QCOMPARE(counts.back(), counts[counts.size() - 2]);
    }

    void listsLessons()
    {
        const ProcessResult result = runCommand("list");
        QCOMPARE(result.exitCode, 0);
        QVERIFY(result.standardOutput.startsWith("decal "));
    }

    void rendersOpaqueImageWithOptions()
    {
        const ProcessResult result = runCommand(
            "render tint.frag -o a.png --size 30x20 --set tint=0,0.2,0.4 --set spare=2 --time 0.2 --json");
        QCOMPARE(result.exitCode, 0);
        QCOMPARE(readImage("a.png").size(), QSize(30, 20));
        QCOMPARE(getCenterPixel(readImage("a.png")), QColor(51, 102, 153, 255));
        QCOMPARE(result.parseJson()["primitives"].toInt(), 1);
        QVERIFY(!result.parseJson()["renderer"].toString().isEmpty());
    }

    void writesAnimationFrames()
    {
        QCOMPARE(runCommand("render tint.frag -o f##.png --size 4x4 --set tint=0 --frames 3 --fps 5").exitCode, 0);
        for (int frame = 0; frame < 3; ++frame)
            QCOMPARE(getCenterPixel(readImage(QString("f0%1.png").arg(frame))).red(), frame * 51);
    }

    void keepsExistingOutputAndReportsLineOnError()
    {
        m_directory.writeFile("old.png", "old");
        m_directory.writeFile("sub/bad.frag", "#version 400 core\nout vec4 c;\nvoid main() {\n  c = nothing;\n}\n");
        const ProcessResult result = runCommand("render sub/bad.frag -o old.png --json");
        QCOMPARE(result.exitCode, 1);
        QCOMPARE(m_directory.readFile("old.png"), "old");
        QVERIFY2(result.standardError.startsWith("sub/bad.frag:4:"), qPrintable(result.standardError));
        const QJsonObject first = result.parseJson()["diagnostics"].toArray().at(0).toObject();
        QCOMPARE(first["file"].toString(), "sub/bad.frag");
        QCOMPARE(first["line"].toInt(), 4);
        QCOMPARE(first["severity"].toString(), "error");
    }

    void rejectsInvalidArguments_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QString>("cause");
        const auto addRow = [](const char* arguments, int exitCode, const char* cause) {
            QTest::newRow(arguments) << arguments << exitCode << cause;
        };
        addRow("render tint.frag", 2, "-o FILE.png");
        addRow("check", 2, "missing");
        addRow("check tint.frag --bogus", 2, "bogus");
        addRow("render tint.frag -o x.png --size 0x5", 2, "--size");
        addRow("render tint.frag -o x.png --size 99999x5", 2, "16384");
        addRow("render tint.frag -o x.png --set tint=a", 2, "--set");
        addRow("render tint.frag -o x.png --time nan", 2, "--time");
        addRow("render tint.frag -o x.png --set tnit=1", 1, "tnit");
        addRow("render tint.frag -o x.png --set tint=1,2", 1, "expects 3 components");
        addRow("render tint.frag -o x.png --texture tint=tint.frag", 1, "not a sampler");
        addRow("render lesson:decal -o x.png --texture diffuseMap=tint.frag", 1, "tint.frag");
        addRow("render lesson:decal -o x.png --mesh shape:teapot", 1, "sphere");
        addRow("render lesson:decal -o x.png --mesh none.obj", 1, "none.obj");
        addRow("render lesson:decal -o x.png --mesh art\\none.obj", 1, "art/none.obj");
        addRow("render lesson:decal -o x.png --texture diffuseMap=art\\none.png", 1, "art/none.png");
        addRow("render tint.frag -o nowhere/x.png", 1, "nowhere/x.png");
        addRow("check missing.frag", 1, "missing.frag");
        addRow("check lesson:decla", 1, "decal");
        addRow("tint.frag", 1, "no display");
    }

    void rejectsInvalidArguments()
    {
        QFETCH(QString, arguments);
        QFETCH(int, exitCode);
        QFETCH(QString, cause);
        if (cause == "no display")
            requireLinux("a process without a display");
        const ProcessResult result = runCommand(arguments + " --json");
        QCOMPARE(result.exitCode, exitCode);
        QVERIFY_CONTAINS(result.standardError, cause);
        QCOMPARE(result.parseJson()["diagnostics"].toArray().size(), 1);
        QVERIFY(!QFile::exists(m_directory.getPath("x.png")));
    }

    void reportsMissingDriver()
    {
        requireLinux("EGL's list of drivers");
        const ProcessResult result =
            runCommand("render tint.frag -o x.png", {{"__EGL_VENDOR_LIBRARY_FILENAMES", "/none.json"}});
        QCOMPARE(result.exitCode, 1);
        QVERIFY_CONTAINS(result.standardError, "no usable OpenGL");
    }

    void parsesNumbersIndependentlyOfLocale()
    {
        QCOMPARE(
            runCommand("render tint.frag -o c.png --size 4x4 --set tint=0.2", {{"LC_ALL", "de_DE.UTF-8"}}).exitCode,
            0);
        QCOMPARE(getCenterPixel(readImage("c.png")), QColor(51, 51, 51));
    }

    void everyLessonRendersOrReportsRequirementOnOpenGl33()
    {
        requireLinux("Mesa's environment variables, which Wine does not pass on");
        QVERIFY_CONTAINS(runCommand("--version", openGl33Environment).standardOutput, "Tessellation: none");
        for (const auto& entry : runCommand("list --json").parseJson()["lessons"].toArray()) {
            const QString id = entry.toObject()["id"].toString();
            const Project project = createJob({"lesson:" + id}).project;
            const DrawConfig& draw = project.preset.draws[project.preset.getMainDrawIndex()];
            const ProcessResult result = runCommand("check lesson:" + id, openGl33Environment);
            const bool needsTessellation =
                draw.isStageEnabled(Stage::TessEvaluation) && id != "tess-triangle" && id != "tess-curved";
            if (needsTessellation && !draw.fallback)
                QVERIFY_CONTAINS(result.standardError, "require OpenGL 4.0");
            else if (id == "compute-particles")
                QVERIFY_CONTAINS(result.standardError, "OpenGL 4.3");
            else
                QVERIFY2(result.exitCode == 0, qPrintable(id + result.standardError));
        }
    }

    void openGl33RendersSameLightingAndSubdividesOnCpu()
    {
        requireLinux("Mesa's environment variables, which Wine does not pass on");
        QCOMPARE(runCommand("render lesson:blinn-phong --size 80x60 -o new.png").exitCode, 0);
        QCOMPARE(runCommand("render lesson:blinn-phong --size 80x60 -o old.png", openGl33Environment).exitCode, 0);
        QVERIFY(computeMaxDifference(readImage("new.png"), readImage("old.png")) <= 1);
        const ProcessResult result =
            runCommand("render lesson:tess-triangle --size 80x60 -o cpu.png --json", openGl33Environment);
        QCOMPARE(result.parseJson()["primitives"].toInt(), 16);
        QVERIFY(getCenterPixel(readImage("cpu.png")) != readImage("cpu.png").pixelColor(0, 0));
    }
};

LAMPWORK_SUITE(CommandLineTest)

} // namespace
} // namespace lampwork::test

#include "CommandLineTest.moc"
