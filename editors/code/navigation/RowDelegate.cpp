#include "editors/code/navigation/RowDelegate.h"

#include "editors/code/view/CodeColors.h"

#include <QPainter>
#include <QTreeWidget>

namespace lampwork {
namespace {

constexpr int rowTextRole = Qt::UserRole + 100;
constexpr int rowTextPadding = 6;

} // namespace

void RowText::storeInItem(QTreeWidgetItem& item) const
{
    QString text;
    for (const Span& span : spans)
        text += span.text;
    item.setText(0, text);
    item.setData(0, Qt::AccessibleDescriptionRole, trailingText);
    item.setData(0, rowTextRole, QVariant::fromValue(*this));
}

void RowDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const QPalette& palette = option.palette;
    const QColor base = palette.color(QPalette::Base);
    const QColor accent = option.widget->palette().color(QPalette::Active, QPalette::Highlight);
    const QColor secondary = blendColors(base, palette.color(QPalette::Active, QPalette::Text), 0.65F);
    const QColor primary = palette.color(
        option.state.testFlag(QStyle::State_Enabled) ? QPalette::Active : QPalette::Disabled, QPalette::Text);
    const QColor matchColor(accent.red(), accent.green(), accent.blue(), 70);
    const auto row = index.data(rowTextRole).value<RowText>();
    painter->save();
    painter->setFont(option.font);
    if (option.state.testFlag(QStyle::State_Selected))
        painter->fillRect(option.rect, palette.highlight());
    QRect area = option.rect.adjusted(rowTextPadding, 0, -rowTextPadding, 0);
    painter->setPen(secondary);
    painter->drawText(area, Qt::AlignRight | Qt::AlignVCenter, row.trailingText);
    area.setRight(area.right() - option.fontMetrics.horizontalAdvance(row.trailingText + ' '));
    for (const auto& [text, style] : row.spans) {
        QFont font = option.font;
        font.setBold(style == RowText::Style::Heading || style == RowText::Style::Match);
        const QFontMetrics metrics(font);
        const QString visibleText = metrics.elidedText(text, Qt::ElideRight, area.width());
        const int width = metrics.horizontalAdvance(visibleText);
        if (style == RowText::Style::Match)
            painter->fillRect(QRect(area.left(), area.top() + 2, width, area.height() - 4), matchColor);
        painter->setFont(font);
        painter->setPen(style == RowText::Style::Secondary ? secondary : primary);
        painter->drawText(area, Qt::AlignVCenter | Qt::TextSingleLine, visibleText);
        if (visibleText != text)
            break;
        area.setLeft(area.left() + width);
    }
    painter->restore();
}

QSize RowDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const
{
    return {1, option.fontMetrics.height() + rowTextPadding};
}

QTreeWidget* createRowTree(const QString& accessibleName, QWidget* parent)
{
    /// The selection is a tint, on which every style of text stays readable. The tree also paints it beside a row.
    class RowTree : public QTreeWidget {
    public:
        using QTreeWidget::QTreeWidget;

    protected:
        void initViewItemOption(QStyleOptionViewItem* option) const override
        {
            QTreeWidget::initViewItemOption(option);
            option->palette.setColor(QPalette::Highlight,
                                     blendColors(palette().color(QPalette::Base),
                                                 palette().color(QPalette::Active, QPalette::Highlight), 0.35F));
        }
    };
    auto* tree = new RowTree(parent);
    tree->setAccessibleName(accessibleName);
    tree->setItemDelegate(new RowDelegate(tree));
    tree->setHeaderHidden(true);
    tree->setUniformRowHeights(true);
    tree->setFrameShape(QFrame::NoFrame);
    tree->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    tree->setIndentation(tree->fontMetrics().height());
    return tree;
}

} // namespace lampwork
