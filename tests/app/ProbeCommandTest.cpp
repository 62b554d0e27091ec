#include "tests/support/CommandRunner.h"
#include "tests/support/Rendering.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace lampwork::test {

class ProbeCommandTest : public QObject {
    Q_OBJECT

    TestDirectory m_directory;

    ProcessResult runProbe(const QString& arguments, const QMap<QString, QString>& variables = {})
    {
        return runLampwork(arguments.split(' '), m_directory.getPath(), variables);
    }

    static QString formatTrace(const ProcessResult& result)
    {
        QJsonArray entries;
        for (const auto& value : result.parseJson()["values"].toArray()) {
            const QJsonObject entry = value.toObject();
            entries.append(QJsonArray{entry["file"], entry["line"], entry["name"], entry["value"]});
        }
        return QString(QJsonDocument(entries).toJson(QJsonDocument::Compact)).remove('"');
    }

private slots:
    void initTestCase()
    {
        m_directory.writeFile("a.frag", "#version 330 core\nuniform float gain;\nout vec4 c;\nvoid main() {\n"
                                        "  vec2 p = gl_FragCoord.xy;\n  bool left = p.x < 2.0;\n"
                                        "  c = vec4(p * gain, -1.0 / floor(p.x), 1);\n}\n");
    }

    void probesComputeInvocationInAnyFrame()
    {
        m_directory.writeFile("a.comp", "#version 430\nlayout(local_size_x = 8, local_size_y = 8) in;\n"
                                        "layout(r32f) uniform image2D sums;\nvoid main() {\n"
                                        "ivec2 p = ivec2(gl_GlobalInvocationID);\n"
                                        "imageStore(sums, p, imageLoad(sums, p) + p.x);\n}\n");
        const QString options = "probe a.comp --size 16x16 --json ";
        const ProcessResult selected = runProbe(options + "--stage compute --invocation 9,2,0 --frames 3");
        QVERIFY_CONTAINS(formatTrace(selected), "[a.comp,5,p,[9,2]],[a.comp,6,sums[9, 2],[27,9,9,10]]");
        QCOMPARE(formatTrace(runProbe(options + "--pixel 9,13 --frames 3")), formatTrace(selected));
        QCOMPARE(runProbe(options + "--stage compute --invocation 16,0,0").exitCode, 1);
        QCOMPARE(runProbe(options + "--stage compute --invocation 1,x").exitCode, 2);
        QCOMPARE(runProbe(options + "--stage compute").exitCode, 2);
    }

