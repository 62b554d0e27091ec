#include "tests/core/glsl/ProgramHelpers.h"
#include "tests/support/Suite.h"

using namespace lampwork;
using namespace lampwork::test;

class DriverDiagnosticsTest : public QObject {
    Q_OBJECT

    static QByteArray createVertexSource(const QByteArray& declarations, const QByteArray& body = {})
    {
        return "#version 400\n" + declarations + "\nvoid main() { gl_Position = vec4(0);" + body + '}';
    }

    static QByteArray createFragmentSource(const QByteArray& declarations, const QByteArray& value)
    {
        return "#version 400\nout vec4 c;\n" + declarations + "\nvoid main() { c = vec4(" + value + "); }";
    }

private slots:
    void parsesLogOfEachVendor_data()
    {
        QTest::addColumn<QString>("log");
        QTest::newRow("Mesa") << "0:%1(1): error: `colr' undeclared\n0:%1(1): error: type mismatch\n";
        QTest::newRow("NVIDIA") << "0(%1) : error C1008: undefined variable \"colr\"\r\n";
        QTest::newRow("Intel") << "ERROR: 0:%1: 'colr' : undeclared identifier \n";
        QTest::newRow("Apple") << "ERROR: 0:%1: Use of undeclared identifier 'colr'\n";
        QTest::newRow("older AMD") << "Fragment shader failed to compile with the following errors:\n"
                                      "ERROR: 0:%1: error(#143) Undeclared identifier: colr\n"
                                      "ERROR: error(#273) 1 compilation errors.  No code generated\n";
    }

    void parsesLogOfEachVendor()
    {
        QFETCH(QString, log);
        const glsl::Program program = prepareFragmentText("out vec4 color;\nvoid main() {\n  colr = vec4(1);\n}");
        glsl::DriverLogs logs;
        const qsizetype line = program.stages[Stage::Fragment].value().text().split('\n').indexOf("colr") + 1;
        logs.compile[Stage::Fragment] = log.arg(line).toUtf8();
        const Diagnostics diagnostics = glsl::diagnoseProgram(program, logs);
        QCOMPARE(diagnostics.size(), 1);
        QVERIFY_CONTAINS(diagnostics[0].toString(), "/fragment:3:3: error: ");
        QCOMPARE(diagnostics[0].suggestion, "did you mean 'color'?");
    }

    void reportsUnrecognizedLogAsError()
    {
        const glsl::Program program = prepareFragmentText("\nvoid main() {}");
        QCOMPARE(formatDiagnosticLines(glsl::diagnoseProgram(program, {{}, "Out of resources.\n"})),
                 "/fragment:2: error: the driver rejected the program: Out of resources.");
    }

    void reportsInterfaceMismatchInBothStages()
    {
        const auto diagnoseStages = [](const QByteArray& vertex, const QByteArray& fragment) {
            return collectValidatorErrors(
                prepareStageTexts({{Stage::Vertex, vertex}, {Stage::Fragment, fragment}}));
        };
        QCOMPARE(diagnoseStages(createVertexSource("out vec3 n;", "n = vec3(0);"),
                                createFragmentSource("in vec4 n;", "n")),
                 "/fragment:3: error: 'n' is vec3 in the vertex shader, but vec4 in the fragment shader\n"
                 "/vertex:2: error: 'n' is vec3 in the vertex shader, but vec4 in the fragment shader");
        QCOMPARE(
            diagnoseStages(createVertexSource("out vec4 tint;", "tint = vec4(0);"),
                           createFragmentSource("in vec4 tnit;", "tnit")),
            "/fragment:3: error: the fragment shader reads 'tnit', but the vertex shader has no output of that "
            "name (did you mean 'tint'?)\n"
            "/vertex:2: error: the vertex shader has no output 'tnit', which the fragment shader reads");
        QVERIFY_CONTAINS(diagnoseStages(createVertexSource("out B { float a; } o;"),
                                        createFragmentSource("in B { float b; };", "b")),
                         "/vertex:2: error: 'B' is { float a; } in the vertex shader, but { float b; } in");
        QVERIFY_CONTAINS(
            diagnoseStages(createVertexSource("out vec4 n;"), createFragmentSource("in vec4 n;", "n")),
            "/vertex:2: warning: the fragment shader reads 'n', but the vertex shader never writes it");
        QCOMPARE(diagnoseStages(createVertexSource(""), createFragmentSource("in vec4 unread;", "1")), "");
    }

    void reportsStageThatOmitsOutput()
    {
        const QString diagnostics = collectValidatorErrors(
            prepareStageTexts({{Stage::Vertex, createVertexSource("out vec4 n;", "n = vec4(0);")},
                               {Stage::TessEvaluation, createVertexSource("layout(triangles) in;")},
                               {Stage::Fragment, createFragmentSource("in vec4 n;", "n")}}));
        QVERIFY_CONTAINS(
            diagnostics,
            "/fragment:3: error: the fragment shader reads 'n', which the vertex shader writes but the "
            "tessellation evaluation shader does not pass through");
        QVERIFY_CONTAINS(diagnostics, "/tessEvaluation:3: error: ");
    }

    void reportsInvalidTessControlShader()
    {
        StageTexts stages{{Stage::Vertex, createVertexSource("")},
                          {Stage::TessControl, "layout(vertices = 3) out;\nvoid main() {}"}};
        QVERIFY_CONTAINS(collectValidatorErrors(prepareStageTexts(stages)),
                         "/tessControl:2: error: a tessellation control shader requires a tessellation eval");
        stages[Stage::TessEvaluation] = createVertexSource("layout(triangles) in;");
        QVERIFY_CONTAINS(collectValidatorErrors(prepareStageTexts(stages)),
                         "/tessControl:2: error: the tessellation control shader never writes");
    }
};

LAMPWORK_SUITE(DriverDiagnosticsTest)
#include "DriverDiagnosticsTest.moc"
