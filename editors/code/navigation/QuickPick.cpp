#include "editors/code/navigation/QuickPick.h"

#include "core/session/editing/FuzzyMatch.h"
#include "editors/code/assist/HelpText.h"
#include "editors/code/navigation/RowDelegate.h"
#include "editors/code/view/KeyInterceptor.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QTimer>
#include <QTreeWidget>

namespace lampwork {
namespace {

constexpr int visibleRowCount = 12;

int getSelectionDelta(const QKeyEvent& keyEvent)
{
    switch (keyEvent.key()) {
    case Qt::Key_Up: return -1;
    case Qt::Key_Down: return 1;
    case Qt::Key_PageUp: return -visibleRowCount;
    case Qt::Key_PageDown: return visibleRowCount;
    default: return 0;
    }
}

RowText formatPickItem(const QuickPickItem& item, const FuzzyMatch& match)
{
    RowText row{.trailingText = item.trailingText};
    for (qsizetype index = 0; index < item.label.size(); ++index) {
        const RowText::Style style =
            std::ranges::contains(match.indices, index) ? RowText::Style::Match : RowText::Style::Plain;
        if (row.spans.empty() || row.spans.back().style != style)
            row.spans.push_back({{}, style});
        row.spans.back().text += item.label[index];
    }
    if (!item.detail.isEmpty())
        row.spans.push_back({"  " + item.detail, RowText::Style::Secondary});
    return row;
}

} // namespace

QuickPick::QuickPick(const QString& prompt, std::vector<QuickPickItem> items, QWidget& parent)
    : QFrame(&parent, Qt::Popup), m_items(std::move(items)), m_filterEdit(new QLineEdit(this)),
      m_list(createRowTree(prompt, this))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setFont(parent.font());
    applyPopupStyle(*this);
    m_filterEdit->setPlaceholderText(prompt);
    m_filterEdit->setAccessibleName(prompt);
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setPalette(palette());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 6);
    column->addWidget(m_filterEdit);
    column->addWidget(m_list);
    column->setSizeConstraint(QLayout::SetFixedSize);
    m_list->setFixedWidth(std::min(fontMetrics().averageCharWidth() * 84, parent.window()->width() - 40));

    connect(m_filterEdit, &QLineEdit::textChanged, this, &QuickPick::applyFilter);
    connect(m_list, &QTreeWidget::itemClicked, this, &QuickPick::activateCurrentItem);
    new KeyInterceptor(*m_filterEdit, isEnterKey, [this](const QKeyEvent&) { activateCurrentItem(); });
    new KeyInterceptor(*m_filterEdit, getSelectionDelta,
                       [this](const QKeyEvent& keyEvent) { moveSelection(getSelectionDelta(keyEvent)); });
    applyFilter();
    adjustSize();
    const QWidget& topLevel = *parent.window();
    const QPoint position =
        parent.mapTo(&topLevel, QPoint((parent.width() - width()) / 2, 2 * fontMetrics().height()));
    move(topLevel.mapToGlobal(
        QPoint(std::clamp(position.x(), 0, std::max(topLevel.width() - width(), 0)), position.y())));
    show();
    m_filterEdit->setFocus();
}

void QuickPick::applyFilter()
{
    constexpr size_t maxRowCount = 500;
    const QString pattern = m_filterEdit->text().trimmed();
    std::vector<std::pair<int, FuzzyMatch>> matches;
    for (const auto& [index, item] : std::views::enumerate(m_items))
        if (std::optional<FuzzyMatch> match = findFuzzyMatch(pattern, item.label))
            matches.emplace_back(int(index), std::move(*match));
    if (!pattern.isEmpty())
        std::ranges::stable_sort(matches, {}, [this](const auto& match) {
            const QuickPickItem& item = m_items[match.first];
            return std::tuple(-match.second.score, !item.activate, item.label.size());
        });

    m_list->clear();
    for (const auto& [index, match] : matches | std::views::take(maxRowCount)) {
        auto* row = new QTreeWidgetItem(m_list);
        formatPickItem(m_items[index], match).storeInItem(*row);
        row->setData(0, Qt::UserRole, index);
        row->setDisabled(!m_items[index].activate);
    }
    if (matches.empty() || matches.size() > maxRowCount) {
        auto* row = new QTreeWidgetItem(m_list);
        RowText{{{matches.empty() ? tr("No matches")
                                  : tr("Type to narrow the other %1").arg(matches.size() - maxRowCount)}}}
            .storeInItem(*row);
        row->setDisabled(true);
    }
    m_list->setFixedHeight(std::min(m_list->topLevelItemCount(), visibleRowCount) * m_list->sizeHintForRow(0));
    moveSelection(1);
}

/// Skips disabled rows. A single step wraps around.
void QuickPick::moveSelection(int delta)
{
    const int count = m_list->topLevelItemCount();
    const int step = delta < 0 ? -1 : 1;
    int row = m_list->currentIndex().row() + delta;
    if (delta != step)
        row = std::clamp(row, 0, count - 1);
    for (int attempt = 0; attempt < count; ++attempt, row += step)
        if (QTreeWidgetItem* item = m_list->topLevelItem((row + 2 * count) % count); !item->isDisabled())
            return m_list->setCurrentItem(item);
}

void QuickPick::activateCurrentItem()
{
    const QTreeWidgetItem* row = m_list->currentItem();
    if (!row || !row->isSelected())
        return;
    // Deferred, so that the focus has returned, and because the item may run an event loop.
    QTimer::singleShot(0, parent(), m_items[row->data(0, Qt::UserRole).toInt()].activate);
    close();
}

} // namespace lampwork
