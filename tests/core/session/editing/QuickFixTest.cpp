#include "core/session/editing/ProjectEdit.h"
#include "tests/core/session/editing/EditingUtils.h"

namespace lampwork::test {

class QuickFixTest : public QObject {
    Q_OBJECT

    static QByteArray createFragmentText(const QByteArray& code)
    {
        return "#version 330 core\n#define V vec3(1.0)\n#define ADD(a, b) a + b\nin vec3 shade;\nout vec4 "
               "color;\n" +
               (code.contains("main") ? code : "void main() {\n/* 빛 */ " + code + "\n}\n");
    }

    Project openShaders(const QByteArray& fragmentText) const
    {
        return createJob({m_directory.writeFile(
                              "a.vert", "#version 330 core\nout vec3 shade, tint;\n"
                                        "void main() { gl_Position = vec4(shade = tint = vec3(0.0), 1.0); }"),
                          m_directory.writeFile("a.frag", fragmentText)})
            .project;
    }

    static QuickFixes collectFixes(const Project& project)
    {
        QuickFixes fixes;
        for (const Diagnostic& diagnostic : renderProject(project).diagnostics)
            fixes.append_range(diagnostic.fixes);
        return fixes;
    }

    TestDirectory m_directory;

private slots:
    void fixesError_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QByteArray>("fixedCode");
        const auto addRow = [](const QByteArray& code, const QByteArray& fixedCode) {
            QTest::newRow(code.simplified()) << code << fixedCode;
        };
        addRow("colr = vec4(1.0);", "color = vec4(1.0);");
        addRow("flaot x;", "float x;");
        addRow("struct S { int count; } s; s.cuont = 1;", "struct S { int count; } s; s.count = 1;");
        addRow("vec3 v = V // c\nv.x = 1.0;", "vec3 v = V; // c\nv.x = 1.0;");
        addRow("float x = sin(1.0;", "float x = sin(1.0);");
        addRow("float x = lerp(0.0, 1.0, 0.5);", "float x = mix(0.0, 1.0, 0.5);");
        addRow("float x = saturate(shade.x * 2.0);", "float x = clamp(shade.x * 2.0, 0.0, 1.0);");
        addRow("float x = mul(mat3(1.0), shade + V).x;", "float x = (mat3(1.0) * (shade + V)).x;");
        addRow("float x = 1.0 + shade.x % 2.0;", "float x = 1.0 + mod(shade.x, 2.0);");
        addRow("color.r %= 2.0;", "color.r = mod(color.r, 2.0);");
        addRow("color = shade * V;", "color = vec4(shade * V, 1.0);");
        addRow("vec2 v = shade * 2.0;", "vec2 v = (shade * 2.0).xy;");
        addRow("int i = shade.x;", "int i = int(shade.x);");
        addRow("float x = 1.0 − 2.0 × 3.0;", "float x = 1.0 - 2.0 * 3.0;");
        addRow("float half = 1.0; half++;", "float halfValue = 1.0; halfValue++;");
        addRow("void main() { f(1); }\nvoid f(int n) {}",
               "void f(int n);\n\nvoid main() { f(1); }\nvoid f(int n) {}");
        addRow("in vec3 tnt; void main() { color.rgb = tnt; }", "in vec3 tint; void main() { color.rgb = tint; }");
        addRow("uniform float k; // @rnage(0, 1)\nvoid main() {}",
               "uniform float k; // @range(0, 1)\nvoid main() {}");
    }

    void fixesError()
    {
        QFETCH(QByteArray, code);
        QFETCH(QByteArray, fixedCode);
        Document document(openShaders(createFragmentText(code)));
        const QuickFixes fixes = collectFixes(document.project());
        QVERIFY2(!fixes.empty(), qPrintable(formatDiagnostics(renderProject(document.project()).diagnostics)));
        QVERIFY(applyQuickFix(document, fixes.front()));
        QCOMPARE(QString(document.getSource(getSourceId(document.getSelectedDraw(), Stage::Fragment)).text),
                 createFragmentText(fixedCode));
        const FrameResult result = renderProject(document.project());
        QVERIFY_RENDERED(result);
        QCOMPARE(document.undoStack().count(), 1);
    }

    void raisesVersion()
    {
        Document document(openShaders(createFragmentText("color.r = fma(shade.x, 1.0, 1.0);")));
        QVERIFY(applyQuickFix(document, collectFixes(document.project()).at(0)));
        QVERIFY(document.getSource(getSourceId(document.getSelectedDraw(), Stage::Fragment))
                    .text.startsWith("#version 400 core\n"));
    }

    void offersNoFixAcrossMacroArguments()
    {
        QVERIFY(collectFixes(openShaders(createFragmentText("color = ADD(shade, shade);"))).empty());
    }

    void refusesOutdatedFix()
    {
        Document document(openShaders(createFragmentText("colr = vec4(1.0);")));
        const QuickFix fix = collectFixes(document.project()).at(0);
        document.editSource(getSourceId(document.getSelectedDraw(), Stage::Fragment), {0, {}, "\n"});
        QVERIFY(!applyQuickFix(document, fix));
        QCOMPARE(document.undoStack().count(), 1);
    }
};

LAMPWORK_SUITE(QuickFixTest)

} // namespace lampwork::test

#include "QuickFixTest.moc"
