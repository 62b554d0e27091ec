#pragma once

#include "core/assets/mesh/Mesh.h"

namespace lampwork {

enum class Shape { Sphere, Cube, Plane, Cylinder, Torus, Knot, Icosahedron, Limb };

struct ShapeInfo {
    Shape shape;
    const char* name; ///< As in presets and `shape:NAME`.
    int minDetail;
    int defaultDetail;
    int maxDetail;
};

std::span<const ShapeInfo> getAllShapes();
const ShapeInfo& getShapeInfo(Shape shape);
std::optional<Shape> findShape(const QString& name);

/// Creates a mesh about 2 units wide, centered on the origin, +Y up, with both triangles and quads. `detail` is
/// clamped to the shape's range.
Mesh makeShape(Shape shape, int detail);

} // namespace lampwork
