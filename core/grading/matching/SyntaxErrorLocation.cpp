#include "core/grading/matching/SyntaxErrorLocation.h"

#include "core/base/Translate.h"
#include "core/glsl/semantic/TranslationUnit.h"

namespace lampwork {
namespace {

/// The first closing bracket of `tokens` that has no partner, or else the last opening one; null if all match.
const glsl::CodeToken* findUnmatchedBracket(std::span<const glsl::CodeToken* const> tokens)
{
    constexpr std::string_view openers = "([{";
    constexpr std::string_view closers = ")]}";
    std::vector<const glsl::CodeToken*> openBrackets;
    for (const glsl::CodeToken* token : tokens) {
        const int delta = glsl::getNestingDelta(*token);
        if (delta > 0)
            openBrackets.push_back(token);
        if (delta >= 0)
            continue;
        if (openBrackets.empty())
            return token;
        if (openers.find(openBrackets.back()->text) != closers.find(token->text))
            return *openBrackets.back() == "{" ? token : openBrackets.back();
        openBrackets.pop_back();
    }
    return openBrackets.empty() ? nullptr : openBrackets.back();
}

std::optional<Diagnostic> relocateInUnit(const Diagnostic& error, const glsl::TranslationUnit& unit,
                                         const Candidate& candidate)
{
    const glsl::StageTokens& tokens = unit.tokens;
    const auto findSubmittedLocation = [&](const Location& location) -> std::optional<Location> {
        const LineOrigin* origin = candidate.findLineOrigin(location);
        return origin && !origin->isSolution && !origin->location.file.isEmpty() ? std::optional(origin->location)
                                                                                 : std::nullopt;
    };
    for (const CandidateRegion& region : candidate.regions) {
        std::vector<const glsl::CodeToken*> regionTokens;
        for (const glsl::CodeToken& token : tokens.code)
            if (token.origin.line > region.firstLine && token.origin.line < region.lastLine &&
                tokens.files[token.origin.file].name == region.path)
                regionTokens.push_back(&token);
        const glsl::CodeToken* bracket = findUnmatchedBracket(regionTokens);
        if (const auto location = bracket ? findSubmittedLocation(tokens.locate(*bracket)) : std::nullopt)
            return makeError(
                *location, Tr::tr("syntax error: '%1' has no matching bracket").arg(glsl::toString(bracket->text)));
    }
    if (findSubmittedLocation(error.location))
        return std::nullopt;
    const size_t errorToken = std::min(unit.tree.errors.front().token + 1, tokens.code.size());
    for (const glsl::CodeToken& token : std::span(tokens.code).first(errorToken) | std::views::reverse)
        if (const auto location = findSubmittedLocation({tokens.locate(token).file, token.origin.line}))
            return makeError(*location, Tr::tr("syntax error: the code is incomplete after '%1'; is a ';' missing?")
                                            .arg(glsl::toString(token.text)));
    return std::nullopt;
}

} // namespace

std::optional<Diagnostic> relocateSyntaxError(const Diagnostic& error, const FramePlan& plan,
                                              const Candidate& candidate)
{
    for (const PlannedDraw& draw : plan.draws)
        for (const std::optional<glsl::CompiledStage>& stage : draw.latestBuild->program.stages.items)
            if (const glsl::SharedUnit unit = stage && !draw.latestBuild->isValid ? stage->getUnit() : nullptr;
                unit && !unit->tree.errors.empty() &&
                std::ranges::contains(unit->tokens.files, error.location.file, &glsl::SourceFile::name))
                return relocateInUnit(error, *unit, candidate);
    return std::nullopt;
}

QString mapSuggestedLine(const Diagnostic& error, const Candidate& candidate)
{
    QString suggestion = error.suggestion;
    for (const LineCitation& citation : error.citations) {
        const LineOrigin* origin = candidate.findLineOrigin(citation.location);
        if (!origin || origin->location.file.isEmpty())
            return {};
        suggestion.replace(citation.formatText(), citation.format.arg(origin->location.line));
    }
    return suggestion;
}

} // namespace lampwork
