#pragma once

#include "core/workers/importer/gltf/GltfFile.h"

namespace lampwork {

/// Returns the elements of an accessor as `T`: quint32, float, a float vector or glm::mat4. Normalized integers are
/// converted and sparse values are substituted. A VEC3 accessor can be read as glm::vec4, with w = 1.
/// The result is empty after an error.
template <class T>
std::vector<T> readAccessor(GltfFile& file, int accessorIndex);

} // namespace lampwork
