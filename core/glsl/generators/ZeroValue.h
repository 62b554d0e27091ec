#pragma once

#include "core/glsl/semantic/Symbol.h"

#include <functional>

namespace lampwork::glsl {

using StructNamer = std::function<QByteArray(const Symbol& anonymousStruct)>;

/// The number of constructors in the zero value of `type`, or an upper bound on it. Returns 0 if `type` has no zero
/// value or is nested deeper than limits::nestingDepth.
qint64 measureZeroValue(const Type& type);

/// Returns a constructor expression in which every scalar is zero. measureZeroValue(type) must be positive.
QByteArray generateZeroValue(const Type& type, const StructNamer& nameStruct);

} // namespace lampwork::glsl
