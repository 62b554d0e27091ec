#include "tests/lessons/RayCasting.h"

namespace lampwork::test {

class DeferredLessonTest : public QObject {
    Q_OBJECT

    static glm::dvec3 computeLighting(const RenderJob& job, const glm::dvec3& point, const glm::dvec3& normal,
                                      const glm::dvec3& viewDirection, const glm::dvec4& material)
    {
        constexpr int lightCount = 8;
        const auto computeWave = [](const glm::dvec3& phase) {
            return 1.0 - 2.0 * glm::abs(phase - glm::round(phase));
        };
        const glm::dvec3 albedo(material);
        glm::dvec3 sum = albedo * glm::dvec3(job.project.preset.lights.ambient);
        for (int i = 0; i < lightCount; ++i) {
            const glm::dvec3 wave =
                computeWave(double(i) * glm::dvec3(0.41, 0.29, 0.17) + job.project.view.timeSeconds / 25);
            const glm::dvec3 position(glm::mix(-1.8, 1.8, wave.x), std::max(4 * wave.y - 3, -0.6),
                                      glm::mix(-1.8, 1.8, wave.z));
            const glm::dvec3 direction = glm::normalize(position - point);
            const double attenuation = std::max(1 - glm::distance(position, point) / 1.6, 0.0);
            const double specular =
                std::pow(std::max(glm::dot(normal, glm::normalize(direction + viewDirection)), 0.0), 48);
            sum += 2.0 * computeWave(0.38 * i + glm::dvec3(0, 0.33, 0.67)) * attenuation *
                   std::max(glm::dot(normal, direction), 0.0) * (albedo + specular * material.a);
        }
        return sum;
    }

    /// Returns `job` without its G-buffer: each mesh calls the lesson's shade() on its own interpolated surface.
    static RenderJob createForwardJob(RenderJob job)
    {
        const QByteArray lighting = getStageText(job, Stage::Fragment, 2);
        getStageText(job, Stage::Fragment, 0) = lighting.first(lighting.indexOf("void main()")) + R"(
            uniform sampler2D diffuseMap;
            uniform vec4 constantColor = vec4(1.0);
            uniform float gloss = 0.6;
            in vec3 worldPos, worldNormal;
            in vec2 texCoord;
            void main() {
                vec4 material = vec4(texture(diffuseMap, texCoord).rgb * constantColor.rgb, gloss);
                color = vec4(material.rgb * ambientLightColor, 1.0);
                for (int i = 0; i < lightCount; i++)
                    color.rgb += shade(i, worldPos, normalize(worldNormal), normalize(viewPos - worldPos), material);
            })";
        job.project.preset.draws.pop_back();
        for (DrawConfig& draw : job.project.preset.draws)
            draw.renderTargets.clear();
        return job;
    }

private slots:
    void matchesRayCasting()
    {
        RenderJob job = createLessonJob("deferred-shading");
        job.project.view.timeSeconds = 1.5;
        job.project.preset.draws[0].model.mesh = {ShapeMesh{Shape::Sphere, 48}};
        job.project.preset.draws[1].uniforms.textures["diffuseMap"] = {{"white"}};
        const Transform& floor = job.project.preset.draws[1].model.transform;
        const QImage image = renderChecked(getEngine(), job).image;

        int spherePixelCount = 0, floorPixelCount = 0;
        for (const QPoint& pixel : listPixels(job) | std::views::stride(3)) {
            const CameraRay ray(job, pixel);
            const glm::dvec3 floorPoint =
                ray.origin + ray.direction * (floor.translation.y - ray.origin.y) / ray.direction.y;
            const std::optional<RayHit> hit = intersectUnitSphere(ray);
            if (hit && hit->edgeDistance > 0.05 && hit->normal.y > floor.translation.y + 0.02) {
                verifyPixelColor(image, pixel,
                                 computeLighting(job, hit->normal, hit->normal, -ray.direction, {0.9, 0.9, 0.9, 1}),
                                 0.02);
                ++spherePixelCount;
            } else if (!hit && std::max(std::abs(floorPoint.x), std::abs(floorPoint.z)) < floor.scale.x - 0.05) {
                verifyPixelColor(image, pixel,
                                 computeLighting(job, floorPoint, {0, 1, 0}, -ray.direction, {1, 1, 1, 0.6}), 0.01);
                ++floorPixelCount;
            }
        }
        QVERIFY(spherePixelCount > 1000 && floorPixelCount > 2000);
    }

    void agreesWithForwardShading()
    {
        RenderJob job = createLessonJob("deferred-shading");
        for (const double lightCount : {8, 20}) {
            job.project.preset.uniforms.overrides["lightCount"] = {lightCount};
            const QImage deferredImage = renderChecked(getEngine(), job).image;
            const FrameResult forward = getEngine().renderFrame(createForwardJob(job));
            QVERIFY_RENDERED(forward);
            QVERIFY(countCoveredPixels(deferredImage) > 10'000);
            QCOMPARE(countDifferingPixels(deferredImage, forward.image, 4), 0);
        }
    }

    void lightingChangesReuseGeometryPass()
    {
        RenderJob job = createLessonJob("deferred-shading");
        const QImage initialImage = renderChecked(getEngine(), job).image;
        getStageText(job, Stage::Fragment, 2).replace("vec4(lit, 1.0)", "vec4(lit.bgr, 1.0)");
        const FrameResult edited = renderChecked(getEngine(), job);
        QCOMPARE(edited.executedDrawCount, 1);
        QCOMPARE_GT(countDifferingPixels(initialImage, edited.image), 1000);
        job.project.view.timeSeconds += 1;
        QCOMPARE(renderChecked(getEngine(), job).executedDrawCount, 1);
        job.project.view.camera.yaw += 1;
        QCOMPARE(renderChecked(getEngine(), job).executedDrawCount, 3);
    }
};

LAMPWORK_SUITE(DeferredLessonTest)

} // namespace lampwork::test

#include "DeferredLessonTest.moc"
