#pragma once

#include "core/engine/bindings/Bindings.h"

namespace lampwork {

/// What is known about a uniform before the inference.
struct UniformSpaceInput {
    const UniformBinding* binding = nullptr;
    std::optional<CoordinateSpace> fixedSpace; ///< Absent if the space is to be inferred.
};

/// How a program uses a uniform.
struct UniformUsage {
    std::optional<CoordinateSpace>
        space;                     ///< That of the values that it is combined with, if any has a known space.
    int spaceClass = -1;           ///< Equal for uniforms that must be in the same space.
    std::optional<bool> isNegated; ///< In the first dot product that it is an operand of.
    bool isInDegrees = false;      ///< It is an argument of radians().
};

/// Follows the attributes and uniforms of `program` through its stages, and unifies the spaces of the operands of
/// each vector operation. The first constraint on a uniform wins. `inputs` and the result are parallel to
/// Program::uniforms. `overrides` binds the attributes. Evaluates a bounded number of nodes.
std::vector<UniformUsage> inferUniformUsage(const glsl::Program& program, std::span<const UniformSpaceInput> inputs,
                                            const UniformOverrides& overrides);

} // namespace lampwork
