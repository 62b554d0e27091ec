#pragma once

// Converts Assimp's value types.

#include <QString>

#include <assimp/types.h>
#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace lampwork {

inline glm::mat4 fromAssimp(const aiMatrix4x4& matrix)
{
    return glm::transpose(glm::make_mat4(matrix[0]));
}

inline glm::vec3 fromAssimp(const aiVector3D& vector)
{
    return {vector.x, vector.y, vector.z};
}

inline glm::vec4 fromAssimp(const aiColor4D& color)
{
    return {color.r, color.g, color.b, color.a};
}

inline glm::quat fromAssimp(const aiQuaternion& rotation)
{
    return glm::normalize(glm::quat(rotation.w, rotation.x, rotation.y, rotation.z));
}

inline QString fromAssimp(const aiString& text)
{
    return QString::fromUtf8(text.C_Str());
}

} // namespace lampwork
