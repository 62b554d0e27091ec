#include "editors/code/commands/LineCommands.h"

#include "core/glsl/ide/LineEditing.h"
#include "editors/code/view/SyntaxHighlighting.h"

#include <ranges>

namespace lampwork {
namespace {

void setLineIndentation(TextView& view, int line, const QByteArray& indentation)
{
    const TextEdit edit{view.getLineStart(line),
                        view.getTextRange(view.getLineStart(line), view.getIndentEnd(line)), indentation};
    if (!edit.isNoOp())
        view.applyEdit(edit);
}

void indentLine(TextView& view, int line)
{
    // Skip the text before the end of the previous function: it does not affect indentation and may be long.
    int firstLine = std::max(line - 1, 0);
    while (firstLine > 0 && (view.getCharacter(view.getLineStart(firstLine)) != '}' ||
                             isInComment(view, view.getLineStart(firstLine))))
        --firstLine;
    const long contextStart = view.getLineStart(firstLine);
    const bool usesTabs = view.sendMessage(TextView::SCI_GETUSETABS) != 0;
    const QByteArray indentUnit = usesTabs ? "\t" : QByteArray(view.sendMessage(TextView::SCI_GETINDENT), ' ');
    setLineIndentation(view, line,
                       glsl::ide::computeIndentation(view.getTextRange(contextStart, view.getLineEnd(line)),
                                                     view.getLineStart(line) - contextStart, indentUnit));
}

void indentCursorLines(TextView& view)
{
    std::vector<int> lines;
    for (const TextView::Selection& selection : view.getSelections())
        lines.push_back(view.getLineIndex(selection.caret));
    std::vector<TextView::Selection> carets;
    for (const int line : lines) {
        indentLine(view, line);
        carets.push_back({view.getIndentEnd(line), view.getIndentEnd(line)});
    }
    view.setSelections(carets);
}

} // namespace

void applyDetectedIndentation(TextView& view, const QByteArray& text)
{
    const QByteArray indentUnit = glsl::ide::detectIndentUnit(text);
    view.sendMessage(TextView::SCI_SETUSETABS, long(indentUnit == "\t"));
    view.sendMessage(TextView::SCI_SETINDENT, indentUnit == "\t" ? 0 : indentUnit.size());
}

void autoIndentLine(TextView& view, char typedCharacter)
{
    const int line = view.getLineIndex(view.caretOffset());
    if (view.hasMultipleCursors()) {
        if (typedCharacter == '\n')
            indentCursorLines(view);
    } else if (typedCharacter == '\n') {
        const bool isBetweenBraces =
            view.getCharacter(view.caretOffset() - 2) == '{' && view.getCharacter(view.caretOffset()) == '}';
        if (isBetweenBraces) {
            view.applyEdit({view.caretOffset(), {}, "\n"});
            indentLine(view, line + 1);
        }
        indentLine(view, line);
        if (view.getIndentEnd(line - 1) == view.getLineEnd(line - 1))
            setLineIndentation(view, line - 1, {});
        view.setSelection(view.getIndentEnd(line), view.getIndentEnd(line));
    } else if ((typedCharacter == '{' || typedCharacter == '}') &&
               view.getIndentEnd(line) == view.caretOffset() - 1) {
        indentLine(view, line);
        view.setSelection(view.getIndentEnd(line) + 1, view.getIndentEnd(line) + 1);
    }
}

std::vector<std::pair<long, long>> getSelectedLineRanges(const TextView& view)
{
    std::vector<std::pair<long, long>> ranges;
    for (const TextView::Selection& selection : view.getSelections()) {
        const long start = view.getLineStart(view.getLineIndex(selection.start()));
        const long end = view.getLineEnd(view.getLineIndex(std::max(selection.end() - 1, selection.start())));
        if (!ranges.empty() && start <= ranges.back().second + 1)
            ranges.back().second = end;
        else
            ranges.emplace_back(start, end);
    }
    return ranges;
}

void toggleComment(TextView& view)
{
    for (const auto& [start, end] : getSelectedLineRanges(view) | std::views::reverse) {
        const std::vector<TextEdit> edits = glsl::ide::toggleComments(view.getTextRange(start, end));
        const bool isCaretAtEnd = view.selectionStart() == end && !view.hasMultipleCursors();
        view.applyEdits(edits, start);
        if (isCaretAtEnd)
            view.sendMessage(TextView::SCI_GOTOPOS, view.getLineEnd(view.getLineIndex(start)));
    }
}

void duplicateLines(TextView& view)
{
    std::vector<TextEdit> copies;
    for (const auto& [start, end] : getSelectedLineRanges(view))
        copies.push_back({start, {}, view.getTextRange(start, end) + '\n'});
    std::vector<TextView::Selection> selections = view.getSelections();
    auto copy = copies.begin();
    long shift = 0;
    for (TextView::Selection& selection : selections) {
        for (; copy != copies.end() && copy->offset <= selection.start(); ++copy)
            shift += copy->inserted.size();
        selection = {selection.anchor + shift, selection.caret + shift};
    }
    view.applyEdits(copies);
    view.setSelections(selections);
}

void deleteLines(TextView& view)
{
    std::vector<TextEdit> removals;
    std::vector<TextView::Selection> carets;
    long shift = 0;
    for (const auto& [start, end] : getSelectedLineRanges(view)) {
        removals.push_back({start, view.getTextRange(start, std::min(end + 1, view.length())), {}});
        carets.push_back({start - shift, start - shift});
        shift += removals.back().removed.size();
    }
    view.applyEdits(removals);
    view.setSelections(carets);
}

} // namespace lampwork
