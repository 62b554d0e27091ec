#include "core/session/teaching/ManualGradeSaver.h"

#include "core/grading/report/ClassGrader.h"
#include "core/grading/report/ManualGradeFile.h"

#include <QEventLoop>

namespace lampwork {

ManualGradeSaver::ManualGradeSaver(Gradebook gradebook)
    : m_savedGradebook(std::make_shared<const Gradebook>(gradebook)), m_gradebook(std::move(gradebook))
{
}

Result<void> ManualGradeSaver::setGrade(size_t submissionIndex, ManualGrade manualGrade)
{
    if (Result<void> checked = checkManualGrade(m_gradebook, manualGrade); !checked)
        return checked;
    manualGrade.fingerprint = m_gradebook.grades[submissionIndex].fingerprint;
    m_unsavedGrades[submissionIndex] = std::move(manualGrade);
    applyUnsavedGrades();
    startSave();
    return {};
}

Result<void> ManualGradeSaver::waitUntilSaved()
{
    startSave();
    QEventLoop loop;
    connect(this, &ManualGradeSaver::saveFinished, &loop, &QEventLoop::quit);
    while (m_slot.isBusy())
        loop.exec(QEventLoop::ExcludeUserInputEvents);
    return m_lastResult;
}

void ManualGradeSaver::startSave()
{
    if (m_slot.isBusy() || m_unsavedGrades.empty())
        return;
    m_slot.submit([this, base = m_savedGradebook, batch = m_unsavedGrades](const TaskContext& /*context*/) {
        auto saved = std::make_shared<Gradebook>(*base);
        return [this, saved, batch, result = setManualGrades(*saved, batch)] {
            m_savedGradebook = saved;
            m_lastResult = result;
            m_gradebook.manualGrades = saved->manualGrades;
            m_gradebook.manualGradeWarnings = saved->manualGradeWarnings;
            for (const auto& [index, manualGrade] : batch)
                if (result && m_unsavedGrades.at(index) == manualGrade)
                    m_unsavedGrades.erase(index);
            applyUnsavedGrades();
            if (result)
                startSave();
            emit saveFinished(result);
        };
    });
}

void ManualGradeSaver::applyUnsavedGrades()
{
    for (const auto& [index, manualGrade] : m_unsavedGrades)
        m_gradebook.manualGrades[m_gradebook.grades[index].key] = manualGrade;
}

} // namespace lampwork
