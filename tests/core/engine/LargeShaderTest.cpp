#include "tests/core/engine/hosts/HostTestUtils.h"

#include <QUuid>

namespace lampwork::test {

/// Large stages are reduced before the driver sees them. No image or message may change because of that.
class LargeShaderTest : public QObject {
    Q_OBJECT

    static constexpr int libraryLineCount = 1000;

    TestDirectory m_scratch;

    /// Line N + 2 defines `scaleN`. `tail` follows the last of them.
    FrameResult renderWithLibrary(const QByteArray& tail, const QByteArray& factorType = "float")
    {
        QByteArray text =
            "#version 400 core\nuniform " + factorType + " factor = " + factorType + "(0); out vec4 color;\n";
        for (int index = 1; index <= libraryLineCount; ++index)
            text += QString("float scale%1(float x) { return x * %1.0 / 255.0 + factor; }\n").arg(index).toUtf8();
        return renderFrames(createShaderJob(m_scratch, {}, text + tail));
    }

    static QByteArray formatTable(const QByteArray& name, int length, int offset = 0)
    {
        QByteArrayList values;
        for (int index = 0; index < length; ++index)
            values << QByteArray::number((index + offset) % 251) + ".0";
        return "const float " + name + "[] = float[](" + values.join(',') + ");\n";
    }

private slots:
    void driverCompilesOnlyUsedFunctions()
    {
        const FrameResult result =
            renderWithLibrary("float getRed(); void main() { color = vec4(getRed(), scale9(1.0), 0, 1); }\n"
                              "float getRed() { return scale200(1.0); }");
        QCOMPARE(formatCenterPixel(result), "200 9 0");
        QVERIFY(result.draws[0].activeBuild->text[Stage::Fragment].size() < 1000);
    }

    void keepsOverloadsAndSubroutines()
    {
        QCOMPARE(formatCenterPixel(
                     renderWithLibrary("float scale7(int x) { return 1.0; }\n"
                                       "subroutine float Shade(); subroutine uniform Shade shade; "
                                       "subroutine(Shade) float dim() { return scale3(1.0); }\n"
                                       "void main() { color = vec4(scale7(1), scale7(1.0), shade(), 1); }")),
                 "255 7 3");
    }

    void reportsErrorInUnusedFunctionAfterEachEdit()
    {
        const QByteArray main = "void main() { color = vec4(1); }\n";
        const QString location = QString("a.frag:%1:").arg(libraryLineCount + 4);
        QCOMPARE(formatCenterPixel(renderWithLibrary(main)), "255 255 255");
        for (const char* definition :
             {"int f() { return vec2(1); }", "void f() { undeclared = 1; }", "void f() { int a = ; }",
              "void f() { factor = 1.0; }", "float scale5(float x) { return x * 5.0 / 255.0 + factor; }"})
            for (int attempt = 0; attempt < 2; ++attempt)
                QVERIFY_CONTAINS(formatCenterPixel(renderWithLibrary(main + definition + QByteArray(attempt, ' '))),
                                 location);
    }

    void validatesUnusedFunctionAgainWhenDeclarationChanges()
    {
        const QByteArray main = "void main() { color = vec4(1); }";
        QCOMPARE(formatCenterPixel(renderWithLibrary(main)), "255 255 255");
        QVERIFY_CONTAINS(formatCenterPixel(renderWithLibrary(main, "vec2")), "a.frag:3:");
    }

    void repeatsWarningOfUnusedFunction()
    {
        // The name is unique, because Mesa gives no warning for a text that is in its disk cache.
        const QByteArray function =
            "float f" + QUuid::createUuid().toByteArray(QUuid::Id128) + "() { float a; return a; }\n";
        for (const char* main : {"void main() { color = vec4(0); }", "void main() { color = vec4(1); }"})
            QVERIFY_CONTAINS(formatDiagnostics(renderWithLibrary(function + main).diagnostics), "uninitialized");
    }

    void suggestsUnusedFunctionForMisspelledName()
    {
        QVERIFY_CONTAINS(formatCenterPixel(renderWithLibrary(
                             "float brightness() { return 1.0; }\nvoid main() { color = vec4(brigthness()); }")),
                         "'brightness'");
    }

    void reportsFirstOfVeryManyErrors()
    {
        QByteArray text = "#version 400 core\nout vec4 color;\nvoid main() {\n";
        for (int index = 0; index < 50'000; ++index)
            text += "color += u" + QByteArray::number(index) + ";\n";
        const FrameResult result = renderFrames(createShaderJob(m_scratch, {}, text + '}'));
        QCOMPARE(result.diagnostics.front().location.line, 4);
        QVERIFY_CONTAINS(result.diagnostics.at(99).message, "u99");
    }

    void eachStageIndexesItsOwnLargeTable()
    {
        const FrameResult result =
            renderFrames(createShaderJob(m_scratch,
                                         "#version 400 core\n" + formatTable("table", 10'000, 100) +
                                             "in vec4 position; uniform int index = 9036; flat out float red; void "
                                             "main() { red = table[index]; gl_Position = position; }",
                                         "#version 400 core\n" + formatTable("table", 10'000) +
                                             "flat in float red; out vec4 color; void main() { color = vec4(red, "
                                             "table[table.length() - int(red)], table[2], 255) / 255.0; }"));
        QCOMPARE(formatCenterPixel(result), "100 111 2");
    }

    void tableInConstantExpressionStaysConstant()
    {
        QCOMPARE(formatCenterPixel(
                     renderFrames(createShaderJob(m_scratch, {},
                                                  "#version 400 core\n" + formatTable("table", 2100) +
                                                      "out vec4 color; void main() { float copy[int(table[9])]; "
                                                      "color = vec4(copy.length() / 255.0); }"))),
                 "9 9 9");
    }
};

LAMPWORK_SUITE(LargeShaderTest)

} // namespace lampwork::test

#include "LargeShaderTest.moc"
