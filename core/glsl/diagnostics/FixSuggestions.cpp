#include "core/glsl/diagnostics/FixSuggestions.h"

#include "core/base/Translate.h"
#include "core/glsl/diagnostics/QuickFixes.h"
#include "core/glsl/diagnostics/SemanticSuggestions.h"

namespace lampwork::glsl {
namespace {

bool isOnSameLine(const CodeToken& left, const CodeToken& right)
{
    return left.origin.file == right.origin.file && left.origin.line == right.origin.line;
}

FixSuggestion describeSyntaxError(const SyntaxError& error, const StageTokens& tokens)
{
    const TokenSpan code = tokens.code;
    const CodeToken& next = code[std::min(error.token, code.size() - 1)];
    const CodeToken& previous = code[error.token == 0 ? 0 : error.token - 1];
    const bool isAtLineEnd = error.token == code.size() || !isOnSameLine(previous, next);
    if (error.kind == SyntaxErrorKind::KeywordAsName)
        return {describeReservedWord(next.text)};
    if (error.kind == SyntaxErrorKind::UnclosedBracket && !code[error.openingToken].origin.isGenerated()) {
        const CodeToken& bracket = code[error.openingToken];
        const bool isMissingHere = bracket != "{" && isOneOf(next.text, {";", "{"});
        return FixSuggestion::fromCitation(
            {Tr::tr("the '%1' at line %2 is never closed").arg(toString(bracket.text)), tokens.locate(bracket)},
            isMissingHere ? createInsertFix(tokens, error.token - 1, bracket == "(" ? ")" : "]") : QuickFixes());
    }
    if (previous.origin.isGenerated())
        return {};

    // The driver reports these at the next token, which can be many lines or a whole file later.
    if (error.kind == SyntaxErrorKind::MissingName || error.kind == SyntaxErrorKind::MissingExpression) {
        const QString text = error.kind == SyntaxErrorKind::MissingName
                                 ? Tr::tr("expected an identifier after '%1'")
                                 : Tr::tr("expected an expression after '%1'");
        if (error.kind == SyntaxErrorKind::MissingExpression && isOneOf(previous.text, {";", "{", "}"}))
            return {};
        return {text.arg(tokens.getUserName(previous.text)),
                {},
                isAtLineEnd ? std::optional(tokens.locate(previous)) : std::nullopt};
    }
    if (error.kind != SyntaxErrorKind::MissingToken)
        return {};
    const QuickFixes insertion = createInsertFix(tokens, &previous - code.data(), error.expected);
    if (error.expected == ";" && previous == "}")
        return FixSuggestion::fromCitation(
            {Tr::tr("a semicolon seems to be missing after the '}' at line %1"), tokens.locate(previous)},
            insertion);
    if (error.expected == ";" && isAtLineEnd)
        return FixSuggestion::fromCitation(
            {Tr::tr("a semicolon seems to be missing at the end of line %1"), tokens.locate(previous)}, insertion);
    if (next.kind != TokenKind::Symbol && isOneOf(error.expected, {";", ")", "]"}))
        return {Tr::tr("a semicolon, comma or operator seems to be missing before '%1'")
                    .arg(tokens.getUserName(next.text)),
                error.expected == ";" ? insertion : QuickFixes()};
    return {Tr::tr("a '%1' seems to be missing after '%2'")
                .arg(toString(error.expected), tokens.getUserName(previous.text)),
            insertion};
}

/// A misspelled type or keyword, and a reserved name, are syntax errors to a driver but parse here.
FixSuggestion suggestSyntaxFix(const TranslationUnit& unit, size_t tokenIndex)
{
    const TokenSpan code = unit.tokens.code;
    for (const SemanticError& error : unit.errors) {
        const size_t token = error.node->token();
        const bool isAtError = token == tokenIndex && (error.node->kind == NodeKind::TypeSpecifier ||
                                                       error.kind == SemanticErrorKind::ReservedName);
        const bool precedesError = token + 1 == tokenIndex && error.kind == SemanticErrorKind::UndeclaredName &&
                                   isOnSameLine(code[token], code[tokenIndex]);
        if (isAtError || precedesError)
            if (FixSuggestion suggestion = describeSemanticError(error, unit); !suggestion.text.isEmpty())
                return suggestion;
    }
    return unit.tree.errors.empty() ? FixSuggestion() : describeSyntaxError(unit.tree.errors.front(), unit.tokens);
}

/// Drivers report an error at the start of its expression or statement, or at its operator. Returns the first error
/// in the full expression or simple statement at `tokenIndex`, or else on its line.
const SemanticError* findSemanticError(const TranslationUnit& unit, size_t tokenIndex)
{
    const Node* scope = &findInnermostNode(unit.tree.root(), tokenIndex);
    while (scope->parent() && (scope->parent()->isExpression() || scope->kind == NodeKind::TypeSpecifier))
        scope = scope->parent();
    const bool isSimple = scope->isExpression() || scope->kind == NodeKind::Declarator ||
                          scope->kind == NodeKind::Declaration || scope->kind == NodeKind::Return;
    auto found = std::ranges::find_if(
        unit.errors, [&](const SemanticError& error) { return isSimple && scope->contains(*error.node); });
    if (found == unit.errors.end())
        found = std::ranges::find_if(unit.errors, [&](const SemanticError& error) {
            return error.node->token() < unit.tokens.code.size() &&
                   isOnSameLine(unit.tokens.code[error.node->token()], unit.tokens.code[tokenIndex]);
        });
    return found == unit.errors.end() ? nullptr : &*found;
}

} // namespace

FixSuggestion suggestFix(const LogEntry& error, const TranslationUnit& unit, size_t tokenIndex)
{
    if (error.message.contains("syntax error", Qt::CaseInsensitive) || error.message.contains("parse error"))
        return suggestSyntaxFix(unit, tokenIndex);

    const SemanticError* cause = findSemanticError(unit, tokenIndex);
    FixSuggestion suggestion =
        cause && error.candidates.empty() ? describeSemanticError(*cause, unit) : FixSuggestion();
    // Only the generated call of `mainImage` can have no matching overload outside the user's text.
    if (cause && cause->kind == SemanticErrorKind::NoMatchingOverload && unit.isGenerated(*cause->node))
        suggestion.location = unit.locateMain();
    if (!error.candidates.empty()) {
        constexpr int maxCandidateCount = 4;
        suggestion.text =
            Tr::tr("available overloads: %1").arg(error.candidates.mid(0, maxCandidateCount).join(", ")) +
            (error.candidates.size() > maxCandidateCount ? ", \u2026" : "");
    }
    return suggestion;
}

} // namespace lampwork::glsl
