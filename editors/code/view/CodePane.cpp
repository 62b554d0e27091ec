#include "editors/code/view/CodePane.h"

#include "editors/code/commands/CursorCommands.h"
#include "editors/code/commands/LineCommands.h"
#include "editors/code/view/KeyInterceptor.h"
#include "editors/code/view/SyntaxHighlighting.h"

#include <QKeyEvent>
#include <QMimeData>
#include <QOperatingSystemVersion>
#include <QUndoStack>

namespace lampwork {
namespace {

/// Windows reports AltGr as Ctrl+Alt; on macOS the Option key has the role of AltGr.
bool isTextInput(const QKeyEvent& keyEvent)
{
    const Qt::KeyboardModifiers modifiers =
        keyEvent.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    const bool isMacOptionKey =
        modifiers == Qt::AltModifier && QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS;
    return !keyEvent.text().isEmpty() && keyEvent.text().front().isPrint() &&
           (!modifiers || modifiers == (Qt::ControlModifier | Qt::AltModifier) || isMacOptionKey);
}

bool isRedoKey(const QKeyEvent& keyEvent)
{
    return keyEvent.matches(QKeySequence::Redo) || keyEvent.keyCombination() == (Qt::CTRL | Qt::Key_Y) ||
           keyEvent.keyCombination() == (Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
}

/// Returns whether the pane handles `keyEvent` even if the window has a shortcut for it.
bool shouldOverrideShortcut(const QKeyEvent& keyEvent)
{
    const bool isNavigationOrDeletion = (keyEvent.key() >= Qt::Key_Home && keyEvent.key() <= Qt::Key_Down) ||
                                        keyEvent.key() == Qt::Key_Backspace || keyEvent.key() == Qt::Key_Delete;
    const bool isNumberStepKey = keyEvent.modifiers().testFlag(Qt::ControlModifier) &&
                                 (keyEvent.key() == Qt::Key_Up || keyEvent.key() == Qt::Key_Down);
    return isTextInput(keyEvent) || keyEvent.matches(QKeySequence::Undo) || isRedoKey(keyEvent) ||
           (isNavigationOrDeletion && !isNumberStepKey && !keyEvent.modifiers().testFlag(Qt::AltModifier));
}

} // namespace

CodePane::CodePane(QUndoStack& history, QWidget* parent)
    : SynchronizedTextView(parent), m_history(history), m_annotations(*this)
{
    setFrameShape(QFrame::NoFrame);
    sendMessage(SCI_SETTABWIDTH, 4);
    applyDetectedIndentation(*this, {});
    sendMessage(SCI_SETBACKSPACEUNINDENTS, 1);
    sendMessage(SCI_SETCARETLINEVISIBLE, 1);
    sendMessage(SCI_SETCARETWIDTH, 2);
    sendMessage(SCI_SETYCARETPOLICY, CARET_SLOP | CARET_STRICT | CARET_EVEN, 2);
    sendMessage(SCI_SETMARGINLEFT, 0, 4);
    sendMessage(SCI_SETEXTRAASCENT, 2);
    sendMessage(SCI_SETEXTRADESCENT, 1);
    sendMessage(SCI_SETSCROLLWIDTH, 1);
    sendMessage(SCI_SETSCROLLWIDTHTRACKING, 1);
    sendMessage(SCI_SETWRAPINDENTMODE, SC_WRAPINDENT_INDENT);
    sendMessage(SCI_SETLAYOUTCACHE, SC_CACHE_PAGE);
    sendMessage(SCI_SETMULTIPLESELECTION, 1);
    sendMessage(SCI_SETADDITIONALSELECTIONTYPING, 1);
    // Remove Scintilla's default bindings for line cut, line transpose, case conversion and its own undo.
    for (const char letter : {'L', 'T', 'U', 'Y', 'Z'})
        for (const int modifiers : {int(SCMOD_CTRL), SCMOD_CTRL | SCMOD_SHIFT})
            sendMessage(SCI_CLEARCMDKEY, letter | modifiers << 16);
    for (const int key : {SCK_ADD, SCK_SUBTRACT, SCK_DIVIDE})
        sendMessage(SCI_CLEARCMDKEY, key | SCMOD_CTRL << 16);
    installSyntaxHighlighting(*this);

    connect(this, &SynchronizedTextView::aboutToChange, this,
            [this](long offset) { m_annotations.beginTextChange(offset); });
    connect(this, &SynchronizedTextView::contentChanged, this, [this] {
        updateLineNumberWidth();
        m_annotations.endTextChange();
    });
}

void CodePane::loadText(const QByteArray& text)
{
    if (!applyExternalText(text))
        return;
    applyDetectedIndentation(*this, text);
    sendMessage(SCI_GOTOPOS, 0);
    sendMessage(SCI_SETSCROLLWIDTH, 1);
    m_annotations.rebuild();
}

void CodePane::beginNameEditing(std::span<const qsizetype> offsets, qsizetype length)
{
    std::vector<Selection> selections;
    for (const qsizetype offset : offsets)
        selections.push_back({long(offset), long(offset + length)});
    setSelections(selections);
    m_isEditingName = true;
}

void CodePane::setZoom(int points)
{
    sendMessage(SCI_SETZOOM, points);
    updateLineNumberWidth();
    m_annotations.updateLayout();
}

void CodePane::setWrapping(bool shouldWrap)
{
    sendMessage(SCI_SETWRAPMODE, shouldWrap ? SC_WRAP_WORD : SC_WRAP_NONE);
}

void CodePane::updateLineNumberWidth()
{
    const QByteArray widestNumber(std::max<qsizetype>(QByteArray::number(lineCount()).size(), 2), '9');
    sendMessage(SCI_SETMARGINWIDTHN, 0, sendText(SCI_TEXTWIDTH, STYLE_LINENUMBER, widestNumber) + 18);
}

bool CodePane::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& keyEvent = *static_cast<QKeyEvent*>(event);
        m_isEditingName = m_isEditingName && hasMultipleCursors();
        if (shouldOverrideShortcut(keyEvent) || (keyEvent.key() == Qt::Key_Escape && hasMultipleCursors())) {
            event->accept();
            return true;
        }
    }
    if (event->type() == QEvent::PaletteChange) {
        applyPalette(*this);
        m_annotations.rebuild();
    }
    return SynchronizedTextView::event(event);
}

