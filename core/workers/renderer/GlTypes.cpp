#include "core/workers/renderer/GlTypes.h"

#include <array>
#include <map>
#include <vector>

namespace lampwork::gl {

std::optional<NumericType> findNumericType(GLenum type)
{
    // Indexed by column count - 1, then row count - 1; 0 where GLSL has no such type.
    static const std::map<ScalarType, std::vector<std::array<GLenum, 4>>> types{
        {ScalarType::Float,
         {{GL_FLOAT, GL_FLOAT_VEC2, GL_FLOAT_VEC3, GL_FLOAT_VEC4},
          {0, GL_FLOAT_MAT2, GL_FLOAT_MAT2x3, GL_FLOAT_MAT2x4},
          {0, GL_FLOAT_MAT3x2, GL_FLOAT_MAT3, GL_FLOAT_MAT3x4},
          {0, GL_FLOAT_MAT4x2, GL_FLOAT_MAT4x3, GL_FLOAT_MAT4}}},
        {ScalarType::Double,
         {{GL_DOUBLE, GL_DOUBLE_VEC2, GL_DOUBLE_VEC3, GL_DOUBLE_VEC4},
          {0, GL_DOUBLE_MAT2, GL_DOUBLE_MAT2x3, GL_DOUBLE_MAT2x4},
          {0, GL_DOUBLE_MAT3x2, GL_DOUBLE_MAT3, GL_DOUBLE_MAT3x4},
          {0, GL_DOUBLE_MAT4x2, GL_DOUBLE_MAT4x3, GL_DOUBLE_MAT4}}},
        {ScalarType::Int, {{GL_INT, GL_INT_VEC2, GL_INT_VEC3, GL_INT_VEC4}}},
        {ScalarType::Uint, {{GL_UNSIGNED_INT, GL_UNSIGNED_INT_VEC2, GL_UNSIGNED_INT_VEC3, GL_UNSIGNED_INT_VEC4}}},
        {ScalarType::Bool, {{GL_BOOL, GL_BOOL_VEC2, GL_BOOL_VEC3, GL_BOOL_VEC4}}},
    };
    for (const auto& [scalar, typesByColumnCount] : types)
        for (int column = 0; column < std::ssize(typesByColumnCount); ++column)
            for (int row = 0; row < 4; ++row)
                if (typesByColumnCount[column][row] == type)
                    return NumericType{scalar, row + 1, column + 1};
    return std::nullopt;
}

SamplerType describeSamplerType(GLenum type)
{
    switch (type) {
    case GL_SAMPLER_1D_SHADOW: return {GL_TEXTURE_1D};
    case GL_SAMPLER_1D_ARRAY_SHADOW: return {GL_TEXTURE_1D_ARRAY};
    case GL_SAMPLER_2D_SHADOW: return {GL_TEXTURE_2D};
    case GL_SAMPLER_2D_ARRAY_SHADOW: return {GL_TEXTURE_2D_ARRAY};
    case GL_SAMPLER_2D_RECT_SHADOW: return {GL_TEXTURE_RECTANGLE};
    case GL_SAMPLER_CUBE_SHADOW: return {GL_TEXTURE_CUBE_MAP, true};
    case GL_SAMPLER_CUBE_MAP_ARRAY_SHADOW: return {GL_TEXTURE_CUBE_MAP_ARRAY};
    case GL_SAMPLER_CUBE: return {.isCube = true};
    case GL_INT_SAMPLER_CUBE: return {.isCube = true, .scalar = ScalarType::Int};
    case GL_UNSIGNED_INT_SAMPLER_CUBE: return {.isCube = true, .scalar = ScalarType::Uint};
    case GL_INT_SAMPLER_2D: return {.scalar = ScalarType::Int};
    case GL_UNSIGNED_INT_SAMPLER_2D: return {.scalar = ScalarType::Uint};
    default: return {};
    }
}

bool isImageType(GLenum type)
{
    return type >= GL_IMAGE_1D && type <= GL_UNSIGNED_INT_IMAGE_2D_MULTISAMPLE_ARRAY;
}

} // namespace lampwork::gl
