#include "editors/inspector/rows/RowList.h"

#include "editors/inspector/rows/RowWidget.h"

#include <QApplication>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace lampwork {
namespace {

constexpr int indentStep = 9;
constexpr int maxIndent = 16 * indentStep;
/// Rows within this many pixels of the viewport have widgets too, so that Tab can reach the next row.
constexpr int overscanMargin = 64;

} // namespace

RowList::RowList(Document& document, std::function<Rows()> createRows, QWidget* parent)
    : QAbstractScrollArea(parent), m_document(document), m_createRows(std::move(createRows))
{
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setBackgroundRole(QPalette::Window);
}

void RowList::rebuildRows()
{
    m_isStale = true;
    refresh();
}

void RowList::refresh()
{
    if (!isVisible() || m_isRefreshing)
        return;
    // Hiding a focused field commits its text, which may mark the rows stale again.
    const QScopedValueRollback refreshGuard(m_isRefreshing, true);
    do {
        if (std::exchange(m_isStale, false))
            layOutRows();
        updateVisibleRows();
    } while (m_isStale);
}

void RowList::layOutRows()
{
    std::vector<RowLayout> stack;
    const auto pushRows = [&](Rows rows, const RowLayout& parent, int indent, bool areDetails) {
        const size_t firstIndex = stack.size();
        QSet<size_t> keys;
        for (Row& row : rows) {
            size_t key = qHashMulti(parent.key, row.label, areDetails);
            while (keys.contains(key))
                ++key;
            keys.insert(key);
            const size_t layoutHash = qHashMulti(parent.layoutHash, key, row.layoutHash, bool(row.createChildren));
            const bool isExpanded = row.createChildren && m_expansionStates.value(key, row.isExpanded);
            stack.push_back({std::move(row), key, layoutHash, std::min(indent, maxIndent), areDetails, isExpanded});
        }
        std::reverse(stack.begin() + qsizetype(firstIndex), stack.end());
    };
    m_rowLayouts.clear();
    pushRows(m_createRows(), {}, 0, false);
    const QFontMetrics metrics = fontMetrics();
    int top = 0;
    while (!stack.empty()) {
        RowLayout& rowLayout = m_rowLayouts.emplace_back(std::move(stack.back()));
        stack.pop_back();
        rowLayout.top = top;
        rowLayout.height = RowWidget::computeHeight(rowLayout.row, metrics);
        top += rowLayout.height;
        if (rowLayout.isExpanded)
            pushRows(rowLayout.row.createChildren(), rowLayout,
                     rowLayout.row.kind == RowKind::Section ? 0 : rowLayout.indent + indentStep,
                     rowLayout.isDetail);
        if (rowLayout.row.createDetails)
            pushRows(rowLayout.row.createDetails(), rowLayout, 0, true);
    }
}

void RowList::updateVisibleRows()
{
    QScrollBar& scrollBar = *verticalScrollBar();
    const QSize viewportSize = viewport()->size();
    scrollBar.setRange(0, getContentHeight() + 2 - viewportSize.height());
    scrollBar.setPageStep(viewportSize.height());
    scrollBar.setSingleStep(fontMetrics().height());

    QHash<size_t, RowWidget*> unusedWidgets = std::exchange(m_widgets, {});
    std::vector<RowWidget*> visibleWidgets;
    bool hasNewWidget = false;
    for (auto rowLayout =
             std::ranges::lower_bound(m_rowLayouts, scrollBar.value() - overscanMargin, {}, &RowLayout::getBottom);
         rowLayout != m_rowLayouts.end() &&
         rowLayout->top < scrollBar.value() + viewportSize.height() + overscanMargin;
         ++rowLayout) {
        RowWidget* widget = unusedWidgets.take(rowLayout->layoutHash);
        if (!widget) {
            const auto onExpansionToggled = [this, key = rowLayout->key](bool isExpanded) {
                setExpanded(key, isExpanded);
            };
            widget = new RowWidget(m_document, rowLayout->row, rowLayout->indent, onExpansionToggled, viewport());
            hasNewWidget = true;
        }
        widget->setGeometry(0, rowLayout->top - scrollBar.value(), viewportSize.width(), rowLayout->height);
        widget->setExpanded(rowLayout->isExpanded);
        widget->refresh();
        widget->show();
        m_widgets.insert(rowLayout->layoutHash, widget);
        visibleWidgets.push_back(widget);
    }
    for (RowWidget* widget : unusedWidgets) {
        if (widget->isAncestorOf(QApplication::focusWidget()))
            setFocus();
        widget->hide();
        widget->deleteLater();
    }
    if (hasNewWidget)
        updateTabOrder(visibleWidgets);
}

void RowList::setExpanded(size_t key, bool isExpanded)
{
    const int oldHeight = getContentHeight();
    m_expansionStates[key] = isExpanded;
    rebuildRows();
    // Scroll the new children into view, because they may lie below the viewport.
    if (const auto rowLayout = std::ranges::find(m_rowLayouts, key, &RowLayout::key);
        isExpanded && rowLayout != m_rowLayouts.end())
        scrollToRange(rowLayout->top, rowLayout->getBottom() + getContentHeight() - oldHeight);
}

void RowList::updateTabOrder(const std::vector<RowWidget*>& widgets)
{
    QWidget* last = this;
    for (const RowWidget* widget : widgets)
        for (QWidget* control : widget->findChildren<QWidget*>())
            if (control->focusPolicy() != Qt::NoFocus && control->window() == window())
                setTabOrder(std::exchange(last, control), control);
}

bool RowList::revealRow(const QStringList& path)
{
    size_t key = 0;
    for (qsizetype i = 0; i < path.size(); ++i) {
        key = qHashMulti(key, path[i], false);
        if (i + 1 < path.size())
            m_expansionStates[key] = true;
    }
    rebuildRows();
    const auto rowLayout = std::ranges::find(m_rowLayouts, key, &RowLayout::key);
    if (rowLayout == m_rowLayouts.end())
        return false;
    const auto last = std::find_if_not(rowLayout + 1, m_rowLayouts.end(), std::mem_fn(&RowLayout::isDetail)) - 1;
    scrollToRange(rowLayout->top, last->getBottom());
    return true;
}

void RowList::scrollToRange(int top, int bottom)
{
    QScrollBar& scrollBar = *verticalScrollBar();
    scrollBar.setValue(std::min(std::max(scrollBar.value(), bottom - viewport()->height()), top));
}

void RowList::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void RowList::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

void RowList::changeEvent(QEvent* event)
{
    QAbstractScrollArea::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        rebuildRows();
}

void RowList::scrollContentsBy(int /*dx*/, int /*dy*/)
{
    refresh();
}

bool RowList::focusNextPrevChild(bool next)
{
    const bool hasFocusMoved = QAbstractScrollArea::focusNextPrevChild(next);
    const auto focusedRow = std::find_if(m_widgets.begin(), m_widgets.end(), [](const RowWidget* widget) {
        return widget->isAncestorOf(QApplication::focusWidget());
    });
    if (focusedRow != m_widgets.end()) {
        const int top = (*focusedRow)->y() + verticalScrollBar()->value();
        scrollToRange(top, top + (*focusedRow)->height());
    }
    return hasFocusMoved;
}

} // namespace lampwork
