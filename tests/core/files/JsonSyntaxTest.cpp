#include "core/files/JsonSyntax.h"
#include "tests/support/Suite.h"

namespace lampwork::test {

class JsonSyntaxTest : public QObject {
    Q_OBJECT

private slots:
    void reportsCauseAndLocationOfError_data()
    {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("location");
        QTest::addColumn<QString>("cause");
        const auto addRow = [](const char* name, const QByteArray& json, const char* location, const char* cause) {
            QTest::newRow(name) << json << location << cause;
        };
        addRow("line comment", "{\"a\": 1,\n// note\n\"b\": 2}", "2:1", "comments");
        addRow("block comment", "{\"a\": \"x\" /* note */}", "1:11", "comments");
        addRow("curly quotes", "{\n“a”: 1}", "2:1", "“ is a curly quote");
        addRow("closing curly quote", "{\"a\": \"x”,\n\"b\": 2}", "1:9", "” is a curly quote");
        addRow("single quotes", "{'a': 1}", "1:2", "single quotes");
        addRow("no-break space", "{\"a\":\u00A01}", "1:6", "U+00A0");
        addRow("typographic minus", "{\"a\": −1}", "1:7", "U+2212");
        addRow("trailing comma in object", "{\"a\": 1,\n}", "2:1", "trailing comma");
        addRow("trailing comma in array", "{\"a\": [1,]}", "1:10", "trailing comma");
        addRow("missing comma", "{\"a\": \"x\"\n\"b\": 2}", "2:1", "expected a comma or }");
        addRow("missing colon", "{\"a\" = 1}", "1:6", "colon");
        addRow("missing value", "{\"a\": }", "1:7", "expected a value");
        addRow("missing quote", "{\"a\": \"x,\n\"b\": 2}", "1:7", "no closing quote");
        addRow("unquoted key", "{a: 1}", "1:2", "key in double quotes");
        addRow("decimal comma", "{\"a\": 0,5}", "1:9", "decimal comma");
        addRow("float suffix", "{\"a\": 1.0f}", "1:7", "1.0f is not a JSON value");
        addRow("capitalized keyword", "{\"a\": True}", "1:7", "True is not a JSON value");
        addRow("backslash", R"({"a": "C:\users\b"})", "1:10", "backslash");
        addRow("wrong closer", "{\"a\": [1}", "1:9", "expected a comma or ]");
        addRow("extra brace", "{\"a\": 1}}", "1:9", "extra }");
        addRow("truncated", "{\n\"a\": [1,\n2", "3:2", "the [ on line 2 is never closed");
        addRow("depth", "{\"a\":" + QByteArray(1024, '[') + QByteArray(1024, ']') + '}', "1:1029", "1024 levels");
    }
    void reportsCauseAndLocationOfError()
    {
        QFETCH(QByteArray, json);
        QFETCH(QString, location);
        QFETCH(QString, cause);
        Diagnostics warnings;
        const Result<QJsonObject> result = parseJsonObject("a.json", json, warnings);
        QVERIFY(!result);
        QVERIFY_CONTAINS(result.error().toString(), "a.json:" + location + ": error: invalid JSON");
        QVERIFY_CONTAINS(result.error().message, cause);
    }

    void acceptsValidTextWithoutWarning()
    {
        Diagnostics warnings;
        const QByteArray json =
            R"({"a": {"a": [{"a": -1e-3}, {"a": null}, [], {}]}, "b": "// “x”, \"\\\u00e9\\", "c": )" +
            QByteArray(1023, '[') + QByteArray(1023, ']') + '}';
        QCOMPARE(parseJsonObject("a.json", json, warnings).value().value("b").toString(), "// “x”, \"\\é\\");
        QVERIFY(warnings.empty());
    }

    void warnsAboutDiscardedText()
    {
        Diagnostics warnings;
        QVERIFY(parseJsonObject("a.json", "{\"a\": {\"b\": 1,\n\"\\u0062\": 2},\n\"c\": \"maps\\wood.png\"}",
                                warnings));
        QCOMPARE(warnings.size(), 2U);
        QVERIFY_CONTAINS(warnings[0].toString(), "a.json:2:1: warning: the key \"b\" occurs more than once");
        QVERIFY_CONTAINS(warnings[1].toString(), "a.json:3:11: warning: this backslash");
    }
};

LAMPWORK_SUITE(JsonSyntaxTest)

} // namespace lampwork::test

#include "JsonSyntaxTest.moc"
