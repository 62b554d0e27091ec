#include "editors/probe/TraceView.h"

#include "editors/code/view/CodeColors.h"

#include <QClipboard>
#include <QHeaderView>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace lampwork {
namespace {

QString getGroupKey(const QModelIndex& index)
{
    return index.isValid()
               ? getGroupKey(index.parent()) + '/' + index.data().toString() + QString::number(index.row())
               : QString();
}

/// Colors each cell's text according to TraceModel::TextStyleRole.
class TraceDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        const auto style = index.data(TraceModel::TextStyleRole).value<TraceModel::TextStyle>();
        const QPalette palette = QApplication::palette();
        if (style == TraceModel::TextStyle::Secondary)
            option->palette.setColor(QPalette::Text, palette.color(QPalette::PlaceholderText));
        else if (style == TraceModel::TextStyle::Error)
            option->palette.setColor(QPalette::Text, getSeverityColor(Severity::Error, palette));
    }
};

} // namespace

TraceView::TraceView(LiveProbe& probe, QWidget* parent)
    : QTreeView(parent), m_probe(probe), m_model(new TraceModel(this))
{
    setAccessibleName(tr("Probed values"));
    setModel(m_model);
    setItemDelegate(new TraceDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setUniformRowHeights(true);
    setIndentation(14);
    setIconSize({11, 11});
    setTextElideMode(Qt::ElideMiddle);
    setContextMenuPolicy(Qt::CustomContextMenu);
    QHeaderView& headerView = *header();
    headerView.setStretchLastSection(false);
    headerView.setSectionResizeMode(TraceModel::ValueColumn, QHeaderView::Stretch);
    applyColumnWidths();
    connect(this, &QWidget::customContextMenuRequested, this, &TraceView::openContextMenu);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, &TraceView::selectedScopeChanged);
    connect(this, &QTreeView::activated, this, [this](const QModelIndex& index) {
        if (m_model->findValue(index))
            emit lineActivated(m_model->getLocation(index));
    });
    // A change in control flow resets the model, so the expansion state is saved and restored by key.
    connect(this, &QTreeView::expanded, this,
            [this](const QModelIndex& index) { m_expandedKeys.insert(getGroupKey(index)); });
    connect(this, &QTreeView::collapsed, this,
            [this](const QModelIndex& index) { m_expandedKeys.remove(getGroupKey(index)); });
    connect(m_model, &QAbstractItemModel::modelReset, this, [this] { restoreExpansion({}); });
}

void TraceView::resizeEvent(QResizeEvent* event)
{
    QTreeView::resizeEvent(event);
    // The values need the room beside the patch diagram.
    const bool isNarrow = width() < 70 * fontMetrics().horizontalAdvance('0');
    setColumnHidden(TraceModel::LocationColumn, isNarrow);
    setColumnHidden(TraceModel::LengthColumn, isNarrow && width() < 55 * fontMetrics().horizontalAdvance('0'));
}

void TraceView::changeEvent(QEvent* event)
{
    QTreeView::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        applyColumnWidths();
}

void TraceView::applyColumnWidths()
{
    const int digitWidth = fontMetrics().horizontalAdvance('0');
    header()->resizeSection(TraceModel::NameColumn, digitWidth * 20);
    header()->resizeSection(TraceModel::LengthColumn, digitWidth * 8);
    header()->resizeSection(TraceModel::LocationColumn, digitWidth * 11);
}

void TraceView::restoreExpansion(const QModelIndex& parent)
{
    for (int row = 0; row < m_model->rowCount(parent); ++row) {
        const QModelIndex index = m_model->index(row, 0, parent);
        if (m_model->hasChildren(index) && m_expandedKeys.contains(getGroupKey(index))) {
            expand(index);
            restoreExpansion(index);
        }
    }
}

void TraceView::updateTrace()
{
    const std::shared_ptr<const ProbeSnapshot> snapshot = m_probe.snapshot();
    const int scrollPosition = verticalScrollBar()->value();
    m_model->setTrace({snapshot, snapshot->probeResult ? &snapshot->probeResult->trace : nullptr});
    doItemsLayout();
    verticalScrollBar()->setValue(scrollPosition);
}

void TraceView::showStop(std::optional<int> stop, bool shouldScroll)
{
    std::vector<std::pair<QModelIndex, QVariant>> visibleStyles;
    for (QModelIndex row = indexAt({0, 0}); row.isValid() && visualRect(row).top() < viewport()->height();
         row = indexBelow(row))
        visibleStyles.emplace_back(row,
                                   row.siblingAtColumn(TraceModel::ValueColumn).data(TraceModel::TextStyleRole));
    m_model->setStop(stop);
    for (const auto& [row, style] : visibleStyles)
        if (row.siblingAtColumn(TraceModel::ValueColumn).data(TraceModel::TextStyleRole) != style)
            viewport()->update(0, visualRect(row).top(), viewport()->width(), visualRect(row).height());
    if (stop && shouldScroll)
        scrollTo(m_model->findLatestValue());
}

void TraceView::openContextMenu(QPoint point)
{
    const debugger::TraceValue* selectedValue = m_model->findValue(currentIndex());
    if (!selectedValue)
        return;
    const debugger::TraceValue value = *selectedValue;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Visualize as &Color"), this, [this, value] { emit visualizationRequested(value); })
        ->setEnabled(!value.type.isMatrix() && value.elementCount == 0);
    if (value.isVector(3))
        addVectorActions(*menu->addMenu(tr("Draw as &Arrow")), value.name);
    menu->addAction(tr("&Go to Line"), this, [this, value] { emit lineActivated(value.location); });
    menu->addAction(tr("&Copy"), this, [value] {
        QGuiApplication::clipboard()->setText(value.name + " = " + formatTraceValue(value, 9));
    });
    menu->popup(viewport()->mapToGlobal(point));
}

void TraceView::addVectorActions(QMenu& menu, const QString& name)
{
    using debugger::VectorSpace;
    const auto addOverrideAction = [&](const QString& text, const debugger::VectorOverride& vectorOverride) {
        return menu.addAction(text, this,
                              [this, name, vectorOverride] { m_probe.setVectorOverride(name, vectorOverride); });
    };
    const std::vector<debugger::LightingVector>& vectors = m_probe.snapshot()->vectors;
    addOverrideAction(tr("In the Same Space as Other Vectors"), {});
    for (const VectorSpace space :
         {VectorSpace::Model, VectorSpace::World, VectorSpace::View, VectorSpace::Tangent})
        addOverrideAction(tr("From %1").arg(getSpaceTitle(space)), {true, space});
    menu.addSeparator();
    addOverrideAction(tr("No Arrow"), {false})
        ->setEnabled(std::ranges::count(vectors, name, &debugger::LightingVector::name) > 0);
}

} // namespace lampwork
