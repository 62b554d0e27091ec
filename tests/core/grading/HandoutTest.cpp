#include "core/grading/bundle/Handout.h"

#include "core/document/io/ProjectSaver.h"
#include "core/engine/Engine.h"
#include "core/engine/export/ImageEncoding.h"
#include "tests/core/grading/GradingFixtures.h"
#include "tests/support/Suite.h"

using namespace lampwork;
using namespace lampwork::test;

class HandoutTest : public QObject {
    Q_OBJECT

    Engine& getEngine() { return m_engine ? *m_engine : m_engine.emplace(); }

    QImage renderImage(const Project& project)
    {
        const FrameResult frameResult = getEngine().renderFrame({project, {96, 72}});
        return frameResult.diagnostics.empty() ? frameResult.image.copy() : QImage();
    }

    QString runCheck(const Project& project)
    {
        const auto tasks = checkStudentProject(getEngine(), project, {});
        QStringList statuses;
        for (const TaskCheckResult& task : tasks.value_or(std::vector<TaskCheckResult>()))
            statuses << getStatusKey(task.evaluation.status);
        return getErrorMessage(tasks) + statuses.join(' ');
    }

    static void replaceStarterCode(Project& project, const QString& name, const QByteArray& starterCode,
                                   const QByteArray& code)
    {
        QByteArray& text =
            project.sources.at(project.openSource(project.packedDirectory + '/' + name).value()).text;
        text = applyReplacements(text, {{starterCode, code}});
    }

    static QByteArray createSolidPng(QRgb color)
    {
        QImage image(2, 2, QImage::Format_RGB32);
        image.fill(color);
        return encodePng(image);
    }

    std::optional<Engine> m_engine;

private slots:
    void packRendersIdenticallyAfterMoving()
    {
        const TestDirectory destination;
        QImage expectedImage;
        {
            const TestDirectory scratch;
            scratch.writeFile("minjun/shared/tint.glsl",
                              "#include \"half.glsl\"\n#if 0\n#include \"gone.glsl\"\n#endif");
            scratch.writeFile("minjun/shared/half.glsl", "uniform sampler2D tint; const float scale = 0.5;");
            scratch.writeFile("minjun/models/skin.png", createSolidPng(0xff80ff40));
            scratch.writeFile("minjun/models/a.mtl", "newmtl m\nmap_Kd skin.png\n");
            scratch.writeFile("minjun/models/a.obj",
                              "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl m\nf 1 2 3\n");
            scratch.writeFile(
                "minjun/a.frag",
                "#version 400\n#include \"../minjun/shared/tint.glsl\"\nuniform sampler2D diffuseMap; out vec4 c;\n"
                "void main() { c = scale * texture(diffuseMap, vec2(0)) + texture(tint, vec2(0)); }");
            Project project = openProject({"lesson:decal", scratch.getPath("minjun/a.frag")});
            project.preset.uniforms = {
                .textures = {
                    {"tint", {{.path = scratch.writeFile("downloads/t.png", createSolidPng(0xff000080))}}}}};
            project.preset.setMesh(0, {FileMesh{scratch.getPath("minjun/models/a.obj")}});
            project = saveProject(project, scratch.getPath("minjun/p.lamp")).value();
            project.sources.at(project.openSource(scratch.getPath("minjun/shared/half.glsl")).value())
                .text.replace("0.5", "0.75");
            expectedImage = renderImage(project);
            QVERIFY(!expectedImage.isNull());

            const Result<Pack> pack = packProject(project, destination.getPath("a.lamp"));
            QCOMPARE(getErrorMessage(pack), "");
            QCOMPARE(pack->warnings.size(), 1U);
            QStringList externalPaths;
            for (const PackedFile& file : pack->files)
                if (file.needsConsent)
                    externalPaths << file.originalPath;
            QCOMPARE(externalPaths, QStringList(scratch.getPath("downloads/t.png")));
            QVERIFY(std::ranges::none_of(packProject(project, destination.getPath("a.lamp"), externalPaths)->files,
                                         &PackedFile::needsConsent));
            QVERIFY(saveProject(pack->project, pack->project.path));
            QVERIFY(!destination.readFile("a.lamp").contains(QFileInfo(scratch.getPath()).fileName().toUtf8()));
            QVERIFY(!destination.readFile("a.lamp").contains("downloads"));
        }
        QVERIFY(QFile::rename(destination.getPath("a.lamp"), destination.getPath("b.lamp")));
        const Project movedProject = openProject({destination.getPath("b.lamp")});
        QCOMPARE(renderImage(movedProject), expectedImage);
        QVERIFY(saveProject(packProject(movedProject, destination.getPath("c.lamp"))->project,
                            destination.getPath("c.lamp")));
        QCOMPARE(destination.readFile("c.lamp"), destination.readFile("b.lamp"));
    }

