#include "tests/core/debugger/ProbeFixture.h"
#include "tests/support/Suite.h"

namespace lampwork::test {

/// Which writes a trace reports, and with which names, lines and values.
class WriteTraceTest : public QObject {
    Q_OBJECT

    TestDirectory m_scratch;

    debugger::Trace traceFile(const QByteArray& text)
    {
        return ProbeFixture(createJob({m_scratch.writeFile("writes.frag", text)}, {16, 16}))
            .probePixel({5, 6})
            .trace;
    }

private slots:
    void reportsWrites_data()
    {
        QTest::addColumn<QByteArray>("globals");
        QTest::addColumn<QByteArray>("statements");
        QTest::addColumn<QString>("expected");
        const auto addRow = [](const char* name, const QByteArray& globals, const QByteArray& statements,
                               const QString& expected) {
            QTest::newRow(name) << globals << statements << expected;
        };
        addRow("conditional operator", "", "int a, b; isLeft ? (a = 1) : (b = 2);", "a = 1");
        addRow("short circuit", "",
               "int a, b, c; isLeft || (a = 1) > 0; !isLeft && b++ > 0; isLeft && (c = 3) > 0;", "c = 3");
        addRow("untaken call", "bool set(out int x) { x = 1; return true; }", "int a; isLeft || set(a);", "");
        addRow("overloads", "void f(int x) {} void f(out float x) { x = 2.0; }", "int a = 1; float b; f(a); f(b);",
               "a = 1; x = 2 [f()]; b = 2");
        addRow("built-in out parameter", "", "float whole; float part = modf(2.5, whole);",
               "whole = 2; part = 0.5");
        addRow("two writes of one variable", "", "int a; a = 1, a = a + 2;", "a = 1; a = 3");
        addRow("switch selector", "", "int a = 0; switch (++a) { default: break; }", "a = 0; a = 1");
        addRow("returned array", "float[2] pair() { return float[](1.0, 2.0); }", "float list[] = pair();",
               "return = [1, 2] [pair()]; list = [1, 2]");
        addRow("returned array of structs", "struct S { int n; }; S[2] make() { return S[](S(1), S(2)); }",
               "S list[2] = make(); list[1].n++;",
               "return[0].n = 1 [make()]; return[1].n = 2 [make()]; list[0].n = 1; list[1].n = 2; list[1].n = 3");
        addRow("declarator list", "", "int a = 1, b = a++, c[2] = int[](a, b), d;",
               "a = 1; a = 2; b = 1; c = [2, 1]");
        addRow("shadowing", "", "int a = 1; { vec2 a = vec2(a++); a.y = 5.0; } a *= 2;",
               "a = 1; a = 2; a = (1, 1); a = (1, 5); a = 4");
        addRow("local struct", "", "struct S { int n; } a, b; a = b = S(4);", "b.n = 4; a.n = 4");
        addRow("index changed by a call", "int g = 0; void next(out int x) { g++; x = 7; }",
               "int list[2] = int[](0, 0); list[g]++; next(list[g]);",
               "g = 0; list = [0, 0]; list[0] = 1; g = 1 [next()]; x = 7 [next()]; list = [7, 0]");
        addRow("global array from an input", "float list[] = float[](gl_FragCoord.x, 1.0);", "", "list = [5.5, 1]");
        addRow("for with a constant", "", "for (int i = 0, n = 2; i < n; i++);",
               "n = 2; i = 0 [iteration 1]; i = 1 [iteration 2]");
        addRow("for with an outer counter", "", "int i; for (i = 0; i < 2; i++); for (i = 5; i < 9; i++) break;",
               "i = 0 [iteration 1]; i = 1 [iteration 2]; i = 2; i = 5 [iteration 1]");
        addRow("increment that never runs", "", "int n = 3; for (;; n++) break;", "n = 3");
        addRow("while", "", "int n = 0; while (isLeft && n++ < 1);", "n = 0; n = 1; n = 2 [iteration 1]");
        addRow("while with a declaration", "", "int n = 0; while (bool isFirst = n < 1) n++;",
               "n = 0; isFirst = true [iteration 1]; n = 1 [iteration 1]");
        addRow("do", "", "int n = 0, m; do n++; while (n < 2 || (isLeft ? false : (m = 1) < 0));",
               "n = 0; n = 1 [iteration 1]; n = 2 [iteration 2]");
    }

