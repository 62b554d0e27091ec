#include "editors/code/view/SynchronizedTextView.h"

#include <QAccessible>
#include <QGuiApplication>
#include <QInputMethodEvent>
#include <QScopedValueRollback>

namespace lampwork {

SynchronizedTextView::SynchronizedTextView(QWidget* parent) : TextView(parent)
{
    sendMessage(SCI_SETMODEVENTMASK, SC_MOD_BEFOREINSERT | SC_MOD_BEFOREDELETE);
    connect(this, &TextView::SCN_MODIFIED, this, [this](int offset, int type, const char*, int size) {
        if ((type & (SC_MOD_BEFOREINSERT | SC_MOD_BEFOREDELETE)) != 0)
            recordChange(offset, (type & SC_MOD_BEFOREDELETE) != 0 ? size : 0);
    });
}

bool SynchronizedTextView::applyExternalText(const QByteArray& text)
{
    if (m_isSynchronizing || text == m_committedText)
        return false;
    applyExternalEdit({0, m_committedText, text});
    return true;
}

void SynchronizedTextView::applyExternalEdit(const TextEdit& edit)
{
    if (m_isSynchronizing)
        return;
    const QScopedValueRollback synchronizationGuard(m_isSynchronizing, true);
    if (m_isComposing) {
        QInputMethodEvent cancelEvent;
        inputMethodEvent(&cancelEvent);
        QGuiApplication::inputMethod()->reset();
    }
    if (m_unchangedExtent)
        applyEdit(TextEdit::computeDiff(text(), m_committedText));
    const long firstVisibleRow = sendMessage(SCI_GETFIRSTVISIBLELINE);
    const long topOffset = getLineStart(getVisibleLineRange().first);
    const int caretLine = getLineIndex(caretOffset());
    const long caretColumn = sendMessage(SCI_GETCOLUMN, caretOffset());
    const auto isReplaced = [&](long position) {
        return position > edit.offset && position < edit.offset + edit.removed.size();
    };
    const bool isCaretReplaced = isReplaced(caretOffset());

    applyEdit(edit);
    edit.applyTo(m_committedText);
    m_unchangedExtent.reset();
    sendMessage(SCI_EMPTYUNDOBUFFER);
    emit contentChanged();
    if (isCaretReplaced)
        sendMessage(SCI_SETEMPTYSELECTION,
                    sendMessage(SCI_FINDCOLUMN, std::min(caretLine, lineCount() - 1), caretColumn));
    if (isReplaced(topOffset))
        sendMessage(SCI_SETFIRSTVISIBLELINE, firstVisibleRow);
}

void SynchronizedTextView::runAsSingleEdit(const std::function<void()>& editFunction)
{
    {
        const QScopedValueRollback batchGuard(m_isBatching, true);
        editFunction();
    }
    commitPendingEdit();
}

void SynchronizedTextView::updateModificationEventMask()
{
    // For screen readers, QScintilla counts all characters before the caret after each change and, once it has an
    // accessible interface, each caret move: 1 ms at 5,000 lines. Disable both unless a screen reader is active.
    const bool isScreenReaderActive = QAccessible::isActive();
    const int postChangeMask = isScreenReaderActive ? SC_MOD_INSERTTEXT | SC_MOD_DELETETEXT : 0;
    sendMessage(SCI_SETMODEVENTMASK, SC_MOD_BEFOREINSERT | SC_MOD_BEFOREDELETE | postChangeMask);
    if (QAccessibleInterface* unusedInterface =
            isScreenReaderActive ? nullptr : QAccessible::queryAccessibleInterface(this))
        QAccessible::deleteAccessibleInterface(QAccessible::uniqueId(unusedInterface));
}

void SynchronizedTextView::recordChange(long offset, long removedLength)
{
    // A change outside runAsSingleEdit(), such as a middle-button paste, is committed asynchronously.
    if (!m_unchangedExtent && !m_isBatching && !m_isSynchronizing)
        QMetaObject::invokeMethod(this, &SynchronizedTextView::commitPendingEdit, Qt::QueuedConnection);
    const long suffixLength = length() - offset - removedLength;
    const UnchangedExtent previousExtent = m_unchangedExtent.value_or(UnchangedExtent{offset, suffixLength});
    m_unchangedExtent = {std::min(previousExtent.prefixLength, offset),
                         std::min(previousExtent.suffixLength, suffixLength)};
    emit aboutToChange(offset);
}

void SynchronizedTextView::commitPendingEdit()
{
    if (!m_unchangedExtent || m_isBatching || m_isComposing || m_isSynchronizing)
        return;
    const auto [prefixLength, suffixLength] = *m_unchangedExtent;
    m_unchangedExtent.reset();
    // Scintilla's undo buffer is needed only to revert an input method's preedit string.
    sendMessage(SCI_EMPTYUNDOBUFFER);
    const TextEdit edit{prefixLength,
                        m_committedText.sliced(prefixLength, m_committedText.size() - suffixLength - prefixLength),
                        getTextRange(prefixLength, length() - suffixLength)};
    if (edit.isNoOp())
        return;
    edit.applyTo(m_committedText);
    emit contentChanged();
    const QScopedValueRollback synchronizationGuard(m_isSynchronizing, true);
    emit edited(edit);
}

void SynchronizedTextView::inputMethodEvent(QInputMethodEvent* event)
{
    // Korean input commits one syllable and starts the next in one event. Only the commit string is an edit.
    QInputMethodEvent commitEvent;
    commitEvent.setCommitString(event->commitString(), event->replacementStart(), event->replacementLength());
    if (m_isComposing || !event->commitString().isEmpty()) {
        m_isComposing = false;
        runAsSingleEdit([&] { TextView::inputMethodEvent(&commitEvent); });
    }
    if (!event->preeditString().isEmpty()) {
        m_isComposing = true;
        QInputMethodEvent preeditEvent(event->preeditString(), event->attributes());
        TextView::inputMethodEvent(&preeditEvent);
    }
}

void SynchronizedTextView::dropEvent(QDropEvent* event)
{
    runAsSingleEdit([&] { TextView::dropEvent(event); });
}

QByteArray SynchronizedTextView::fromMimeData(const QMimeData* source, bool& rectangular) const
{
    return normalizeLineBreaks(TextView::fromMimeData(source, rectangular));
}

} // namespace lampwork