    void packHidesParentDirectoriesAndRejectsMissingFiles()
    {
        const TestDirectory scratch;
        scratch.writeFile("lib.glsl", "void main() { gl_FragColor = vec4(1); }");
        Project project = openProject({scratch.writeFile("minjun/a.frag", "#include \"../lib.glsl\"")});
        project.sources.begin()->second.path.clear();
        project.path = scratch.getPath("minjun/p.lamp");
        const Pack pack = packProject(project, scratch.getPath("out.lamp")).value();
        QVERIFY(pack.files.at(0).needsConsent);
        QVERIFY(saveProject(pack.project, pack.project.path));
        QVERIFY(!scratch.readFile("out.lamp").contains("minjun"));
        QFile::remove(scratch.getPath("lib.glsl"));
        QVERIFY(!renderImage(openProject({scratch.getPath("out.lamp")})).isNull());
        QVERIFY(getErrorMessage(packProject(project, scratch.getPath("out.lamp")))
                    .contains("cannot include '../lib.glsl'"));
    }

    void packIncludesNotesImages()
    {
        const TestDirectory scratch;
        scratch.writeFile("outside.png", createSolidPng(0xffff0000));
        scratch.writeFile("week/figures/a b.png", createSolidPng(0xff00ff00));
        scratch.writeFile("week/quoted.png", createSolidPng(0xff0000ff));
        scratch.writeFile("week/p.md",
                          "![a](figures/a%20b.png) `![b](quoted.png)` ![c](../outside.png) ![d](gone.png)");
        Project project = openProject({scratch.writeFile("week/p.lamp", "{\"format\": 1, \"stages\": {}}")});
        for (const char* name : {"once.lamp", "twice.lamp"}) {
            const Pack pack = packProject(project, scratch.getPath(name)).value();
            QCOMPARE(pack.files.size(), 1U);
            QCOMPARE(pack.warnings.size(), 2U);
            QVERIFY(saveProject(pack.project, pack.project.path));
            project = openProject({scratch.getPath(name)});
            QCOMPARE(project.fileScope.packedFiles.value(project.packedDirectory + "/figures/a b.png"),
                     createSolidPng(0xff00ff00));
        }
    }

    void endsUnterminatedIncludeAtLineEnd()
    {
        const TestDirectory scratch;
        scratch.writeFile("lib.glsl", "");
        const Result<Pack> pack =
            packProject(openProject({scratch.writeFile("a.frag", "#include \"li\n#include \"lib.glsl\"\n")}),
                        scratch.getPath("out.lamp"));
        QCOMPARE(getErrorMessage(pack), "");
        QCOMPARE(pack->files.size(), 2U);
    }

