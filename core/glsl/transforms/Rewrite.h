#pragma once

#include "core/glsl/semantic/TranslationUnit.h"

namespace lampwork::glsl {

/// Token edits, given in any order by the indices that the tokens had at the start. At one index the order is: the
/// suffixes of wrapped ranges, insertions in call order, the prefixes of wrapped ranges, then a replacement.
class Rewrite {
public:
    void insertBefore(size_t index, QByteArray text);
    /// Wrapped ranges must nest. Of two equal ranges, the one that is wrapped later is outside.
    void wrap(TokenRange range, QByteArray prefix, QByteArray suffix);
    /// The new tokens take the origin of the first that they replace. Any edit strictly inside `range` is dropped.
    void replace(TokenRange range, QByteArray text);
    void replace(size_t index, QByteArray text) { replace({index, index + 1}, std::move(text)); }
    /// Records that messages show `compiledName` as `userName`, which must outlive the tokens.
    void addAlias(std::string_view userName, QByteArray compiledName);
    /// `extension` must outlive the Rewrite.
    void enableExtension(std::string_view extension) { m_extensions.push_back(extension); }

    bool isEmpty() const { return m_edits.empty() && m_extensions.empty(); }
    /// Applies the edits and clears them.
    void applyTo(StageTokens& tokens);

private:
    enum class EditKind { Suffix, Insertion, Prefix, Replacement };

    struct Edit {
        TokenRange range; ///< Empty unless it is a Replacement.
        EditKind kind;
        std::pair<qint64, qint64> order; ///< Among the edits of this kind at this index.
        QByteArray text;
    };

    std::vector<Edit> m_edits;
    std::vector<std::pair<std::string_view, QByteArray>> m_aliases;
    std::vector<std::string_view> m_extensions;
};

/// Returns the analysis of `unit` after `rewrite`; `unit` itself if `rewrite` is empty.
SharedUnit applyRewrite(SharedUnit unit, Rewrite& rewrite);

using SymbolNames = std::unordered_map<const Symbol*, QByteArray>;

/// Gives each symbol in `newNames` its new name, in its declarations and in every reference.
void renameSymbols(const TranslationUnit& unit, const SymbolNames& newNames, Rewrite& rewrite);
/// Makes `statements` run before each `return` of `function`, which returns void, and at its end.
void insertAtExits(const Node& function, const QByteArray& statements, Rewrite& rewrite);
/// Makes `statements` run first in `function`.
void insertAtEntry(const Node& function, const QByteArray& statements, Rewrite& rewrite);

} // namespace lampwork::glsl
