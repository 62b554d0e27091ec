#pragma once

// The GLSL types that OpenGL reports for a program's uniforms and attributes.

#include <epoxy/gl.h>

#include <optional>

namespace lampwork::gl {

enum class ScalarType { Float, Double, Int, Uint, Bool };

struct NumericType {
    ScalarType scalar;
    int rowCount;
    int columnCount;

    int getComponentCount() const { return rowCount * columnCount; }
    size_t getScalarSize() const { return scalar == ScalarType::Double ? 8 : 4; }
};

/// What a sampler type requires of its texture.
struct SamplerType {
    GLenum shadowTarget = 0; ///< The texture target of a shadow sampler; 0 for any other sampler.
    bool isCube = false;
    ScalarType scalar = ScalarType::Float; ///< Distinguished for 2D and cube samplers.
};

/// Returns nullopt if `type` is a sampler or another opaque type.
std::optional<NumericType> findNumericType(GLenum type);
SamplerType describeSamplerType(GLenum type);
bool isImageType(GLenum type);

} // namespace lampwork::gl