    void selectsInstanceTargetAndFace()
    {
        m_directory.writeFile("b.vert", "#version 330\nin vec4 position; uniform mat4 modelToClip; out vec3 v;\n"
                                        "void main() { v = position.xyz; int id = gl_InstanceID;\n"
                                        "gl_Position = modelToClip * vec4(v * (3 - id), 1); }\n");
        m_directory.writeFile("b.frag", "#version 330\nin vec3 v; out vec4 a, b;\n"
                                        "void main() { a = vec4(0); b = vec4(round(normalize(v)), 1); }\n");
        m_directory.writeFile(
            "b.lamp", R"({"format": 1, "stages": {"vertex": {"file": "b.vert"}, "fragment": {"file": "b.frag"}},
            "mesh": {"shape": "cube"}, "instances": 3, "view": "origin",
            "targets": [{"name": "a", "kind": "cube", "size": [8, 8]}, {"name": "b", "kind": "cube"}]})");
        const QJsonObject picked = runProbe("probe b.lamp --json --target b --face -z --pixel 4,4").parseJson();
        QCOMPARE(picked["color"].toArray(), QJsonArray({0, 0, -1, 1}));
        QCOMPARE(picked["instance"].toInt(), 2);
        QVERIFY_CONTAINS(formatTrace(runProbe("probe b.lamp --json --vertex 0 --instance 1")), "id,1]");
        QCOMPARE(runProbe("probe b.lamp --vertex 0 --instance 3").exitCode, 1);
        QCOMPARE(runProbe("probe b.lamp --target c --pixel 4,4").exitCode, 1);
        QCOMPARE(runProbe("probe b.lamp --face x --pixel 4,4").exitCode, 2);
    }

    void probesTessellationAndGeometryStages()
    {
        const QString patchOptions = "probe lesson:tess-triangle --set outerLevel=2.5,4,4 --json --stage ";
        const ProcessResult control = runProbe(patchOptions + "tessControl --patch 0 --invocation 0");
        QVERIFY_CONTAINS(formatTrace(control), "gl_TessLevelOuter[0],2.5]");
        QCOMPARE(control.parseJson().value("levels")["outer"][0].toObject(),
                 QJsonObject({{"written", 2.5}, {"clamped", 2.5}, {"segments", 3}}));
        QVERIFY(
            !formatTrace(runProbe(patchOptions + "tessControl --patch 0 --invocation 1")).contains("gl_TessLevel"));
        QVERIFY_CONTAINS(formatTrace(runProbe(patchOptions + "tessEvaluation --patch 0 --tess-coord 0.7,0.3")),
                         "gl_TessCoord,[0.75,0.25,0]]");

        // The indices that a pixel reports select the same invocation. Each patch generates 24 triangles.
        const QString geometryOptions = "probe lesson:tess-geometry --json --stage geometry ";
        const ProcessResult picked = runProbe(geometryOptions + "--pixel 450,250");
        const QJsonObject selection = picked.parseJson()["selection"].toObject();
        const int patch = selection["patch"].toInt();
        const int primitive = selection["primitive"].toInt();
        QVERIFY_CONTAINS(formatTrace(picked), "EmitVertex,2]");
        QCOMPARE(
            formatTrace(runProbe(geometryOptions + QString("--patch %1 --primitive %2").arg(patch).arg(primitive))),
            formatTrace(picked));
        QCOMPARE(formatTrace(runProbe(geometryOptions + QString("--primitive %1").arg(patch * 24 + primitive))),
                 formatTrace(picked));
    }

    void rejectsInvalidSelection_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QString>("message");
        QTest::newRow("stage") << "probe --stage hull --patch 0" << 2 << "must be one of vertex, tessControl";
        QTest::newRow("incomplete") << "probe --stage tessEvaluation --patch 0" << 2 << "--tess-coord U,V";
        QTest::newRow("mixed") << "probe --stage tessControl --patch 0 --pixel 1,1" << 2 << "--patch N";
        QTest::newRow("coordinate") << "probe --stage tessEvaluation --patch 0 --tess-coord 0.5" << 2
                                    << "from 0 to 1";
        QTest::newRow("patch") << "probe --stage tessControl --patch 1" << 1
                               << "patch 1 is out of range: the indices are 0 to 0";
        QTest::newRow("absent stage") << "probe --stage geometry --primitive 0" << 1
                                      << "there is no geometry shader";
        QTest::newRow("absent capture")
            << "capture --stage geometry -o no.csv" << 1 << "there is no geometry shader";
        QTest::newRow("fragment capture")
            << "capture --stage fragment -o no.csv" << 2 << "precedes the fragment stage";
    }

    void rejectsInvalidSelection()
    {
        const QFETCH(QString, arguments);
        const QFETCH(QString, message);
        const ProcessResult result = runProbe(arguments + " lesson:tess-triangle");
        QTEST(result.exitCode, "exitCode");
        QVERIFY_CONTAINS(result.standardError, message);
        QVERIFY(!QFile::exists(m_directory.getPath("no.csv")));
    }

    void listsFragmentsOfPixel()
    {
        const QJsonObject result =
            runProbe("probe lesson:lambert --mesh shape:sphere --pixel 410,290 --fragments --json").parseJson();
        const QJsonArray fragments = result["fragments"].toArray();
        QCOMPARE(fragments.size(), 2);
        const QJsonValue nearest =
            fragments[fragments[0]["depth"].toDouble() < fragments[1]["depth"].toDouble() ? 0 : 1];
        QCOMPARE(nearest["fate"], "visible");
        QVERIFY(std::abs(nearest["color"][0].toDouble() - result["color"][0].toDouble()) < 1e-4);
    }

    void capturesStageAsCsv()
    {
        QCOMPARE(runProbe("capture lesson:tess-quads --stage tessControl -o patch.csv").exitCode, 0);
        QCOMPARE(m_directory.readFile("patch.csv").split('\n').mid(0, 3),
                 QByteArrayList({"patch,gl_InvocationID,gl_Position.x,gl_Position.y,gl_Position.z,gl_Position.w,"
                                 "gl_TessLevelOuter[0],gl_TessLevelOuter[1],gl_TessLevelOuter[2],gl_TessLevelOuter["
                                 "3],gl_TessLevelInner[0],gl_TessLevelInner[1]",
                                 "0,0,-1,-1,0,1,4,4,4,4,4,4", "0,1,1,-1,0,1,4,4,4,4,4,4"}));
        QCOMPARE(runProbe("capture lesson:tess-quads --stage tessEvaluation -o patch.csv --json")
                     .parseJson()["rows"]
                     .toInt(),
                 32 * 3);
        QCOMPARE(m_directory.readFile("patch.csv").count('\n'), 32 * 3 + 1);
    }

    void printsValuesInExecutionOrderAsJson()
    {
        const QMap<QString, QString> openGl33Environment{{"MESA_GL_VERSION_OVERRIDE", "3.3"},
                                                         {"MESA_GLSL_VERSION_OVERRIDE", "330"},
                                                         {"MESA_SHADER_CACHE_DISABLE", "true"}};
        for (const auto& variables : {QMap<QString, QString>(), openGl33Environment}) {
            const ProcessResult result =
                runProbe("probe a.frag --size 8x6 --pixel 0,1 --set gain=2 --json", variables);
            QCOMPARE(result.exitCode, 0);
            QCOMPARE(result.parseJson()["color"].toArray(), QJsonArray({1, 9, "-inf", 1}));
            QCOMPARE(formatTrace(result),
                     "[[a.frag,2,gain,2],[a.frag,5,gl_FragCoord,[0.5,4.5,0.5,1]],[a.frag,5,p,[0.5,4.5]],"
                     "[a.frag,6,left,true],[a.frag,7,c,[1,9,-inf,1]]]");
        }
    }

    void printsTable()
    {
        QVERIFY_CONTAINS(runProbe("probe a.frag --size 8x6 --pixel 4,1").standardOutput.simplified(),
                         "a.frag:5 p (4.5, 4.5) a.frag:6 left false");
        QVERIFY_CONTAINS(runProbe("probe lesson:skinning --vertex 3").standardOutput, "out gl_Position");
    }

    void reportsNoValuesForBackgroundPixel()
    {
        const ProcessResult result = runProbe("probe lesson:gouraud --pixel 0,0 --json");
        QCOMPARE(result.exitCode, 0);
        QVERIFY(result.parseJson()["color"].isNull());
        QCOMPARE(result.parseJson().value("values"), QJsonValue(QJsonArray()));
    }

    void rejectsInvalidArguments()
    {
        for (const char* arguments : {"--pixel 800,0", "--pixel 0,600", "--pixel -1,0", "--pixel 3",
                                      "--pixel 1.5,2", "--json", "--pixel 1,1 --vertex 1"})
            QCOMPARE(runProbe(QString("probe a.frag ") + arguments).exitCode, 2);
        for (const char* arguments : {"--pixel 1,1 --draw 2", "--vertex 0", "--pixel 1,1 --set nothing=1"})
            QCOMPARE(runProbe(QString("probe a.frag ") + arguments).exitCode, 1);
    }

    void reportsEndlessLoop()
    {
        m_directory.writeFile("endless.frag",
                              "#version 330 core\nuniform float step;\nout vec4 c;\nvoid main() { c = vec4(0);\n"
                              "while (c.x < 1.0) c.x += step * gl_FragCoord.x; }");
        const ProcessResult result = runProbe("probe endless.frag --size 8x6 --pixel 1,1 --set step=0");
        QCOMPARE(result.exitCode, 1);
        QVERIFY_CONTAINS(result.standardError, "endless.frag:5");
    }

    void renderWarnsOfInfinity()
    {
        const ProcessResult result = runProbe("render a.frag --size 8x6 -o a.png");
        QCOMPARE(result.exitCode, 0);
        QVERIFY_CONTAINS(result.standardError, "a.frag:7:3: warning: 6 pixels are infinite");
        QCOMPARE(runProbe("render lesson:gouraud --size 8x6 -o a.png").standardError, "");
    }
};

LAMPWORK_SUITE(ProbeCommandTest)

} // namespace lampwork::test

#include "ProbeCommandTest.moc"
