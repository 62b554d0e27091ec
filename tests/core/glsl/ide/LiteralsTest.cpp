#include "core/glsl/ide/Literals.h"
#include "core/glsl/ide/NewUniform.h"
#include "tests/core/glsl/ide/CaretSample.h"

namespace lampwork::test {

class LiteralsTest : public QObject {
    Q_OBJECT

    static QByteArray stepLiteral(const QByteArray& sample, int stepCount, bool isFineStep = false)
    {
        QByteArray text = removeCaret(sample);
        const std::optional<glsl::ide::NumberLiteral> number =
            glsl::ide::findNumberLiteral(glsl::ide::TokenizedSource(text), sample.indexOf('$'));
        return number ? text.replace(number->offset, number->text.size(),
                                     number->formatAfterSteps(stepCount, isFineStep))
                      : "none";
    }

    static QByteArray applyUniformExtraction(const QByteArray& sample)
    {
        QByteArray text = removeCaret(sample);
        const auto extraction =
            glsl::ide::extractUniform(createEditedSource(text), sample.indexOf('$'),
                                      [&](const QByteArray& name) { return text.contains(name); });
        if (!extraction)
            return "rejected";
        for (const TextEdit& edit : extraction->edits)
            edit.applyTo(text);
        for (const qsizetype offset : extraction->nameOffsets)
            if (!text.sliced(offset).startsWith(extraction->name))
                return "misplaced";
        return text;
    }

private slots:
    void stepsByMagnitudeAndPreservesFormat()
    {
        QCOMPARE(stepLiteral("x = 0.$5;", 3), "x = 0.53;");
        QCOMPARE(stepLiteral("x = 0.$5;", 3, true), "x = 0.503;");
        QCOMPARE(stepLiteral("x = $32.0f;", -5), "x = 31.5f;");
        QCOMPARE(stepLiteral("x = 500.$;", 2), "x = 502.0;");
        QCOMPARE(stepLiteral("x = .00$2;", 1), "x = 0.0021;");
        QCOMPARE(stepLiteral("x = 1$e-3;", 10), "x = 1.10e-3;");
        QCOMPARE(stepLiteral("x = $.5;", 0), "x = .5;");
        QCOMPARE(stepLiteral("i < $8;", 2), "i < 10;");
        QCOMPARE(stepLiteral("i < $1u;", -4), "i < 0u;");
        QCOMPARE(stepLiteral("vec3(0, $1, 0)", -10), "vec3(0, 0.90, 0)");
        QCOMPARE(stepLiteral("ivec2(0, $1)", 1), "ivec2(0, 2)");
    }

    void distinguishesSignFromSubtraction()
    {
        QCOMPARE(stepLiteral("x = -$0.1;", 30), "x = 0.20;");
        QCOMPARE(stepLiteral("x = $-0.1;", 10), "x = 0.00;");
        QCOMPARE(stepLiteral("x = a-$0.1;", 10), "x = a-0.20;");
        QCOMPARE(stepLiteral("x = a-$0.1;", -20), "x = a- -0.10;");
    }

    void ignoresDigitsOutsideDecimalLiterals()
    {
        for (const char* sample : {"vec$3 a;", "x = 0x$1F;", "x = 0$17;", "// 0.$5", "#version 4$00 core"})
            QCOMPARE(stepLiteral(sample, 1), "none");
    }

    void preservesUnchangedColorComponents()
    {
        const glsl::ide::TokenizedSource code(
            "a = vec4(.12345, 1, 0,  1); b = vec3(0.5); c = vec3(a); d = vec3(0, -1, 0);");
        const std::vector<glsl::ide::VectorLiteral> found = glsl::ide::findVectorLiterals(code);
        QCOMPARE(found.size(), 3);
        QCOMPARE(found[0].formatWithColor({0.123, 1, 0, 1}), "vec4(.12345, 1, 0,  1)");
        QCOMPARE(found[0].formatWithColor({0.123, 0.25, 0, 1}), "vec4(0.12345, 0.25, 0.0, 1.0)");
        QCOMPARE(found[1].formatWithColor({1, 0.5, 1.0 / 3}), "vec3(1.0, 0.5, 0.333)");
        QVERIFY(!found[2].isColor());
        QVERIFY(glsl::ide::findVectorLiteral(code, 20));
        QVERIFY(!glsl::ide::findVectorLiteral(code, 29));
    }

