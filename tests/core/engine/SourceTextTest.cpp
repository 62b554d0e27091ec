#include "tests/support/Rendering.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>

using namespace lampwork;
using namespace lampwork::test;

namespace {

const QString orangeShaderText = "#version 400 core\n// a comment\nout vec4 color;\n"
                                 "void main() {\n    color = vec4(1.0, 0.2, 0.0, 1.0);\n}\n";

QByteArray editOrangeShader(const QString& original, const QString& replacement)
{
    return QString(orangeShaderText).replace(original, replacement).toUtf8();
}

/// A random include tree in one of several dialects, with one error injected at `file` and `line`.
struct InjectedErrorSources {
    std::vector<std::pair<QString, QByteArray>> files;
    QString file;
    int line = 0;

    explicit InjectedErrorSources(quint32 seed) : m_random(seed)
    {
        const auto& [header, ending] = pickRandom<std::pair<const char*, const char*>>({
            {"#version 400 core", "out vec4 c; void main() { c = vec4(1); }"},
            {"#version 120", "varying vec2 uv; void main() { gl_FragColor = uv.xyxy; }"},
            {"#version 300 es\nprecision highp float;", "out vec4 c; void main() { c = vec4(1); }"},
            {"", "void main() { gl_FragColor = viewMatrix[0]; }"},
            {"", "void mainImage(out vec4 c, vec2 p) { c = vec4(iTime); }"},
        });
        generateFile("main.frag", "// above\n" + QByteArray(header) + "\n#define TWICE(x) \\\n ((x) + (x))\n",
                     ending, 0);

        const auto& [index, offset] = m_injectionPoints[m_random.bounded(int(m_injectionPoints.size()))];
        QByteArray& text = files[index].second;
        file = files[index].first;
        line = int(text.first(offset).count('\n')) + 1;
        text.insert(offset,
                    pickRandom<const char*>({"s += missing;", "s = vec3(s);", "s = = 1.0;", "s = TWICE(missing);",
                                             "s = s \xE2\x88\x92 1.0;", "s = nothing(s);", "#include \"gone\""}));
        for (auto& entry : files)
            entry.second.replace('\n', pickRandom<const char*>({"\n", "\r\n"}));
    }

private:
    template <class T>
    T pickRandom(std::initializer_list<T> alternatives)
    {
        return alternatives.begin()[m_random.bounded(int(alternatives.size()))];
    }

    void generateFile(const QString& name, QByteArray text, const char* ending, int depth)
    {
        const size_t index = files.size();
        files.emplace_back(name, QByteArray());
        for (int remainingCount = m_random.bounded(1, 4); remainingCount > 0; --remainingCount) {
            text += pickRandom<const char*>(
                {"", "\n\n", "/* two\nlines */\n", "#if 0\nskipped\n#endif\n", "#line 900\n"});
            if (depth < 4 && m_random.bounded(2) == 0) {
                const QString child = QString("include/%1.glsl").arg(files.size());
                text += "#include \"" + (depth == 0 ? child : "../" + child).toUtf8() + "\"\n";
                generateFile(child, "#pragma once\n", "", depth + 1);
            }
            text += "float f" + QByteArray::number(m_injectionPoints.size()) + "(float s) {\n";
            m_injectionPoints.emplace_back(index, text.size());
            text += "\nreturn s; }\n";
        }
        files[index].second = text + ending;
    }

    QRandomGenerator m_random;
    std::vector<std::pair<size_t, qsizetype>> m_injectionPoints;
};

} // namespace

