#pragma once

#include "core/engine/bindings/Bindings.h"
#include "core/glsl/syntax/Node.h"

namespace lampwork {

/// An expression of the fragment stage whose value includes the color of one scene light.
struct LightRead {
    const glsl::Node* expression = nullptr; ///< A floating-point scalar or vector.
    const glsl::Node* lightIndex = nullptr; ///< Set if a variable selects the light from an array.
    bool includesAmbient = false;           ///< An earlier stage has combined the ambient color with it.
};

/// Finds where the fragment stage of `program` obtains the color of the first light of `semantic`: from its
/// uniform, or from an input that the preceding stage computes from that. The result is empty if a use has no such
/// expression, as when a struct is passed to a function.
std::vector<LightRead> findLightReads(const glsl::Program& program, const UniformOverrides& overrides,
                                      UniformSemantic semantic);

} // namespace lampwork
