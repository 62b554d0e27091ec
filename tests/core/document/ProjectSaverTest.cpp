#include "core/document/io/ProjectSaver.h"

#include "core/base/Limits.h"
#include "core/document/commands/Snapshots.h"
#include "core/document/io/NotesImageReader.h"
#include "core/document/model/Document.h"
#include "tests/core/document/ProjectTestUtils.h"
#include "tests/support/Suite.h"
#include "tests/support/TestDirectory.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace lampwork;
using namespace lampwork::test;

class ProjectSaverTest : public QObject {
    Q_OBJECT

    static void prependText(Project& project, Stage stage, const char* text)
    {
        project.sources.at(getStageSourceId(project, stage)).text.prepend(text);
    }

private slots:
    void writesDiffFriendlyLayout();

    void preservesUnknownKeyAtMaxDepth()
    {
        const TestDirectory scratch;
        const auto writeNestedPreset = [&](int depth) {
            return scratch.writeFile("deep.lamp",
                                     R"({"format": 1, "stages": {"fragment": {"source": "mine"}}, "later": )" +
                                         QByteArray(depth, '[') + '7' + QByteArray(depth, ']') + '}');
        };
        QVERIFY(!openInputs({writeNestedPreset(1024)}));
        const Project project = openProject({writeNestedPreset(1023)});
        QVERIFY(saveProject(project, project.path));
        QVERIFY(openProject({project.path}).preset == project.preset);
    }

    void savesLessonAsIndependentCopy()
    {
        const TestDirectory scratch;
        Document document(openProject({"lesson:tess-triangle"}));
        document.editSource(getStageSourceId(document.project(), Stage::Fragment), {0, "", "// mine\n"});
        QVERIFY(!saveProject(document.project(), document.project().path));
        document.markSaved(saveProject(document.project(), scratch.getPath("mine.lamp")).value());
        QVERIFY(!document.isModified());
        QVERIFY(document.project().findSource(scratch.getPath("mine.lamp#fallback")));
        QVERIFY(!scratch.readFile("mine.lamp").contains("\"file\""));
        const Project copy = openProject({scratch.getPath("mine.lamp")});
        QVERIFY(getStageText(copy, Stage::Fragment).startsWith("// mine\n"));
        QCOMPARE(copy.preset.notes, document.preset().notes);
    }

    void preservesOriginalAndIncludeDirectoryOnSaveAs()
    {
        const TestDirectory scratch;
        scratch.writeFile("old/shaders/a.frag", "#include \"lib.glsl\"");
        scratch.writeFile("new/keep", "");
        const QString standalonePath = scratch.writeFile("loose.vert", "v");
        Project project =
            openProject({scratch.writeFile("old/p.lamp",
                                           R"({"format": 1, "stages": {"fragment": {"file": "shaders/a.frag"}}})"),
                         standalonePath});
        prependText(project, Stage::Fragment, "x\n");
        prependText(project, Stage::Vertex, "y");
        QCOMPARE(getErrorMessage(saveProject(project, scratch.getPath("new/p.lamp"))), "");
        QCOMPARE(scratch.readFile("old/shaders/a.frag"), "#include \"lib.glsl\"");
        QCOMPARE(scratch.readFile("loose.vert"), "yv");
        const Project copy = openProject({scratch.getPath("new/p.lamp")});
        const ShaderSource& fragment = copy.sources.at(getStageSourceId(copy, Stage::Fragment));
        QVERIFY(fragment.path.isEmpty());
        QCOMPARE(copy.getIncludeDirectory(fragment), scratch.getPath("old/shaders"));
        QVERIFY(copy.findSource(standalonePath));
    }

