#include "core/session/teaching/CourseModel.h"
#include "core/session/teaching/CriteriaEditing.h"
#include "core/session/teaching/SceneSelection.h"
#include "core/session/teaching/TaskEditing.h"
#include "tests/support/Rendering.h"
#include "tests/support/Suite.h"

#include <QAbstractItemModelTester>

namespace lampwork::test {

class TeachingModelsTest : public QObject {
    Q_OBJECT

private slots:
    void renamesAndRemovesTaskWithItsMarkers()
    {
        const TestDirectory directory;
        const auto formatShader = [](const QByteArray& taskName) -> QByteArray {
            return "out vec4 c;\nvoid main() {\n// @task(" + taskName + ")\nc = vec4(1);\n// @end\n}\n";
        };
        Document document(createJob({directory.writeFile("task.frag", formatShader("fill"))}).project);
        const SourceId sourceId = getSourceId(document.getSelectedDraw(), Stage::Fragment);
        QCOMPARE(findTaskLocation(document.project(), "fill").value().line, 4);

        const ExerciseTask task{.name = "clear", .points = 3};
        replaceTask(document, "fill", task);
        QCOMPARE(document.getSource(sourceId).text, formatShader("clear"));
        QVERIFY(document.preset().teaching.tasks == std::vector{task});
        removeTask(document, "clear");
        QCOMPARE(document.getSource(sourceId).text, "out vec4 c;\nvoid main() {\nc = vec4(1);\n}\n");
        QVERIFY(document.preset().teaching.tasks.empty());
        document.undoStack().undo();
        QCOMPARE(document.getSource(sourceId).text, formatShader("clear"));
        QVERIFY(document.preset().teaching.tasks == std::vector{task});
    }

    void defaultTaskNameIsUnused()
    {
        Project project;
        project.preset.teaching.tasks = {{"task 3"}, {"task 4"}};
        QCOMPARE(createTaskName(project), "task 5");
    }

    void editsChecksInTheirOwnRegions()
    {
        const TestDirectory directory;
        const QByteArray original =
            "// @task(a)\nint x;\n// @check(first) x > 0\n// @end\n  // @task(a)\n  // @end\n";
        Document document(createJob({directory.writeFile("task.frag", original)}).project);
        const QByteArray& text = document.getSource(getSourceId(document.getSelectedDraw(), Stage::Fragment)).text;
        QVERIFY(setTaskChecks(document, "a", "first: x > 1\n\nsecond : x > 1 ? true : false"));
        QCOMPARE(text, "// @task(a)\nint x;\n// @check(first) x > 1\n// @end\n"
                       "  // @task(a)\n  // @check(second) x > 1 ? true : false\n  // @end\n");
        QCOMPARE(formatTaskChecks(document.project(), "a"), "first: x > 1\nsecond: x > 1 ? true : false");
        QVERIFY_CONTAINS(setTaskChecks(document, "a", "x > 2").error().message,
                         "must have a name, a colon and a value");
        QVERIFY_CONTAINS(setTaskChecks(document, "a", "b: true\nb: false").error().message, "listed twice");
        document.undoStack().undo();
        QCOMPARE(text, original);
    }

    void editsFreeConstantsAndKeepsComments()
    {
        const TestDirectory directory;
        const QByteArray original =
            "uniform float a = 1.0;\nuniform float b; // Gain. @log\nuniform float c; uniform vec2 d;\n";
        Document document(createJob({directory.writeFile("task.frag", original)}).project);
        const QByteArray& text = document.getSource(getSourceId(document.getSelectedDraw(), Stage::Fragment)).text;
        const QString constants = "a: 0, 2\nb: 1, 8\nc: -1, 0.5";
        QVERIFY(setFreeConstants(document, constants));
        QCOMPARE(text, "uniform float a = 1.0; // @free(0, 2)\nuniform float b; // Gain. @log @free(1, 8)\n"
                       "uniform float c; /* @free(-1, 0.5) */ uniform vec2 d;\n");
        QCOMPARE(formatFreeConstants(document.project()), constants);
        QVERIFY_CONTAINS(setFreeConstants(document, "d: 0, 1").error().message, "uniform float d");
        QVERIFY_CONTAINS(setFreeConstants(document, "a: 2, 1").error().message, "a greater maximum");
        QVERIFY(setFreeConstants(document, ""));
        QCOMPARE(text, original);
    }

    void restoresViewOfSavedScene()
    {
        const TestDirectory directory;
        Project project =
            createJob(
                {directory.writeFile("a.lamp", R"({"format": 1, "stages": {}, "time": 2, "camera": {"yaw": 5}})")})
                .project;
        const ViewState savedView = std::exchange(project.view, {{.yaw = 70}, 31});
        QVERIFY(restoreSavedView(project).view == savedView);
        project.path.clear();
        QVERIFY(restoreSavedView(project).view == (ViewState{{.yaw = 70}, 0}));
    }

    void showsSceneAndKeepsEdits()
    {
        const TestDirectory directory;
        directory.writeFile("a.frag", "// a");
        directory.writeFile("b.frag", "// b");
        directory.writeFile(
            "b.lamp",
            R"({"format": 1, "stages": {"fragment": {"file": "b.frag"}}, "time": 3, "uniforms": {"gain": 2}})");
        const QString path = directory.writeFile(
            "a.lamp",
            R"({"format": 1, "stages": {"fragment": {"file": "a.frag"}}, "scenes": ["a.lamp", "b.lamp"]})");
        Document document(createJob({path}).project);
        const auto getSourceId = [&] { return test::getSourceId(document.getSelectedDraw(), Stage::Fragment); };
        document.editSource(getSourceId(), {0, "// a", "// edited"});
        document.changePreset("", [](Preset& preset) { preset.uniforms.overrides["own"] = {7}; });
        QVERIFY(showScene(document, directory.getPath("b.lamp")));
        QCOMPARE(document.getSource(getSourceId()).text, "// b");
        QCOMPARE(document.project().view.timeSeconds, 3);
        QVERIFY(showScene(document, path));
        QCOMPARE(document.getSource(getSourceId()).text, "// edited");
        QVERIFY(document.preset().uniforms.overrides == (UniformValueMap{{"own", {7}}}));
    }

    void listsLessonsUnderUnselectableHeadings()
    {
        CourseModel model;
        const QAbstractItemModelTester tester(&model);
        model.setCourse(
            {{"Lighting", {{"flat", "Flat shading", "/flat.lamp"}, {"untitled", {}, "/untitled.lamp"}}}});
        QCOMPARE(model.rowCount(), 3);
        QVERIFY(!model.flags(model.index(0)).testFlag(Qt::ItemIsSelectable));
        QCOMPARE(model.index(1).data().toString(), "Flat shading");
        model.setOpenLesson("/untitled.lamp");
        QCOMPARE(model.getOpenLessonIndex().data().toString(), "untitled");
    }

    void requestsThumbnailOnceUnlessBuiltIn()
    {
        CourseModel model;
        QStringList requestedIds;
        connect(&model, &CourseModel::thumbnailRequested, [&](const Lesson& lesson) { requestedIds << lesson.id; });
        QCOMPARE(model.getThumbnail(getBuiltInCourse()[0].lessons[0]).size(), QSize(112, 84));
        for (int i = 0; i < 2; ++i)
            QVERIFY(model.getThumbnail({"flat", {}, "/flat.lamp"}).isNull());
        QCOMPARE(requestedIds, QStringList{"flat"});
    }
};

LAMPWORK_SUITE(TeachingModelsTest)

} // namespace lampwork::test

#include "TeachingModelsTest.moc"
