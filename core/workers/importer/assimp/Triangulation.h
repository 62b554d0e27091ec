#pragma once

#include <QtGlobal>

#include <glm/glm.hpp>

#include <span>
#include <vector>

namespace lampwork {

/// Appends to `indices` the triangles, with the same winding, of the polygon whose `corners` index `positions`. It
/// may be concave, and may touch itself, as the outline of a face with a hole does. A point or a line appends
/// nothing.
void triangulatePolygon(std::span<const glm::vec3> positions, std::span<const quint32> corners,
                        std::vector<quint32>& indices);

} // namespace lampwork
