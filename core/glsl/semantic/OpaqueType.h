#pragma once

#include "core/glsl/semantic/Type.h"

namespace lampwork::glsl {

enum class TextureDimension { OneD, TwoD, ThreeD, Cube, Rectangle, Buffer, Multisample };

/// The parts of a sampler or image type, such as `usampler2DArray`.
struct OpaqueType {
    bool isImage = false;
    TextureDimension dimension = TextureDimension::TwoD;
    bool isArrayed = false;
    bool isShadow = false;
    BaseType componentType = BaseType::Float; ///< Float, Int or Uint.
};

/// Returns nullopt unless `type` is a sampler or an image.
std::optional<OpaqueType> describeOpaqueType(const Type& type);

} // namespace lampwork::glsl
