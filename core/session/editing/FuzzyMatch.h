#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace lampwork {

struct FuzzyMatch {
    int score = 0;                  ///< Higher for matches that are adjacent or start words.
    std::vector<qsizetype> indices; ///< Of the matched characters.
};

/// Matches if `text` has the characters of `pattern` in order, ignoring case and the pattern's spaces.
std::optional<FuzzyMatch> findFuzzyMatch(const QString& pattern, const QString& text);

} // namespace lampwork
