#pragma once

#include "core/glsl/ide/Completion.h"

#include <QFrame>

class QLabel;
class QListWidget;

namespace lampwork {

class TextView;

/// The completion popup, with help for the selected item. It is a child widget of the pane and never takes the
/// focus, so it opens immediately and no key event is lost.
class CompletionList : public QFrame {
    Q_OBJECT

public:
    explicit CompletionList(TextView& view);

    /// Opens the popup at the word that starts at `wordStart`. `completions` must not be empty.
    void showCompletions(std::vector<glsl::ide::Completion> completions, long wordStart);
    const glsl::ide::Completion& getSelectedCompletion() const;
    /// Wraps around if `rowDelta` is 1 or -1, and clamps otherwise.
    void moveSelection(int rowDelta);

    static constexpr int maxVisibleRowCount = 8;

signals:
    void clicked();

private:
    void updateHelpAndGeometry();

    TextView& m_view;
    std::vector<glsl::ide::Completion> m_completions;
    QPoint m_wordPosition;
    QListWidget* m_list;
    QLabel* m_helpLabel;
};

} // namespace lampwork
