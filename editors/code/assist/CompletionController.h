#pragma once

#include <QPoint>
#include <QTimer>

#include <optional>
#include <tuple>

class QKeyEvent;
class QLabel;

namespace lampwork {

class CodePage;
class CodePane;
class CompletionList;

namespace glsl::ide {
class SourceAnalysis;
}

/// Controls a page's completion list and signature help. The code is analyzed only after the keystroke has been
/// painted, and only while one of the two popups is requested.
class CompletionController : public QObject {
    Q_OBJECT

public:
    explicit CompletionController(CodePage& page);

    void requestCompletions();
    void showSignature();
    bool isPopupVisible() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// The caret offset, the text length, and the caret position in the viewport.
    using CaretState = std::tuple<long, long, QPoint>;

    CaretState getCaretState() const;
    void handleTypedCharacter(char character);
    void handleViewUpdate();
    void updatePopups();
    void updateCompletions(const glsl::ide::SourceAnalysis& analysis, long offset);
    void updateSignature(const glsl::ide::SourceAnalysis& analysis, long offset);
    bool isCompletionListVisible() const;
    bool shouldHandleKey(const QKeyEvent& keyEvent);
    void handleKey(const QKeyEvent& keyEvent);
    void acceptCompletion();
    void closeCompletions();
    void closeSignature();

    CodePage& m_page;
    CodePane& m_pane;
    QTimer m_updateTimer;
    CaretState m_lastCaretState;
    std::optional<long> m_wordStart;  ///< The offset of the word being completed.
    bool m_isExplicitRequest = false; ///< Triggered by a command, not by typing.
    bool m_isSignatureRequested = false;
    CompletionList* m_list = nullptr;
    QLabel* m_signatureLabel = nullptr;
};

} // namespace lampwork
