// Grades the right and wrong answers in `answers/ID.txt` for each built-in exercise. An answer starts with the line
// `== RESULT TASK: NAME`, and its code replaces the region of that task.

#include "core/document/io/Course.h"
#include "core/grading/mutation/MutationTesting.h"
#include "tests/core/grading/GradingFixtures.h"
#include "tests/support/Rendering.h"
#include "tests/support/Suite.h"

#include <QRegularExpression>

using namespace lampwork;
using namespace lampwork::test;

class AnswerTest : public QObject {
    Q_OBJECT

    /// The student's file: the starter code, with `code` for `taskName`.
    static Submission createAnswer(const GradingReference& reference, const QString& taskName,
                                   const QByteArray& code)
    {
        const TestDirectory scratch;
        const CodeLines answerLines{{code}};
        for (const ShaderFile& file : reference.files)
            if (file.markedText.findRegion(taskName, 0))
                scratch.writeFile(QFileInfo(file.name).fileName(),
                                  joinLines(file.markedText.replaceRegions([&](const TaskRegion& region) {
                                      return region.taskName == taskName ? answerLines : region.starterCode;
                                  })));
        return readSubmission(scratch.getPath()).value();
    }

private slots:
    void gradesAnswersAndMutations_data()
    {
        QTest::addColumn<QString>("id");
        for (const Lesson& lesson : getBuiltInCourse().back().lessons)
            QTest::newRow(qPrintable(lesson.id)) << lesson.id;
    }

    void gradesAnswersAndMutations()
    {
        QFETCH(QString, id);
        static const QRegularExpression answer(R"((?ms)^== (\w+) (\w+): ([^\n]*)\n(.*?)(?=^== |\z))");
        const GradingReference reference = prepareReference(getEngine(), openProject({"lesson:" + id}), {}).value();
        const QString path = QStringLiteral(LAMPWORK_SOURCE_DIRECTORY "/tests/core/grading/answers/%1.txt").arg(id);
        const QString text = FileReader().read(path, limits::maxSourceBytes).value();
        std::map<bool, int> countsByCorrectness;
        QStringList mistakes;
        for (const QRegularExpressionMatch& match : answer.globalMatch(text)) {
            const QString expected = match.captured(1);
            const EvaluationResult evaluation =
                evaluateSubmission(getEngine(), reference, reference.getExpectation(match.captured(2)),
                                   createAnswer(reference, match.captured(2), match.captured(4).toUtf8()), {});
            ++countsByCorrectness[expected == "pass" || expected == "review"];
            if (getStatusKey(evaluation.status) != expected)
                mistakes << match.captured(3) + " -> " + formatEvaluation(evaluation);
        }
        QVERIFY2(mistakes.isEmpty(), qPrintable(mistakes.join('\n')));
        QVERIFY(countsByCorrectness[true] >= 5 && countsByCorrectness[false] >= 5);

        const MutationReport report = testMutations(getEngine(), reference, {}).value();
        QStringList descriptions;
        for (const SurvivingMutation& survivor : report.survivors)
            descriptions << survivor.description;
        QCOMPARE(descriptions.join('\n'), "");
        QVERIFY(report.mutationCount > 0 || reference.expectations[0].task.gradingMode == GradingMode::Manual);
    }
};

LAMPWORK_SUITE(AnswerTest)
#include "AnswerTest.moc"
