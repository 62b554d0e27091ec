#pragma once

#include "core/base/TextEdit.h"

#include <Qsci/qsciscintillabase.h>

namespace lampwork {

/// Scintilla with typed wrappers for its most used messages. Offsets are in bytes, and lines are 0-based.
class TextView : public QsciScintillaBase {
public:
    struct Selection {
        long anchor = 0;
        long caret = 0;

        long start() const { return std::min(anchor, caret); }
        long end() const { return std::max(anchor, caret); }
    };

    explicit TextView(QWidget* parent = nullptr);

    long sendMessage(unsigned message, long wParam = 0, long lParam = 0) const;
    long sendText(unsigned message, long wParam, const QByteArray& text) const;
    void sendColor(unsigned message, long wParam, const QColor& color) const;

    long length() const { return sendMessage(SCI_GETLENGTH); }
    QByteArray text() const { return getTextRange(0, length()); }
    QByteArray getTextRange(long start, long end) const;
    QByteArray getLineText(int line) const { return getTextRange(getLineStart(line), getLineEnd(line)); }
    QByteArray selectedText() const { return getTextRange(selectionStart(), selectionEnd()); }
    /// Returns the identifier or keyword that contains or adjoins `offset`.
    QByteArray getWord(long offset) const { return getTextRange(getWordStart(offset), getWordEnd(offset)); }
    long getWordStart(long offset) const { return sendMessage(SCI_WORDSTARTPOSITION, offset, 1); }
    long getWordEnd(long offset) const { return sendMessage(SCI_WORDENDPOSITION, offset, 1); }
    char getCharacter(long offset) const { return char(sendMessage(SCI_GETCHARAT, offset)); }

    int lineCount() const { return int(sendMessage(SCI_GETLINECOUNT)); }
    int getLineIndex(long offset) const { return int(sendMessage(SCI_LINEFROMPOSITION, offset)); }
    long getLineStart(int line) const { return sendMessage(SCI_POSITIONFROMLINE, line); }
    long getLineEnd(int line) const { return sendMessage(SCI_GETLINEENDPOSITION, line); }
    long getIndentEnd(int line) const { return sendMessage(SCI_GETLINEINDENTPOSITION, line); }
    /// In characters, 0-based.
    int getColumnIndex(long offset) const
    {
        return int(sendMessage(SCI_COUNTCHARACTERS, getLineStart(getLineIndex(offset)), offset));
    }
    /// The inverse of getLineIndex() and getColumnIndex(). `column` is clamped to the end of the line.
    long getOffset(int line, int column) const;
    int getLineHeight() const { return int(sendMessage(SCI_TEXTHEIGHT)); }
    /// Returns the first and last line visible in the viewport.
    std::pair<int, int> getVisibleLineRange() const;

    /// Returns the unfolded lines that intersect `area`, a viewport rectangle.
    std::vector<int> getLinesInArea(const QRect& area) const;
    /// Whether the caret is within the top `height` pixels of the viewport.
    bool isCaretInView(int height) const;
    /// Scrolls down if the caret is below the viewport.
    void scrollDownToCaret();

    long caretOffset() const { return sendMessage(SCI_GETCURRENTPOS); }
    long selectionStart() const { return sendMessage(SCI_GETSELECTIONSTART); }
    long selectionEnd() const { return sendMessage(SCI_GETSELECTIONEND); }
    /// Unfolds the line of `caret`, and centers it in the viewport if it was not visible.
    void setSelection(long anchor, long caret);
    bool hasMultipleCursors() const { return sendMessage(SCI_GETSELECTIONS) > 1; }
    /// Sorted by offset. The other functions for the caret and the selection apply to the main one.
    std::vector<Selection> getSelections() const;
    /// The last of `selections`, which must not be empty, becomes the main one.
    void setSelections(const std::vector<Selection>& selections);
    void applyEdit(const TextEdit& edit);
    /// `edits` must be sorted and disjoint. Their offsets are relative to `baseOffset` in the unedited text.
    void applyEdits(const std::vector<TextEdit>& edits, long baseOffset = 0);

    /// Returns the top left of the character at `offset`, in viewport coordinates.
    QPoint mapOffsetToPoint(long offset) const;
    /// Returns the offset of the character at `point`, in viewport coordinates, or -1.
    long mapPointToOffset(QPoint point) const
    {
        return sendMessage(SCI_CHARPOSITIONFROMPOINTCLOSE, point.x(), point.y());
    }
    int getMarginsWidth() const;
    /// Includes the zoom.
    QFont getCodeFont() const;

    void fillIndicator(int indicator, long start, long end);
    void clearIndicator(int indicator);

    static constexpr int errorIndicator = 8;
    static constexpr int warningIndicator = 9;
    static constexpr int matchIndicator = 10;
    static constexpr int linkIndicator = 12;
};

/// Replaces each CR LF and each CR with LF.
QByteArray normalizeLineBreaks(QByteArray text);

} // namespace lampwork