    void preservesStageFilesAndNotesImagesOnRepeatedSaveAs()
    {
        const TestDirectory scratch;
        scratch.writeFile("old/a.frag", "original");
        scratch.writeFile("old/figure.png", "pixels");
        scratch.writeFile("private.png", "outside");
        scratch.writeFile("old/p.md", "![a](figure.png) ![a](../private.png) ![a](missing.png)");
        Project project = openProject(
            {scratch.writeFile("old/p.lamp", R"({"format": 1, "stages": {"fragment": {"file": "a.frag"}},
                "files": {"b.png": {"base64": "AP8A"}}})")});
        for (const char* name : {"second/p.lamp", "third/p.lamp"}) {
            QDir().mkpath(QFileInfo(scratch.getPath(name)).path());
            prependText(project, Stage::Fragment, "edit ");
            project = openProject({saveProject(project, scratch.getPath(name)).value().path});
            QCOMPARE(readNotesImage(project, "figure.png").value().bytes, "pixels");
            QCOMPARE(project.fileScope.packedFiles.size(), 2);
        }
        QCOMPARE(scratch.readFile("old/a.frag"), "original");
    }

    void inlinesNotesWhenFileIsDeleted()
    {
        const TestDirectory scratch;
        scratch.writeFile("p.md", "My notes");
        const Project project = openProject({scratch.writeFile("p.lamp", R"({"format": 1, "stages": {}})")});
        QFile::remove(scratch.getPath("p.md"));
        QCOMPARE(openProject({saveProject(project, project.path).value().path}).preset.notes, "My notes");
    }

    void preservesEncodingAndLineEndings()
    {
        const TestDirectory scratch;
        const TextFormat utf16Format{QStringConverter::Utf16LE, true, LineEnding::CrLf};
        Project project = openProject({scratch.writeFile("a.frag", encodeText("// 빛\nb", utf16Format))});
        prependText(project, Stage::Fragment, "a\n");
        QCOMPARE(getErrorMessage(saveProject(project, {})), "");
        QCOMPARE(scratch.readFile("a.frag"), encodeText("a\n// 빛\nb", utf16Format));
        QVERIFY(scratch.readFile("a.frag").startsWith(QByteArray("\xFF\xFE"
                                                                 "a\0\r\0\n",
                                                                 7)));
    }

    void preservesUnknownKeysWhenDrawsAreReordered()
    {
        const TestDirectory scratch;
        const QString path = scratch.writeFile("p.lamp", R"({"format": 1, "future": {"a": [1, 2.5, null]},
            "camera": {"roll": 3}, "lights": {"directional": [{}, {"soft": true}]}, "textures": {"gone": {"x": 1}},
            "draws": [{"stages": {"mesh": {"file": "a.mesh"}}, "instances": 9}, {"stages": {}}]})");
        Project project = openProject({path});
        std::ranges::reverse(project.preset.draws);
        project.preset.uniforms.textures.clear();
        QCOMPARE(getErrorMessage(saveProject(project, path)), "");
        const QJsonDocument saved = QJsonDocument::fromJson(scratch.readFile("p.lamp"));
        QCOMPARE(saved["future"]["a"], QJsonValue(QJsonArray{1, 2.5, QJsonValue()}));
        QCOMPARE(saved["camera"]["roll"], QJsonValue(3));
        QCOMPARE(saved["lights"]["directional"][1]["soft"], QJsonValue(true));
        QCOMPARE(saved["draws"][1]["instances"], QJsonValue(9));
        QCOMPARE(saved["draws"][1]["stages"]["mesh"]["file"], QJsonValue("a.mesh"));
        QVERIFY(saved["textures"].isUndefined());
    }

