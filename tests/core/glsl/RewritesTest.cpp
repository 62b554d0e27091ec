#include "core/glsl/generators/StageTemplates.h"
#include "core/glsl/transforms/LiteralHoisting.h"
#include "core/glsl/transforms/LoopCheck.h"
#include "tests/core/glsl/ProgramHelpers.h"
#include "tests/support/Suite.h"

using namespace lampwork;
using namespace lampwork::glsl;
using namespace lampwork::test;

class RewritesTest : public QObject {
    Q_OBJECT

    static Program prepareMainBody(const QByteArray& body)
    {
        return prepareFragmentText(
            "#define HALF 0.5\n"
            "uniform int n; uniform sampler2D map; const int N = 8; out vec4 c;"
            "void bump(inout int k) { ++k; } void spin() { for (int j = 0; j < 300; j++) c++; }"
            "void main() {\n" +
            body + "\n}");
    }

private slots:
    void rewritesTessLayout_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("one line")
            << "// layout(cw) in;\nlayout (triangles) in; // x\nlayout(location = 0) in vec3 p[];"
            << "// layout(cw) in;\nlayout (%1) in; // x\nlayout(location = 0) in vec3 p[];";
        QTest::newRow("two lines") << "layout(triangles) in;\nlayout(ccw) in;\n"
                                   << "layout(quads, fractional_odd_spacing, point_mode) in;\nlayout(cw) in;\n";
        QTest::newRow("both branches of #if") << "#if 0\nlayout(isolines) in;\n#else\nlayout(triangles) in;\n#endif"
                                              << "#if 0\nlayout(isolines) in;\n#else\nlayout(%1) in;\n#endif";
        QTest::newRow("#if in the parentheses")
            << "layout(\n#if 1\ntriangles\n#else\nisolines\n#endif\n) in;"
            << "layout(\n#if 1\nquads\n#else\nisolines\n#endif\n, fractional_odd_spacing, cw, point_mode) in;";
        QTest::newRow("macro")
            << "#define DOMAIN triangles\nlayout(DOMAIN, equal_spacing) in;"
            << "#define DOMAIN quads\nlayout(DOMAIN, fractional_odd_spacing, cw, point_mode) in;";
        QTest::newRow("none") << "#version 400\nvoid main() {}"
                              << "#version 400\n\nlayout(%1) in;\nvoid main() {}";
    }

    void rewritesTessLayout()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        const TessLayout layout{Domain::Quads, Spacing::FractionalOdd, Winding::Clockwise, true};
        QByteArray text = before.toUtf8();
        rewriteTessLayout(std::array{SourceText{"/a", "/", text}}, {}, layout).value().applyTo(text);
        QCOMPARE(text, after.replace("%1", "quads, fractional_odd_spacing, cw, point_mode"));
        QCOMPARE(prepareStageTexts({{Stage::TessEvaluation, text}}).tessLayout, layout);
    }

    void removesPointModeWithItsComma()
    {
        for (const auto& [before, expected] : std::map<QByteArray, QByteArray>{
                 {"layout(triangles, equal_spacing, ccw, point_mode) in;",
                  "layout(triangles, equal_spacing, ccw) in;"},
                 {"layout(point_mode, triangles) in;", "layout(triangles, equal_spacing, ccw) in;"},
                 {"layout(point_mode) in;\nlayout(ccw) in;", "\nlayout(ccw, triangles, equal_spacing) in;"}}) {
            QByteArray text = before;
            rewriteTessLayout(std::array{SourceText{"/a", "/", text}}, {}, {}).value().applyTo(text);
            QCOMPARE(text, expected);
        }
    }

    void doesNotRewriteALayoutInAnotherFile()
    {
        const auto readInclude = [](const QString&) -> Result<QByteArray> { return "\nlayout(triangles) in;"; };
        const auto edit =
            rewriteTessLayout(std::array{SourceText{"/a", "/", "#include \"b\""}}, readInclude, {Domain::Quads});
        QVERIFY(!edit);
        QVERIFY_CONTAINS(edit.error().toString(),
                         "/b:2:8: error: this layout qualifier is declared in another file");
    }

    void generatesValidTemplateForMissingStage_data()
    {
        QTest::addColumn<int>("existingStage");
        const auto addRow = [](Stage stage, const char* text) { QTest::newRow(text) << int(stage); };
        addRow(Stage::Fragment, "void mainImage(out vec4 c, vec2 p) { c = p.xyxy; }");
        addRow(Stage::Fragment, "varying vec2 vUv; void main() { gl_FragColor = vUv.xyxy + gl_TexCoord[0]; }");
        addRow(Stage::Fragment, "in V { vec3 normal; } v; out vec4 c; void main() { c = v.normal.xyzz; }");
        addRow(Stage::Vertex, "in vec4 position; void main() { gl_Position = position; }");
    }

    void generatesValidTemplateForMissingStage()
    {
        QFETCH(int, existingStage);
        const Stage missingStage = Stage(existingStage) == Stage::Vertex ? Stage::Fragment : Stage::Vertex;
        StageTexts stages{{Stage(existingStage), QTest::currentDataTag()}};
        stages[missingStage] = generateStageTemplate(prepareStageTexts(stages), missingStage);
        const Program program = prepareStageTexts(stages);
        QCOMPARE(collectValidatorErrors(program), "");
        QVERIFY(!program.attributes.empty());
    }

    void distinguishesBoundedFromUnboundedLoops_data()
    {
        QTest::addColumn<bool>("isUnbounded");
        for (const char* boundedLoop :
             {"for (int i = 0; i < N * 2; ++i) c[i % 4] += float(i);", "for (int i = 9; i >= 0; i -= 3) {}",
              "for (float t = 0.; t < 1. && c.x < 1.; t += .1) c += t;", "for (int i = 0; i < 99; i++) spin();"})
            QTest::newRow(boundedLoop) << false;
        for (const char* unboundedLoop :
             {"for (int i = 0; i < 3; i--) {}", "for (int i = 0; i < n; i++) {}", "while (c.x < 1.) {}",
              "do c++; while (true);", "for (;;) {}", "for (int i = 0; i < 3; i++) if (c.x > 0.) i = 0;",
              "for (int i = 0; i < 3; i++) bump(i);", "for (uint i = 3u; i >= 0u; i--) {}",
              "for (int i = 0; i < 3 || true; i++) {}", "for (float t = 1e8; t < 2e8; t++) {}",
              "int N = n; for (int i = 0; i < N; i++) {}", "for (int i = 0; i < 300; i++) spin();",
              "switch (n) { case 1: if (n > 0) c++; else while (true) {} }"})
            QTest::newRow(unboundedLoop) << true;
    }

    void distinguishesBoundedFromUnboundedLoops()
    {
        const Program program = prepareMainBody(QTest::currentDataTag());
        QTEST(computeMaxIterationCount(program, Stage::Fragment) > maxUncheckedIterationCount, "isUnbounded");
        QCOMPARE(collectValidatorErrors(createLoopCheckProgram(program, Stage::Fragment).program), "");
    }

    void findsUnboundedLoops()
    {
        const Program program = prepareMainBody("for (int i = 0; i < 3; i++)\n  while (true) {}");
        QCOMPARE(findUnboundedLoops(program, Stage::Fragment), (std::vector{Location{"/fragment", 4, 3}}));
    }

    void editingLiteralPreservesHoistedText()
    {
        const auto hoistBody = [](const QByteArray& body) {
            return hoistLiterals(prepareMainBody("c = vec4(0.125);\n" + body), {"/fragment", 4}).value();
        };
        const HoistedProgram before = hoistBody("c *= vec4(1, .5, 2 * n, -3e0) + HALF;");
        const HoistedProgram after = hoistBody("c *= vec4(1., .55, 2 * n, -40.0f) + HALF;");
        QCOMPARE(before.program.stages[Stage::Fragment].value().text(),
                 after.program.stages[Stage::Fragment].value().text());
        QCOMPARE(after.uniforms.at(0).values, (std::vector{1.0, 0.55, 40.0}));
        QCOMPARE(collectValidatorErrors(after.program), "");
    }

    void hoistsLiteralFromMacro()
    {
        const HoistedProgram hoisted =
            hoistLiterals(prepareMainBody("c = vec4(HALF) * HALF;"), {"/fragment", 1}).value();
        QCOMPARE(hoisted.uniforms.at(0).values, std::vector{0.5});
        QVERIFY(!formatCompiledCode(hoisted.program).contains("0.5"));
    }

    void skipsLiteralsInConstantExpressions()
    {
        const Program program = prepareMainBody(
            "const vec2 k = vec2(1.0, 2.0); float a[int(2.0)]; switch (n) { case int(1.0): break; }"
            "c = textureOffset(map, k, ivec2(1.0)); for (float t = 0.0; t < 1.0; t += 0.5) c += 7.0;");
        const HoistedProgram hoisted = hoistLiterals(program, {"/fragment", 3}).value();
        QCOMPARE(hoisted.uniforms.at(0).values, std::vector{7.0});
        QCOMPARE(collectValidatorErrors(hoisted.program), "");
        QVERIFY(!hoistLiterals(prepareFragmentText("float g = 1.0; void main() {}"), {"/fragment", 1}));
    }
};

LAMPWORK_SUITE(RewritesTest)
#include "RewritesTest.moc"