    void reportsWrites()
    {
        QFETCH(QByteArray, globals);
        QFETCH(QByteArray, statements);
        const debugger::Trace trace =
            traceFile("#version 330 core\nout vec4 color;\n#define isLeft (gl_FragCoord.x < 8.0)\n" + globals +
                      "void main() {" + statements + "\ncolor = vec4(1); }");
        QStringList writes = formatTraceValues(trace, {debugger::ValueRole::Variable, debugger::ValueRole::Result});
        QCOMPARE(writes.takeLast(), "5 color = (1, 1, 1, 1)");
        for (QString& write : writes) {
            QVERIFY2(write.startsWith("4 "), qPrintable(write));
            write.remove(0, 2);
        }
        QTEST(writes.join("; "), "expected");
    }

    void omitsGeneratedInitializers()
    {
        const debugger::Trace trace = traceFile("float total;\n"
                                                "void fill(out float x) {}\n"
                                                "void mainImage(out vec4 c, vec2 p) {\n"
                                                "    float a, b = 2.0; vec2 list[2];\n"
                                                "    for (int i; i < 1; i++) c.x += a + b + total; }");
        QCOMPARE(formatTraceValues(trace),
                 QStringList({"4 b = 2", "5 c = (2, 0, 0, 0) [iteration 1]", "5 i = 1 [iteration 1]"}));
    }

    void hidesGeneratedNamesAndLines()
    {
        const debugger::Trace trace = traceFile("struct Hit { float flat; };\n"
                                                "float round(float smooth) { return smooth; }\n"
                                                "void main() {\n"
                                                "    Hit sample = Hit(round(2.0));\n"
                                                "    gl_FragColor.r += sample.flat; }");
        QCOMPARE(formatTraceValues(trace, {debugger::ValueRole::Parameter, debugger::ValueRole::Variable,
                                           debugger::ValueRole::Output}),
                 QStringList({"2 smooth = 2 [round()]", "4 sample.flat = 2", "5 gl_FragColor = (2, 0, 0, 0)",
                              "5 gl_FragColor = (2, 0, 0, 0)"}));
        for (const debugger::TraceValue& value : trace.values)
            QVERIFY2(!(value.name + value.identifier + value.member).contains("lw_"), qPrintable(value.name));
    }

    void readsEveryBuiltInInputAndOutput()
    {
        const debugger::Trace trace = traceFile("#version 400 core\nout vec4 color;\n"
                                                "void main() { color = vec4(gl_SamplePosition, gl_SampleID, 1);\n"
                                                "gl_SampleMask[0] = 1; }");
        QCOMPARE(formatTraceValues(trace, {debugger::ValueRole::Input}),
                 QStringList({"3 gl_SamplePosition = (0.5, 0.5)", "3 gl_SampleID = 0"}));
        QCOMPARE(formatTraceValues(trace, {debugger::ValueRole::Output}).last(), "4 gl_SampleMask = [1]");
    }

    void rejectsStatementsThatAreNestedTooDeeply()
    {
        ProbeFixture fixture(createFragmentJob(m_scratch, "void main() { color = vec4(1);\n" +
                                                              QByteArray("if (true) ").repeated(300) +
                                                              "color.r = 0.0; }"));
        const auto result = fixture.prober.probePixel(fixture.session, debugger::PixelLocation{{1, 1}});
        QVERIFY(!result);
        QCOMPARE(result.error().location.line, 3);
    }
};

LAMPWORK_SUITE(WriteTraceTest)

} // namespace lampwork::test

#include "WriteTraceTest.moc"
