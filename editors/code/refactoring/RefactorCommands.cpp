#include "editors/code/refactoring/RefactorCommands.h"

#include "core/base/Mnemonic.h"
#include "core/glsl/ide/LineEditing.h"
#include "core/glsl/ide/formatting/Formatter.h"
#include "core/glsl/syntax/Keywords.h"
#include "editors/code/CodePage.h"
#include "editors/code/assist/HelpText.h"
#include "editors/code/commands/LineCommands.h"
#include "editors/code/refactoring/RenamePopup.h"

#include <QMenu>

namespace lampwork {
namespace {

void showReasonAtCaret(const CodePage& page, const QString& reason)
{
    showToolTipAtCaret(page, "<qt>" + reason.toHtmlEscaped());
}

std::optional<glsl::ide::Entity> findEntityAtCaret(const CodePage& page, const ProjectWorkspace& workspace)
{
    const std::optional<SourceId> id = page.getSourceId();
    if (!id) {
        showReasonAtCaret(page, CodePage::tr("this stage has only a template; enable it first"));
        return std::nullopt;
    }
    const CodePane& pane = page.pane();
    const long offset = pane.getWordStart(pane.caretOffset());
    auto entity = glsl::ide::findEntity(
        workspace, {page.document().getSource(*id).getName(), offset, pane.getWord(pane.caretOffset())});
    const bool isKeyword = glsl::findKeyword(pane.getWord(pane.caretOffset()).constData()) != nullptr;
    if (entity && (entity->findDeclaration() || !isKeyword))
        return entity;
    showReasonAtCaret(page, CodePage::tr("place the cursor on the name of a symbol"));
    return std::nullopt;
}

std::vector<TextEdit> computePageFormatEdits(const CodePage& page)
{
    const QByteArray& text = page.pane().committedText();
    return glsl::ide::computeFormatEdits(text, glsl::ide::detectIndentUnit(text));
}

void applyFormatEdits(CodePage& page, const std::vector<TextEdit>& edits)
{
    // Separate edits keep the folds and the selection, but Scintilla takes long for very many.
    constexpr size_t maxSeparateEditCount = 5000;
    if (edits.empty())
        return showReasonAtCaret(page, CodePage::tr("the code is already formatted"));
    CodePane& pane = page.pane();
    page.document().undoStack().beginMacro(CodePage::tr("Format Code"));
    pane.runAsSingleEdit([&] {
        if (edits.size() <= maxSeparateEditCount)
            return pane.applyEdits(edits);
        const long caret = glsl::ide::mapOffset(pane.caretOffset(), edits);
        pane.applyEdit(glsl::ide::mergeEdits(pane.committedText(), edits));
        pane.setSelection(caret, caret);
    });
    page.document().undoStack().endMacro();
}

} // namespace

void startRename(CodePage& page)
{
    ProjectWorkspace workspace = createWorkspace(page.document().project());
    std::optional<glsl::ide::Entity> entity = findEntityAtCaret(page, workspace);
    if (!entity)
        return;
    if (const auto checked = glsl::ide::checkRenamable(*entity); !checked)
        return showReasonAtCaret(page, checked.error());
    new RenamePopup(page, std::move(workspace), std::move(*entity));
}

std::optional<std::pair<QString, SearchResults>> findReferences(CodePage& page)
{
    return findEntityAtCaret(page, createWorkspace(page.document().project()))
        .transform([](const glsl::ide::Entity& entity) {
            return std::pair(QString::fromUtf8(glsl::ide::getEntityName(entity)), listReferences(entity));
        });
}

bool addQuickFixActions(QMenu& menu, CodePage& page)
{
    CodePane& pane = page.pane();
    const QuickFixes fixes = pane.annotations().getQuickFixes(pane.getLineIndex(pane.caretOffset()));
    for (const QuickFix& fix : fixes)
        menu.addAction(escapeMnemonic(fix.title), &page, [&page, fix] {
            if (const Result<void> applied = applyQuickFix(page.document(), fix); !applied)
                showReasonAtCaret(page, applied.error().message);
        });
    return !fixes.empty();
}

void showQuickFixMenu(CodePage& page)
{
    CodePane& pane = page.pane();
    auto menu = std::make_unique<QMenu>(&pane);
    if (!addQuickFixActions(*menu, page))
        return showReasonAtCaret(page, CodePage::tr("there is no quick fix for this line"));
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setActiveAction(menu->actions().front());
    menu.release()->popup(
        pane.viewport()->mapToGlobal(pane.mapOffsetToPoint(pane.caretOffset()) + QPoint(0, pane.getLineHeight())));
}

void formatDocument(CodePage& page)
{
    applyFormatEdits(page, computePageFormatEdits(page));
}

void formatSelection(CodePage& page)
{
    const std::vector<std::pair<long, long>> ranges = getSelectedLineRanges(page.pane());
    std::vector<TextEdit> edits = computePageFormatEdits(page);
    std::erase_if(edits, [&](const TextEdit& edit) {
        const auto range = std::ranges::lower_bound(ranges, edit.offset, {}, &std::pair<long, long>::second);
        return range == ranges.end() || edit.offset < range->first;
    });
    applyFormatEdits(page, edits);
}

} // namespace lampwork
