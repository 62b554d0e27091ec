#include "editors/code/navigation/OutlineView.h"

#include "editors/code/CodeArea.h"
#include "editors/code/CodePage.h"
#include "editors/code/navigation/QuickPick.h"
#include "editors/code/navigation/RowDelegate.h"

#include <QBoxLayout>
#include <QTreeWidget>

namespace lampwork {
namespace {

using glsl::ide::OutlineItem;

std::vector<OutlineItem> computePageOutline(const CodePage& page)
{
    return glsl::ide::computeOutline(page.getAnalysis(0));
}

void goToOutlineItem(CodeArea& area, const OutlineItem& item)
{
    area.selectText({}, item.offset, item.offset);
}

bool isSameRow(const OutlineItem& left, const OutlineItem& right)
{
    return left.name == right.name && left.detail == right.detail && left.isMember == right.isMember;
}

} // namespace

OutlineView::OutlineView(CodeArea& area, QWidget* parent)
    : QWidget(parent), m_area(area), m_tree(createRowTree(tr("Outline"), this))
{
    constexpr std::chrono::milliseconds refreshDelay(300);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_tree);
    setFocusProxy(m_tree);
    m_refreshTimer.setSingleShot(true);
    m_refreshTimer.setInterval(refreshDelay);
    connect(&m_refreshTimer, &QTimer::timeout, this, &OutlineView::refresh);
    connect(m_tree, &QTreeWidget::itemClicked, this, &OutlineView::goToRow);
    connect(m_tree, &QTreeWidget::itemActivated, this, &OutlineView::goToRow);
}

void OutlineView::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    const auto scheduleRefresh = [this] { m_refreshTimer.start(); };
    const Document& document = m_area.currentPage().document();
    m_connections = {connect(&m_area, &CodeArea::caretMoved, this, scheduleRefresh),
                     connect(&document, &Document::textEdited, this, scheduleRefresh),
                     connect(&document, &Document::presetChanged, this, scheduleRefresh),
                     connect(&document, &Document::projectReplaced, this, scheduleRefresh)};
    refresh();
}

void OutlineView::hideEvent(QHideEvent* event)
{
    QWidget::hideEvent(event);
    for (const QMetaObject::Connection& connection : std::exchange(m_connections, {}))
        disconnect(connection);
    m_refreshTimer.stop();
}

void OutlineView::refresh()
{
    m_refreshTimer.stop();
    const CodePage& page = m_area.currentPage();
    if (page.pane().committedText() != m_text) {
        m_text = page.pane().committedText();
        if (const auto previousItems = std::exchange(m_items, computePageOutline(page));
            !std::ranges::equal(previousItems, m_items, isSameRow))
            rebuildRows();
    }
    const auto next = std::ranges::upper_bound(m_items, m_area.getCaretLocation().line, {}, &OutlineItem::line);
    if (!m_tree->hasFocus())
        m_tree->setCurrentItem(next == m_items.begin() ? nullptr : m_rows[next - m_items.begin() - 1]);
}

void OutlineView::rebuildRows()
{
    m_tree->clear();
    m_rows.clear();
    QList<QTreeWidgetItem*> topRows;
    for (const OutlineItem& item : m_items) {
        auto* row = new QTreeWidgetItem;
        const bool isHeading = item.kind == glsl::ide::OutlineKind::Function;
        RowText{{{item.name, isHeading ? RowText::Style::Heading : RowText::Style::Plain},
                 {(isHeading ? "" : "  ") + item.detail, RowText::Style::Secondary}}}
            .storeInItem(*row);
        if (item.isMember && !topRows.isEmpty())
            topRows.back()->addChild(row);
        else
            topRows << row;
        m_rows.push_back(row);
    }
    m_tree->addTopLevelItems(topRows);
    m_tree->expandAll();
}

void OutlineView::goToRow(const QTreeWidgetItem* row)
{
    refresh(); // The offsets may be outdated, and this may delete `row`.
    if (const auto found = std::ranges::find(m_rows, row); found != m_rows.end())
        goToOutlineItem(m_area, m_items[found - m_rows.begin()]);
}

void showSymbolPicker(CodeArea& area)
{
    std::vector<QuickPickItem> items;
    QString ownerName;
    for (const OutlineItem& item : computePageOutline(area.currentPage())) {
        if (!item.isMember)
            ownerName = item.name;
        items.push_back({item.isMember ? ownerName + '.' + item.name : item.name, item.detail,
                         QString::number(item.line), [&area, item] { goToOutlineItem(area, item); }});
    }
    new QuickPick(OutlineView::tr("Go to a symbol in this file"), std::move(items), area);
}

} // namespace lampwork
