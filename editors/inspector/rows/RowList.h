#pragma once

#include "editors/inspector/rows/Row.h"

#include <QAbstractScrollArea>

namespace lampwork {

class RowWidget;

/// A virtualized tree of rows: only visible rows have widgets, and it does not update while hidden.
class RowList : public QAbstractScrollArea {
    Q_OBJECT

public:
    RowList(Document& document, std::function<Rows()> createRows, QWidget* parent = nullptr);

    /// Makes the next refresh() recreate the row descriptions. Unchanged rows keep their widgets.
    void markStale() { m_isStale = true; }
    /// Displays the current values.
    void refresh();
    /// Expands the ancestors in the label `path`, and scrolls to its last row and that row's details.
    /// Returns false if the row does not exist.
    bool revealRow(const QStringList& path);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    bool focusNextPrevChild(bool next) override;

private:
    struct RowLayout {
        Row row;
        size_t key = 0;        ///< Hash of the label path.
        size_t layoutHash = 0; ///< Hash of `key` and the layout hashes of the row and its ancestors.
        int indent = 0;
        bool isDetail = false;
        bool isExpanded = false;
        int top = 0;
        int height = 0;

        int getBottom() const { return top + height; }
    };

    int getContentHeight() const { return m_rowLayouts.empty() ? 0 : m_rowLayouts.back().getBottom(); }
    void rebuildRows();
    void setExpanded(size_t key, bool isExpanded);
    void layOutRows();
    void updateVisibleRows();
    void updateTabOrder(const std::vector<RowWidget*>& widgets);
    void scrollToRange(int top, int bottom);

    Document& m_document;
    std::function<Rows()> m_createRows;
    std::vector<RowLayout> m_rowLayouts;
    QHash<size_t, bool> m_expansionStates; ///< Set by the user; indexed by `key`.
    QHash<size_t, RowWidget*> m_widgets;   ///< Indexed by `layoutHash`.
    bool m_isStale = true;
    bool m_isRefreshing = false;
};

} // namespace lampwork
