#include "core/grading/report/ClassAnalyzer.h"

#include "core/grading/similarity/TaskCode.h"

#include <QDataStream>
#include <QRegularExpression>

namespace lampwork {
namespace {

constexpr qsizetype maxExcerptLength = 8000;
constexpr size_t maxCommonMistakeCount = 30;

/// Equal for two results of one task that show the same mistake.
QString computeMistakeKey(const TaskGrade& grade)
{
    static const QRegularExpression location(R"(^.*?:\d+: )");
    return grade.teacherImages.actual + ' ' + QString(grade.message).remove(location);
}

} // namespace

ClassAnalyzer::ClassAnalyzer(const Gradebook& gradebook, QString scratchDirectory)
    : m_gradebook(gradebook), m_scratchDirectory(std::move(scratchDirectory))
{
    for (const ExerciseTask& task : gradebook.tasks)
        m_answers.push_back(createTaskAnswers(*gradebook.reference, task, gradebook.grades.size()));
}

QString ClassAnalyzer::getCodePath(size_t submissionIndex) const
{
    return m_scratchDirectory + "/code-" + QString::number(submissionIndex);
}

void ClassAnalyzer::addSubmission(size_t submissionIndex, const QByteArrayList& taskCodes)
{
    for (auto [task, code] : std::views::zip(m_answers, taskCodes))
        task.answers[submissionIndex] = computeSyntaxFingerprint(code);
    QFile file(getCodePath(submissionIndex));
    if (QDataStream stream(&file); file.open(QIODevice::WriteOnly))
        stream << taskCodes;
}

QString ClassAnalyzer::readCode(size_t submissionIndex, std::span<const size_t> taskIndices) const
{
    QByteArrayList taskCodes;
    QFile file(getCodePath(submissionIndex));
    if (QDataStream stream(&file); file.open(QIODevice::ReadOnly))
        stream >> taskCodes;
    QString code;
    for (const size_t taskIndex : taskIndices)
        code += (taskIndices.size() > 1 ? "── " + m_gradebook.tasks[taskIndex].name + " ──\n" : QString()) +
                QString::fromUtf8(taskCodes.value(taskIndex));
    return code.size() > maxExcerptLength ? code.left(maxExcerptLength) + "…" : code;
}

std::vector<SimilarWork> ClassAnalyzer::findSimilarWork() const
{
    std::vector<SimilarWork> similarWork;
    for (const SimilarPair& pair : findSimilarPairs(m_answers))
        similarWork.push_back(
            {pair, readCode(pair.firstIndex, pair.taskIndices), readCode(pair.secondIndex, pair.taskIndices)});
    return similarWork;
}

std::vector<CommonMistake> ClassAnalyzer::findCommonMistakes() const
{
    std::vector<CommonMistake> mistakes;
    for (size_t taskIndex = 0; taskIndex < m_answers.size(); ++taskIndex) {
        const size_t starterHash =
            computeSyntaxFingerprint(extractStarterCode(*m_gradebook.reference, m_gradebook.tasks[taskIndex]))
                .treeHash;
        std::map<QString, CommonMistake> mistakesByKey;
        for (size_t index = 0; index < m_gradebook.grades.size(); ++index) {
            const TaskGrade& grade = m_gradebook.grades[index].tasks[taskIndex];
            if (grade.status != GradeStatus::Differs && grade.status != GradeStatus::Error)
                continue;
            const bool isStarterCode = m_gradebook.hasTasks() && grade.status == GradeStatus::Differs &&
                                       m_answers[taskIndex].answers[index].treeHash == starterHash;
            CommonMistake& mistake = mistakesByKey[isStarterCode ? QString() : computeMistakeKey(grade)];
            mistake.taskIndex = taskIndex;
            mistake.isStarterCode = isStarterCode;
            mistake.submissionIndices.push_back(index);
        }
        std::ranges::copy_if(mistakesByKey | std::views::values, std::back_inserter(mistakes),
                             [](const CommonMistake& mistake) { return mistake.submissionIndices.size() > 1; });
    }
    std::ranges::stable_sort(mistakes, std::greater(),
                             [](const CommonMistake& mistake) { return mistake.submissionIndices.size(); });
    mistakes.resize(std::min(mistakes.size(), maxCommonMistakeCount));
    for (CommonMistake& mistake : mistakes)
        mistake.exampleCode = readCode(mistake.submissionIndices.front(), std::span(&mistake.taskIndex, 1));
    return mistakes;
}

} // namespace lampwork
