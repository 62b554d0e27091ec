#include "editors/grading/StudentTaskPanel.h"

#include "core/engine/Engine.h"
#include "core/grading/bundle/Scenes.h"
#include "core/session/teaching/SceneSelection.h"
#include "core/session/teaching/TaskEditing.h"
#include "editors/grading/CommonWidgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace lampwork {

StudentTaskPanel::StudentTaskPanel(Document& document)
    : m_document(document), m_tasks(document.preset().teaching.tasks), m_visibleHintCounts(m_tasks.size()),
      m_taskComboBox(new QComboBox),
      m_hintButton(createButton(tr("Hint"), this,
                                [this] {
                                    ++m_visibleHintCounts[m_taskComboBox->currentIndex()];
                                    showTask();
                                })),
      m_descriptionLabel(createPlainLabel()), m_resultLabel(createBoldLabel())
{
    m_taskComboBox->setAccessibleName(tr("Task"));
    m_taskComboBox->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const ExerciseTask& task : m_tasks)
        m_taskComboBox->addItem(task.name);
    m_resultLabel->setObjectName("verdict");

    auto* toolbarLayout = new QHBoxLayout;
    toolbarLayout->addWidget(m_taskComboBox, 2);
    if (QComboBox* sceneSelector = createSceneSelector())
        toolbarLayout->addWidget(sceneSelector, 1);
    toolbarLayout->addWidget(m_hintButton);
    toolbarLayout->addWidget(createButton(tr("Check"), this, [this] { checkTasks(); }));
    auto* page = new QWidget;
    auto* contentLayout = new QVBoxLayout(page);
    contentLayout->setContentsMargins({});
    contentLayout->addWidget(m_descriptionLabel);
    contentLayout->addWidget(m_resultLabel);
    for (ImageStrip*& strip : m_strips)
        contentLayout->addWidget(strip = new ImageStrip);
    contentLayout->addWidget(
        createPlainLabel(tr("Check is advisory. Grading uses more views and the teacher's driver.")));
    contentLayout->addStretch(1);
    auto* scrollArea = new QScrollArea;
    scrollArea->setFrameShape(QFrame::NoFrame);
    scrollArea->setWidgetResizable(true);
    scrollArea->setWidget(page);
    scrollArea->setAccessibleName(tr("Task description and check result"));
    auto* mainLayout = new QVBoxLayout(this);
    mainLayout->addLayout(toolbarLayout);
    mainLayout->addWidget(scrollArea);

    connect(m_taskComboBox, &QComboBox::currentIndexChanged, this, &StudentTaskPanel::showTask);
    connect(m_taskComboBox, &QComboBox::activated, this, [this](int index) {
        if (const auto location = findTaskLocation(m_document.project(), m_tasks[index].name))
            emit locationRequested(*location);
    });
    connect(&document, &Document::textEdited, this, [this] {
        if (!std::exchange(m_isResultStale, true) && !m_checkResults.empty())
            showTask();
    });
    showTask();
}

QComboBox* StudentTaskPanel::createSceneSelector()
{
    const std::vector<Project> scenes = openScenePresets(m_document.project()).value_or(std::vector<Project>());
    if (scenes.empty())
        return nullptr;
    auto* selector = new QComboBox;
    selector->setAccessibleName(tr("Scene"));
    selector->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const Project& scene : scenes)
        selector->addItem(getSceneTitle(scene), scene.path);
    const auto selectCurrentScene = [this, selector] {
        if (selector->currentText() != m_document.preset().title)
            selector->setCurrentIndex(std::max(selector->findText(m_document.preset().title), 0));
    };
    selectCurrentScene();
    connect(&m_document, &Document::presetChanged, selector, selectCurrentScene);
    connect(selector, &QComboBox::activated, this, [this, selector] {
        const Result<void> shown = showScene(m_document, selector->currentData().toString());
        m_errorMessage = shown ? QString() : shown.error().formatText();
        showTask();
    });
    return selector;
}

void StudentTaskPanel::checkTasks()
{
    m_isResultStale = false;
    m_checkSlot.cancel();
    m_checkSlot.submit([this, project = m_document.project()](const TaskContext& context) {
        Engine engine;
        const EvaluationOptions options{.stopToken = context.stopToken};
        return [this, results = checkStudentProject(engine, project, options)] { setResults(results); };
    });
    showTask();
}