    void preservesPackedFiles()
    {
        const TestDirectory scratch;
        scratch.writeFile("a.vert", "on disk");
        scratch.writeFile("other/keep", "");
        const QString path = scratch.writeFile("p.lamp", R"({"format": 1,
            "stages": {"fragment": {"file": "s/a.frag"}, "vertex": {"file": "./a.vert"}},
            "textures": {"map": {"file": "b.png"}},
            "files": {"s/a.frag": {"source": ["one"]}, "a.vert": {"source": ""}, "b.png": {"base64": "AP8A"}}})");
        Project project = openProject({path});
        QCOMPARE(getStageText(project, Stage::Vertex), "on disk");
        prependText(project, Stage::Fragment, "two ");
        for (const QString& targetPath : {path, scratch.getPath("other/q.lamp")}) {
            project = saveProject(project, targetPath).value();
            const Project reopened = openProject({targetPath});
            QCOMPARE(getStageText(reopened, Stage::Fragment), "two one");
            QCOMPARE(getStageText(reopened, Stage::Vertex), "on disk");
            QCOMPARE(FileReader(reopened.fileScope)
                         .read(reopened.preset.uniforms.textures.at("map").image.path, 9)
                         .value(),
                     QByteArray("\0\xFF\0", 3));
        }
    }

    void preservesDiskIncludeDirectoryInPackedPreset()
    {
        const TestDirectory scratch;
        scratch.writeFile("new/keep", "");
        Project project = openProject({scratch.writeFile("old/p.lamp", R"({"format": 1,
            "stages": {"fragment": {"source": ""}}, "files": {"b.png": {"base64": "AP8A"}}})")});
        prependText(project, Stage::Fragment, "#include <lib.glsl>");
        QCOMPARE(getErrorMessage(saveProject(project, scratch.getPath("new/p.lamp"))), "");
        const Project copy = openProject({scratch.getPath("new/p.lamp")});
        QCOMPARE(copy.getIncludeDirectory(copy.sources.at(getStageSourceId(copy, Stage::Fragment))),
                 scratch.getPath("old"));
    }

    void rejectsShaderOverSizeLimit()
    {
        const TestDirectory scratch;
        const QString path = saveProject(openProject({"lesson:decal"}), scratch.getPath("p.lamp")).value().path;
        Project project = openProject({path});
        prependText(project, Stage::Fragment, QByteArray(limits::maxSourceBytes, ' '));
        QVERIFY(getErrorMessage(saveProject(project, path))
                    .contains("p.lamp#fragment: error: the shader exceeds the limit"));
        QCOMPARE(getErrorMessage(openInputs({path})), "");
    }

    void restoresOverridesAndCameraFromSnapshot()
    {
        const TestDirectory scratch;
        Project project = openProject({"lesson:blinn-phong"});
        project.preset.uniforms.overrides["specExponent"] = {4};
        project.view.camera.yaw = 90;
        project.preset.teaching.snapshots = {createSnapshot(project, "Dull")};
        project.preset.uniforms.overrides = {{"other", {1}}};
        project.view = {};
        QVERIFY(saveProject(project, scratch.getPath("p.lamp")));
        Document document(openProject({scratch.getPath("p.lamp")}));
        applySnapshot(document, document.preset().teaching.snapshots.at(0));
        QVERIFY(document.preset().uniforms.overrides == (UniformValueMap{{"specExponent", {4}}}));
        QCOMPARE(document.project().view.camera.yaw, 90);
    }
};

// Defined outside the class, because moc cannot parse this raw string.
void ProjectSaverTest::writesDiffFriendlyLayout()
{
    const QByteArray json = R"({
  "format": 1,
  "title": "빛 \"one\"",
  "stages": {
    "vertex": {"file": "sub/a.vert"},
    "fragment": {
      "source": [
        "a",
        "\tb"
      ]
    }
  },
  "mesh": {"points": [[-1, -0.85], [1, 0, 1e-07], [0, 1, 0, 2]]},
  "uniforms": {"color": [1, 0.9, 0.8], "exponent": 32, "many": 100000, "odd": "nan"},
  "textures": {
    "map": {"file": "../brick.png", "srgb": true}
  },
  "camera": {"yaw": 0.1},
  "background": [0.3, 0.1, 0.12]
}
)";
    const TestDirectory scratch;
    scratch.writeFile("sub/a.vert", "");
    const QString path = scratch.writeFile("p.lamp", json);
    QLocale::setDefault(QLocale(QLocale::German));
    QCOMPARE(getErrorMessage(saveProject(openProject({path}), path)), "");
    QLocale::setDefault(QLocale::c());
    QCOMPARE(scratch.readFile("p.lamp"), json);
}

LAMPWORK_SUITE(ProjectSaverTest)
#include "ProjectSaverTest.moc"
