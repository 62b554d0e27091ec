#include "core/document/io/Course.h"
#include "tests/core/document/ProjectTestUtils.h"
#include "tests/support/Suite.h"
#include "tests/support/TestDirectory.h"

using namespace lampwork;
using namespace lampwork::test;

class ProjectLoaderTest : public QObject {
    Q_OBJECT

private slots:
    void opensEveryLessonWithoutWarnings()
    {
        QVERIFY(!getBuiltInCourse().empty());
        for (const Chapter& chapter : getBuiltInCourse())
            for (const Lesson& lesson : chapter.lessons) {
                const Result<Project> project = openInputs({"lesson:" + lesson.id});
                QCOMPARE(getErrorMessage(project), "");
                QCOMPARE(project->warnings.empty() ? "" : project->warnings[0].toString(), "");
                QCOMPARE(project->preset.title, lesson.title);
                QCOMPARE(project->path, lesson.path);
                QVERIFY(!project->preset.notes.isEmpty());
            }
    }

    void suggestsClosestIdForUnknownLesson()
    {
        QVERIFY(getErrorMessage(openInputs({"lesson:blin-phong"})).endsWith("did you mean \"blinn-phong\"?"));
        QVERIFY(getErrorMessage(openInputs({"lesson:../presets/decal"})).contains("there is no lesson"));
    }

