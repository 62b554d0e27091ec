#include "core/assets/mesh/Shapes.h"

#include "core/assets/mesh/Limb.h"
#include "core/assets/mesh/ParametricSurface.h"
#include "core/assets/mesh/VertexAttributes.h"

namespace lampwork {
namespace {

constexpr std::array<ShapeInfo, 8> shapeTable{{
    {Shape::Sphere, "sphere", 2, 34, 256},
    {Shape::Cube, "cube", 1, 1, 128},
    {Shape::Plane, "plane", 1, 1, 256},
    {Shape::Cylinder, "cylinder", 3, 48, 512},
    {Shape::Torus, "torus", 3, 32, 256},
    {Shape::Knot, "knot", 3, 18, 128},
    {Shape::Icosahedron, "icosahedron", 1, 1, 48},
    {Shape::Limb, "limb", 2, 14, 96},
}};

Mesh makeSphere(int detail)
{
    Mesh mesh;
    addSurface(mesh, 2 * detail, detail, [](float u, float v) {
        const glm::vec2 profile = computeUnitCirclePoint(v / 2 - 0.25F);
        return computeRevolutionPoint(u, profile, profile, {u, v});
    });
    return mesh;
}

void addSquare(Mesh& mesh, int detail, const glm::vec3& normal, float distance)
{
    const glm::vec3 right = computePerpendicular(normal), up = glm::cross(normal, right);
    // Round to integer steps, so that faces with opposite directions have bit-identical edge positions.
    const auto computeOffset = [&](float fraction) {
        return std::round((2 * fraction - 1) * float(detail)) / float(detail);
    };
    addSurface(mesh, detail, detail, [&](float u, float v) {
        return SurfacePoint{
            normal * distance + right * computeOffset(u) + up * computeOffset(v), normal, right, {u, v}};
    });
}

Mesh makeCube(int detail)
{
    Mesh mesh;
    for (int axis = 0; axis < 3; ++axis) {
        for (const float sign : {1.0F, -1.0F})
            addSquare(mesh, detail, glm::mat3(sign)[axis], 1);
    }
    return mesh;
}

Mesh makePlane(int detail)
{
    Mesh mesh;
    addSquare(mesh, detail, {0, 0, 1}, 0);
    return mesh;
}

Mesh makeCylinder(int detail)
{
    constexpr float radius = 0.75F;
    Mesh mesh;
    addSurface(mesh, detail, std::max(detail / 4, 1),
               [](float u, float v) { return computeRevolutionPoint(u, {radius, 2 * v - 1}, {1, 0}, {2 * u, v}); });
    for (const float sign : {1.0F, -1.0F}) {
        addSurface(mesh, detail, 1, [&](float u, float v) {
            const glm::vec3 position =
                computeRevolutionPoint(u, {radius * (sign > 0 ? 1 - v : v), sign}, {}, {}).position;
            return SurfacePoint{
                position, {0, sign, 0}, {1, 0, 0}, glm::vec2(position.x, -sign * position.z) / 2.0F + 0.5F};
        });
    }
    return mesh;
}

Mesh makeTorus(int detail)
{
    Mesh mesh;
    addSurface(mesh, 2 * detail, detail, [](float u, float v) {
        const glm::vec2 normal = -computeUnitCirclePoint(v);
        return computeRevolutionPoint(u, glm::vec2(0.7F, 0) + 0.3F * normal, normal, {2 * u, v});
    });
    return mesh;
}

/// Creates a tube along a trefoil, the (2, 3) torus knot.
Mesh makeKnot(int detail)
{
    constexpr float majorRadius = 0.56F, minorRadius = 0.27F, tubeRadius = 0.19F;
    Mesh mesh;
    addSurface(mesh, 9 * detail, detail, [](float u, float v) {
        const glm::vec2 majorCosSin = computeUnitCirclePoint(2 * u), minorCosSin = computeUnitCirclePoint(3 * u),
                        tubeCosSin = computeUnitCirclePoint(v);
        const glm::vec3 outward(-majorCosSin.y, majorCosSin.x, 0), forward(-majorCosSin.x, -majorCosSin.y, 0),
            front(0, 0, 1);
        const glm::vec3 minorDirection = outward * minorCosSin.x + front * minorCosSin.y;
        const glm::vec3 tangent =
            glm::normalize(forward * 2.0F * (majorRadius + minorRadius * minorCosSin.x) +
                           (front * minorCosSin.x - outward * minorCosSin.y) * 3.0F * minorRadius);
        const glm::vec3 normal = glm::cross(minorDirection, tangent) * tubeCosSin.y + minorDirection * tubeCosSin.x;
        return SurfacePoint{outward * majorRadius + minorDirection * minorRadius + normal * tubeRadius,
                            normal,
                            tangent,
                            {7 * u, v}};
    });
    mesh.tangents = computeTangents(mesh);
    return mesh;
}

/// Creates twenty faces with a vertex at each pole, and UVs that unfold them into a strip.
Mesh makeIcosahedronFaces()
{
    Mesh mesh;
    const auto addCorner = [&](int longitudeIndex, int ringIndex) {
        const float latitude = std::atan(0.5F) / glm::two_pi<float>();
        const glm::vec2 profile = computeUnitCirclePoint(std::array{-0.25F, -latitude, latitude, 0.25F}[ringIndex]);
        const glm::vec2 uv(float(longitudeIndex) / 5, float(ringIndex) / 3);
        mesh.indices.push_back(
            addVertex(mesh, computeRevolutionPoint(float(longitudeIndex % 10) / 10, profile, profile, uv)));
    };
    for (int ringIndex = 1; ringIndex <= 2; ++ringIndex) {
        for (int left = ringIndex - 1; left < 10; left += 2) {
            for (const int sign : {1, -1}) {
                addCorner(left + 1 - sign, ringIndex);
                addCorner(left + 1 + sign, ringIndex);
                addCorner(left + 1, ringIndex + sign);
            }
        }
    }
    mesh.submeshes = {{0, quint32(mesh.indices.size())}};
    return mesh;
}

/// Creates flat faces with their corners on the unit sphere. Each face is also three quads that share its center.
Mesh makeIcosahedron(int detail)
{
    const Mesh faces = subdivideMesh(makeIcosahedronFaces(), detail);
    Mesh mesh;
    for (size_t firstIndex = 0; firstIndex < faces.indices.size(); firstIndex += 3) {
        glm::mat3 corners;
        glm::mat3x2 uvs;
        for (int i = 0; i < 3; ++i) {
            corners[i] = glm::normalize(glm::vec3(faces.positions[faces.indices[firstIndex + i]]));
            uvs[i] = faces.uvs[faces.indices[firstIndex + i]];
        }
        const glm::vec3 normal = glm::normalize(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
        const glm::vec3 tangent = glm::normalize(corners * glm::cross(glm::vec3(1), glm::transpose(uvs)[1]));
        const glm::vec3 uCoordinates = glm::transpose(uvs)[0];
        const float tangentSign =
            glm::sign(glm::dot(uCoordinates, glm::cross(glm::vec3(1), glm::transpose(uvs)[1])));
        const auto addBarycentricVertex = [&](const glm::vec3& weights) {
            const glm::vec3 barycentrics = weights / (weights.x + weights.y + weights.z);
            return addVertex(mesh, {corners * barycentrics, normal, tangent * tangentSign, uvs * barycentrics});
        };
        const std::array cornerVertices{addBarycentricVertex({1, 0, 0}), addBarycentricVertex({0, 1, 0}),
                                        addBarycentricVertex({0, 0, 1})};
        const std::array edgeVertices{addBarycentricVertex({1, 1, 0}), addBarycentricVertex({0, 1, 1}),
                                      addBarycentricVertex({1, 0, 1})};
        const quint32 centerVertex = addBarycentricVertex({1, 1, 1});
        for (int i = 0; i < 3; ++i) {
            mesh.indices.push_back(cornerVertices[i]);
            mesh.quadIndices.insert(mesh.quadIndices.end(),
                                    {cornerVertices[i], edgeVertices[i], centerVertex, edgeVertices[(i + 2) % 3]});
        }
    }
    return mesh;
}

Mesh makeShapeSurface(Shape shape, int detail)
{
    switch (shape) {
    case Shape::Sphere: return makeSphere(detail);
    case Shape::Cube: return makeCube(detail);
    case Shape::Plane: return makePlane(detail);
    case Shape::Cylinder: return makeCylinder(detail);
    case Shape::Torus: return makeTorus(detail);
    case Shape::Knot: return makeKnot(detail);
    case Shape::Icosahedron: return makeIcosahedron(detail);
    case Shape::Limb: return makeLimb(detail);
    }
    Q_UNREACHABLE();
}

} // namespace

std::span<const ShapeInfo> getAllShapes()
{
    return shapeTable;
}

const ShapeInfo& getShapeInfo(Shape shape)
{
    return *std::ranges::find(shapeTable, shape, &ShapeInfo::shape);
}

std::optional<Shape> findShape(const QString& name)
{
    for (const ShapeInfo& info : shapeTable) {
        if (name == QLatin1String(info.name))
            return info.shape;
    }
    return std::nullopt;
}

Mesh makeShape(Shape shape, int detail)
{
    const ShapeInfo& info = getShapeInfo(shape);
    Mesh mesh = makeShapeSurface(shape, std::clamp(detail, info.minDetail, info.maxDetail));
    mesh.submeshes = {{0, quint32(mesh.indices.size())}};
    mesh.bounds = computeBounds(mesh.positions);
    return mesh;
}

} // namespace lampwork
