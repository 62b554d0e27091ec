#include "editors/code/assist/CompletionController.h"

#include "core/glsl/ide/SymbolInfo.h"
#include "core/session/BoundNames.h"
#include "editors/code/CodePage.h"
#include "editors/code/assist/CompletionList.h"
#include "editors/code/assist/HelpText.h"
#include "editors/code/view/KeyInterceptor.h"
#include "editors/code/view/SyntaxHighlighting.h"

#include <QLabel>

#include <cctype>

namespace lampwork {

CompletionController::CompletionController(CodePage& page)
    : QObject(&page.pane()), m_page(page), m_pane(page.pane())
{
    m_updateTimer.setSingleShot(true);
    connect(&m_updateTimer, &QTimer::timeout, this, &CompletionController::updatePopups);
    connect(&m_pane, &CodePane::characterTyped, this, &CompletionController::handleTypedCharacter);
    connect(&m_pane, &CodePane::SCN_UPDATEUI, this, &CompletionController::handleViewUpdate);
    m_pane.installEventFilter(this);
    new KeyInterceptor(
        m_pane, [this](const QKeyEvent& keyEvent) { return shouldHandleKey(keyEvent); },
        [this](const QKeyEvent& keyEvent) { handleKey(keyEvent); });
}

void CompletionController::requestCompletions()
{
    m_wordStart = m_pane.getWordStart(m_pane.caretOffset());
    m_isExplicitRequest = true;
    updatePopups();
}

void CompletionController::showSignature()
{
    m_isSignatureRequested = true;
    updatePopups();
}

bool CompletionController::isPopupVisible() const
{
    return isCompletionListVisible() || (m_signatureLabel && !m_signatureLabel->isHidden());
}

bool CompletionController::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::FocusOut || type == QEvent::Hide || type == QEvent::Resize) {
        closeCompletions();
        closeSignature();
    }
    return false;
}

void CompletionController::handleTypedCharacter(char character)
{
    const long caret = m_pane.caretOffset();
    const long start = m_pane.getWordStart(caret);
    if (start != m_wordStart)
        closeCompletions();
    if (m_pane.hasMultipleCursors() || isInComment(m_pane, caret - 1))
        return;
    // Require two characters: one is too unspecific, and is often the complete identifier.
    const long tokenStart = character == '.' ? m_pane.getWordStart(caret - 1) : start;
    const bool isNumber = std::isdigit(uchar(m_pane.getCharacter(tokenStart))) != 0;
    const bool isTrigger = caret - start >= 2 || m_pane.getCharacter(start - 1) == '.';
    if (isTrigger && !isNumber && m_pane.getWordEnd(caret) == caret)
        m_wordStart = start;
    m_isSignatureRequested = m_isSignatureRequested || character == '(' || character == ',';
    if (m_wordStart || m_isSignatureRequested)
        m_updateTimer.start();
}

void CompletionController::handleViewUpdate()
{
    // Scintilla also emits SCN_UPDATEUI for highlighting, which must not reset the list's selection.
    if ((m_wordStart || m_isSignatureRequested) && getCaretState() != m_lastCaretState)
        m_updateTimer.start();
}

void CompletionController::updatePopups()
{
    m_updateTimer.stop();
    m_lastCaretState = getCaretState();
    const long caret = m_pane.caretOffset();
    const auto [firstLine, lastLine] = m_pane.getVisibleLineRange();
    const bool isCaretVisible = m_pane.getLineIndex(caret) >= firstLine && m_pane.getLineIndex(caret) <= lastLine;
    const bool hasTrigger = caret != m_wordStart || m_isExplicitRequest || m_pane.getCharacter(caret - 1) == '.';
    if (!isCaretVisible || !hasTrigger || m_pane.getWordStart(caret) != m_wordStart ||
        m_pane.selectionStart() != m_pane.selectionEnd())
        closeCompletions();
    if (!isCaretVisible)
        closeSignature();
    if (!m_wordStart && !m_isSignatureRequested)
        return;
    // An input method's preedit string is in the pane, but not in the analyzed text.
    const long offset = std::min<long>(caret, m_pane.committedText().size());
    const glsl::ide::SourceAnalysis& analysis = m_page.getAnalysis(offset);
    if (m_wordStart)
        updateCompletions(analysis, offset);
    if (m_isSignatureRequested)
        updateSignature(analysis, offset);
}

void CompletionController::updateCompletions(const glsl::ide::SourceAnalysis& analysis, long offset)
{
    const long start = m_pane.getWordStart(m_pane.caretOffset());
    std::vector<glsl::ide::Completion> completions = glsl::ide::findCompletions(analysis, offset, getBoundNames());
    if (completions.empty() || (!m_isExplicitRequest && completions.size() == 1 &&
                                completions.front().text == m_pane.getTextRange(start, m_pane.caretOffset()))) {
        closeCompletions();
        return;
    }
    if (!m_list) {
        m_list = new CompletionList(m_pane);
        connect(m_list, &CompletionList::clicked, this, &CompletionController::acceptCompletion);
    }
    m_list->showCompletions(std::move(completions), start);
}

