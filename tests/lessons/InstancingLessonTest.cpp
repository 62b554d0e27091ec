#include "tests/lessons/RayCasting.h"

#include <glm/gtx/rotate_vector.hpp>

namespace lampwork::test {

class InstancingLessonTest : public QObject {
    Q_OBJECT

    /// A box in a space that is rotated by `angle` about the y axis.
    struct Column {
        double angle = 0;
        glm::dvec3 center, halfSize, worldCenter;
    };

    static Column createColumn(int index)
    {
        const double angle = -glm::radians(137.508) * index, radius = 0.065 * std::sqrt(index + 0.5);
        const double height = 0.1 + std::exp(-2 * radius * radius) / 2 + 0.16 * (1 + std::cos(6 * radius));
        const glm::dvec3 center(radius, height / 2, 0);
        return {angle, center, {0.036, height / 2, 0.036}, glm::rotateY(center, angle)};
    }

    /// Returns nullopt if `ray` misses every column, or passes near an edge.
    static std::optional<glm::dvec3> computeColor(std::span<const Column> columns, const Lights& lights,
                                                  const CameraRay& ray)
    {
        constexpr double margin = 0.003;
        const glm::dvec3 sideways = glm::normalize(glm::cross(ray.direction, glm::dvec3(0, 1, 0)));
        const double rayOffset = glm::dot(ray.origin, sideways);
        double nearestDistance = std::numeric_limits<double>::max();
        std::optional<glm::dvec3> color;
        for (const Column& column : columns) {
            if (std::abs(column.worldCenter.x * sideways.x + column.worldCenter.z * sideways.z - rayOffset) > 0.06)
                continue;
            const glm::dvec3 origin = glm::rotateY(ray.origin, -column.angle),
                             direction = glm::rotateY(ray.direction, -column.angle);
            const auto outerHit =
                intersectBox(origin - column.center, direction, column.halfSize + margin, BoxSide::Near);
            if (!outerHit || outerHit->distance > nearestDistance)
                continue;
            nearestDistance = outerHit->distance;
            color.reset();
            const auto hit = intersectBox(origin - column.center, direction, column.halfSize, BoxSide::Near);
            if (!hit || hit->edgeDistance < margin)
                continue;
            const double cosine = glm::dot(glm::rotateY(hit->normal, column.angle),
                                           glm::normalize(glm::dvec3(lights.directional[0].direction)));
            const double elevation = (origin.y + hit->distance * direction.y) / (2 * column.halfSize.y);
            color = (0.6 + 0.4 * glm::cos(2.2 * column.center.x - glm::dvec3(0, 1.3, 2.9))) *
                    (0.2 + 0.8 * elevation) *
                    glm::dvec3(lights.directional[0].color * float(std::max(cosine, 0.0)) + lights.ambient);
        }
        return color;
    }

private slots:
    void matchesRayCasting()
    {
        const RenderJob job = createLessonJob("instancing");
        const FrameResult frameResult = renderChecked(getEngine(), job);
        QCOMPARE(frameResult.getPrimitiveCount(), 600U * 12U);
        const auto columns =
            std::ranges::to<std::vector>(std::views::iota(0, 600) | std::views::transform(createColumn));
        int comparedPixelCount = 0;
        for (const QPoint& pixel : listPixels(job) | std::views::stride(7)) {
            if (const auto expected = computeColor(columns, job.project.preset.lights, CameraRay(job, pixel))) {
                verifyPixelColor(frameResult.image, pixel, *expected, 0.01);
                ++comparedPixelCount;
            }
        }
        QCOMPARE_GT(comparedPixelCount, 1000);
    }
};

LAMPWORK_SUITE(InstancingLessonTest)

} // namespace lampwork::test

#include "InstancingLessonTest.moc"