class SourceTextTest : public QObject {
    Q_OBJECT

private slots:
    void rendersSameImageForEquivalentText_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray plain = orangeShaderText.toUtf8();
        QTest::newRow("byte-order mark") << "\xEF\xBB\xBF" + plain;
        QTest::newRow("UTF-16") << encodeText(plain, {QStringConverter::Utf16LE, true, LineEnding::CrLf});
        QTest::newRow("CRLF") << editOrangeShader("\n", "\r\n");
        QTest::newRow("CR") << editOrangeShader("\n", "\r");
        QTest::newRow("no final newline") << plain.trimmed();
        QTest::newRow("other scripts") << editOrangeShader(
            "a comment", "\uC0C9\uC0C1 \u03C7\u03C1\u03CE\u03BC\u03B1 \u0446\u0432\u0435\u0442");
        QTest::newRow("legacy code page") << QByteArray(plain).replace("a comment", "\xBB\xF6\xBB\xF3 caf\xE9");
        QTest::newRow("no-break spaces") << editOrangeShader(" ", "\u00A0");
        QTest::newRow("comment above version") << "/* mine */\n\n// too\n" + plain;
        QTest::newRow("comment ends in backslash") << editOrangeShader("a comment", "C:\\shaders\\");
        QTest::newRow("included twice")
            << editOrangeShader("// a comment", "#include \"include/once.glsl\"\n#include \"include/guard.glsl\"\n"
                                                "#include \"include/once.glsl\"\n#include \"include/guard.glsl\"");
    }

    void rendersSameImageForEquivalentText()
    {
        QFETCH(QByteArray, bytes);
        const TestDirectory scratch;
        const QString directory = "\uACFC\uC81C one/";
        scratch.writeFile(directory + "include/once.glsl", "#pragma once\nfloat a;");
        scratch.writeFile(directory + "include/guard.glsl", "#ifndef GUARD\n#define GUARD\nfloat b;\n#endif");
        const FrameResult result = renderFiles(scratch, {{directory + "a.frag", bytes}});
        QVERIFY_RENDERED(result);
        QCOMPARE(getCenterPixel(result.image), QColor(255, 51, 0));
    }

    void reportsErrorLineAndCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("expectedMessage");
        const auto addRow = [](const QString& original, const QString& replacement, int line,
                               const QString& expectedMessage) {
            QTest::newRow(qPrintable(expectedMessage))
                << editOrangeShader(original, replacement) << line << expectedMessage;
        };
        addRow("0.2", "\u22120.2", 5, "typographic minus or dash \u2212 (U+2212)");
        addRow("0.2", "0.2\u2019", 5, "curly quote \u2019 (U+2019)");
        addRow(orangeShaderText, "", 1, "the fragment shader is empty");
        addRow("main", "mian", 1, "the fragment shader has no main function");
        addRow("// a comment", "#include \"gone.glsl\"", 2, "cannot include 'gone.glsl'");
        addRow("// a comment", "#include \"a.frag\"", 2, "'a.frag' includes itself");
        addRow("// a comment", "in float heat; float f() { return heat; }", 2,
               "reads 'heat', but there is no vertex shader");
        addRow("color =", "colour =", 5, "did you mean 'color'?");
        addRow("0.2", "lenght(color)", 5, "did you mean 'length'?");
        addRow("0.2", "lerp(0.0, 1.0, 0.2)", 5, "'lerp' is HLSL; in GLSL write mix");
        addRow("color =", "vce4 other =", 5, "did you mean 'vec4'?");
        addRow("color =", "struct S { float power; } s; s.powr = 1.0; color =", 5, "did you mean 'power'?");
        addRow("color =", "{ float k; }\ncolor = k *", 6, "the 'k' declared at line 5 is out of scope here");
        addRow("vec4 color;", "vec4 color", 4, "a semicolon seems to be missing at the end of line 3");
        addRow("1.0);", "1.0)", 6, "a semicolon seems to be missing at the end of line 5");
        addRow("// a comment", "struct S { float a; }", 3,
               "a semicolon seems to be missing after the '}' at line 2");
        addRow("1.0);", "1.0;", 5, "the '(' at line 5 is never closed");
        addRow("}", "", 5, "the '{' at line 4 is never closed");
        addRow("color =", "float sample = 1.0; color =", 5, "'sample' is a reserved keyword");
        addRow("color =", "vec3 rgb =", 5,
               "the value is vec4 where vec3 is expected; select components with the swizzle .xyz");
        addRow("color =", "color = normalize(color.rgb * 2.0) +", 5,
               "operator '+' is not defined for vec3 (left operand) and vec4");
        addRow("color =", "mat3 m = mat3(1); color = m *", 5,
               "operator '*' is not defined for mat3 (left operand) and vec4");
        addRow("0.2", "color.x % 2.0", 5, "use mod() for floats");
        addRow("0.2", "dot(color, color.xy)", 5, "available overloads: float dot(float, float)");
        addRow("// a comment", "float later(); float now = later();", 2,
               "unresolved reference to function `later'");
    }

    void reportsErrorLineAndCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expectedMessage);
        const TestDirectory scratch;
        const FrameResult result = renderFiles(scratch, {{"a.frag", bytes}});
        QVERIFY(result.image.isNull());
        QVERIFY_CONTAINS(formatDiagnostics(result.diagnostics), expectedMessage);
        QCOMPARE(result.diagnostics.at(0).location.file, scratch.getPath("a.frag"));
        QTEST(result.diagnostics.at(0).location.line, "line");
    }

    void reportsLinkErrorInBothStages()
    {
        const TestDirectory scratch;
        const QString diagnostics = formatDiagnostics(
            renderFiles(scratch, {{"a.vert", "\nuniform vec4 k; void main() { gl_Position = k; }"},
                                  {"a.frag", "\n\nuniform float k; void main() { gl_FragColor.r = k; }"}})
                .diagnostics);
        QVERIFY_CONTAINS(diagnostics, "a.vert:2:14: error: uniform `k'");
        QVERIFY_CONTAINS(diagnostics, "a.frag:3:15: error: uniform `k'");
    }

    void reportsInjectedErrorAtItsLine()
    {
        for (quint32 seed = 0; seed < 200; ++seed) {
            const InjectedErrorSources injected(seed);
            const TestDirectory scratch;
            const Diagnostics diagnostics = renderFiles(scratch, injected.files).diagnostics;
            QVERIFY2(diagnostics.size() == 1 && diagnostics[0].severity == Severity::Error &&
                         diagnostics[0].location.file == scratch.getPath(injected.file) &&
                         diagnostics[0].location.line == injected.line,
                     qPrintable(QString("seed %1, %2:%3: %4")
                                    .arg(seed)
                                    .arg(injected.file)
                                    .arg(injected.line)
                                    .arg(formatDiagnostics(diagnostics))));
        }
    }
};

LAMPWORK_SUITE(SourceTextTest)
#include "SourceTextTest.moc"
