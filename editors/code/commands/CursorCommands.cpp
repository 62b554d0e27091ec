#include "editors/code/commands/CursorCommands.h"

#include "editors/code/commands/LineCommands.h"

#include <QClipboard>
#include <QGuiApplication>

#include <ranges>

namespace lampwork {
namespace {

/// Scintilla takes time quadratic in the number of cursors for each key.
constexpr size_t maxCursorCount = 1000;

void addSelection(TextView& view, const TextView::Selection& selection)
{
    view.sendMessage(TextView::SCI_ENSUREVISIBLE, view.getLineIndex(selection.caret));
    view.sendMessage(TextView::SCI_ADDSELECTION, selection.caret, selection.anchor);
}

/// Returns false if there already is a selection.
bool selectWordAtCaret(TextView& view)
{
    if (view.selectionStart() != view.selectionEnd())
        return false;
    view.setSelection(view.getWordStart(view.caretOffset()), view.getWordEnd(view.caretOffset()));
    return true;
}

/// Adds the first `maxCount` occurrences of the main selection that follow it, wrapping around.
void addOccurrences(TextView& view, size_t maxCount)
{
    const long start = view.selectionStart();
    const long end = view.selectionEnd();
    const QByteArray pattern = view.selectedText();
    const std::vector<TextView::Selection> selections = view.getSelections();
    if (pattern.isEmpty() || selections.size() >= maxCursorCount)
        return;
    const bool isWord = view.getWordStart(end) == start && view.getWordEnd(start) == end;
    view.sendMessage(TextView::SCI_SETSEARCHFLAGS,
                     TextView::SCFIND_MATCHCASE | (isWord ? TextView::SCFIND_WHOLEWORD : 0));
    size_t remainingCount = std::min(maxCount, maxCursorCount - selections.size());
    for (auto [from, to] : {std::pair(end, view.length()), std::pair(0L, start)})
        while (remainingCount > 0) {
            view.sendMessage(TextView::SCI_SETTARGETRANGE, from, to);
            const long match = view.sendText(TextView::SCI_SEARCHINTARGET, pattern.size(), pattern);
            if (match < 0)
                break;
            from = match + pattern.size();
            if (std::ranges::none_of(
                    selections, [&](const auto& other) { return other.start() < from && match < other.end(); })) {
                addSelection(view, {match, from});
                --remainingCount;
            }
        }
}

bool hasSelectedText(const TextView& view)
{
    return std::ranges::any_of(view.getSelections(),
                               [](const auto& selection) { return selection.anchor != selection.caret; });
}

/// Replaces the selection with each index with `getText(index)`.
void replaceSelections(TextView& view, const std::function<QByteArray(qsizetype index)>& getText)
{
    std::vector<TextEdit> edits;
    std::vector<TextView::Selection> carets;
    long shift = 0;
    for (const TextView::Selection& selection : view.getSelections()) {
        edits.push_back(
            {selection.start(), view.getTextRange(selection.start(), selection.end()), getText(std::ssize(edits))});
        shift += edits.back().inserted.size() - edits.back().removed.size();
        carets.push_back({selection.end() + shift, selection.end() + shift});
    }
    view.applyEdits(edits);
    view.setSelections(carets);
}

} // namespace

void addNextOccurrence(TextView& view)
{
    if (!selectWordAtCaret(view))
        addOccurrences(view, 1);
    view.sendMessage(TextView::SCI_SCROLLCARET);
}

void selectAllOccurrences(TextView& view)
{
    selectWordAtCaret(view);
    const long mainIndex = view.sendMessage(TextView::SCI_GETMAINSELECTION);
    addOccurrences(view, maxCursorCount);
    view.sendMessage(TextView::SCI_SETMAINSELECTION, mainIndex);
}

void addCursorOnAdjacentLine(TextView& view, int lineDelta)
{
    const std::vector<TextView::Selection> selections = view.getSelections();
    const int line = view.getLineIndex((lineDelta < 0 ? selections.front() : selections.back()).caret) + lineDelta;
    if (line < 0 || line >= view.lineCount() || selections.size() >= maxCursorCount)
        return;
    // The first cursor gives the column, so that a short line does not move the later ones.
    const long column =
        view.sendMessage(TextView::SCI_GETCOLUMN, view.sendMessage(TextView::SCI_GETSELECTIONNCARET, 0));
    const long offset = view.sendMessage(TextView::SCI_FINDCOLUMN, line, column);
    addSelection(view, {offset, offset});
    view.sendMessage(TextView::SCI_SCROLLCARET);
}

void toggleCursor(TextView& view, long offset)
{
    std::vector<TextView::Selection> selections = view.getSelections();
    if (std::erase_if(selections, [offset](const auto& selection) {
            return offset >= selection.start() && offset <= selection.end();
        }) == 0)
        addSelection(view, {offset, offset});
    else if (!selections.empty())
        view.setSelections(selections);
}

void copySelections(TextView& view)
{
    if (!view.hasMultipleCursors()) {
        view.sendMessage(TextView::SCI_COPYALLOWLINE);
        return;
    }
    QByteArrayList texts;
    if (hasSelectedText(view)) {
        for (const TextView::Selection& selection : view.getSelections())
            texts << view.getTextRange(selection.start(), selection.end());
    } else {
        for (const auto& [start, end] : getSelectedLineRanges(view))
            texts << view.getTextRange(start, end);
        texts << QByteArray();
    }
    QGuiApplication::clipboard()->setText(QString::fromUtf8(texts.join('\n')));
}

void cutSelections(TextView& view)
{
    if (!view.hasMultipleCursors()) {
        view.sendMessage(hasSelectedText(view) ? TextView::SCI_CUT : TextView::SCI_LINECUT);
        return;
    }
    copySelections(view);
    if (hasSelectedText(view))
        replaceSelections(view, [](qsizetype) { return QByteArray(); });
    else
        deleteLines(view);
}

void pasteAtCursors(TextView& view)
{
    if (!view.hasMultipleCursors()) {
        view.sendMessage(TextView::SCI_PASTE);
        return;
    }
    const QByteArray text = normalizeLineBreaks(QGuiApplication::clipboard()->text().toUtf8());
    const QByteArrayList lines = (text.endsWith('\n') ? text.chopped(1) : text).split('\n');
    const bool isLinePerCursor = lines.size() == view.sendMessage(TextView::SCI_GETSELECTIONS);
    if (!text.isEmpty())
        replaceSelections(view, [&](qsizetype index) { return isLinePerCursor ? lines[index] : text; });
}

} // namespace lampwork
