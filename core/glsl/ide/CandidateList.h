#pragma once

#include "core/glsl/ide/Completion.h"

#include <unordered_set>

namespace lampwork::glsl::ide {

/// Collects the completions that match the typed text, without duplicates, and ranks them.
class CandidateList {
public:
    explicit CandidateList(std::string_view typedText) : m_typed(typedText.data(), qsizetype(typedText.size())) {}

    /// Adds `name` if one of its words starts with the typed text. Only the words that start at or before
    /// `maxMatchIndex` count. `createCompletion` is called only for a name that is added.
    template <class Factory>
    void add(std::string_view name, const Factory& createCompletion, qsizetype maxMatchIndex = 1024)
    {
        const QLatin1String text(name.data(), qsizetype(name.size()));
        qsizetype index = text.indexOf(m_typed, 0, Qt::CaseInsensitive);
        while (index > 0 && !startsWord(text, index))
            index = text.indexOf(m_typed, index + 1, Qt::CaseInsensitive);
        if (index < 0 || index > maxMatchIndex)
            return;
        std::vector<Completion>& rank = m_ranks[text == m_typed            ? 0
                                                : text.startsWith(m_typed) ? 1
                                                : index == 0               ? 2
                                                                           : 3];
        if (rank.size() >= maxCompletionCount || !m_names.emplace(name).second)
            return;
        // A name precedes those that it is a prefix of: iTime before iTimeDelta.
        const auto longer = std::ranges::find_if(
            m_typed.isEmpty() ? rank.end() : rank.begin(), rank.end(), [&](const Completion& other) {
                return other.text.size() > text.size() && other.text[text.size() - 1] == name.back() &&
                       other.text.startsWith(text);
            });
        rank.insert(longer, createCompletion())->text = toBytes(name);
    }

    std::vector<Completion> getBestMatches() const
    {
        return m_ranks | std::views::join | std::views::take(maxCompletionCount) | std::ranges::to<std::vector>();
    }

private:
    /// Whether a word of `name` starts at `index`, as `Frag` and `Coord` do in gl_FragCoord.
    static bool startsWord(QLatin1String name, qsizetype index)
    {
        const auto isUpper = [&](qsizetype i) { return QChar(name[i]).isUpper(); };
        const bool precedesLower = index + 1 < name.size() && QChar(name[index + 1]).isLower();
        return name[index - 1] == '_' || (isUpper(index) && (!isUpper(index - 1) || precedesLower));
    }

    QLatin1String m_typed;
    /// Exact matches, prefix matches, prefix matches in another case, and matches of a later word.
    std::array<std::vector<Completion>, 4> m_ranks;
    std::unordered_set<std::string> m_names;
};

} // namespace lampwork::glsl::ide
