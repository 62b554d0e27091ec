#pragma once

#include "core/glsl/ide/LanguageProfile.h"

#include <QByteArrayList>

namespace lampwork::glsl::ide {

/// A declaration for display.
struct Signature {
    QByteArray head;         ///< Up to the parameters; all of the text if it is not callable.
    bool isCallable = false; ///< A function, a constructor or a function-like macro.
    QByteArrayList parameters;
    QByteArray tail; ///< The body of a macro.

    /// Such as `uniform vec3 lightDir[3]` or `float fog(float distance)`.
    QByteArray format() const;
    bool operator==(const Signature&) const = default;
};

/// `symbol` is built in or belongs to `unit`.
Signature createSignature(const Symbol& symbol, const TranslationUnit& unit);
Signature createConstructorSignature(const Symbol& structure, const TranslationUnit& unit);
Signature createMacroSignature(const MacroDefinition& definition);

/// The overloads of `function` that `profile` has, in terms of `T`, `iT`, `uT` and `bT`. Those for doubles are left
/// out. Returns none if the overloads do not follow that pattern.
std::vector<Signature> createGenericSignatures(const BuiltIn& function, const LanguageProfile& profile);
/// The overloads of `function` that `profile` has, except those for doubles; the first if that leaves none.
std::vector<const Symbol*> getCommonOverloads(const BuiltIn& function, const LanguageProfile& profile);
/// Explains the generic types in `signatures`. Returns an empty text if they have none.
QString explainGenericTypes(std::span<const Signature> signatures);

/// The comment after or above the declaration whose name is at `origin`.
QString getDocumentation(const SourceAnalysis& analysis, const TokenOrigin& origin);
/// The comment of a user's symbol, or the table's description of a built-in one.
QString getDocumentation(const SourceAnalysis& analysis, const Symbol& symbol);

} // namespace lampwork::glsl::ide
