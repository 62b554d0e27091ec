#include "editors/probe/StepPanel.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QKeyEvent>

namespace lampwork {
namespace {

/// Adds or removes children, so that the others keep their selection and any open editor.
void resizeGroup(QTreeWidgetItem& group, int childCount, Qt::ItemFlags addedFlags = {})
{
    while (group.childCount() > childCount)
        delete group.child(group.childCount() - 1);
    while (group.childCount() < childCount) {
        auto* item = new QTreeWidgetItem(&group);
        item->setFlags(item->flags() | addedFlags);
    }
}

} // namespace

StepPanel::StepPanel(TraceStepper& stepper, QWidget* parent)
    : QTreeWidget(parent), m_stepper(stepper), m_stackGroup(new QTreeWidgetItem(this, {tr("Call stack")})),
      m_watchGroup(new QTreeWidgetItem(this, {tr("Watches")}))
{
    setAccessibleName(tr("Call stack and watches"));
    setColumnCount(2);
    setHeaderHidden(true);
    setFrameShape(QFrame::NoFrame);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setIndentation(8);
    setEditTriggers(NoEditTriggers);
    header()->setSectionResizeMode(QHeaderView::Stretch);
    for (QTreeWidgetItem* group : {m_stackGroup, m_watchGroup}) {
        group->setFlags(Qt::ItemIsEnabled);
        group->setForeground(0, palette().placeholderText());
        group->setExpanded(true);
    }
    const auto activateItem = [this](QTreeWidgetItem* item) {
        if (item->parent() == m_stackGroup)
            m_stepper.selectFrame(item->data(0, Qt::UserRole).toInt());
        else if (item->parent() == m_watchGroup)
            editItem(item);
    };
    connect(this, &QTreeWidget::itemClicked, this, activateItem);
    connect(this, &QTreeWidget::itemActivated, this, activateItem);
    connect(itemDelegate(), &QAbstractItemDelegate::commitData, this, &StepPanel::applyWatchEdit);
    connect(&stepper, &TraceStepper::positionChanged, this, &StepPanel::updateCallStack);
    connect(&stepper, &TraceStepper::positionChanged, this, &StepPanel::updateWatches);
    connect(&stepper, &TraceStepper::settingsChanged, this, &StepPanel::updateWatches);
    updateCallStack();
    updateWatches();
}

void StepPanel::beginAddingWatch()
{
    QTreeWidgetItem* item = m_watchGroup->child(m_watchGroup->childCount() - 1);
    setFocus();
    setCurrentItem(item);
    editItem(item);
}

void StepPanel::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Delete) && currentItem() && currentItem()->parent() == m_watchGroup) {
        currentItem()->setText(0, {});
        applyWatchEdit();
    } else {
        QTreeWidget::keyPressEvent(event);
    }
}

void StepPanel::updateCallStack()
{
    const debugger::Trace* trace = m_stepper.findTrace();
    const auto frames = trace && m_stepper.stop() ? computeCallStack(*trace, *m_stepper.stop())
                                                  : std::vector<debugger::StackFrame>();
    m_stackGroup->setHidden(frames.empty());
    resizeGroup(*m_stackGroup, int(frames.size()));
    for (const auto& [index, frame] : std::views::enumerate(frames)) {
        QTreeWidgetItem& item = *m_stackGroup->child(int(index));
        const debugger::LineSpan& lines = trace->stops[frame.stop].lines;
        QFont frameFont = font();
        frameFont.setBold(frame.stop == m_stepper.frameStop());
        item.setFont(0, frameFont);
        item.setText(0, frame.title);
        item.setText(1, QFileInfo(lines.file).fileName() + ':' + QString::number(lines.firstLine));
        item.setData(0, Qt::UserRole, frame.stop);
    }
}

void StepPanel::updateWatches()
{
    const QStringList& watches = m_stepper.watches();
    resizeGroup(*m_watchGroup, int(watches.size()) + 1, Qt::ItemIsEditable);
    for (int i = 0; i < m_watchGroup->childCount(); ++i) {
        QTreeWidgetItem& item = *m_watchGroup->child(i);
        const auto value =
            i < watches.size() ? m_stepper.formatWatch(watches[i]) : std::unexpected(tr("click to add"));
        const QString text = value ? *value : value.error();
        // Any change of a row would reset its open editor.
        if (&item == currentItem() && state() == EditingState)
            continue;
        item.setText(0, watches.value(i));
        item.setText(1, text);
        item.setToolTip(1, "<p>" + text.toHtmlEscaped() + "</p>");
        item.setForeground(1, value ? QBrush() : palette().placeholderText());
    }
}

void StepPanel::applyWatchEdit()
{
    QStringList watches;
    for (int i = 0; i < m_watchGroup->childCount(); ++i)
        watches << m_watchGroup->child(i)->text(0).simplified();
    watches.removeAll(QString());
    m_stepper.setWatches(watches);
}

} // namespace lampwork
