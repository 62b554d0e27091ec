#pragma once

#include <QtGlobal>

#include <span>
#include <string>
#include <string_view>

namespace lampwork::glsl {

enum class KeywordKind : quint8 {
    Statement, ///< Control flow, `struct` and `precision`.
    Literal,   ///< `true` and `false`.
    Qualifier,
    Type,
    Reserved, ///< Has no meaning, but cannot be an identifier.
};

struct Keyword {
    std::string name;
    KeywordKind kind = KeywordKind::Statement;
    int version = 110; ///< The first desktop GLSL version in which `name` cannot be an identifier.
};

std::span<const Keyword> getKeywords();
/// Returns null if `word` is an identifier in every GLSL version.
const Keyword* findKeyword(std::string_view word);

} // namespace lampwork::glsl
