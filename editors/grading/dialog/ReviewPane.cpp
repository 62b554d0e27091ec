#include "editors/grading/dialog/ReviewPane.h"

#include "core/base/Translate.h"
#include "editors/grading/CommonWidgets.h"
#include "editors/grading/dialog/ManualGradeEditor.h"
#include "editors/grading/dialog/SubmissionView.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace lampwork {
namespace {

size_t getSubmissionIndex(const QTreeWidgetItem& row)
{
    return row.data(0, Qt::UserRole).toULongLong();
}

} // namespace

ReviewPane::ReviewPane(Gradebook gradebook)
    : m_saver(std::move(gradebook)), m_submissionList(new QTreeWidget),
      m_editor(new ManualGradeEditor(m_saver.gradebook())), m_view(new SubmissionView)
{
    m_submissionList->setAccessibleName(tr("Grading results"));
    m_submissionList->setHeaderLabels({tr("Submission"), tr("Result"), tr("Score")});
    m_submissionList->setRootIsDecorated(false);
    m_submissionList->setUniformRowHeights(true);
    m_submissionList->setTextElideMode(Qt::ElideMiddle);
    m_submissionList->installEventFilter(this);
    for (size_t index = 0; index < m_saver.gradebook().grades.size(); ++index) {
        auto* row = new QTreeWidgetItem(m_submissionList);
        row->setData(0, Qt::UserRole, qulonglong(index));
        updateRow(*row);
    }
    QHeaderView* header = m_submissionList->header();
    header->setStretchLastSection(false);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(0, QHeaderView::Stretch);
    // Sort only on a click, so that a row does not move away when it gets its points.
    header->setSectionsClickable(true);
    header->setSortIndicatorShown(true);
    m_submissionList->sortItems(0, Qt::AscendingOrder);
    connect(header, &QHeaderView::sortIndicatorChanged, m_submissionList, &QTreeWidget::sortItems);

    auto* listPane = new QWidget;
    auto* listLayout = new QVBoxLayout(listPane);
    listLayout->setContentsMargins({});
    listLayout->addWidget(m_submissionList, 1);
    listLayout->addWidget(m_editor);
    listLayout->addWidget(createNavigationBar());
    addWidget(listPane);
    addWidget(m_view);
    setStretchFactor(1, 1);
    setSizes({360, 900});
    setFocusProxy(m_submissionList);

    m_commitTimer.setSingleShot(true);
    m_commitTimer.setInterval(700);
    connect(&m_commitTimer, &QTimer::timeout, this, &ReviewPane::commitEdits);
    connect(&m_saver, &ManualGradeSaver::saveFinished, this, &ReviewPane::statusChanged);
    connect(m_editor, &ManualGradeEditor::edited, &m_commitTimer, qOverload<>(&QTimer::start));
    connect(m_editor, &ManualGradeEditor::taskSelected, this, &ReviewPane::showTask);
    connect(m_editor, &ManualGradeEditor::finished, this, [this] { selectAdjacentRow(1); });
    connect(m_submissionList, &QTreeWidget::currentItemChanged, this, &ReviewPane::showRow);
    m_submissionList->setCurrentItem(m_submissionList->topLevelItem(0));
}

QWidget* ReviewPane::createNavigationBar()
{
    auto* bar = new QWidget;
    auto* grid = new QGridLayout(bar);
    grid->setContentsMargins({});
    const auto addButton = [&](int column, const QString& text, const QKeySequence& keys, int step,
                               bool onlyReview) {
        QPushButton* button = createButton(text, this, [=, this] { selectAdjacentRow(step, onlyReview); });
        button->setFocusPolicy(Qt::NoFocus);
        button->setToolTip(keys.toString(QKeySequence::NativeText));
        addAction(text, keys, button, &QPushButton::click);
        grid->addWidget(button, 0, column);
    };
    addButton(0, tr("Previous"), Qt::CTRL | Qt::Key_Up, -1, false);
    addButton(1, tr("Next"), Qt::CTRL | Qt::Key_Down, 1, false);
    addButton(2, tr("Next Ungraded"), Qt::CTRL | Qt::Key_Return, 1, true);
    grid->addWidget(createPlainLabel(tr("Type the points, or + for all of them. Enter continues.")), 1, 0, 1, 3);
    return bar;
}

bool ReviewPane::saveAll()
{
    return commitEdits() && m_saver.waitUntilSaved();
}

/// Points can be typed while the list has the focus.
bool ReviewPane::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != m_submissionList || event->type() != QEvent::KeyPress)
        return QSplitter::eventFilter(watched, event);
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        m_editor->focusPoints();
    else if ((key >= Qt::Key_0 && key <= Qt::Key_9) || key == Qt::Key_Plus)
        QCoreApplication::sendEvent(m_editor->focusPoints(), event);
    else
        return false;
    return true;
}

void ReviewPane::selectAdjacentRow(int step, bool onlyReview)
{
    if (!commitEdits())
        return;
    const int rowCount = m_submissionList->topLevelItemCount();
    const int currentIndex = m_submissionList->indexOfTopLevelItem(m_editedRow);
    if (!onlyReview)
        return m_submissionList->setCurrentItem(
            m_submissionList->topLevelItem(std::clamp(currentIndex + step, 0, rowCount - 1)));
    for (int distance = 1; distance < rowCount; ++distance)
        if (QTreeWidgetItem* row = m_submissionList->topLevelItem((currentIndex + distance) % rowCount);
            !computeFinalGrade(gradebook(), gradebook().grades[getSubmissionIndex(*row)]).score)
            return m_submissionList->setCurrentItem(row);
}

void ReviewPane::showRow(QTreeWidgetItem* row)
{
    if (!row || row == m_editedRow)
        return;
    if (!commitEdits()) {
        // Queued, because the list changes its selection after this signal.
        QMetaObject::invokeMethod(
            this, [this] { m_submissionList->setCurrentItem(m_editedRow); }, Qt::QueuedConnection);
        return;
    }
    m_editedRow = row;
    m_editor->showGrade(gradebook(), gradebook().grades[getSubmissionIndex(*row)]);
    showTask();
}

void ReviewPane::showTask()
{
    m_view->showTask(gradebook(), getSubmissionIndex(*m_editedRow), m_editor->taskIndex());
}

void ReviewPane::updateRow(QTreeWidgetItem& row) const
{
    const size_t index = getSubmissionIndex(row);
    const SubmissionGrade& grade = gradebook().grades[index];
    const FinalGrade result = computeFinalGrade(gradebook(), grade);
    const bool isSimilar = std::ranges::any_of(gradebook().similarWork, [&](const SimilarWork& work) {
        return work.firstIndex == index || work.secondIndex == index;
    });
    row.setText(0, grade.getDisplayName() + (grade.isLate() ? " · " + Tr::tr("late") : QString()) +
                       (isSimilar ? " ≈" : ""));
    row.setText(1, getStatusTitle(result.status));
    row.setText(2, formatPoints(result.score));
}

bool ReviewPane::commitEdits()
{
    m_commitTimer.stop();
    if (!m_editedRow)
        return true;
    const size_t index = getSubmissionIndex(*m_editedRow);
    const ManualGrade previousGrade = gradebook().getManualGrade(gradebook().grades[index]);
    const ManualGrade editedGrade = m_editor->applyEdits(previousGrade);
    if (editedGrade.points == previousGrade.points && editedGrade.comment == previousGrade.comment)
        return true;
    const Result<void> result = m_saver.setGrade(index, editedGrade);
    updateRow(*m_editedRow);
    emit statusChanged(result);
    return result.has_value();
}

} // namespace lampwork
