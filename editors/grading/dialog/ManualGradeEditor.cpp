#include "editors/grading/dialog/ManualGradeEditor.h"

#include "editors/grading/CommonWidgets.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QScrollArea>

namespace lampwork {

ManualGradeEditor::ManualGradeEditor(const Gradebook& gradebook)
    : m_taskArea(new QScrollArea), m_commentEdit(new QPlainTextEdit)
{
    constexpr size_t maxVisibleTaskCount = 6;
    auto* taskPane = new QWidget;
    auto* grid = new QGridLayout(taskPane);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(0, 1);
    for (const ExerciseTask& task : gradebook.tasks) {
        const int rowIndex = int(m_rows.size());
        const TaskRow& row = m_rows.emplace_back(task, createPlainLabel(), new QLineEdit);
        row.titleLabel->setWordWrap(false);
        row.titleLabel->setMinimumWidth(1);
        row.pointsEdit->setValidator(
            new QRegularExpressionValidator(QRegularExpression(R"(\d{0,6}([.,]\d{0,3})?)"), row.pointsEdit));
        row.pointsEdit->setAccessibleName(
            tr("Points for %1").arg(gradebook.hasTasks() ? task.name : gradebook.title));
        row.pointsEdit->setFixedWidth(80);
        row.pointsEdit->installEventFilter(this);
        connect(row.pointsEdit, &QLineEdit::textEdited, this, &ManualGradeEditor::edited);
        grid->addWidget(row.titleLabel, rowIndex, 0);
        grid->addWidget(row.pointsEdit, rowIndex, 1);
        grid->addWidget(new QLabel(tr("of %1").arg(task.points)), rowIndex, 2);
    }
    m_taskArea->setWidget(taskPane);
    m_taskArea->setWidgetResizable(true);
    m_taskArea->setFrameShape(QFrame::NoFrame);
    m_taskArea->setFocusPolicy(Qt::NoFocus);
    m_taskArea->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_taskArea->setFixedHeight(int(std::min(m_rows.size(), maxVisibleTaskCount)) *
                               (m_rows.front().pointsEdit->sizeHint().height() + grid->verticalSpacing()));

    m_commentEdit->setPlaceholderText(tr("Comment for the student"));
    m_commentEdit->setAccessibleName(m_commentEdit->placeholderText());
    m_commentEdit->setTabChangesFocus(true);
    m_commentEdit->setFixedHeight(4 * fontMetrics().lineSpacing());
    connect(m_commentEdit, &QPlainTextEdit::textChanged, this, &ManualGradeEditor::edited);
    auto* mainLayout = new QVBoxLayout(this);
    mainLayout->setContentsMargins({});
    mainLayout->addWidget(m_taskArea);
    mainLayout->addWidget(m_commentEdit);
}

void ManualGradeEditor::showGrade(const Gradebook& gradebook, const SubmissionGrade& grade)
{
    const QSignalBlocker blocker(this);
    const ManualGrade manualGrade = gradebook.getManualGrade(grade);
    const FinalGrade result = computeFinalGrade(gradebook, grade);
    for (auto [row, taskGrade, taskScore] : std::views::zip(m_rows, grade.tasks, result.taskScores)) {
        const bool isManual = manualGrade.points.contains(row.task.name);
        row.needsReview = !taskScore.points;
        row.titleLabel->setText((getStatusTitle(taskGrade.status) + "   " + row.task.name).trimmed());
        row.pointsEdit->setText(isManual ? formatPoints(taskScore.points) : QString());
        row.pointsEdit->setPlaceholderText(row.needsReview || taskGrade.status == GradeStatus::Review
                                               ? tr("to grade")
                                           : isManual ? tr("automatic")
                                                      : formatPoints(taskScore.points));
    }
    m_commentEdit->setPlainText(manualGrade.comment);

    const bool hasPointsFocus = m_rows[m_taskIndex].pointsEdit->hasFocus();
    const auto getUrgency = [&](size_t index) {
        return std::tuple(m_rows[index].needsReview,
                          !hasPointsFocus && grade.tasks[index].status != GradeStatus::Pass, index == m_taskIndex);
    };
    setTaskIndex(std::ranges::max(std::views::iota(size_t(0), m_rows.size()), {}, getUrgency));
    if (hasPointsFocus)
        focusPoints();
}

ManualGrade ManualGradeEditor::applyEdits(ManualGrade manualGrade) const
{
    if (m_commentEdit->document()->isModified())
        manualGrade.comment = m_commentEdit->toPlainText();
    for (const TaskRow& row : m_rows) {
        if (!row.pointsEdit->isModified())
            continue;
        bool isNumber = false;
        manualGrade.points[row.task.name] = row.pointsEdit->text().replace(',', '.').toDouble(&isNumber);
        if (!isNumber)
            manualGrade.points.erase(row.task.name);
    }
    return manualGrade;
}

QWidget* ManualGradeEditor::focusPoints()
{
    QLineEdit* field = m_rows[m_taskIndex].pointsEdit;
    field->setFocus();
    field->selectAll();
    return field;
}

void ManualGradeEditor::setTaskIndex(size_t index)
{
    for (const TaskRow& row : m_rows) {
        QFont titleFont;
        titleFont.setBold(&row == &m_rows[index]);
        row.titleLabel->setFont(titleFont);
    }
    m_taskArea->ensureWidgetVisible(m_rows[index].pointsEdit, 0, fontMetrics().height());
    if (std::exchange(m_taskIndex, index) != index)
        emit taskSelected();
}

bool ManualGradeEditor::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FocusIn)
        setTaskIndex(std::ranges::find(m_rows, watched, &TaskRow::pointsEdit) - m_rows.begin());
    return event->type() == QEvent::KeyPress && handleKey(static_cast<QKeyEvent*>(event)->key());
}

bool ManualGradeEditor::handleKey(int key)
{
    const auto moveFocus = [this](size_t index) {
        setTaskIndex(index);
        focusPoints();
    };
    switch (key) {
    case Qt::Key_Up: moveFocus(std::max<size_t>(m_taskIndex, 1) - 1); return true;
    case Qt::Key_Down: moveFocus(std::min(m_taskIndex + 1, m_rows.size() - 1)); return true;
    case Qt::Key_Plus: {
        const TaskRow& row = m_rows[m_taskIndex];
        row.pointsEdit->selectAll();
        row.pointsEdit->insert(formatPoints(row.task.points));
        return true;
    }
    case Qt::Key_Return:
    case Qt::Key_Enter: {
        const auto next = std::find_if(m_rows.begin() + std::ptrdiff_t(m_taskIndex) + 1, m_rows.end(),
                                       std::mem_fn(&TaskRow::needsReview));
        if (next == m_rows.end())
            emit finished();
        else
            moveFocus(next - m_rows.begin());
        return true;
    }
    default: return false;
    }
}

} // namespace lampwork
