#pragma once

#include "core/glsl/semantic/TranslationUnit.h"

namespace lampwork::glsl {

/// Returns a warning if the stage `geometry` cannot output a primitive, whatever its inputs are.
std::optional<Diagnostic> checkGeometryOutput(const TranslationUnit& geometry);

/// If `geometry` outputs lines or triangles and EndPrimitive() directly follows every EmitVertex(), returns the
/// last such EndPrimitive() statement; otherwise null.
const Node* findSingleVertexStripEnd(const TranslationUnit& geometry);

/// The number of vertices in one output primitive of `geometry`.
int countOutputPrimitiveVertices(const TranslationUnit& geometry);
/// Returns the first layout item that has one of `names`, or null.
const Node* findLayoutItem(const TranslationUnit& unit, std::initializer_list<std::string_view> names);
/// The location of the first call of a function that has one of `names`.
std::optional<Location> locateFirstCall(const TranslationUnit& unit, std::initializer_list<std::string_view> names);

} // namespace lampwork::glsl
