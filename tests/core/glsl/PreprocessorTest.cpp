#include "tests/core/glsl/ProgramHelpers.h"
#include "tests/support/Suite.h"

using namespace lampwork;
using namespace lampwork::test;

class PreprocessorTest : public QObject {
    Q_OBJECT

private slots:
    void expandsMacrosAndConditionals_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("code");
        QTest::newRow("object") << "#define A 1 + B\n#define B 2\nA"
                                << "1 + 2";
        QTest::newRow("function") << "#define F(a, b) b - a\nF((1, 2), F(3, 4))"
                                  << "4 - 3 - (1, 2)";
        QTest::newRow("no parameters") << "#define F() 1\nF() F"
                                       << "1 F";
        QTest::newRow("space before parenthesis") << "#define F (a)\nF"
                                                  << "(a)";
        QTest::newRow("self-reference") << "#define A A + B\n#define B A\n#define I(x) x\nI(A)"
                                        << "A + A";
        QTest::newRow("name from a macro") << "#define F(x) x x\n#define G F\nG(1)"
                                           << "1 1";
        QTest::newRow("paste") << "#define N 3\n#define P(a, b) a##b\n#define Q(a) P(vec, a)\nP(vec, N) Q(N) P(, z)"
                               << "vecN vec3 z";
        QTest::newRow("undef") << "#define A 1\nA\n#undef A\nA"
                               << "1 A";
        QTest::newRow("continued") << "#define A 1 \\\n + 2\nA __LINE__"
                                   << "1 + 2 3";
        QTest::newRow("backslash in comment") << "a // c:\\\nb"
                                              << "a b";
        QTest::newRow("elif") << "#define N 2\n#if N == 1\na\n#elif N * 2 == 4 && !defined(X)\nb\n#else\nc\n#endif"
                              << "b";
        QTest::newRow("skipped") << "#if 0\n#if (\n#bad it's\n#else\na\n#endif\n#else\nb\n#endif"
                                 << "b";
        QTest::newRow("unknown is 0") << "#if X || defined Y\na\n#endif\nb"
                                      << "b";
        QTest::newRow("if in arguments") << "#define F(x) x\nF(\n#ifdef A\n1\n#else\n2\n#endif\n)"
                                         << "2";
        QTest::newRow("version") << "#version 300 es\n#ifdef GL_ES\n__VERSION__\n#endif"
                                 << "300";
    }

    void expandsMacrosAndConditionals()
    {
        QFETCH(QString, source);
        QTEST(formatCompiledCode(prepareFragmentText(source.toUtf8())), "code");
    }

    void rejectsInvalidSource_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("message");
        QTest::newRow("empty") << "// nothing\n"
                               << ":1: error: the fragment shader is empty";
        QTest::newRow("unterminated if") << "a\n#ifdef A\n"
                                         << ":2: error: #ifdef has no matching #endif";
        QTest::newRow("unmatched endif") << "a\n#endif"
                                         << ":2: error: #endif has no matching #if";
        QTest::newRow("invalid condition") << "\n#if 1 +\n#endif"
                                           << ":2: error: #if requires";
        QTest::newRow("error") << "\n#error it's wrong"
                               << ":2: error: #error it's wrong";
        QTest::newRow("directive") << "\n#defin A"
                                   << ":2: error: #defin is not";
        QTest::newRow("version") << "\n#version 40"
                                 << ":2: error: '40' is not a valid GLSL version";
        QTest::newRow("arguments") << "#define F(a) a\nF(1, 2)"
                                   << ":2: error: the macro 'F' takes 1";
        QTest::newRow("comment") << "a\n/* b\nc"
                                 << ":2: error: this comment has no closing";
        QTest::newRow("minus") << "a\nb \u2212 c"
                               << ":2: error: the typographic minus or dash \u2212 (U+2212)";
        QTest::newRow("quote") << "\n#include \u201Ca\u201D"
                               << ":2: error: the curly quote \u201C";
        QTest::newRow("missing") << "\n#include \"gone.glsl\""
                                 << ":2: error: cannot include 'gone.glsl'";
        QTest::newRow("include cycle") << "#include \"self.glsl\""
                                       << "/self.glsl:2: error: 'self.glsl' includes itself";
        QString exponentialMacros = "#define M0 x\n";
        for (int i = 1; i < 40; ++i)
            exponentialMacros += QString("#define M%1 M%2 M%2\n").arg(i).arg(i - 1);
        QTest::newRow("exponential expansion")
            << exponentialMacros + "M39" << ":41: error: macro expansion exceeds";
        QTest::newRow("nested") << "#define F(a) a\n" + QString("F(").repeated(300) + QString(300, ')')
                                << ":2: error: macros are nested";
    }

    void rejectsInvalidSource()
    {
        QFETCH(QString, source);
        QFETCH(QString, message);
        const glsl::Program program =
            prepareFragmentText(source.toUtf8(), {{"/self.glsl", "\n#include \"self.glsl\""}});
        QVERIFY(!program.isCompilable);
        QVERIFY_CONTAINS(formatDiagnosticLines(program.diagnostics), message);
    }

    void resolvesRelativeIncludesOnce()
    {
        const IncludedTexts files{{"/lib/a.glsl", "#pragma once\n#include \"../b.glsl\"\na"},
                                  {"/b.glsl", "#ifndef B\n#define B\n#include \"lib/a.glsl\"\nb\n#endif"}};
        const QByteArray text = "#include \"lib\\a.glsl\"\n#include <b.glsl>\n#include \"lib/a.glsl\"\nc";
        QCOMPARE(formatCompiledCode(prepareFragmentText(text, files)), "b a c");
    }

    void rejectsExponentialIncludes()
    {
        IncludedTexts files{{"/30", ""}};
        for (int i = 0; i < 30; ++i)
            files['/' + QString::number(i)] = ("#include \"" + QByteArray::number(i + 1) + "\"\n").repeated(2);
        QVERIFY_CONTAINS(formatCompiledCode(prepareFragmentText("#include \"0\"", files)), "limit of 16 MiB");
    }

    void ignoresCommentsAndWhitespace()
    {
        const auto getCompiledText = [](const QByteArray& source) {
            return prepareFragmentText(source).stages[Stage::Fragment].value().text();
        };
        QCOMPARE(getCompiledText(
                     "// hello\n\n#version  400\nout vec4 c; /* x */ void main()\n{\n\xC2\xA0 c =\n vec4(1); }"),
                 getCompiledText("#version 400\nout vec4 c;void main(){c=vec4(1);}"));
    }

    void adaptsToCompileTarget()
    {
        const glsl::CompileTarget target{330, {"GL_ARB_tessellation_shader"}, 300};
        const QByteArray text =
            "#version 400 core\n#define MAX_BONES 40\n#if GL_ARB_tessellation_shader\n"
            "layout(quads, cw) in; uniform mat4x3 boneMatrix[MAX_BONES]; void main() {}\n#endif";
        const glsl::Program program = prepareStageTexts({{Stage::TessEvaluation, text}}, {}, target);
        QVERIFY(program.stages[Stage::TessEvaluation].value().text().startsWith(
            "#version 330 core\n#extension GL_ARB_tessellation_shader"));
        QCOMPARE(program.uniforms.back().arraySize, 300);
        QCOMPARE(program.tessLayout.value().domain, glsl::Domain::Quads);
    }

    void neverLowersBoneLimit()
    {
        const auto expandBoneLimit = [](const QByteArray& limit) {
            return formatCompiledCode(
                prepareFragmentText("#define MAX_BONES " + limit + "\nMAX_BONES", {}, {.boneCount = 20}));
        };
        QCOMPARE(expandBoneLimit("128u"), "128u");
        QCOMPARE(expandBoneLimit("0x40"), "0x40");
        QCOMPARE(expandBoneLimit("(8u)"), "20u");
    }

    void mapsErrorsToOriginalLineAndColumn()
    {
        const glsl::Program program =
            prepareFragmentText("#include \"a\"\nout vec4 c; void main() { c = vec4(f()); }",
                                {{"/a", "float f() {\n/*\xC3\xA9*/ return 1.0 +\n  oops; }"}});
        QVERIFY_CONTAINS(glsl::diagnoseProgram(program, runGlslangValidator(program)).at(0).toString(),
                         "/a:3:3: error:");
    }
};

LAMPWORK_SUITE(PreprocessorTest)
#include "PreprocessorTest.moc"
