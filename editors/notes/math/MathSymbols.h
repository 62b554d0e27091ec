#pragma once

#include "editors/notes/math/MathNode.h"

namespace lampwork::math {

/// Returns the atom of a command without arguments, such as `alpha`, `cdot`, `max` or `quad`.
std::optional<Atom> findSymbol(const QString& commandName);
/// Returns the atom of a character that is typed directly, such as `x`, `+` or `≤`.
Atom createCharacterAtom(const QString& character);

} // namespace lampwork::math