void CodePane::keyPressEvent(QKeyEvent* event)
{
    updateModificationEventMask();
    if (event->matches(QKeySequence::Undo)) {
        m_history.undo();
    } else if (isRedoKey(*event)) {
        m_history.redo();
    } else if ((event->key() == Qt::Key_Escape || (isEnterKey(*event) && m_isEditingName)) &&
               hasMultipleCursors()) {
        sendMessage(SCI_SETEMPTYSELECTION, caretOffset());
        m_isEditingName = false;
    } else {
        char character = 0;
        runAsSingleEdit([&] {
            QKeyEvent unmodifiedEvent(QEvent::KeyPress, Qt::Key_unknown, Qt::NoModifier, event->text());
            SynchronizedTextView::keyPressEvent(isTextInput(*event) ? &unmodifiedEvent : event);
            if (hasPendingEdit() && (isTextInput(*event) || isEnterKey(*event))) {
                character = getCharacter(caretOffset() - 1);
                autoIndentLine(*this, character);
            }
        });
        if (character != 0)
            emit characterTyped(character);
    }
}

void CodePane::mousePressEvent(QMouseEvent* event)
{
    m_isEditingName = false;
    if (event->button() == Qt::LeftButton && event->position().x() < InlineAnnotations::iconMarginWidth)
        emit iconMarginClicked(
            getLineIndex(sendMessage(SCI_POSITIONFROMPOINT, getMarginsWidth(), event->pos().y())));
    else if (event->button() == Qt::LeftButton && event->modifiers() == Qt::AltModifier)
        toggleCursor(*this, sendMessage(SCI_POSITIONFROMPOINT, event->pos().x(), event->pos().y()));
    else
        SynchronizedTextView::mousePressEvent(event);
}

void CodePane::focusInEvent(QFocusEvent* event)
{
    SynchronizedTextView::focusInEvent(event);
    emit focusReceived();
}

void CodePane::paintEvent(QPaintEvent* event)
{
    SynchronizedTextView::paintEvent(event);
    paintColorLiterals(*this, event->rect());
    m_annotations.paint(event->rect());
}

void CodePane::resizeEvent(QResizeEvent* event)
{
    const bool wasCaretInView = isCaretInView(event->oldSize().height());
    SynchronizedTextView::resizeEvent(event);
    if (wasCaretInView)
        scrollDownToCaret();
    if (std::exchange(m_layoutWidth, width()) != width()) // Skipped if only a scroll bar's visibility changed.
        m_annotations.updateLayout();
}

void CodePane::wheelEvent(QWheelEvent* event)
{
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        SynchronizedTextView::wheelEvent(event);
        return;
    }
    m_wheelAngle += event->angleDelta().y();
    emit zoomRequested(m_wheelAngle / QWheelEvent::DefaultDeltasPerStep);
    m_wheelAngle %= QWheelEvent::DefaultDeltasPerStep;
}

void CodePane::contextMenuEvent(QContextMenuEvent* event)
{
    if (event->reason() != QContextMenuEvent::Mouse) {
        emit contextMenuRequested(
            viewport()->mapToGlobal(mapOffsetToPoint(caretOffset()) + QPoint(0, getLineHeight())));
        return;
    }
    const long offset = sendMessage(SCI_POSITIONFROMPOINT, event->x(), event->y());
    if (offset < selectionStart() || offset > selectionEnd())
        sendMessage(SCI_SETEMPTYSELECTION, offset);
    emit contextMenuRequested(event->globalPos());
}

void CodePane::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->hasUrls())
        event->ignore(); // The main window opens dropped files.
    else
        SynchronizedTextView::dragEnterEvent(event);
}

} // namespace lampwork
