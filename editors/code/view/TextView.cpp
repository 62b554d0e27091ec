#include "editors/code/view/TextView.h"

#include "editors/code/view/CodeFont.h"

#include <QScreen>

namespace lampwork {
namespace {

/// One point smaller on a narrow screen, so that a lesson's lines fit between the docks.
int getCodePointSize()
{
    return QGuiApplication::primaryScreen()->size().width() < 1400 ? 9 : 10;
}

} // namespace

// NOLINTBEGIN(readability-make-member-function-const): Scintilla takes its commands through a const call too.

TextView::TextView(QWidget* parent) : QsciScintillaBase(parent)
{
    sendMessage(SCI_SETCODEPAGE, SC_CP_UTF8);
    sendMessage(SCI_SETEOLMODE, SC_EOL_LF);
    sendText(SCI_STYLESETFONT, STYLE_DEFAULT, getCodeFont().family().toUtf8());
    sendMessage(SCI_STYLESETSIZE, STYLE_DEFAULT, getCodePointSize());
}

long TextView::sendMessage(unsigned message, long wParam, long lParam) const
{
    return SendScintilla(message, static_cast<unsigned long>(wParam), lParam);
}

long TextView::sendText(unsigned message, long wParam, const QByteArray& text) const
{
    return SendScintilla(message, static_cast<uintptr_t>(wParam), text.constData());
}

void TextView::sendColor(unsigned message, long wParam, const QColor& color) const
{
    SendScintilla(message, static_cast<unsigned long>(wParam), color);
}

QByteArray TextView::getTextRange(long start, long end) const
{
    QByteArray bytes(end - start, Qt::Uninitialized);
    if (end > start)
        SendScintilla(SCI_GETTEXTRANGE, start, end, bytes.data());
    return bytes;
}

long TextView::getOffset(int line, int column) const
{
    return column < getColumnIndex(getLineEnd(line)) ? sendMessage(SCI_POSITIONRELATIVE, getLineStart(line), column)
                                                     : getLineEnd(line);
}

std::pair<int, int> TextView::getVisibleLineRange() const
{
    const long firstVisibleRow = sendMessage(SCI_GETFIRSTVISIBLELINE);
    const auto lastLine =
        int(sendMessage(SCI_DOCLINEFROMVISIBLE, firstVisibleRow + sendMessage(SCI_LINESONSCREEN)));
    return {int(sendMessage(SCI_DOCLINEFROMVISIBLE, firstVisibleRow)), std::min(lastLine, lineCount() - 1)};
}

std::vector<int> TextView::getLinesInArea(const QRect& area) const
{
    const long firstVisibleRow = sendMessage(SCI_GETFIRSTVISIBLELINE);
    const int lineHeight = getLineHeight();
    std::vector<int> lines;
    for (long row = firstVisibleRow + std::max(area.top(), 0) / lineHeight;
         row <= firstVisibleRow + area.bottom() / lineHeight; ++row) {
        const auto line = int(sendMessage(SCI_DOCLINEFROMVISIBLE, row));
        if (line < lineCount() && sendMessage(SCI_GETLINEVISIBLE, line) != 0 &&
            (lines.empty() || lines.back() != line))
            lines.push_back(line);
    }
    return lines;
}

bool TextView::isCaretInView(int height) const
{
    const int top = mapOffsetToPoint(caretOffset()).y();
    return top >= 0 && top + getLineHeight() <= height;
}

void TextView::scrollDownToCaret()
{
    const long visibleRowCount = viewport()->height() / getLineHeight();
    const long excessRowCount = mapOffsetToPoint(caretOffset()).y() / getLineHeight() + 1 - visibleRowCount;
    // After more than a small shift, the lines that follow the caret are shown too.
    if (excessRowCount > 0)
        sendMessage(SCI_LINESCROLL, 0, excessRowCount + (excessRowCount > 1 ? visibleRowCount / 2 : 0));
}

void TextView::setSelection(long anchor, long caret)
{
    const int line = getLineIndex(caret);
    sendMessage(SCI_ENSUREVISIBLE, line);
    const auto [firstLine, lastLine] = getVisibleLineRange();
    sendMessage(SCI_SETXOFFSET, 0);
    sendMessage(SCI_SETSEL, anchor, caret);
    sendMessage(SCI_CHOOSECARETX);
    if (line < firstLine || line > lastLine)
        sendMessage(SCI_VERTICALCENTRECARET);
}

std::vector<TextView::Selection> TextView::getSelections() const
{
    std::vector<Selection> selections(sendMessage(SCI_GETSELECTIONS));
    for (long index = 0; index < std::ssize(selections); ++index)
        selections[index] = {sendMessage(SCI_GETSELECTIONNANCHOR, index),
                             sendMessage(SCI_GETSELECTIONNCARET, index)};
    std::ranges::sort(selections, {}, &Selection::start);
    return selections;
}

void TextView::setSelections(const std::vector<Selection>& selections)
{
    sendMessage(SCI_CLEARSELECTIONS); // Also ends a rectangular selection.
    for (const Selection& selection : selections)
        sendMessage(&selection == selections.data() ? SCI_SETSELECTION : SCI_ADDSELECTION, selection.caret,
                    selection.anchor);
    sendMessage(SCI_CHOOSECARETX);
    sendMessage(SCI_SCROLLCARET);
}

void TextView::applyEdit(const TextEdit& edit)
{
    sendMessage(SCI_SETTARGETRANGE, edit.offset, edit.offset + edit.removed.size());
    sendText(SCI_REPLACETARGET, edit.inserted.size(), edit.inserted);
}

void TextView::applyEdits(const std::vector<TextEdit>& edits, long baseOffset)
{
    for (const TextEdit& edit : edits) {
        applyEdit({baseOffset + edit.offset, edit.removed, edit.inserted});
        baseOffset += edit.inserted.size() - edit.removed.size();
    }
}

QPoint TextView::mapOffsetToPoint(long offset) const
{
    return {int(sendMessage(SCI_POINTXFROMPOSITION, 0, offset)),
            int(sendMessage(SCI_POINTYFROMPOSITION, 0, offset))};
}

int TextView::getMarginsWidth() const
{
    return int(sendMessage(SCI_GETMARGINWIDTHN, 0) + sendMessage(SCI_GETMARGINWIDTHN, 1) +
               sendMessage(SCI_GETMARGINWIDTHN, 2));
}

QFont TextView::getCodeFont() const
{
    QFont font = getSystemCodeFont();
    font.setPointSize(getCodePointSize() + int(sendMessage(SCI_GETZOOM)));
    return font;
}

void TextView::fillIndicator(int indicator, long start, long end)
{
    sendMessage(SCI_SETINDICATORCURRENT, indicator);
    sendMessage(SCI_INDICATORFILLRANGE, start, end - start);
}

void TextView::clearIndicator(int indicator)
{
    sendMessage(SCI_SETINDICATORCURRENT, indicator);
    sendMessage(SCI_INDICATORCLEARRANGE, 0, length());
}

// NOLINTEND(readability-make-member-function-const)

QByteArray normalizeLineBreaks(QByteArray text)
{
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

} // namespace lampwork