void StudentTaskPanel::setResults(const Result<std::vector<TaskCheckResult>>& results)
{
    m_errorMessage = results ? QString() : tr("Cannot check: %1").arg(results.error().formatText());
    m_checkResults = results.value_or(std::vector<TaskCheckResult>());
    for (int index = 0; index < m_taskComboBox->count(); ++index) {
        const QString& name = m_tasks[index].name;
        const TaskCheckResult* checkResult = findCheckResult(name);
        m_taskComboBox->setItemText(
            index, checkResult ? name + "   " + getStatusTitle(checkResult->evaluation.status) : name);
    }
    const auto isPassed = [](const TaskCheckResult& result) {
        return result.evaluation.status == GradeStatus::Pass;
    };
    const auto isAcceptable = [&](const TaskCheckResult& result) {
        return isPassed(result) ||
               (result.task.gradingMode == GradingMode::Manual && result.evaluation.status == GradeStatus::Review);
    };
    if (std::ranges::any_of(m_checkResults, isPassed) && std::ranges::all_of(m_checkResults, isAcceptable))
        emit exercisePassed();
    showTask();
}

const TaskCheckResult* StudentTaskPanel::findCheckResult(const QString& taskName) const
{
    const auto found =
        std::ranges::find(m_checkResults, taskName, [](const TaskCheckResult& result) { return result.task.name; });
    return found == m_checkResults.end() ? nullptr : &*found;
}

QString StudentTaskPanel::formatCheckResult(const TaskCheckResult& checkResult) const
{
    const EvaluationResult& evaluation = checkResult.evaluation;
    if (m_isResultStale)
        return tr("The code has changed since this check.");
    if (evaluation.status == GradeStatus::Pass) {
        QStringList failingTasks;
        for (const TaskCheckResult& otherResult : m_checkResults)
            if (otherResult.evaluation.status > GradeStatus::Review)
                failingTasks << otherResult.task.name;
        return (checkResult.task.gradingMode == GradingMode::Checks
                    ? tr("✓ Every check and test holds.")
                    : tr("✓ Your images match the expected images.")) +
               (failingTasks.isEmpty() ? QString() : ' ' + tr("Remaining: %1.").arg(failingTasks.join(", ")));
    }
    if (const auto& error = evaluation.error; error && evaluation.status == GradeStatus::Differs)
        return error->location.line > 0 ? tr("≠ Line %1: %2").arg(error->location.line).arg(error->formatText())
                                        : tr("≠ Mismatch: %1.").arg(error->formatText());
    if (const auto& error = evaluation.error)
        return error->location.line > 0
                   ? tr("✗ Cannot render. Line %1: %2").arg(error->location.line).arg(error->formatText())
                   : tr("✗ Cannot render: %1").arg(error->formatText());
    if (evaluation.status == GradeStatus::Review)
        return tr("? Inconclusive: %1.").arg(evaluation.message);
    return tr("≠ Mismatch: %1.").arg(evaluation.message) +
           (checkResult.requiredTasks.isEmpty()
                ? QString()
                : ' ' + tr("This task also needs: %1.").arg(checkResult.requiredTasks.join(", ")));
}

void StudentTaskPanel::showTask()
{
    const int index = m_taskComboBox->currentIndex();
    const ExerciseTask task = index < 0 ? ExerciseTask() : m_tasks[index];
    const int visibleHintCount = index < 0 ? 0 : m_visibleHintCounts[index];
    QStringList descriptionLines(tr("%1 (points: %2)").arg(task.description).arg(task.points).trimmed());
    for (int hintIndex = 0; hintIndex < visibleHintCount; ++hintIndex)
        descriptionLines << tr("Hint %1: %2").arg(hintIndex + 1).arg(task.hints[hintIndex]);
    m_descriptionLabel->setText(descriptionLines.join('\n'));
    m_hintButton->setEnabled(visibleHintCount < task.hints.size());

    const TaskCheckResult* checkResult = findCheckResult(task.name);
    m_resultLabel->setText(m_checkSlot.isBusy() ? tr("Checking…")
                           : checkResult        ? formatCheckResult(*checkResult)
                                                : m_errorMessage);
    m_resultLabel->setVisible(!m_resultLabel->text().isEmpty());
    for (int viewIndex = 0; viewIndex < visibleViewCount; ++viewIndex) {
        const ViewResult result = checkResult && viewIndex < std::ssize(checkResult->evaluation.views)
                                      ? checkResult->evaluation.views[viewIndex]
                                      : ViewResult();
        const bool isCompared = !result.expected.isNull() && !result.actual.isNull();
        m_strips[viewIndex]->setImages(
            {{{tr("Expected %1").arg(viewIndex + 1), result.expected},
              {tr("Actual"), result.actual},
              {result.isMatch ? tr("✓ No difference") : tr("≠ Difference"),
               isCompared ? createDifferenceImage(result.expected, result.actual) : QImage()}}});
    }
}

} // namespace lampwork
