#include "core/engine/bindings/NameMatcher.h"

namespace lampwork {
namespace {

/// Splits `name` at separators, digits and changes of case: `uMVPMatrix0` gives u, mvp, matrix and 0.
QStringList splitAtWordBoundaries(const QString& name)
{
    QStringList words;
    for (qsizetype i = 0; i < name.size(); ++i) {
        const QChar current = name[i];
        if (!current.isLetterOrNumber())
            continue;
        const QChar previous = i > 0 ? name[i - 1] : QChar('_');
        const bool precedesLowerCase = i + 1 < name.size() && name[i + 1].isLower();
        if (!previous.isLetterOrNumber() || previous.isDigit() != current.isDigit() ||
            (current.isUpper() && (previous.isLower() || precedesLowerCase)))
            words.emplace_back();
        words.back() += current.toLower();
    }
    return words;
}

} // namespace

NameMatcher::NameMatcher(WordRules rules, std::span<const QStringList> names, const QStringList& extraWords)
    : m_rules(std::move(rules)), m_vocabulary(extraWords.begin(), extraWords.end())
{
    m_vocabulary += m_rules.prefixes + m_rules.ignoredWords;
    for (const auto& [abbreviation, words] : m_rules.abbreviations.asKeyValueRange())
        m_vocabulary += QSet<QString>(words.begin(), words.end()) << abbreviation;
    for (const QString& name : names | std::views::join)
        for (const QString& word : splitAtWordBoundaries(name))
            m_vocabulary << word;
    for (size_t index = 0; index < names.size(); ++index)
        for (const QString& name : names[index])
            m_entriesByKey[makeKey(splitName(name))] << index;
}

QStringList NameMatcher::splitName(const QString& name) const
{
    QStringList words;
    for (const QString& compoundWord : splitAtWordBoundaries(name))
        for (const QString& word : splitCompoundWord(compoundWord))
            words += m_rules.abbreviations.value(word, {word});
    return words;
}

/// Splits `lightpos` into the fewest known words. Returns `word` itself if there is no such split.
QStringList NameMatcher::splitCompoundWord(const QString& word) const
{
    constexpr qsizetype maxCompoundLength = 48;
    if (word.size() > maxCompoundLength || m_vocabulary.contains(word))
        return {word};
    std::vector<QStringList> splitsByLength(word.size() + 1);
    for (qsizetype begin = 0; begin < word.size(); ++begin) {
        if (begin > 0 && splitsByLength[begin].isEmpty())
            continue;
        // Only the first word can be a single letter.
        for (qsizetype end = begin + (begin == 0 ? 1 : 2); end <= word.size(); ++end) {
            const QString part = QString::fromRawData(word.data() + begin, end - begin);
            QStringList& split = splitsByLength[end];
            if (m_vocabulary.contains(part) && (split.isEmpty() || split.size() > splitsByLength[begin].size() + 1))
                split = splitsByLength[begin] + QStringList(word.sliced(begin, end - begin));
        }
    }
    return splitsByLength.back().isEmpty() ? QStringList(word) : splitsByLength.back();
}

QString NameMatcher::makeKey(QStringList words) const
{
    const bool hasIgnoredWord =
        words.removeIf([&](const QString& word) { return m_rules.ignoredWords.contains(word); }) > 0;
    const int minWordCount = hasIgnoredWord && !m_rules.keepsLastPrefix ? 0 : 1;
    while (words.size() > minWordCount && m_rules.prefixes.contains(words.front()))
        words.removeFirst();
    // The order matters only in a name such as `modelToView`.
    if (!words.contains("to"))
        words.sort();
    return words.join(' ');
}

QList<size_t> NameMatcher::findEntries(QStringList words) const
{
    return m_entriesByKey.value(makeKey(std::move(words)));
}

QList<size_t> NameMatcher::findEntries(const QString& name) const
{
    const QList<size_t> indices = findEntries(splitName(name));
    // A capital letter may be inside a word, as in `ViewPOSition`.
    return indices.isEmpty() && !name.isLower() ? findEntries(splitName(name.toLower())) : indices;
}

} // namespace lampwork