    void insertsUniformAfterExistingUniforms()
    {
        QCOMPARE(applyUniformExtraction("uniform int a; // A.\nout vec4 c;\nvoid main() { c = pow(c, 3$2.0); }"),
                 "uniform int a; // A.\nuniform float exponent = 32.0; // @range(0, 100)\nout vec4 c;\n"
                 "void main() { c = pow(c, exponent); }");
        QCOMPARE(applyUniformExtraction("#version 400\n\n// Main.\nvoid main() { vec3 sky = ve$c3(0, 0.5, 1); }"),
                 "#version 400\n\nuniform vec3 skyColor = vec3(0, 0.5, 1); // @color\n\n// Main.\n"
                 "void main() { vec3 sky = skyColor; }");
        QCOMPARE(applyUniformExtraction("#if 0\nuniform int amount;\n#endif\nint f() { return-$3; }"),
                 "#if 0\nuniform int amount;\n#endif\nuniform int amount2 = -3; // @range(-10, 10)\n\n"
                 "int f() { return amount2; }");
    }

    void preservesNameOfConstant()
    {
        QCOMPARE(applyUniformExtraction("const float k = 0.$25; // Haze.\n"),
                 "uniform float k = 0.25; // Haze. @range(0, 1)\n");
        QCOMPARE(applyUniformExtraction("#define STEPS 6$4\n"), "uniform int STEPS = 64; // @range(0, 200)\n");
        QCOMPARE(applyUniformExtraction("const float k = 0.0$1;"), "uniform float k = 0.01; // @range(0, 0.02)");
    }

    void rejectsLiteralInConstantExpression()
    {
        for (const char* sample :
             {"void f() { float a[$3]; }", "void f() { const int a = $3; }", "layout(location = $0) in vec2 a;",
              "void f() { switch (i) { case $1: break; } }", "uniform float a = $1.0;", "void f() { $a; }",
              "void f() {\n#if $1\n#endif\n}", "void f() { Light a, b[($3)]; }",
              "void f() {\n#if 1\nconst int a = $3;\n#endif\n}", "void f() { textureOffset(s, p, ivec2($1, 0)); }"})
            QVERIFY2(applyUniformExtraction(sample) == "rejected", sample);
        for (const char* sample : {"void f() { return a[$3]; }", "void f() { texelFetch(s, ivec2($1, 0), 0); }"})
            QVERIFY2(applyUniformExtraction(sample).startsWith("uniform int"), sample);
    }

    void tracksConstantUsesThroughScopesAndPreprocessor()
    {
        const QByteArray constant = "const highp int n = $3;\n";
        QVERIFY(applyUniformExtraction(constant + "void f() { const int n = 2; float a[n]; }")
                    .startsWith("uniform highp int n"));
        QVERIFY(applyUniformExtraction(constant + "#if 0\nint f() { return n; }\n#endif").startsWith("uniform"));
        QCOMPARE(applyUniformExtraction(constant + "#if 0\nfloat a[n];\n#endif"), "rejected");
        QCOMPARE(applyUniformExtraction(constant + "void f() { textureOffset(s, p, ivec2(n) * 2); }"), "rejected");
        QCOMPARE(applyUniformExtraction("#define ARRAY(n) float a[n]\nvoid f() { ARRAY($3); }"), "rejected");
        QCOMPARE(applyUniformExtraction("#define SQ(x) x * x\nint f() { return SQ($3); }"),
                 "#define SQ(x) x * x\nuniform int amount = 3; // @range(0, 10)\n\nint f() { return SQ(amount); }");
    }

    void rejectsMacroUsedInConstantExpression()
    {
        const QByteArray prefix = "#define N $3\n#define TWICE (2 * N)\n";
        for (const char* use :
             {"uniform vec3 a[N];", "const int M = N + 1;", "#if N > 2\n#endif", "void f() { float a[TWICE]; }"})
            QVERIFY2(applyUniformExtraction(prefix + use) == "rejected", use);
        QVERIFY(applyUniformExtraction(prefix + "struct S { int N; }; int f() { return a[N] + TWICE; }")
                    .startsWith("uniform"));
    }
};

LAMPWORK_SUITE(LiteralsTest)

} // namespace lampwork::test

#include "LiteralsTest.moc"
