#include "app/viewport/ViewportTool.h"

namespace lampwork {

glm::ivec2 ViewGeometry::mapToPixel(QPointF point) const
{
    return glm::floor(glm::dvec2(point.x(), point.y()) * pixelRatio);
}

QPointF ViewGeometry::mapFromPixel(glm::ivec2 pixel) const
{
    return QPointF(pixel.x + 0.5, pixel.y + 0.5) / pixelRatio;
}

std::optional<QPointF> ViewGeometry::projectToScreen(const glm::vec3& worldPosition) const
{
    const glm::dvec4 clip =
        scene->computeMatrix(CoordinateSpace::World, CoordinateSpace::Clip) * glm::dvec4(worldPosition, 1);
    if (clip.w <= 0)
        return std::nullopt;
    return QPointF((1 + clip.x / clip.w) / 2 * size.width(), (1 - clip.y / clip.w) / 2 * size.height());
}

Ray ViewGeometry::computeRay(QPointF point) const
{
    const glm::vec3 clip(point.x() / size.width() * 2 - 1, 1 - point.y() / size.height() * 2, 0);
    const glm::vec3 viewDirection =
        glm::normalize(scene->transformPoint(clip, CoordinateSpace::Clip, CoordinateSpace::View));
    return {scene->getCameraPosition(),
            scene->transformDirection(viewDirection, CoordinateSpace::View, CoordinateSpace::World)};
}

glm::vec3 ViewGeometry::unprojectToPlane(const glm::vec3& anchor, QPointF point) const
{
    const Ray ray = computeRay(point);
    const glm::vec3 forward = scene->transformDirection({0, 0, -1}, CoordinateSpace::View, CoordinateSpace::World);
    return ray.origin + ray.direction * glm::dot(anchor - ray.origin, forward) / glm::dot(ray.direction, forward);
}

} // namespace lampwork
