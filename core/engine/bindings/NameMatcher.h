#pragma once

#include <QHash>
#include <QSet>
#include <QStringList>

namespace lampwork {

/// The rules by which two identifiers are equivalent. All words are in lower case.
struct WordRules {
    QHash<QString, QStringList> abbreviations;
    QSet<QString> prefixes;     ///< Removed from the start of a name, as `u` is in `uTime`.
    QSet<QString> ignoredWords; ///< Removed anywhere, as `matrix` is in `viewMatrix`.
    /// If false, a prefix that only ignored words follow is removed too, so `uSampler` is equivalent to `map`.
    bool keepsLastPrefix = false;
};

/// Matches identifiers by their words, ignoring letter case, separators, prefixes, abbreviations and word order.
class NameMatcher {
public:
    /// `names` holds the names of each entry. `extraWords` are also recognized inside a name that has no
    /// separators.
    NameMatcher(WordRules rules, std::span<const QStringList> names, const QStringList& extraWords = {});

    /// Returns the words of `name` in lower case, with abbreviations expanded.
    QStringList splitName(const QString& name) const;
    /// Returns the indices of the entries that have a name equivalent to `words`, in ascending order.
    QList<size_t> findEntries(QStringList words) const;
    QList<size_t> findEntries(const QString& name) const;

private:
    QStringList splitCompoundWord(const QString& word) const;
    QString makeKey(QStringList words) const;

    WordRules m_rules;
    QSet<QString> m_vocabulary;
    QHash<QString, QList<size_t>> m_entriesByKey;
};

} // namespace lampwork