void CompletionController::updateSignature(const glsl::ide::SourceAnalysis& analysis, long offset)
{
    const std::optional<glsl::ide::CallInfo> call = glsl::ide::findEnclosingCall(analysis, offset);
    if (!call) {
        closeSignature();
        return;
    }
    if (!m_signatureLabel) {
        m_signatureLabel = new QLabel(&m_pane);
        m_signatureLabel->setObjectName("signature");
        m_signatureLabel->setTextFormat(Qt::RichText);
        m_signatureLabel->setMargin(4);
        m_signatureLabel->setAttribute(Qt::WA_TransparentForMouseEvents);
    }
    if (!m_signatureLabel->isVisible())
        applyPopupStyle(*m_signatureLabel);
    // The description covers the code above, so it is hidden once the first argument is being typed.
    const bool isAtFirstArgument = call->argumentIndex == 0 && m_pane.getCharacter(m_pane.caretOffset() - 1) == '(';
    m_signatureLabel->setText(formatSignatureHelp(*call, isAtFirstArgument, m_signatureLabel->palette()));
    m_signatureLabel->setWordWrap(false);
    const int viewportWidth = m_pane.viewport()->width();
    const int labelWidth =
        std::min({m_signatureLabel->sizeHint().width(), viewportWidth, 34 * m_pane.getLineHeight()});
    m_signatureLabel->setWordWrap(true);
    m_signatureLabel->resize(labelWidth, m_signatureLabel->heightForWidth(labelWidth));
    const int top = m_pane.mapOffsetToPoint(m_pane.caretOffset()).y();
    m_signatureLabel->move(
        std::clamp(m_pane.mapOffsetToPoint(call->nameOffset).x() - 5, 0, viewportWidth - labelWidth),
        top >= m_signatureLabel->height() ? top - m_signatureLabel->height() : top + m_pane.getLineHeight());
    m_signatureLabel->setVisible(!isCompletionListVisible() ||
                                 !m_list->geometry().intersects(m_signatureLabel->geometry()));
}

CompletionController::CaretState CompletionController::getCaretState() const
{
    return {m_pane.caretOffset(), m_pane.length(), m_pane.mapOffsetToPoint(m_pane.caretOffset())};
}

bool CompletionController::isCompletionListVisible() const
{
    return m_list && !m_list->isHidden();
}

bool CompletionController::shouldHandleKey(const QKeyEvent& keyEvent)
{
    constexpr std::array listKeys{Qt::Key_Up,  Qt::Key_Down,   Qt::Key_PageUp, Qt::Key_PageDown,
                                  Qt::Key_Tab, Qt::Key_Return, Qt::Key_Enter};
    if ((keyEvent.modifiers() & ~Qt::KeypadModifier) != 0)
        return false;
    if (keyEvent.key() == Qt::Key_Escape)
        return isPopupVisible();
    if (!isCompletionListVisible() || std::ranges::find(listKeys, keyEvent.key()) == listKeys.end())
        return false;
    if (getCaretState() != m_lastCaretState)
        updatePopups(); // The key arrived before the deferred update.
    // If the word already equals the selected completion, Enter inserts a line break.
    return isCompletionListVisible() &&
           !(isEnterKey(keyEvent) && m_list->getSelectedCompletion().text == m_pane.getWord(m_pane.caretOffset()));
}

void CompletionController::handleKey(const QKeyEvent& keyEvent)
{
    switch (keyEvent.key()) {
    case Qt::Key_Escape:
        closeCompletions();
        closeSignature();
        break;
    case Qt::Key_Up: m_list->moveSelection(-1); break;
    case Qt::Key_Down: m_list->moveSelection(1); break;
    case Qt::Key_PageUp: m_list->moveSelection(-CompletionList::maxVisibleRowCount); break;
    case Qt::Key_PageDown: m_list->moveSelection(CompletionList::maxVisibleRowCount); break;
    default: acceptCompletion();
    }
}

void CompletionController::acceptCompletion()
{
    const long start = m_pane.getWordStart(m_pane.caretOffset());
    const QByteArray text = m_list->getSelectedCompletion().insertedPrefix + m_list->getSelectedCompletion().text;
    closeCompletions();
    m_pane.runAsSingleEdit([&] {
        m_pane.applyEdit({start, m_pane.getTextRange(start, m_pane.caretOffset()), text});
        m_pane.setSelection(start + text.size(), start + text.size());
    });
}

void CompletionController::closeCompletions()
{
    m_wordStart.reset();
    m_isExplicitRequest = false;
    if (m_list)
        m_list->hide();
}

void CompletionController::closeSignature()
{
    m_isSignatureRequested = false;
    if (m_signatureLabel)
        m_signatureLabel->hide();
}

} // namespace lampwork