    void checksSavesAndGradesHandout()
    {
        const TestDirectory scratch;
        const Project teacherProject = openProject({writeTwoTaskExercise(scratch)});
        const Result<Pack> handout =
            createHandout(getEngine(), teacherProject, scratch.getPath("handout.lamp"), {}, {});
        QCOMPARE(getErrorMessage(handout), "");
        QVERIFY(handout->warnings.empty());
        QVERIFY(saveProject(handout->project, handout->project.path));
        for (const char* hiddenText : {"max(dot", "@accept", "view-4", "teacher/"})
            QVERIFY2(!scratch.readFile("handout.lamp").contains(hiddenText), hiddenText);

        Project studentProject = openProject({scratch.getPath("handout.lamp")});
        QCOMPARE(runCheck(studentProject), "differs differs");
        replaceStarterCode(studentProject, "lit.frag", "float facing = 0.0;", correctDiffuse);
        QCOMPARE(runCheck(studentProject), "pass differs");
        replaceStarterCode(studentProject, "lib/shine.glsl", "return 0.0;", correctShine);
        studentProject.view.camera.yaw = 120;
        QVERIFY(saveProject(studentProject, scratch.getPath("kim.lamp")));
        studentProject = openProject({scratch.getPath("kim.lamp")});
        QCOMPARE(runCheck(studentProject), "pass pass");
        QCOMPARE(formatStatuses(gradeSubmissions(scratch, teacherProject,
                                                 {scratch.getPath("kim.lamp"), scratch.getPath("handout.lamp")})),
                 "pass differs");
        QVERIFY(getErrorMessage(prepareReference(getEngine(), studentProject, {})).contains("student copy"));
        studentProject.fileScope.packedFiles[studentProject.packedDirectory + "/.check/view-2.lamp"] = "{";
        QVERIFY(runCheck(studentProject).contains("corrupt"));
    }

    void checksAndGradesHandoutWithImagesOnly()
    {
        const TestDirectory scratch;
        Project project =
            openProject({LAMPWORK_SOURCE_DIRECTORY "/tests/core/grading/handout-format-1/handout.lamp"});
        QCOMPARE(runCheck(project), "differs");
        replaceStarterCode(project, "main.frag", "shade = 0.0", "shade = step(128.0, gl_FragCoord.x)");
        QCOMPARE(runCheck(project), "pass");
        const Project reference =
            openProject({LAMPWORK_SOURCE_DIRECTORY "/tests/core/grading/handout-format-1/main.lamp"});
        QCOMPARE(formatStatuses(gradeSubmissions(scratch, reference,
                                                 {saveProject(project, scratch.getPath("kim.lamp")).value().path})),
                 "pass");
    }

    void checkReportsErrorAtSubmittedLine()
    {
        const TestDirectory scratch;
        const Pack handout = createHandout(getEngine(), openProject({writeTwoTaskExercise(scratch)}),
                                           scratch.getPath("handout.lamp"), {}, {})
                                 .value();
        Project studentProject = openProject({saveProject(handout.project, handout.project.path).value().path});
        replaceStarterCode(studentProject, "lit.frag", "facing = 0.0", "facing = omniPso.x");
        const QString error = checkStudentProject(getEngine(), studentProject, {})
                                  .value()
                                  .at(0)
                                  .evaluation.error.value_or(Diagnostic())
                                  .toString();
        QVERIFY_CONTAINS(error, "handout.lamp/lit.frag:13: ");
        QVERIFY_CONTAINS(error, "did you mean 'omniPos'?");
    }

    void packWarnsAboutLostNonUtf8Bytes()
    {
        const TestDirectory scratch;
        scratch.writeFile("p.md", "Title\ncaf\xE9");
        Project project = openProject({scratch.writeFile("p.lamp", "{\"format\": 1, \"stages\": {}}"),
                                       scratch.writeFile("a.frag", "// caf\xE9\n")});
        project.sources.begin()->second.text += "// an unsaved edit";
        const Pack pack = packProject(project, scratch.getPath("out.lamp")).value();
        QCOMPARE(pack.warnings.size(), 2U);
        QVERIFY_CONTAINS(pack.warnings[0].toString(), "a.frag: warning: this shader has unsaved edits");
        QVERIFY_CONTAINS(pack.warnings[1].toString(), "p.md:2: warning: invalid UTF-8 bytes");
    }

    void checksRepackedHandoutWithExtraInclude()
    {
        const TestDirectory scratch;
        const Project teacherProject = openProject({writeTwoTaskExercise(scratch)});
        const Pack handout =
            createHandout(getEngine(), teacherProject, scratch.getPath("handout.lamp"), {}, {}).value();
        Project studentProject = openProject({saveProject(handout.project, handout.project.path).value().path});
        scratch.writeFile("mine.glsl", "float cosine(vec3 a, vec3 b) { return max(dot(a, b), 0.0); }");
        replaceStarterCode(studentProject, "lit.frag", "void main", "#include \"../mine.glsl\"\nvoid main");
        replaceStarterCode(studentProject, "lit.frag", "facing = 0.0", "facing = cosine(N, L)");
        replaceStarterCode(studentProject, "lib/shine.glsl", "return 0.0;", correctShine);
        const Pack pack = packProject(studentProject, scratch.getPath("kim.lamp")).value();
        QCOMPARE(std::ssize(pack.files) - std::ranges::count_if(pack.files, isCheckFile), 4);
        QVERIFY(saveProject(pack.project, pack.project.path));
        QVERIFY(QFile::remove(scratch.getPath("mine.glsl")));
        QCOMPARE(runCheck(openProject({scratch.getPath("kim.lamp")})), "pass pass");
        QCOMPARE(formatStatuses(gradeSubmissions(scratch, teacherProject, {scratch.getPath("kim.lamp")})), "pass");
    }