    void readsEachValueType()
    {
        const TestDirectory scratch;
        scratch.writeFile("셰이더/a b.vert", "vertex\r\ntext");
        const Project project = openProject({scratch.writeFile("p.lamp", R"({"format": 1,
            "stages": {"vertex": {"file": "셰이더\\a b.vert"}, "fragment": {"source": ["a", "b"]},
                       "geometry": {"source": "g", "enabled": false}},
            "mesh": {"points": [[1, 2], [1, 2, 3], [1, 2, 3, 4]]}, "patch": {"outer": [4, 5, 6], "inner": 2},
            "uniforms": {"on": true, "m": [[1, 2], [3, false]]}, "background": [1, 0, 0],
            "textures": {"map": {"file": "gone.png", "wrap": "clamp"}}, "target": "t", "cull": "back"})")});
        const DrawConfig& draw = project.preset.draws[0];
        QCOMPARE(getStageText(project, Stage::Vertex), "vertex\ntext");
        QCOMPARE(getStageText(project, Stage::Fragment), "a\nb");
        QVERIFY(project.findSource(scratch.getPath("p.lamp#fragment")));
        QVERIFY(!draw.isStageEnabled(Stage::Geometry));
        QVERIFY(std::get<PointsMesh>(draw.model.mesh.source).points ==
                (std::vector<glm::vec4>{{1, 2, 0, 1}, {1, 2, 3, 1}, {1, 2, 3, 4}}));
        QVERIFY(draw.patch == (PatchConfig{3, {4, 5, 6, 1}, {2, 2}}));
        QVERIFY(project.preset.uniforms.overrides == (UniformValueMap{{"on", {1}}, {"m", {1, 2, 3, 0}}}));
        QVERIFY(project.preset.backgroundColor == glm::vec4(1, 0, 0, 1));
        QCOMPARE(project.preset.uniforms.textures.at("map").image.path, scratch.getPath("gone.png"));
        QCOMPARE(project.preset.uniforms.textures.at("map").sampling.wrap, TextureWrap::Clamp);
        QVERIFY(draw.renderTargets == std::vector{RenderTarget{"t"}});
        QCOMPARE(draw.state.cullMode, CullMode::Back);
    }

    void readsUtf16()
    {
        const TestDirectory scratch;
        const QByteArray json = "{\"format\": 1,\n\"title\": \"빛\", \"stages\": {}}";
        const QString path =
            scratch.writeFile("p.lamp", encodeText(json, {QStringConverter::Utf16LE, true, LineEnding::CrLf}));
        QCOMPARE(openProject({path}).preset.title, "빛");
    }

    void reportsErrorWithLineAndKey_data()
    {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("error");
        const auto addRow = [](const char* name, const QByteArray& json, const char* error) {
            QTest::newRow(name) << json << error;
        };
        const QByteArray jsonPrefix = "{\"format\": 1, \"stages\": {},\n";
        addRow("empty", " ", "p.lamp: error: the file is empty");
        addRow("comma", jsonPrefix + "\"title\": \"a\"\n\"time\": 1}", "p.lamp:3:1: error: invalid JSON");
        addRow("list", "[]", "p.lamp:1: error: the file must contain one JSON object");
        addRow("nesting", jsonPrefix + "\"a\":" + QByteArray(100'000, '['), "too deeply nested");
        addRow("no format", "{}", "p.lamp:1: error: \"format\" is missing");
        addRow("newer", "{\n\"format\": 2, \"stages\": 5}", "p.lamp:2: error: \"format\" is 2, but this version");
        addRow("no stages", "{\"format\": 1}", "\"stages\" is missing");
        addRow("type", jsonPrefix + "\"title\": \"camera\",\n\"camera\": {\"pitch\": 1,\n\"yaw\": \"x\"}}",
               "p.lamp:4: error: \"camera.yaw\" must be a number");
        addRow("shape", jsonPrefix + "\"mesh\": {\"shape\": \"ball\"}}",
               "\"mesh.shape\" is \"ball\", but must be one of sphere");
        addRow("point", jsonPrefix + "\"mesh\": {\"points\": [[1, 2],\n[1]]}}",
               "p.lamp:3: error: \"mesh.points[1]\" must be an array of 2 to 4 numbers");
        addRow("patch", jsonPrefix + "\"patch\": {\"vertices\": 0}}",
               "\"patch.vertices\" must be an integer from 1");
        addRow("uniform", jsonPrefix + "\"uniforms\": {\"a\": \"red\"}}",
               "p.lamp:2: error: \"uniforms.a\" must be a number");
        addRow("huge", jsonPrefix + "\"background\": [1e300, 0, 0]}", "too large");
        addRow("both", jsonPrefix + "\"draws\": [{\"stages\": {}}]}",
               "\"stages\" cannot be combined with \"draws\"");
        addRow("model", jsonPrefix + "\"mesh\": {\"draw\": \"moon\"}}", "no draw call has that name");
        addRow("escape", jsonPrefix + "\"files\": {\"../x\": {\"source\": \"\"}}}", "stays within the preset");
        addRow(
            "second draw",
            "{\"format\": 1, \"draws\": [{\"stages\": {}},\n{\"stages\":\n{\"vertex\": {\"file\": \"x.vert\"}}}]}",
            "p.lamp:3: error: \"draws[1].stages.vertex.file\" references x.vert: no such file");
    }

    void reportsErrorWithLineAndKey()
    {
        QFETCH(QByteArray, json);
        QFETCH(QString, error);
        const TestDirectory scratch;
        const QString actualError = getErrorMessage(openInputs({scratch.writeFile("p.lamp", json)}));
        QVERIFY2(actualError.contains(error), qPrintable(actualError));
    }

    void warnsAboutUnknownKey()
    {
        const TestDirectory scratch;
        const Project project =
            openProject({scratch.writeFile("p.lamp", "{\"format\": 1, \"stages\": {},\n\"uniform\": {}}")});
        QCOMPARE(project.warnings.size(), 1U);
        QVERIFY(project.warnings[0].toString().endsWith(
            "p.lamp:2: warning: \"uniform\" is not a known key; did you mean \"uniforms\"?"));
    }

    void warnsAboutDuplicateKey()
    {
        const TestDirectory scratch;
        const Project project = openProject(
            {scratch.writeFile("p.lamp", "{\"format\": 1, \"title\": \"a\", \"stages\": {},\n\"title\": \"b\"}")});
        QCOMPARE(project.preset.title, "b");
        QCOMPARE(project.warnings.size(), 1U);
        QVERIFY_CONTAINS(project.warnings[0].toString(),
                         "p.lamp:2:1: warning: the key \"title\" occurs more than once");
    }

    void usesDefaultForNanInRangedNumber()
    {
        const TestDirectory scratch;
        const Project project = openProject({scratch.writeFile(
            "p.lamp", R"({"format": 1, "stages": {}, "camera": {"fieldOfView": "nan", "distance": "nan"}})")});
        QVERIFY(project.view.camera == Camera());
        QCOMPARE(project.warnings.size(), 2U);
        QVERIFY_CONTAINS(project.warnings[0].message, "\"camera.fieldOfView\" is not a number");
    }

    void replacesStagesWithShaderFiles()
    {
        const TestDirectory scratch;
        const QString shaderPath = scratch.writeFile("mine.FS", "mine");
        const Project project = openProject({"lesson:decal", shaderPath});
        QCOMPARE(getStageText(project, Stage::Fragment), "mine");
        QCOMPARE(project.sources.size(), 2U);
        QVERIFY(openProject({shaderPath}).path.isEmpty());
        QVERIFY(getErrorMessage(openInputs({shaderPath, scratch.writeFile("b.frag", "")}))
                    .contains("two files for the fragment shader"));
        QVERIFY(getErrorMessage(openInputs({scratch.writeFile("a.txt", "")})).contains("unknown file extension"));
        QVERIFY(getErrorMessage(openInputs({"lesson:decal", "lesson:decal"})).contains("only one"));
    }

    void readsDirectoryAsCourse()
    {
        const TestDirectory scratch;
        const QByteArray minimalPreset = R"({"format": 1, "stages": {}})";
        scratch.writeFile("course/week 10/a.lamp", R"({"format": 1, "title": "Shadows", "stages": {}})");
        scratch.writeFile("course/week 2/10.lamp", minimalPreset);
        scratch.writeFile("course/week 2/9.lamp", minimalPreset);
        scratch.writeFile("course/week 2/9.md", "# Nine");
        const auto chapters = readCourse(scratch.getPath("course")).value();
        QCOMPARE(chapters.size(), 2U);
        QCOMPARE(chapters[0].title, "week 2");
        QCOMPARE(openProject({chapters[0].lessons[0].path}).preset.notes, "# Nine");
        QCOMPARE(chapters[1].lessons[0].title, "Shadows");

        scratch.writeFile("course/course.json", R"({"chapters": [{"title": "All", "lessons": ["week 10/a"]}]})");
        QCOMPARE(readCourse(scratch.getPath("course")).value().at(0).lessons.at(0).title, "Shadows");
        scratch.writeFile("course/course.json", "{\"chapters\": [\n{\"title\": 1}]}");
        QVERIFY(getErrorMessage(readCourse(scratch.getPath("course"))).contains("course.json:2: error"));
        for (const auto& [json, error] :
             {std::pair{R"({"Chapters": []})", R"("Chapters" is not a known key; did you mean "chapters"?)"},
              {R"({"chapters": [{"title": "A", "lesson": []}]})", R"(did you mean "lessons"?)"},
              {"{}", R"("chapters" must be a JSON array)"}}) {
            scratch.writeFile("course/course.json", json);
            QVERIFY_CONTAINS(getErrorMessage(readCourse(scratch.getPath("course"))), error);
        }
    }
};

LAMPWORK_SUITE(ProjectLoaderTest)
#include "ProjectLoaderTest.moc"
