#pragma once

// Analytic intersections, for the reference images of the lessons.

#include "tests/lessons/LessonRendering.h"

namespace lampwork::test {

struct RayHit {
    double distance = 0;
    glm::dvec3 normal; ///< Outward.
    /// The distance to the silhouette of a sphere, or to an edge of a box. Rasterization differs where it is small.
    double edgeDistance = 0;
};

/// Returns the distance from `point` to the segment from `start` to `end`.
inline double computeSegmentDistance(const glm::dvec3& point, const glm::dvec3& start, const glm::dvec3& end)
{
    const glm::dvec3 span = end - start;
    return glm::distance(point,
                         start + span * std::clamp(glm::dot(point - start, span) / glm::dot(span, span), 0.0, 1.0));
}

/// Intersects `ray` with the unit sphere at the origin.
inline std::optional<RayHit> intersectUnitSphere(const CameraRay& ray)
{
    const double centerDistance = glm::length(glm::cross(ray.origin, ray.direction));
    if (centerDistance >= 1)
        return std::nullopt;
    const double distance = -glm::dot(ray.origin, ray.direction) - std::sqrt(1 - centerDistance * centerDistance);
    return RayHit{distance, ray.origin + distance * ray.direction, 1 - centerDistance};
}

enum class BoxSide { Near, Far };

/// Intersects a ray with the axis-aligned box that extends `halfSize` from the origin.
inline std::optional<RayHit> intersectBox(const glm::dvec3& origin, const glm::dvec3& direction,
                                          const glm::dvec3& halfSize, BoxSide side)
{
    const glm::dvec3 entries = -origin / direction - halfSize / glm::abs(direction);
    const glm::dvec3 exits = -origin / direction + halfSize / glm::abs(direction);
    const double entry = std::max({entries.x, entries.y, entries.z});
    const double exit = std::min({exits.x, exits.y, exits.z});
    if (entry > exit)
        return std::nullopt;
    RayHit hit{side == BoxSide::Near ? entry : exit, glm::dvec3(0), std::numeric_limits<double>::max()};
    const glm::dvec3 point = origin + hit.distance * direction;
    for (int axis = 0; axis < 3; ++axis) {
        if ((side == BoxSide::Near ? entries : exits)[axis] == hit.distance)
            hit.normal[axis] = glm::sign(point[axis]);
        else
            hit.edgeDistance = std::min(hit.edgeDistance, halfSize[axis] - std::abs(point[axis]));
    }
    return hit;
}

/// Fails the test if a channel of `pixel` is further than `tolerance` from `expected`, clamped to [0, 1].
inline void verifyPixelColor(const QImage& image, const QPoint& pixel, const glm::dvec3& expected, double tolerance)
{
    const glm::dvec3 actual = getPixelColor(image, pixel);
    if (!glm::all(glm::lessThanEqual(glm::abs(actual - glm::clamp(expected, 0.0, 1.0)), glm::dvec3(tolerance))))
        failTest(QString::asprintf("Pixel %d,%d is %.3f %.3f %.3f, expected %.3f %.3f %.3f", pixel.x(), pixel.y(),
                                   actual.r, actual.g, actual.b, expected.r, expected.g, expected.b));
}

} // namespace lampwork::test
