#include "core/glsl/ide/formatting/Formatter.h"
#include "core/document/model/TaskRegions.h"
#include "core/glsl/ide/refactoring/FileEdits.h"
#include "core/glsl/reflection/Annotations.h"
#include "tests/core/session/editing/EditingUtils.h"

#include <random>

namespace lampwork::test {

class FormatterTest : public QObject {
    Q_OBJECT

    static QByteArray formatText(const QByteArray& text, const QByteArray& indentUnit = "    ")
    {
        return glsl::ide::applyEdits(text, glsl::ide::computeFormatEdits(text, indentUnit));
    }

    /// Each token, with the annotation comment after it and whether it starts a directive.
    static QStringList describeTokens(const QByteArray& text)
    {
        QStringList descriptions;
        for (const glsl::Token& token : glsl::tokenizeText(text))
            descriptions << glsl::toString(token.text) +
                                (token == ";" ? glsl::getTrailingComment(text, glsl::getOffset(token, text) + 1)
                                              : QString()) +
                                (token == "#" && token.startsLine ? "directive" : "");
        return descriptions;
    }

    /// Replaces the spaces of each line that has no comment or directive with random ones.
    static QByteArray scrambleSpaces(const QByteArray& text, std::mt19937& random)
    {
        QByteArrayList lines = text.split('\n');
        for (QByteArray& line : lines)
            if (!line.contains('/') && !line.contains('#'))
                line = QByteArray(random() % 9, ' ') +
                       line.trimmed().replace(' ', QByteArray(1 + random() % 3, " \t"[random() % 2])) +
                       QByteArray(random() % 2, ' ');
        return lines.join('\n');
    }

private slots:
    void formatsCode_data()
    {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QByteArray>("expected");
        const auto addRow = [](const char* name, const QByteArray& input, const QByteArray& expected) {
            QTest::newRow(name) << input << expected;
        };
        addRow("operators", "x=-a*( b+c [ 1 ] . y )- -d++ +f( ! e,g?1:-2 ) ;",
               "x = -a * (b + c[1].y) - -d++ + f(!e, g ? 1 : -2);");
        addRow("tokens stay apart", "x = - -a + + +b + 1 .x;", "x = - -a + + +b + 1 .x;");
        addRow("keywords", "if(a)-b;else return-1;for(;;)++i;while(a){}",
               "if (a) -b; else return -1; for (;;) ++i; while (a) {}");
        addRow("bodies",
               "void f()\n  {\nif (a)\nfor (;;)\nif (b)\nc;\nelse\nd;\nelse if (e) {\ng;\n} "
               "else\nh;\ndo\ni;\nwhile (j);\nk;\n}  \n",
               "void f()\n{\n    if (a)\n        for (;;)\n            if (b)\n                c;\n            "
               "else\n                d;\n"
               "    else if (e) {\n        g;\n    } else\n        h;\n    do\n        i;\n    while (j);\n    "
               "k;\n}\n");
        addRow("labels", "switch (a) {\ncase 1 :\nb;\ndefault: {\nc;\n}\n}",
               "switch (a) {\n    case 1:\n        b;\n    default: {\n        c;\n    }\n}");
        addRow("continuations", "{\nx = f(a,\n      b);\ny = a +\nb;\n}",
               "{\n    x = f(a,\n          b);\n    y = a +\n        b;\n}");
        addRow("initializer", "int a[] = {\n1,2\n};\nint b;", "int a[] = {\n    1, 2\n};\nint b;");
        addRow("directives", "  #define F (a+b) \\\n  *2\n#if A\nvoid f(){\n#else\nvoid g(){\n#endif\nx;\n}",
               "  #define F (a+b) \\\n  *2\n#if A\nvoid f() {\n#else\nvoid g() {\n#endif\n    x;\n}");
        addRow("annotation on two lines", "uniform float a=1.;// A\n                   // @log\n  // B\n",
               "uniform float a = 1.; // A\n                      // @log\n// B\n");
        addRow("aligned comments", "int a=1;     // A\nint bb = 2;  // B", "int a = 1;   // A\nint bb = 2;  // B");
        const QByteArray name(100, 'n');
        addRow("minified", "void f(){for(;;){" + name + ";}if(a){b;}else{c;}}struct S{int a;};",
               "void f() {\n    for (;;) {\n        " + name +
                   ";\n    }\n    if (a) {\n        b;\n    } else {\n        c;\n    }\n}\n"
                   "struct S {\n    int a;\n};");
    }

    void formatsCode()
    {
        QFETCH(QByteArray, input);
        QFETCH(QByteArray, expected);
        QCOMPARE(QString(formatText(input)), expected);
        QCOMPARE(QString(formatText(expected)), expected);
    }

    void preservesShippedShaders()
    {
        std::mt19937 random(21);
        std::set<QByteArray> texts;
        for (const Project& project : openAllLessons() | std::views::values)
            texts.insert_range(project.sources | std::views::values | std::views::transform(&ShaderSource::text));
        QVERIFY(texts.size() > 40);
        for (const QByteArray& text : texts) {
            const QByteArray formatted = formatText(scrambleSpaces(text, random), random() % 2 ? "\t" : "  ");
            QCOMPARE(describeTokens(formatted), describeTokens(text));
            QCOMPARE(QString(formatText(formatted, formatted.contains("\n\t") ? "\t" : "  ")), formatted);
            QCOMPARE(describeTokens(parseTaskRegions(formatted, {}).getStarterText()),
                     describeTokens(parseTaskRegions(text, {}).getStarterText()));
        }
    }

    void isIdempotentOnRandomTokens()
    {
        const QByteArrayList pieces =
            QByteArray("{|}|(|)|[|;|;|,|=|-|+|++|/|*|.|:|1e|5|a|if|else|do|while|for|case|\n|\n|\n  | | "
                       "|\t|\\|\\\n|#|#if|#else|"
                       "// c\n|/* c\n */|\"|\xC2\xA0|\xFF")
                .split('|')
            << QByteArray(60, 'n');
        std::mt19937 random(22);
        for (int trial = 0; trial < 2000; ++trial) {
            QByteArray text;
            for (int index = 0; index < 30; ++index)
                text += pieces[qsizetype(random() % pieces.size())];
            const QByteArray formatted = formatText(text, trial % 2 ? "\t" : "    ");
            QVERIFY2(describeTokens(formatted) == describeTokens(text), text.toPercentEncoding(" "));
            QVERIFY2(formatText(formatted, trial % 2 ? "\t" : "    ") == formatted, text.toPercentEncoding(" "));
        }
    }
};

LAMPWORK_SUITE(FormatterTest)

} // namespace lampwork::test

#include "FormatterTest.moc"
