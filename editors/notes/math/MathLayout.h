#pragma once

#include "editors/notes/math/MathBox.h"

namespace lampwork::math {

/// Typesets `atoms`. In display style, fractions are full size and limits are above and below their operator.
Box layOutFormula(const AtomList& atoms, bool isDisplayStyle);

} // namespace lampwork::math
