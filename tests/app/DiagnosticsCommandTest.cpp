#include "tests/support/CommandRunner.h"
#include "tests/support/Rendering.h"
#include "tests/support/Suite.h"

#include <QJsonArray>

namespace lampwork::test {

class DiagnosticsCommandTest : public QObject {
    Q_OBJECT

    TestDirectory m_directory;

    ProcessResult runRender(const QString& arguments)
    {
        return runLampwork(QString("render --size 8x8 " + arguments).split(' '), m_directory.getPath());
    }

    QString getPath(const QString& name) { return QDir(m_directory.getPath()).filePath(name); }

private slots:
    void initTestCase()
    {
        m_directory.writeFile("a.frag", "#version 330 core\nout vec4 color;\nvoid main() {\n"
                                        "for (int i = 0; i < int(gl_FragCoord.x); ++i) {}\n"
                                        "color = vec4(smoothstep(9.0, 2.0, gl_FragCoord.x));\n}\n");
    }

    void explainsEmptyDraw()
    {
        const ProcessResult result = runRender("lesson:tess-triangle --set outerLevel=0 -o out.png");
        QCOMPARE(result.exitCode, 0);
        QVERIFY_CONTAINS(result.standardError,
                         "warning: nothing is drawn: the tessellation control shader discards");
    }

    void reportsUndefinedBehaviorOnlyOnRequest()
    {
        QCOMPARE(runRender("a.frag -o out.png").standardError, "");
        const ProcessResult result = runRender("a.frag -o out.png --undefined");
        QCOMPARE(result.exitCode, 0);
        QVERIFY_CONTAINS(result.standardError,
                         "a.frag:5:14: warning: 'smoothstep(9.0, 2.0, gl_FragCoord.x)' is undefined");
    }

    void probeWarnsAboutItsInvocation()
    {
        const ProcessResult result = runLampwork({"probe", "a.frag", "--pixel", "3,3"}, m_directory.getPath());
        QCOMPARE(result.exitCode, 0);
        QVERIFY_CONTAINS(result.standardError,
                         "a.frag:5:14: warning: 'smoothstep(9.0, 2.0, gl_FragCoord.x)' is undefined");
    }

    void reportsCost()
    {
        const QJsonObject json =
            runRender("a.frag -o out.png --samples 1 --draw-times --heat-map heat.png --json").parseJson();
        QCOMPARE(json["iterations"].toObject(), QJsonObject({{"max", 7}, {"mean", 3.5}}));
        QCOMPARE(json["draws"][0]["pixels"].toInt(), 64);
        QVERIFY(json["draws"][0]["milliseconds"].toDouble() > 0);
        QCOMPARE(QImage(getPath("heat.png")).pixelColor(7, 0), QColor(255, 250, 224));
    }

    void failedCommandWritesNeitherImage()
    {
        QCOMPARE(runRender("a.frag -o same.png --heat-map ./same.png").exitCode, 2);
        QCOMPARE(runRender("a.frag -o missing/out.png --heat-map first.png").exitCode, 1);
        QCOMPARE(runRender("a.frag -o second.png --heat-map missing/heat.png").exitCode, 1);
        for (const char* name : {"same.png", "first.png", "second.png"})
            QVERIFY2(!QFileInfo::exists(getPath(name)), name);

        QCOMPARE(runRender("a.frag -o texture.png").exitCode, 0);
        const QImage texture(getPath("texture.png"));
        QCOMPARE(
            runRender("lesson:decal --texture diffuseMap=texture.png -o out.png --heat-map texture.png").exitCode,
            1);
        QCOMPARE(QImage(getPath("texture.png")), texture);
    }
};

LAMPWORK_SUITE(DiagnosticsCommandTest)

} // namespace lampwork::test

#include "DiagnosticsCommandTest.moc"
