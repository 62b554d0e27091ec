#pragma once

#include "core/glsl/ide/Outline.h"

#include <QTimer>
#include <QWidget>

class QTreeWidget;
class QTreeWidgetItem;

namespace lampwork {

class CodeArea;

/// Lists the declarations of the current tab, and marks the one at the caret. It does no work while hidden.
class OutlineView : public QWidget {
    Q_OBJECT

public:
    explicit OutlineView(CodeArea& area, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();
    void rebuildRows();
    void goToRow(const QTreeWidgetItem* row);

    CodeArea& m_area;
    QTreeWidget* m_tree;
    QTimer m_refreshTimer;
    std::vector<QMetaObject::Connection> m_connections;
    QByteArray m_text; ///< That of `m_items`.
    std::vector<glsl::ide::OutlineItem> m_items;
    std::vector<QTreeWidgetItem*> m_rows; ///< Parallel to `m_items`.
};

/// Opens a list of the current tab's declarations, to go to one by typing part of its name.
void showSymbolPicker(CodeArea& area);

} // namespace lampwork
