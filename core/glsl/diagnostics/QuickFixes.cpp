#include "core/glsl/diagnostics/QuickFixes.h"

#include "core/base/Translate.h"

namespace lampwork::glsl {
namespace {

/// The tokens of the user's text from `origin` to the end of its line, without comments. They point into `text`.
std::vector<Token> tokenizeRestOfLine(const StageTokens& tokens, const TokenOrigin& origin, QByteArray& text)
{
    constexpr qsizetype maxLength = 256;
    text = tokens.files[origin.file].text.mid(origin.offset, maxLength);
    std::vector<Token> written = tokenizeText(text);
    std::erase_if(written, [](const Token& token) { return token.line > 1 || token.kind == TokenKind::Comment; });
    return written;
}

/// The length of `token` in the user's text, which is that of the name for a macro without arguments.
std::optional<qsizetype> findWrittenLength(const StageTokens& tokens, const CodeToken& token)
{
    if (token.origin.isGenerated())
        return std::nullopt;
    QByteArray text;
    const std::vector<Token> written = tokenizeRestOfLine(tokens, token.origin, text);
    if (written.empty() || (token.isFromMacro ? written.size() > 1 && written[1] == "("
                                              : toString(written[0].text) != tokens.getUserName(token.text)))
        return std::nullopt;
    return written[0].text.size();
}

bool isOneBalancedOperand(const QByteArray& text)
{
    int depth = 0;
    for (const Token& token : tokenizeText(text)) {
        depth += getNestingDelta({token.text});
        if (depth < 0 || (depth == 0 && token == ","))
            return false;
    }
    return depth == 0;
}

QuickFixes createFix(const QString& title, std::optional<SourceEdit> edit, QByteArray inserted)
{
    if (!edit)
        return {};
    edit->inserted = std::move(inserted);
    return {{title, {std::move(*edit)}}};
}

std::optional<SourceEdit> findWrittenName(const StageTokens& tokens, size_t tokenIndex)
{
    return tokenIndex >= tokens.code.size() || tokens.code[tokenIndex].isFromMacro
               ? std::nullopt
               : findWrittenText(tokens, {tokenIndex, tokenIndex + 1});
}

} // namespace

std::optional<SourceEdit> findWrittenText(const StageTokens& tokens, TokenRange range)
{
    if (range.empty() || range.end > tokens.code.size())
        return std::nullopt;
    const CodeToken& first = tokens.code[range.begin];
    const CodeToken& last = tokens.code[range.end - 1];
    const auto isInSameMacro = [&](const CodeToken& token, size_t neighborIndex) {
        return token.isFromMacro && neighborIndex < tokens.code.size() &&
               tokens.code[neighborIndex].origin.file == token.origin.file &&
               tokens.code[neighborIndex].origin.offset == token.origin.offset;
    };
    const std::optional<qsizetype> lastLength = findWrittenLength(tokens, last);
    if (!lastLength || !findWrittenLength(tokens, first) || first.origin.file != last.origin.file ||
        first.origin.offset > last.origin.offset || isInSameMacro(first, range.begin - 1) ||
        isInSameMacro(last, range.end))
        return std::nullopt;
    const QByteArray text = tokens.files[first.origin.file].text.mid(
        first.origin.offset, last.origin.offset + *lastLength - first.origin.offset);
    const Location location = tokens.locate(first);
    // The ends of a longer range can be in different arguments of a macro.
    if (location.column == 0 || (&first != &last && !isOneBalancedOperand(text)))
        return std::nullopt;
    return SourceEdit{location, text, text};
}

QuickFixes createReplaceFix(const StageTokens& tokens, size_t tokenIndex, const QString& replacement)
{
    return createFix(Tr::tr("Change to '%1'").arg(replacement), findWrittenName(tokens, tokenIndex),
                     replacement.toUtf8());
}

QuickFixes createInsertFix(const StageTokens& tokens, size_t tokenIndex, std::string_view text)
{
    size_t begin = tokenIndex;
    while (begin > 0 && tokens.code[tokenIndex].isFromMacro &&
           tokens.code[begin - 1].origin.offset == tokens.code[tokenIndex].origin.offset)
        --begin;
    const std::optional<SourceEdit> edit = findWrittenText(tokens, {begin, tokenIndex + 1});
    return edit ? createFix(Tr::tr("Insert '%1'").arg(toString(text)), edit, edit->removed + toBytes(text))
                : QuickFixes();
}

QuickFixes createRewriteFix(const StageTokens& tokens, const Node& expression, const QString& format,
                            const std::vector<const Node*>& operands)
{
    constexpr qsizetype maxTitleLength = 40;
    // The last placeholder is replaced first, so that the text of an operand is never searched for an earlier one.
    QString text = format;
    QString abbreviated = format;
    for (size_t index = operands.size(); index-- > 0;) {
        const std::optional<SourceEdit> operand = findWrittenText(tokens, operands[index]->range());
        if (!operand)
            return {};
        const QString placeholder = '%' + QString::number(index + 1);
        text.replace(text.indexOf(placeholder), placeholder.size(), QString::fromUtf8(operand->removed));
        abbreviated.replace(placeholder, "\u2026");
    }
    return createFix(Tr::tr("Change to '%1'").arg(text.size() > maxTitleLength ? abbreviated : text.simplified()),
                     findWrittenText(tokens, expression.range()), text.toUtf8());
}

QuickFixes createRenameFix(const TranslationUnit& unit, const Symbol& symbol, const QString& newName)
{
    QuickFix fix{Tr::tr("Rename to '%1'").arg(newName)};
    for (const Node& node : unit.tree.nodes) {
        if (node.symbol != &symbol || node.text != symbol.name || unit.isGenerated(node))
            continue;
        std::optional<SourceEdit> edit = findWrittenName(unit.tokens, node.token());
        if (!edit)
            return {};
        edit->inserted = newName.toUtf8();
        fix.edits.push_back(std::move(*edit));
    }
    return fix.edits.empty() ? QuickFixes() : QuickFixes{fix};
}

QuickFixes createPrototypeFix(const TranslationUnit& unit, const Node& definition, const Node& use)
{
    const Node* caller = findAncestor(use, NodeKind::Function);
    if (!caller || definition.kind != NodeKind::Function)
        return {};
    const auto prototype =
        findWrittenText(unit.tokens, {definition.range().begin, definition.child(2).range().end});
    const auto anchor = findWrittenName(unit.tokens, caller->range().begin);
    if (!prototype || !anchor)
        return {};
    return createFix(Tr::tr("Declare '%1' earlier").arg(unit.tokens.getUserName(definition.text)), anchor,
                     prototype->removed + ";\n\n" + anchor->removed);
}

QuickFixes createVersionFix(const StageTokens& tokens, int version)
{
    const CodeToken& directive = tokens.directives.front();
    // A declared version that is high enough has been lowered to the driver's.
    if (directive.origin.isGenerated() || tokens.isEs() || tokens.declaredVersion >= version)
        return {};
    const Location location = tokens.locate(directive);
    return createFix(Tr::tr("Change to '%1'").arg("#version " + QString::number(version)),
                     SourceEdit{{location.file, location.line}, QByteArray::number(tokens.declaredVersion)},
                     QByteArray::number(version));
}

} // namespace lampwork::glsl
