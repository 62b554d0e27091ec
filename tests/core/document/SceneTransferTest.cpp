#include "core/document/commands/SceneTransfer.h"

#include "core/document/autosave/JournalEntry.h"
#include "core/document/io/ProjectSaver.h"
#include "tests/core/document/ProjectTestUtils.h"
#include "tests/support/Suite.h"
#include "tests/support/TestDirectory.h"

using namespace lampwork;
using namespace lampwork::test;

class SceneTransferTest : public QObject {
    Q_OBJECT

private slots:
    void transfersOnlyReferencedOverrides()
    {
        Project lesson = openProject({"lesson:blinn-phong"});
        lesson.sources.begin()->second.text += "// The gain is fixed.\n";
        Project sceneProject = openProject({"lesson:decal"});
        sceneProject.preset.uniforms.overrides = {{"specExponent", {9}}, {"spec", {1}}, {"gain", {2}}};
        QVERIFY(transferScene(lesson, sceneProject).value().preset.uniforms.overrides ==
                (UniformValueMap{{"specExponent", {9}}}));
    }

    void transfersAndSavesPackedMesh()
    {
        const TestDirectory scratch;
        scratch.writeFile("mine/keep", "");
        const Project packedProject = openProject({scratch.writeFile("given/p.lamp", R"({"format": 1,
            "stages": {"vertex": {"source": ""}}, "mesh": {"file": "a.obj"}, "files": {"a.obj": {"source": "v"}}})")});
        QVERIFY(saveProject(transferScene(openProject({"lesson:decal"}), packedProject).value(),
                            scratch.getPath("mine/q.lamp")));
        const Result<Project> reopened = openInputs({scratch.getPath("mine/q.lamp")});
        QCOMPARE(getErrorMessage(reopened), "");
        const QString meshPath = std::get<FileMesh>(reopened->preset.getModel(0).mesh.source).path;
        QCOMPARE(FileReader(reopened->fileScope).read(meshPath, 9).value(), "v");
    }

    void treatsRecoveredProjectAsEdited()
    {
        const TestDirectory scratch;
        Project project = saveProject(openProject({"lesson:decal"}), scratch.getPath("p.lamp")).value();
        const Preset saved = project.preset;
        project.preset.uniforms.overrides["gain"] = {2};
        QVERIFY(hasOnlyValueChanges(project, saved));

        project.sources.begin()->second.text += "// An hour of work.\n";
        project.hasUnsavedPreset = true;
        const Project recovered = readJournalEntry(writeJournalEntry(project), "a.journal").value();
        QVERIFY(!hasOnlyValueChanges(recovered, recovered.preset));
    }
};

LAMPWORK_SUITE(SceneTransferTest)
#include "SceneTransferTest.moc"
