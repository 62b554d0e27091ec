#include "core/session/editing/ProjectEdit.h"

#include "core/base/Translate.h"

namespace lampwork {
namespace {

std::unexpected<Diagnostic> makeOutdatedFailure(const QString& file)
{
    return makeFailure({file}, Tr::tr("the text has changed, so this edit no longer applies"));
}

/// Returns -1 if `text` has no such line, or if `edit` has no column and its text is not found.
qsizetype findEditOffset(const QByteArray& text, const SourceEdit& edit)
{
    qsizetype offset = 0;
    for (int line = 1; line < edit.location.line; ++line)
        if (offset = text.indexOf('\n', offset) + 1; offset == 0)
            return -1;
    if (edit.location.column == 0)
        return text.indexOf(edit.removed, offset);
    for (int column = 1; offset < text.size(); ++offset)
        if ((text[offset] & 0xC0) != 0x80 && column++ == edit.location.column)
            break;
    return offset;
}

void applySourceEdits(Document& document, SourceId id, std::span<const TextEdit> edits)
{
    // Separate edits keep the caret and the folds on their code, but each takes time linear in the text's length.
    constexpr size_t maxSeparateEditCount = 100;
    if (edits.size() > maxSeparateEditCount)
        return document.editSource(id, glsl::ide::mergeEdits(document.getSource(id).text, edits));
    for (const TextEdit& edit : edits | std::views::reverse)
        document.editSource(id, edit);
}

} // namespace

Result<void> applyProjectEdit(Document& document, const QString& undoText, const ProjectEdit& edit)
{
    std::map<SourceId, std::span<const TextEdit>> editsBySource;
    for (const auto& [file, edits] : edit.textEdits) {
        const Result<SourceId> id = document.openSource(file);
        if (!id)
            return std::unexpected(id.error());
        const QByteArray& text = document.getSource(*id).text;
        qsizetype end = 0;
        for (const TextEdit& textEdit : edits) {
            if (textEdit.offset < end || text.mid(textEdit.offset, textEdit.removed.size()) != textEdit.removed)
                return makeOutdatedFailure(file);
            end = textEdit.offset + textEdit.removed.size();
        }
        if (!std::ranges::all_of(edits, &TextEdit::isNoOp))
            editsBySource[*id] = edits;
    }
    if (editsBySource.empty() && (!edit.preset || *edit.preset == document.preset()))
        return {};
    document.undoStack().beginMacro(undoText);
    for (const auto& [id, edits] : editsBySource)
        applySourceEdits(document, id, edits);
    if (edit.preset)
        document.changePreset({}, [&](Preset& preset) { preset = *edit.preset; });
    document.undoStack().endMacro();
    return {};
}

Result<void> applyQuickFix(Document& document, const QuickFix& fix)
{
    ProjectEdit projectEdit;
    for (const SourceEdit& edit : fix.edits) {
        const Result<SourceId> id = document.openSource(edit.location.file);
        if (!id)
            return std::unexpected(id.error());
        projectEdit.textEdits[edit.location.file].push_back(
            {findEditOffset(document.getSource(*id).text, edit), edit.removed, edit.inserted});
    }
    for (std::vector<TextEdit>& edits : projectEdit.textEdits | std::views::values) {
        // A macro can repeat its argument.
        std::ranges::sort(edits, {}, &TextEdit::offset);
        edits.erase(std::ranges::unique(edits).begin(), edits.end());
    }
    return applyProjectEdit(document, fix.title, projectEdit);
}

} // namespace lampwork
