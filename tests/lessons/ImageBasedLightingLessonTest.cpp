#include "core/assets/mesh/VertexAttributes.h"
#include "tests/lessons/RayCasting.h"

namespace lampwork::test {

/// The reference integrates the definitions by quadrature, with no importance sampling, mip levels or tables.
class ImageBasedLightingLessonTest : public QObject {
    Q_OBJECT

    using Vector = glm::dvec3;

    static QColor getFaceColor(int face)
    {
        return std::array<QColor, 6>{
            {{240, 40, 40}, {40, 200, 200}, {250, 250, 160}, {30, 30, 90}, {60, 220, 60}, {200, 60, 220}}}[face];
    }

    static Vector sampleSky(const Vector& direction)
    {
        const int axis = std::ranges::max({0, 1, 2}, {}, [&](int i) { return std::abs(direction[i]); });
        const QColor color = getFaceColor(2 * axis + (direction[axis] < 0 ? 1 : 0));
        return {color.redF(), color.greenF(), color.blueF()};
    }

    /// Integrates `function` over all directions, with the finest steps near `pole`.
    static glm::dvec4 integrateSphere(const Vector& pole, const std::function<glm::dvec4(const Vector&)>& function)
    {
        constexpr int stepCount = 36;
        const double pi = glm::pi<double>();
        const Vector tangent = computePerpendicular(pole), bitangent = glm::cross(pole, tangent);
        glm::dvec4 sum(0);
        for (int ring = 0; ring < stepCount; ++ring) {
            const auto computeAngle = [&](double offset) { return pi * std::pow((ring + offset) / stepCount, 2); };
            const double solidAngle = (std::cos(computeAngle(0)) - std::cos(computeAngle(1))) * 2 * pi / stepCount;
            const double polarAngle = computeAngle(0.5);
            for (int step = 0; step < stepCount; ++step) {
                const double azimuth = 2 * pi * (step + 0.38 * ring) / stepCount;
                sum += solidAngle * function(pole * std::cos(polarAngle) +
                                             (tangent * std::cos(azimuth) + bitangent * std::sin(azimuth)) *
                                                 std::sin(polarAngle));
            }
        }
        return sum;
    }

    static Vector computeColor(const Vector& normal, const Vector& view, double roughness, double metalness)
    {
        const double alphaSquared = std::pow(roughness, 4);
        const auto computeDistribution = [&](double cosine) {
            return alphaSquared / (glm::pi<double>() * std::pow(cosine * cosine * (alphaSquared - 1) + 1, 2));
        };
        const auto computeMasking = [&](double cosine) {
            return 2 / (1 + std::sqrt(1 + alphaSquared * (1 / (cosine * cosine) - 1)));
        };
        const auto averageSky = [](const Vector& pole, const auto& computeWeight) {
            const glm::dvec4 sum = integrateSphere(pole, [&](const Vector& light) {
                return glm::dvec4(sampleSky(light), 1) * std::max(glm::dot(pole, light), 0.0) *
                       computeWeight(light);
            });
            return Vector(sum) / sum.w;
        };
        const Vector albedo = glm::pow(Vector(1, 0.76, 0.5), Vector(2.2));
        const Vector reflected = glm::reflect(-view, normal);
        const Vector reflectance(integrateSphere(reflected, [&](const Vector& light) {
            const Vector halfway = glm::normalize(light + view);
            const double lightCosine = glm::dot(normal, light), viewCosine = glm::dot(normal, view);
            const Vector fresnel = glm::mix(glm::mix(Vector(0.04), albedo, metalness), Vector(1),
                                            std::pow(1 - glm::dot(view, halfway), 5));
            return lightCosine <= 0
                       ? glm::dvec4(0)
                       : glm::dvec4(fresnel, 0) * computeDistribution(glm::dot(normal, halfway)) *
                             computeMasking(lightCosine) * computeMasking(viewCosine) / (4 * viewCosine);
        }));
        const Vector prefiltered = averageSky(reflected, [&](const Vector& light) {
            return computeDistribution(glm::dot(reflected, glm::normalize(reflected + light)));
        });
        const Vector irradiance = averageSky(normal, [](const Vector&) { return 1.0; });
        return glm::pow(reflectance * prefiltered + (1.0 - reflectance) * (1 - metalness) * albedo * irradiance,
                        Vector(1 / 2.2));
    }

    TestDirectory m_scratch;

private slots:
    void matchesIntegrals_data()
    {
        QTest::addColumn<double>("roughness");
        QTest::addColumn<double>("metalness");
        QTest::newRow("glossy metal") << 0.25 << 1.0;
        QTest::newRow("satin metal") << 0.5 << 1.0;
        QTest::newRow("matte metal") << 1.0 << 1.0;
        QTest::newRow("satin dielectric") << 0.5 << 0.0;
    }

    void matchesIntegrals()
    {
        QFETCH(double, roughness);
        QFETCH(double, metalness);
        RenderJob job = createLessonJob("image-based-lighting");
        ImageSource cube;
        for (int face = 0; face < 6; ++face) {
            QImage faceImage(64, 64, QImage::Format_RGB32);
            faceImage.fill(getFaceColor(face));
            cube.facePaths += m_scratch.getPath(QString("%1.png").arg(face));
            QVERIFY(faceImage.save(cube.facePaths.back()));
        }
        Preset& preset = job.project.preset;
        preset.uniforms.textures["skyMap"] = {cube};
        preset.uniforms.overrides = {{"roughness", {roughness}}, {"metalness", {metalness}}};
        preset.draws.back().model.mesh = {ShapeMesh{Shape::Sphere, 48}};
        job.project.view.camera = {35, 20, 50, glm::vec3(0), 2.5F};
        const QImage image = renderChecked(getEngine(), job).image;

        int comparedPixelCount = 0;
        for (const QPoint& pixel : listPixels(job) | std::views::stride(347)) {
            const CameraRay ray(job, pixel);
            if (const std::optional<RayHit> hit = intersectUnitSphere(ray); hit && hit->edgeDistance > 0.03) {
                verifyPixelColor(image, pixel, computeColor(hit->normal, -ray.direction, roughness, metalness),
                                 0.03);
                ++comparedPixelCount;
            }
        }
        QCOMPARE_GT(comparedPixelCount, 30);
    }

    void convolvesSkyOnce()
    {
        RenderJob job = createLessonJob("image-based-lighting");
        renderChecked(getEngine(), job);
        job.project.view.camera.yaw += 30;
        job.project.view.camera.distance = 5;
        job.project.preset.uniforms.overrides["roughness"] = {0.7};
        job.size = {120, 160};
        QCOMPARE(renderChecked(getEngine(), job).executedDrawCount, 2); // The sky and the model.
    }
};

LAMPWORK_SUITE(ImageBasedLightingLessonTest)

} // namespace lampwork::test

#include "ImageBasedLightingLessonTest.moc"
