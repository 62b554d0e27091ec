#include "tests/support/CommandRunner.h"
#include "tests/support/Suite.h"
#include "tests/support/TestDirectory.h"

#include <QJsonArray>

using namespace lampwork::test;

class GradingCommandsTest : public QObject {
    Q_OBJECT

    static void writeReference(const TestDirectory& directory)
    {
        directory.writeFile("shared/tone.glsl", "uniform float tone = 0.5; // @range(0, 1)\n");
        directory.writeFile("week/a.frag",
                            "#include \"../shared/tone.glsl\"\nvoid main() {\n// @task(grey)\n"
                            "gl_FragColor = vec4(tone);\n// @blank gl_FragColor = vec4(0.5);\n// @end\n}\n");
        directory.writeFile("week/p.lamp", "{\"format\": 1, \"stages\": {\"fragment\": {\"file\": \"a.frag\"}}}");
    }

private slots:
    void packRequiresConsentForExternalFiles()
    {
        const TestDirectory directory;
        writeReference(directory);
        directory.writeFile("out.lamp", "older");
        const ProcessResult rejectedResult =
            runLampwork({"pack", "week/p.lamp", "-o", "out.lamp"}, directory.getPath());
        QCOMPARE(rejectedResult.exitCode, 1);
        QVERIFY(rejectedResult.standardError.contains("shared/tone.glsl: error: this file is outside"));
        QCOMPARE(directory.readFile("out.lamp"), "older");

        const ProcessResult packResult =
            runLampwork({"pack", "week/p.lamp", "--outside", "-o", "out.lamp"}, directory.getPath());
        QCOMPARE(packResult.exitCode, 0);
        QVERIFY(packResult.standardOutput.contains("shared/tone.glsl") &&
                packResult.standardError.contains("contains the task solutions"));
        QVERIFY(runLampwork({"pack", "out.lamp", "--set", "tonne=1", "-o", "b.lamp"}, directory.getPath())
                    .standardError.contains("error: no shader declares"));
        QVERIFY(QDir(directory.getPath("shared")).removeRecursively());
        QCOMPARE(runLampwork({"check", "out.lamp"}, directory.getPath()).exitCode, 0);
        QCOMPARE(runLampwork({"pack", "week/p.lamp"}, directory.getPath()).exitCode, 2);
    }

    void checkListsSurvivingMutations()
    {
        const TestDirectory directory;
        writeReference(directory);
        const QStringList arguments{"check", "week/p.lamp", "--mutations"};
        const ProcessResult cleanResult = runLampwork(arguments, directory.getPath());
        QCOMPARE(cleanResult.exitCode, 0);
        QCOMPARE(cleanResult.standardOutput, "0 of 1 variants are faulty and would pass\n");

        directory.writeFile("shared/tone.glsl", "uniform float tone = 0.75;\n");
        const ProcessResult result = runLampwork(arguments, directory.getPath());
        QCOMPARE(result.exitCode, 1);
        QCOMPARE(result.standardOutput, "week/a.frag:4: grey: 'tone' replaced by 'float(0.75)'\n");
        const QJsonObject json = runLampwork(arguments + QStringList("--json"), directory.getPath()).parseJson();
        QCOMPARE(json["mutations"][0]["line"].toInt(), 4);
    }

    void gradeExitsWithZeroForFailingGrades()
    {
        const TestDirectory directory;
        writeReference(directory);
        QCOMPARE(
            runLampwork({"pack", "week/p.lamp", "--exercise", "--outside", "-o", "kim.lamp"}, directory.getPath())
                .exitCode,
            0);
        directory.writeFile("lee.lamp",
                            directory.readFile("kim.lamp").replace("vec4(0.5)", "vec4(2.0 * tone / 2.0)"));
        const ProcessResult result = runLampwork(
            {"grade", "week/p.lamp", "kim.lamp", "./lee.lamp", "none", "-o", "a/b", "--json"}, directory.getPath());
        QCOMPARE(result.exitCode, 0);
        QStringList results;
        for (const QJsonValue grade : result.parseJson().value("grades").toArray())
            results << grade["submission"].toString() + ' ' + grade["result"].toString();
        QCOMPARE(results.join(", "), "kim.lamp differs, ./lee.lamp pass, none error");
        QVERIFY(directory.readFile("a/b/index.html").contains("2.0 * tone"));

        QCOMPARE(runLampwork({"grade", "kim.lamp", "lee.lamp", "-o", "c"}, directory.getPath()).exitCode, 1);
        QVERIFY(!QFile::exists(directory.getPath("c")));
        QCOMPARE(runLampwork({"grade", "week/p.lamp", "-o", "c"}, directory.getPath()).exitCode, 2);
    }
};

LAMPWORK_SUITE(GradingCommandsTest)
#include "GradingCommandsTest.moc"
