#include "tests/lessons/LessonRendering.h"

namespace lampwork::test {

class MultipassLessonsTest : public QObject {
    Q_OBJECT

    /// The distance from the origin to the ray, or 100 if the origin is behind `start`.
    static double computeDistanceToOrigin(const glm::dvec3& start, const glm::dvec3& direction)
    {
        return glm::dot(start, direction) < 0 ? glm::length(glm::cross(start, direction)) : 100;
    }

    struct FloorPixelCounts {
        int litCount = 0, shadowedCount = 0, falseLitCount = 0, falseShadowedCount = 0;
    };

    /// Renders the shadow lesson with a unit sphere and classifies the floor pixels, excluding those near an edge.
    FloorPixelCounts classifyFloorPixels(const glm::vec3& toSun, std::optional<double> bias = {})
    {
        RenderJob job = createLessonJob("shadow-map");
        Preset& preset = job.project.preset;
        preset.setMesh(preset.getMainDrawIndex(), {ShapeMesh{Shape::Sphere}});
        preset.lights.directional[0] = {glm::normalize(toSun), glm::vec3(1)};
        preset.lights.ambient = glm::vec3(0);
        if (bias)
            preset.uniforms.overrides["bias"] = {*bias};
        const DrawConfig& floor = preset.draws.back();
        const glm::dvec3 floorCenter = floor.model.transform.translation, sun = glm::normalize(toSun);
        const double fullLight = sun.y * floor.uniforms.overrides.at("constantColor")[0];
        const QImage frameImage = renderChecked(m_engine, job).image;

        FloorPixelCounts counts;
        for (const QPoint& pixel : listPixels(job)) {
            const CameraRay ray(job, pixel);
            const glm::dvec3 point = ray.origin + ray.direction * (floorCenter.y - ray.origin.y) / ray.direction.y;
            const double sphereClearance = computeDistanceToOrigin(point, sun) - 1;
            if (glm::distance(point, floorCenter) > floor.model.transform.scale.x - 0.05 ||
                computeDistanceToOrigin(ray.origin, ray.direction) < 1.02 || std::abs(sphereClearance) < 0.05)
                continue;
            const double light = getPixelColor(frameImage, pixel).r / fullLight;
            ++(sphereClearance > 0 ? (light > 0.98 ? counts.litCount : counts.falseShadowedCount)
                                   : (light < 0.02 ? counts.shadowedCount : counts.falseLitCount));
        }
        return counts;
    }

    Engine m_engine;
    TestDirectory m_scratch;

private slots:
    void shadowMatchesSphereOcclusion()
    {
        for (const glm::vec3& sun :
             {glm::vec3(-0.6F, 0.7F, 0.2F), glm::vec3(0.1F, 0.8F, -0.6F), glm::vec3(0, 1, 0)}) {
            const FloorPixelCounts counts = classifyFloorPixels(sun);
            QVERIFY(counts.litCount > 1000 && counts.shadowedCount > 200);
            QCOMPARE(counts.falseLitCount, 0);
            QCOMPARE(counts.falseShadowedCount, 0);
        }
    }

    void zeroBiasCausesShadowAcne()
    {
        QVERIFY(classifyFloorPixels({-0.6F, 0.7F, 0.2F}, 0).falseShadowedCount > 1000);
    }

    void skyAndReflectionSampleExpectedCubeFaces()
    {
        // Each cube face has a distinct gray level.
        RenderJob job = createLessonJob("environment");
        ImageSource cube;
        for (int face = 0; face < 6; ++face) {
            QImage image(64, 64, QImage::Format_Grayscale8);
            image.fill(QColor(40 * face + 30, 40 * face + 30, 40 * face + 30));
            cube.facePaths += m_scratch.getPath(QString("%1.png").arg(face));
            QVERIFY(image.save(cube.facePaths.back()));
        }
        job.project.preset.uniforms.textures["skyMap"] = {cube, {TextureFilter::Nearest}};
        job.project.preset.uniforms.overrides = {{"reflectance", {0.25}}, {"bodyColor", {0}}};
        job.project.view.camera = {35, 20, 70, glm::vec3(0), 2.5F};
        const QImage frameImage = renderChecked(m_engine, job).image;

        std::set<int> sampledFaces;
        for (const QPoint& pixel : listPixels(job)) {
            const CameraRay ray(job, pixel);
            const double centerDistance = computeDistanceToOrigin(ray.origin, ray.direction);
            glm::dvec3 sampleDirection = ray.direction;
            double reflectance = 1;
            if (centerDistance < 1) {
                const double cosTheta = std::sqrt(1 - centerDistance * centerDistance);
                sampleDirection +=
                    2 * cosTheta * (ray.origin - ray.direction * (glm::dot(ray.origin, ray.direction) + cosTheta));
                reflectance = 0.25 + 0.75 * std::pow(1 - cosTheta, 5);
            }
            std::array axes{0, 1, 2};
            std::ranges::sort(axes, std::greater(), [&](int axis) { return std::abs(sampleDirection[axis]); });
            if (std::abs(centerDistance - 1) < 0.03 ||
                std::abs(sampleDirection[axes[1]] / sampleDirection[axes[0]]) > 0.9)
                continue;
            const int face = 2 * axes[0] + (sampleDirection[axes[0]] < 0 ? 1 : 0);
            sampledFaces.insert(face);
            QVERIFY(std::abs(getPixelColor(frameImage, pixel).r -
                             std::pow(reflectance * (40 * face + 30) / 255, 1 / 2.2)) < 0.012);
        }
        QCOMPARE(sampledFaces.size(), 6U);
    }

    void toneMapsValuesAboveOne()
    {
        RenderJob job = createLessonJob("tone-mapping");
        Preset& preset = job.project.preset;
        preset.draws[0].uniforms.textures["diffuseMap"] = {{"white"}};
        preset.lights.point.color = glm::vec3(0);
        preset.lights.ambient = {12, 4, 1};
        const glm::dvec3 light(3, 1, 0.25);
        const std::array curves{glm::min(light, 1.0), light / (1.0 + light), 1.0 - glm::exp(-light)};
        for (int curve = 0; curve < 3; ++curve) {
            preset.uniforms.overrides["exposure"] = {-2};
            preset.uniforms.overrides["curve"] = {double(curve)};
            const QImage frameImage = renderChecked(m_engine, job).image;
            QVERIFY(glm::distance(getPixelColor(frameImage, {50, 75}), glm::pow(curves[0], glm::dvec3(1 / 2.2))) <
                    0.01);
            QVERIFY(glm::distance(getPixelColor(frameImage, {150, 75}),
                                  glm::pow(curves[curve], glm::dvec3(1 / 2.2))) < 0.01);
        }
    }
};

LAMPWORK_SUITE(MultipassLessonsTest)

} // namespace lampwork::test

#include "MultipassLessonsTest.moc"
