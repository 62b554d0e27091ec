#pragma once

#include "core/session/editing/ProjectSearch.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QToolButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace lampwork {

class CodeArea;
class Document;
class SearchOptions;

/// Finds and replaces text in all of the project's shaders, and lists the matches or a symbol's references.
class SearchPanel : public QWidget {
    Q_OBJECT

public:
    SearchPanel(CodeArea& area, Document& document, QWidget* parent = nullptr);

    /// Takes the focus. An empty `text` keeps the previous pattern.
    void startSearch(const QString& text, bool isReplaceMode);
    void showReferences(const QString& name, SearchResults results);

signals:
    /// Escape was pressed.
    void dismissed();

private:
    void runSearch();
    void replaceAll();
    void setResults(SearchResults results);
    void showSummary(const QString& text);
    void goToRow(const QTreeWidgetItem* row);

    CodeArea& m_area;
    Document& m_document;
    SearchOptions* m_options;
    QToolButton* m_replaceButton;
    QLabel* m_summaryLabel;
    QTreeWidget* m_tree;
    QTimer m_searchTimer;
    SearchResults m_results;
};

} // namespace lampwork
