#include "core/session/editing/FuzzyMatch.h"

#include <algorithm>

namespace lampwork {
namespace {

bool isWordStart(const QString& text, qsizetype index)
{
    return index == 0 || !text[index - 1].isLetterOrNumber() ||
           (text[index].isUpper() && text[index - 1].isLower());
}

/// Extends the best of `matches`, which are sorted by their last index, with the character at `index`.
std::optional<FuzzyMatch> extendBestMatch(const std::vector<FuzzyMatch>& matches, qsizetype index)
{
    constexpr int adjacencyBonus = 12;
    constexpr int gapPenalty = 2;
    const auto computeScore = [index](const FuzzyMatch& match) {
        return match.score + (match.indices.empty()               ? 0
                              : match.indices.back() + 1 == index ? adjacencyBonus
                                                                  : -gapPenalty);
    };
    const auto end = std::ranges::find_if(matches, [index](const FuzzyMatch& match) {
        return !match.indices.empty() && match.indices.back() >= index;
    });
    if (end == matches.begin())
        return std::nullopt;
    FuzzyMatch extended = *std::ranges::max_element(matches.begin(), end, {}, computeScore);
    extended.score = computeScore(extended);
    extended.indices.push_back(index);
    return extended;
}

} // namespace

std::optional<FuzzyMatch> findFuzzyMatch(const QString& pattern, const QString& text)
{
    constexpr int wordStartBonus = 10;
    std::vector<FuzzyMatch> matches(1);
    for (const QChar character : pattern) {
        if (character.isSpace())
            continue;
        std::vector<FuzzyMatch> longerMatches;
        for (qsizetype index = 0; (index = text.indexOf(character, index, Qt::CaseInsensitive)) >= 0; ++index)
            if (std::optional<FuzzyMatch> match = extendBestMatch(matches, index)) {
                match->score += isWordStart(text, index) ? wordStartBonus : 0;
                longerMatches.push_back(std::move(*match));
            }
        if (longerMatches.empty())
            return std::nullopt;
        matches = std::move(longerMatches);
    }
    return *std::ranges::max_element(matches, {}, &FuzzyMatch::score);
}

} // namespace lampwork