    void exportRejectsInvalidExercise()
    {
        const TestDirectory scratch;
        const QString path = writeTwoTaskExercise(scratch);
        const QByteArray text = scratch.readFile("teacher/lit.frag");
        const auto getExportError = [&](const QByteArray& oldText, const QByteArray& newText) {
            scratch.writeFile("teacher/lit.frag", applyReplacements(text, {{oldText, newText}}));
            return getErrorMessage(
                createHandout(getEngine(), openProject({path}), scratch.getPath("out.lamp"), {}, {}));
        };
        QVERIFY(getExportError("facing = 0.0", "facing = clamp(dot(N, L), 0.0, 1.0)")
                    .contains("\"diffuse\" already renders"));
        QVERIFY(getExportError("@end", "@ned").contains("teacher/lit.frag:12: error: this region has no // @end"));
        QVERIFY(getExportError("@task(diffuse)", "@task(difuse)").contains("\"diffuse\" has no region"));
        QVERIFY(getExportError("color = vec4(", "colour = vec4(").contains("teacher/lit.frag:16"));
    }

    void otherDriverToleranceAcceptsShiftedEdgeButNotMissingHighlight()
    {
        Project project = openProject({"lesson:phong"});
        const auto renderView = [&] { return getEngine().renderFrame({project, testViewSize, 1}).image.copy(); };
        const QImage expected = renderView();
        const QRgb background = expected.pixel(0, 0);
        project.view.camera.yaw += 0.15F;
        QVERIFY(!compareImages(expected, renderView(), background, Tolerance::SameDriver).isMatch());
        QVERIFY(compareImages(expected, renderView(), background, Tolerance::OtherDriver).isMatch());
        project.preset.uniforms.textures["specularMap"].image = {"black"};
        QVERIFY(!compareImages(expected, renderView(), background, Tolerance::OtherDriver).isMatch());

        QImage modifiedImage = expected;
        modifiedImage.setPixel(9, 9, 0xffffffff);
        QVERIFY(compareImages(expected, modifiedImage, background, Tolerance::SameDriver).isMatch());
        for (int pixel = 0; pixel < 9; ++pixel)
            modifiedImage.setPixel(11 + pixel % 3, 11 + pixel / 3, 0xffffffff);
        QVERIFY(!compareImages(expected, modifiedImage, background, Tolerance::SameDriver).isMatch());
    }

    void markRegionGeneratesValidStarterCode()
    {
        const QByteArray code = "vec3 f(vec3 a)\n{\n  float b = 1.0;\n  return a * b;\n}";
        const auto markLines = [&](int firstLine, int lastLine) {
            QByteArray text = code;
            createTaskRegion(text, firstLine, lastLine, "one").value().applyTo(text);
            return text;
        };
        QCOMPARE(parseTaskRegions(markLines(3, 3), {}).getStarterText(),
                 "vec3 f(vec3 a)\n{\n  // @task(one)\n  float b = float(0);\n  // @end\n  return a * b;\n}");
        QCOMPARE(parseTaskRegions(markLines(3, 4), {}).getStarterText(),
                 "vec3 f(vec3 a)\n{\n  // @task(one)\n  return vec3(0);\n  // @end\n}");
        QVERIFY(!createTaskRegion(markLines(3, 3), 1, 4, "two"));
        QCOMPARE(removeTaskMarkers(renameTaskMarkers(markLines(3, 4), "one", "둘"), "둘"), code);
    }
};

LAMPWORK_SUITE(HandoutTest)
#include "HandoutTest.moc"
