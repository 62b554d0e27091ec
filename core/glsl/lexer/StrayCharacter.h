#pragma once

#include <QString>

#include <string_view>

namespace lampwork::glsl {

/// Returns the error message for an invalid `token`. It names the first character and its likely replacement.
QString describeStrayCharacter(std::string_view token);
/// The operator that the stray character `token` is a typographic form of; empty if there is none.
QByteArray findAsciiOperator(std::string_view token);

} // namespace lampwork::glsl
