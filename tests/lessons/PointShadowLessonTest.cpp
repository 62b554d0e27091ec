#include "tests/lessons/RayCasting.h"

namespace lampwork::test {

class PointShadowLessonTest : public QObject {
    Q_OBJECT

    /// Returns the distance from the segment to the nearest sphere of the shell; negative if it intersects one.
    static double computeClearance(const glm::dvec3& start, const glm::dvec3& end)
    {
        static const std::vector<glm::dvec3> centers = [] {
            std::vector<glm::dvec3> points(40);
            for (int i = 0; i < std::ssize(points); ++i) {
                const double latitude = std::asin(1 - (2 * i + 1) / 40.0),
                             longitude = i * glm::pi<double>() * (3 - std::sqrt(5));
                points[i] = 0.8 * glm::dvec3(std::cos(latitude) * std::cos(longitude), std::sin(latitude),
                                             std::cos(latitude) * std::sin(longitude));
            }
            return points;
        }();
        return std::ranges::min(centers | std::views::transform([&](const glm::dvec3& center) {
                                    return computeSegmentDistance(center, start, end);
                                })) -
               0.1;
    }

private slots:
    void shadowsMatchRayCasting_data()
    {
        QTest::addColumn<float>("yaw");
        QTest::addColumn<float>("pitch");
        QTest::addColumn<int>("face");
        QTest::newRow("+x") << -85.0F << 5.0F << 0;
        QTest::newRow("-x") << 95.0F << 5.0F << 1;
        QTest::newRow("+y") << 10.0F << -80.0F << 2;
        QTest::newRow("-y") << 10.0F << 80.0F << 3;
        QTest::newRow("+z") << 175.0F << 5.0F << 4;
        QTest::newRow("-z") << 5.0F << 5.0F << 5;
    }

    void shadowsMatchRayCasting()
    {
        QFETCH(float, yaw);
        QFETCH(float, pitch);
        QFETCH(int, face);
        RenderJob job = createLessonJob("point-shadow");
        Preset& preset = job.project.preset;
        preset.draws[1].model.mesh = {ShapeMesh{Shape::Sphere, 10}};
        const glm::dvec3 lightPosition(0.1, -0.15, 0.2);
        preset.lights.point.position = lightPosition;
        job.project.view.camera = {yaw, pitch, 100, glm::vec3(0), 0.05F};
        const QImage image = renderChecked(getEngine(), job).image;

        std::array<int, 2> countsInFace{}; // Shadowed and lit.
        for (const QPoint& pixel : listPixels(job) | std::views::stride(23)) {
            const CameraRay ray(job, pixel);
            const RayHit wall =
                intersectBox(ray.origin, ray.direction, preset.draws[2].model.transform.scale, BoxSide::Far)
                    .value();
            const glm::dvec3 point = ray.origin + wall.distance * ray.direction;
            const double lightClearance = computeClearance(lightPosition, point);
            if (wall.edgeDistance < 0.02 || std::abs(lightClearance) < 0.02 ||
                computeClearance(ray.origin, point) < 0.005)
                continue;
            const glm::dvec3 fromLight = point - lightPosition;
            const double directLight = lightClearance < 0
                                           ? 0
                                           : glm::dot(wall.normal, glm::normalize(fromLight)) *
                                                 (1 - glm::length(fromLight) / *preset.lights.point.radius);
            const glm::dvec3 light = glm::dvec3(preset.lights.point.color) * directLight +
                                     glm::dvec3(preset.lights.ambient) * (1 - 0.4 * wall.normal.y);
            verifyPixelColor(image, pixel, light * glm::dvec3(0.86, 0.86, 0.9), 0.01);
            const glm::dvec3 extent = glm::abs(fromLight);
            if (fromLight[face / 2] * (face % 2 == 0 ? 1 : -1) == std::max({extent.x, extent.y, extent.z}))
                ++countsInFace[lightClearance > 0];
        }
        QCOMPARE_GT(countsInFace[0], 15);
        QCOMPARE_GT(countsInFace[1], 100);
    }

    void zeroBiasCausesShadowAcne()
    {
        RenderJob job = createLessonJob("point-shadow");
        job.project.preset.lights.point.position = glm::vec3(0.6F, 0.8F, 1.3F);
        const QImage biasedImage = renderChecked(getEngine(), job).image;
        job.project.preset.draws[1].uniforms.overrides["bias"] = {0};
        QCOMPARE_GT(countDifferingPixels(biasedImage, renderChecked(getEngine(), job).image, 10), 500);
    }
};

LAMPWORK_SUITE(PointShadowLessonTest)

} // namespace lampwork::test

#include "PointShadowLessonTest.moc"
