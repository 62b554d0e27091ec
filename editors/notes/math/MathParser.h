#pragma once

#include "editors/notes/math/MathNode.h"

#include <expected>

namespace lampwork::math {

inline constexpr int maxNestingDepth = 32;
inline constexpr int maxFormulaLength = 4000;

/// Parses `source`, a formula in the subset of TeX that docs/lessons.md lists. The error is a translated message.
std::expected<AtomList, QString> parseFormula(const QString& source);

} // namespace lampwork::math
