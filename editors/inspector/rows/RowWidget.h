#pragma once

#include "editors/inspector/rows/Row.h"

#include <QWidget>

namespace lampwork {

class RowMenuButton;
class RowLabel;

/// The widget of one Row: its label, field and menu button.
class RowWidget : public QWidget {
public:
    /// `onExpansionToggled` is called when the user expands or collapses the row.
    RowWidget(Document& document, const Row& row, int indent, const std::function<void(bool)>& onExpansionToggled,
              QWidget* parent);

    static int computeHeight(const Row& row, const QFontMetrics& metrics);
    void setExpanded(bool isExpanded);
    void refresh();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void showMenu(const QPoint& globalPosition);

    Row m_row;
    int m_indent;
    std::optional<RowStatus> m_status;
    RowLabel* m_label = nullptr;
    Field m_field;
    RowMenuButton* m_menuButton = nullptr;
};

} // namespace lampwork
