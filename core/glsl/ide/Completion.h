#pragma once

#include "core/glsl/ide/SourceAnalysis.h"

namespace lampwork::glsl::ide {

enum class CompletionKind { Keyword, Type, BuiltIn, Function, Variable, Uniform, Member, Macro };

struct Completion {
    QByteArray text;
    CompletionKind kind = CompletionKind::Keyword;
    QByteArray type; ///< Of a variable or member.
    QByteArray declaration;
    QString description;
    QByteArray insertedPrefix; ///< Inserted before `text`: the type of a bound name.
};

/// A name that the scene binds if a shader declares it.
struct BoundName {
    QByteArray name;
    Storage storage = Storage::Uniform; ///< Uniform, or In for an attribute.
    QByteArrayList types;               ///< The first is the usual one.
    QString description;
};

/// The names that are valid at `offset` and match the part of the word before it: prefix matches first, and within
/// each kind of match the nearest declarations first. Returns none in a comment and in a number. For the name in
/// a declaration, returns only those of `boundNames` that fit it. `analysis` must cover `offset`.
std::vector<Completion> findCompletions(const SourceAnalysis& analysis, qsizetype offset,
                                        std::span<const BoundName> boundNames = {});

inline constexpr size_t maxCompletionCount = 300;

} // namespace lampwork::glsl::ide
