#include "editors/code/commands/LiteralCommands.h"

#include "core/glsl/ide/NewUniform.h"
#include "editors/code/CodePage.h"
#include "editors/code/assist/HelpText.h"
#include "editors/code/view/SyntaxHighlighting.h"
#include "editors/inspector/controls/ColorPopup.h"

namespace lampwork {
namespace {

template <class Finder>
auto findInLine(const CodePane& pane, long offset, const Finder& findLiteral)
{
    const int line = pane.getLineIndex(offset);
    auto literal =
        findLiteral(glsl::ide::TokenizedSource(pane.getLineText(line)), offset - pane.getLineStart(line));
    if (literal)
        literal->offset += pane.getLineStart(line);
    return literal && !isInComment(pane, literal->offset) ? literal : std::nullopt;
}

} // namespace

LiveEdit::LiveEdit(CodePage& page, long offset, QByteArray text)
    : m_page(page), m_document(&page.document()), m_offset(offset), m_originalText(std::move(text)),
      m_text(m_originalText), m_initialUndoIndex(m_document->undoStack().index()),
      m_lastUndoIndex(m_initialUndoIndex)
{
    m_document->beginGesture();
}

LiveEdit::~LiveEdit()
{
    if (m_document)
        m_document->endGesture();
}

void LiveEdit::setText(const QByteArray& text)
{
    CodePane& pane = m_page.pane();
    if (text == m_text || m_document->undoStack().index() != m_lastUndoIndex ||
        pane.committedText().mid(m_offset, m_text.size()) != m_text)
        return;
    pane.runAsSingleEdit([&] {
        pane.applyEdit({m_offset, m_text, text});
        pane.sendMessage(CodePane::SCI_SETEMPTYSELECTION, m_offset + text.size());
    });
    m_text = text;
    m_lastUndoIndex = m_document->undoStack().index();
}

void LiveEdit::cancel()
{
    if (m_document->undoStack().index() != m_lastUndoIndex)
        return;
    m_document->undoStack().setIndex(m_initialUndoIndex);
    m_lastUndoIndex = m_initialUndoIndex;
    m_text = m_originalText;
}

std::optional<glsl::ide::NumberLiteral> findNumberInLine(const CodePage& page, long offset)
{
    return findInLine(page.pane(), offset, glsl::ide::findNumberLiteral);
}

std::optional<glsl::ide::VectorLiteral> findColorInLine(const CodePage& page, long offset)
{
    const std::optional<glsl::ide::VectorLiteral> literal =
        findInLine(page.pane(), offset, glsl::ide::findVectorLiteral);
    return literal && literal->isColor() ? literal : std::nullopt;
}

void stepNumber(CodePage& page, int stepCount)
{
    if (const std::optional<glsl::ide::NumberLiteral> number = findNumberInLine(page, page.pane().caretOffset()))
        LiveEdit(page, number->offset, number->text).setText(number->formatAfterSteps(stepCount, false));
    else
        showToolTipAtCaret(page, CodePage::tr("place the cursor on a numeric literal"));
}

void showColorPicker(CodePage& page)
{
    const auto found = glsl::ide::findVectorLiteral(glsl::ide::TokenizedSource(page.pane().committedText()),
                                                    page.pane().caretOffset());
    if (!found || !found->isColor()) {
        showToolTipAtCaret(page, CodePage::tr("place the cursor on a vec3 or vec4 of non-negative literals"));
        return;
    }
    const auto edit = std::make_shared<LiveEdit>(page, found->offset, found->text);
    const auto currentColor =
        std::make_shared<NumberList>(found->components.begin(), found->components.begin() + 3);
    const auto applyColor = [edit, currentColor, literal = *found](const NumberList& rgb) {
        *currentColor = rgb;
        NumberList color = literal.components; // Preserves the alpha of a vec4.
        std::ranges::copy(rgb, color.begin());
        color == literal.components ? edit->cancel() : edit->setText(literal.formatWithColor(color));
    };
    CodePane& pane = page.pane();
    auto* popup = new ColorPopup(page.document(), {[currentColor] { return *currentColor; }, applyColor}, &page);
    popup->showNextToWidget(pane);
    showPopupAtOffset(*popup, pane, found->offset);
}

void extractUniform(CodePage& page)
{
    CodePane& pane = page.pane();
    // Uniforms are shared by name, so identifiers in the other stages are reserved too.
    std::set<std::string_view> identifiers;
    for (const auto& [id, source] : page.document().project().sources)
        for (const glsl::Token& token : glsl::tokenizeText(source.text))
            identifiers.insert(token.text);
    const auto isNameUsed = [&identifiers](const QByteArray& name) {
        return identifiers.contains(name.constData());
    };
    const auto extraction = glsl::ide::extractUniform(page.getEditedSource(), pane.selectionStart(), isNameUsed);
    if (!extraction) {
        showToolTipAtCaret(page, extraction.error());
        return;
    }
    pane.runAsSingleEdit([&] {
        for (const TextEdit& edit : extraction->edits)
            pane.applyEdit(edit);
    });
    pane.beginNameEditing(extraction->nameOffsets, extraction->name.size());
}

} // namespace lampwork
