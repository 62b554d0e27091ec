#pragma once

#include "core/glsl/ide/TextSearch.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

class QLabel;

namespace lampwork {

class CodeArea;
class CodePane;
class SearchOptions;

/// Finds and replaces text in the current pane, and highlights the matches while it is visible.
class FindBar : public QWidget {
    Q_OBJECT

public:
    explicit FindBar(CodeArea& area);

    /// Shows the bar. The initial pattern is the selection, or the word at the caret if the selection is empty.
    void activate(bool isReplaceMode);
    void dismiss();
    /// Selects the next match, or the previous one if `isBackward`, wrapping around.
    void selectAdjacentMatch(bool isBackward);

private:
    CodePane& getCurrentPane() const;
    /// Repeats the search, and updates the highlights and the match count.
    void updateMatches();
    /// Select the first match that starts at or after `offset`, and the last that starts before it, respectively.
    void selectNextMatch(long offset);
    void selectPreviousMatch(long offset);
    void selectMatch(const TextEdit& match);
    void updateCountLabel();
    std::vector<TextEdit>::const_iterator findSelectedMatch() const;
    void replaceSelectedMatch();
    void replaceAll();

    CodeArea& m_area;
    SearchOptions* m_options;
    QLabel* m_countLabel;
    QList<QWidget*> m_replaceRow;
    QTimer m_updateTimer;
    QPointer<CodePane> m_highlightedPane;
    std::vector<TextEdit> m_matches;
    QString m_errorMessage;
};

} // namespace lampwork
