#include "core/document/io/Course.h"
#include "core/document/io/ProjectSaver.h"
#include "core/engine/Engine.h"
#include "core/grading/bundle/Handout.h"
#include "tests/core/grading/GradingFixtures.h"
#include "tests/support/Suite.h"

using namespace lampwork;
using namespace lampwork::test;

class PracticeTest : public QObject {
    Q_OBJECT

    Engine& getEngine() { return m_engine ? *m_engine : m_engine.emplace(); }

    const Result<GradingReference>& getReference(const QString& id)
    {
        if (!m_references.contains(id))
            m_references.emplace(id, prepareReference(getEngine(), openProject({"lesson:" + id}), {}));
        return m_references.at(id);
    }

    std::optional<Engine> m_engine;
    std::map<QString, Result<GradingReference>> m_references;

private slots:
    void starterCodeDiffersAndSolutionPasses_data()
    {
        QTest::addColumn<QString>("id");
        QVERIFY(getBuiltInCourse().back().lessons.size() >= 12);
        for (const Lesson& lesson : getBuiltInCourse().back().lessons)
            QTest::newRow(qPrintable(lesson.id)) << lesson.id;
    }

    void starterCodeDiffersAndSolutionPasses()
    {
        QFETCH(QString, id);
        const TestDirectory scratch;
        const Project starterProject = openProject({"lesson:" + id});
        QVERIFY(canBeChecked(starterProject));
        QVERIFY(getEngine().planFrame({starterProject}).diagnostics.empty());
        const Result<GradingReference>& reference = getReference(id);
        QCOMPARE(getErrorMessage(reference), "");
        const auto submitProject = [&](const Project& project) {
            return readSubmission(saveProject(project, scratch.getPath("work.lamp")).value().path).value();
        };
        const Submission starterSubmission = submitProject(starterProject);
        QVERIFY(!scratch.readFile("work.lamp").contains("@blank"));
        const Submission solutionSubmission = submitProject(openExerciseSolution(id).value());
        for (const TaskExpectation& expectation : reference->expectations) {
            const bool isManual = expectation.task.gradingMode == GradingMode::Manual;
            const EvaluationResult evaluation =
                evaluateSubmission(getEngine(), *reference, expectation, starterSubmission, {});
            QCOMPARE(getStatusKey(evaluation.status), isManual ? "review" : "differs");
            // The difference must be visible to a student, in the first or second view.
            QVERIFY(isManual || !evaluation.views.at(0).isMatch || !evaluation.views.at(1).isMatch);
            QCOMPARE(getStatusKey(
                         evaluateSubmission(getEngine(), *reference, expectation, solutionSubmission, {}).status),
                     isManual ? "review" : "pass");
        }
    }

    void checkUsesEditedSourceAndIgnoresSceneChanges()
    {
        Project project = openProject({"lesson:practice-lambert"});
        QByteArray& text = project.sources.at(getStageSourceId(project, Stage::Fragment)).text;
        text = applyReplacements(text, {{"facing = 0.5", "facing = clamp(dot(L, N), 0.0, 1.0)"}});
        project.view.camera.yaw = 100;
        project.preset.uniforms.overrides["omniPos"] = {0, 9, 0};
        const auto results = checkStudentProject(getEngine(), project, {}).value();
        QCOMPARE(getStatusKey(results.at(0).evaluation.status), "pass");
        QCOMPARE(getStatusKey(results.at(1).evaluation.status), "differs");
        QCOMPARE(results[1].evaluation.views.size(), size_t(visibleViewCount));
    }
};

LAMPWORK_SUITE(PracticeTest)
#include "PracticeTest.moc"
