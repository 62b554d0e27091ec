#pragma once

#include <QStyledItemDelegate>

class QTreeWidget;
class QTreeWidgetItem;

namespace lampwork {

/// The text of one row of a list.
struct RowText {
    enum class Style { Plain, Secondary, Heading, Match };

    struct Span {
        QString text;
        Style style = Style::Plain;
    };

    std::vector<Span> spans;
    QString trailingText; ///< Right-aligned.

    /// Also sets the item's plain text, for screen readers.
    void storeInItem(QTreeWidgetItem& item) const;
};

/// Paints the RowText of each item on one line.
class RowDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

/// A frameless one-column tree that has a RowDelegate.
QTreeWidget* createRowTree(const QString& accessibleName, QWidget* parent);

} // namespace lampwork
