#include "core/assets/mesh/ParametricSurface.h"

namespace lampwork {

quint32 addVertex(Mesh& mesh, const SurfacePoint& point)
{
    mesh.positions.emplace_back(point.position, 1);
    mesh.normals.push_back(point.normal);
    mesh.tangents.emplace_back(point.tangent, 1);
    mesh.uvs.push_back(point.uv);
    return quint32(mesh.positions.size() - 1);
}

void addSurface(Mesh& mesh, int columnCount, int rowCount,
                const std::function<SurfacePoint(float, float)>& evaluatePoint)
{
    for (int row = 0; row <= rowCount; ++row) {
        for (int column = 0; column <= columnCount; ++column) {
            const quint32 c =
                addVertex(mesh, evaluatePoint(float(column) / float(columnCount), float(row) / float(rowCount)));
            if (row == 0 || column == 0)
                continue;
            const quint32 d = c - 1, b = c - (columnCount + 1), a = b - 1;
            mesh.quadIndices.insert(mesh.quadIndices.end(), {a, b, c, d});
            if (mesh.positions[a] != mesh.positions[b])
                mesh.indices.insert(mesh.indices.end(), {a, b, c});
            if (mesh.positions[c] != mesh.positions[d])
                mesh.indices.insert(mesh.indices.end(), {a, c, d});
        }
    }
}

glm::vec2 computeUnitCirclePoint(float revolutions)
{
    const float quarters = glm::fract(revolutions) * 4;
    const float angle = glm::fract(quarters) * glm::half_pi<float>();
    glm::vec2 point(std::cos(angle), std::sin(angle));
    for (int quarter = 0; quarter < int(quarters); ++quarter)
        point = {-point.y, point.x};
    return point;
}

SurfacePoint computeRevolutionPoint(float revolutions, const glm::vec2& profile, const glm::vec2& normal,
                                    const glm::vec2& uv)
{
    const glm::vec2 radial = -computeUnitCirclePoint(revolutions);
    const auto revolveVector = [&](const glm::vec2& profileVector) {
        return glm::vec3(radial.y * profileVector.x, profileVector.y, radial.x * profileVector.x);
    };
    return {revolveVector(profile), revolveVector(normal), {radial.x, 0, -radial.y}, uv};
}

} // namespace lampwork
