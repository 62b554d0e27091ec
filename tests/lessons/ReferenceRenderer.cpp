#include "tests/lessons/ReferenceRenderer.h"

namespace lampwork::test {
namespace {

using Vector = glm::dvec3;

double computeClampedCosine(const Vector& first, const Vector& second)
{
    return std::max(glm::dot(glm::normalize(first), glm::normalize(second)), 0.0);
}

/// A ray's intersection with one triangle.
class SurfaceHit {
public:
    SurfaceHit(const ReferenceScene& scene, const std::array<ReferenceVertex, 3>& corners,
               const Vector& barycentrics, const Vector& cameraPosition)
        : m_scene(scene), m_corners(corners), m_barycentrics(barycentrics), m_cameraPosition(cameraPosition),
          m_point(interpolate([](const auto& vertex) { return vertex.position; })),
          m_normal(interpolate([](const auto& vertex) { return vertex.normal; }))
    {
    }

    Vector computeColor(const QString& lesson) const
    {
        const auto interpolateTerm = [&](Vector (SurfaceHit::*term)(const Vector&) const) {
            return interpolate([&](const ReferenceVertex& vertex) { return (this->*term)(vertex.position); });
        };
        if (lesson == "decal")
            return sampleTexture(m_scene.diffuseMap) * m_scene.tint;
        if (lesson == "lambert" || lesson == "phong") {
            const Vector lightDirection = glm::normalize(computeLightVector(m_point)),
                         normal = glm::normalize(m_normal);
            const Vector reflected = 2 * glm::dot(normal, lightDirection) * normal - lightDirection;
            const double specular =
                lesson == "phong"
                    ? std::pow(computeClampedCosine(reflected, m_cameraPosition - m_point), m_scene.exponent)
                    : 0;
            return combineTerms(LightTerms(computeClampedCosine(normal, lightDirection) *
                                               glm::max(computeAttenuatedLight(m_point), 0.0),
                                           specular * glm::max(computeAttenuatedLight(m_point), 0.0)));
        }
        if (lesson == "blinn-phong" || lesson == "skinning")
            return combineTerms(computePointLightTerms(m_point, m_normal));
        if (lesson == "blinn-phong-interpolated" || lesson == "blinn-phong-view-space") {
            const Vector lightDirection = interpolate(
                [&](const auto& vertex) { return glm::normalize(computeLightVector(vertex.position)); });
            return combineTerms(computeTerms(m_normal, lightDirection,
                                             interpolateTerm(&SurfaceHit::computeHalfVector),
                                             interpolateTerm(&SurfaceHit::computeAttenuatedLight)));
        }
        if (lesson == "gouraud")
            return combineTerms(interpolate(
                [&](const auto& vertex) { return computePointLightTerms(vertex.position, vertex.normal); }));
        if (lesson == "gouraud-three-lights")
            return combineTerms(interpolate([&](const auto& vertex) { return computeDirectionalTerms(vertex); }));
        if (lesson.endsWith("normal-map"))
            return combineTerms(computeTerms(2.0 * sampleTexture(m_scene.normalMap) - 1.0,
                                             interpolateInTangentSpace(&SurfaceHit::computeLightVector),
                                             interpolateInTangentSpace(&SurfaceHit::computeHalfVector),
                                             interpolateTerm(&SurfaceHit::computeAttenuatedLight)));
        return lesson == "gamma" ? computeGammaCorrectedColor() : computeCookTorranceColor();
    }

private:
    using LightTerms = glm::dmat2x3; ///< Diffuse and specular.

    template <class Function>
    std::invoke_result_t<Function, const ReferenceVertex&> interpolate(const Function& getAttribute) const
    {
        return getAttribute(m_corners[0]) * m_barycentrics[0] + getAttribute(m_corners[1]) * m_barycentrics[1] +
               getAttribute(m_corners[2]) * m_barycentrics[2];
    }

    Vector sampleTexture(const QImage& image) const
    {
        const glm::dvec2 uv = interpolate([](const auto& vertex) { return vertex.uv; });
        const glm::dvec2 texelPosition = glm::dvec2(uv.x, 1 - uv.y) * double(image.width()) - 0.5;
        const auto sampleRow = [&](int y) {
            return glm::mix(getPixelColor(image, {int(texelPosition.x), y}),
                            getPixelColor(image, {int(texelPosition.x) + 1, y}), glm::fract(texelPosition.x));
        };
        return glm::mix(sampleRow(int(texelPosition.y)), sampleRow(int(texelPosition.y) + 1),
                        glm::fract(texelPosition.y));
    }

    Vector computeLightVector(const Vector& point) const
    {
        return Vector(m_scene.lights.point.position.value_or(glm::vec3())) - point;
    }
    Vector computeHalfVector(const Vector& point) const
    {
        return glm::normalize(glm::normalize(m_cameraPosition - point) + glm::normalize(computeLightVector(point)));
    }
    Vector computeAttenuatedLight(const Vector& point) const
    {
        const PointLight& light = m_scene.lights.point;
        return Vector(light.color) * (1 - glm::length(computeLightVector(point)) / light.radius.value_or(1));
    }

    Vector interpolateInTangentSpace(Vector (SurfaceHit::*term)(const Vector&) const) const
    {
        return interpolate([&](const ReferenceVertex& vertex) {
            const Vector bitangent = glm::cross(vertex.normal, vertex.tangent) * vertex.handedness;
            return (this->*term)(vertex.position) * glm::dmat3(vertex.tangent, bitangent, vertex.normal);
        });
    }

    LightTerms computeTerms(const Vector& normal, const Vector& lightDirection, const Vector& halfVector,
                            const Vector& light) const
    {
        return {glm::max(light, 0.0) * computeClampedCosine(normal, lightDirection),
                glm::max(light, 0.0) * std::pow(computeClampedCosine(normal, halfVector), m_scene.exponent)};
    }
    LightTerms computePointLightTerms(const Vector& point, const Vector& normal) const
    {
        return computeTerms(normal, computeLightVector(point), computeHalfVector(point),
                            computeAttenuatedLight(point));
    }
    LightTerms computeDirectionalTerms(const ReferenceVertex& vertex) const
    {
        LightTerms sum(0);
        for (const DirectionalLight& light : m_scene.lights.directional) {
            const Vector lightDirection = glm::normalize(light.direction);
            sum += computeTerms(vertex.normal, lightDirection,
                                lightDirection + glm::normalize(m_cameraPosition - vertex.position), light.color);
        }
        return sum;
    }

    Vector combineTerms(const LightTerms& lightTerms) const
    {
        return (sampleTexture(m_scene.diffuseMap) * (lightTerms[0] + Vector(m_scene.lights.ambient)) +
                sampleTexture(m_scene.specularMap) * lightTerms[1]) *
               m_scene.tint;
    }

    Vector computeGammaCorrectedColor() const
    {
        const LightTerms lightTerms = computePointLightTerms(m_point, m_normal);
        const Vector gamma(m_scene.gamma);
        const Vector diffuse = lightTerms[0] + glm::pow(Vector(m_scene.lights.ambient), gamma);
        return glm::pow(glm::pow(sampleTexture(m_scene.diffuseMap) * m_scene.tint, gamma) * diffuse +
                            sampleTexture(m_scene.specularMap) * lightTerms[1],
                        1.0 / gamma);
    }

    /// Uses the tangent form of the equations, to be independent of the shader's form.
    Vector computeCookTorranceColor() const
    {
        const double pi = glm::pi<double>(), alpha = m_scene.roughness * m_scene.roughness;
        const auto computeTangentSquared = [&](const Vector& direction) {
            return std::pow(std::tan(std::acos(computeClampedCosine(m_normal, direction))), 2);
        };
        const auto computeSmithMasking = [&](const Vector& direction) {
            return 2 / (1 + std::sqrt(1 + alpha * alpha * computeTangentSquared(direction)));
        };
        const Vector albedo = glm::pow(sampleTexture(m_scene.diffuseMap) * m_scene.tint, Vector(2.2));
        const Vector baseReflectance = albedo * m_scene.metalness + 0.04 * (1 - m_scene.metalness);
        const Vector viewDirection = glm::normalize(m_cameraPosition - m_point);
        Vector sum = albedo * Vector(m_scene.lights.ambient);
        for (const DirectionalLight& light : m_scene.lights.directional) {
            const Vector lightDirection = glm::normalize(light.direction),
                         halfVector = lightDirection + viewDirection;
            if (computeClampedCosine(m_normal, lightDirection) == 0)
                continue;
            const double distribution = alpha * alpha /
                                        (pi * std::pow(computeClampedCosine(m_normal, halfVector), 4) *
                                         std::pow(alpha * alpha + computeTangentSquared(halfVector), 2));
            const Vector fresnel = glm::mix(baseReflectance, Vector(1),
                                            std::pow(1 - computeClampedCosine(viewDirection, halfVector), 5));
            const Vector specular = distribution * computeSmithMasking(lightDirection) *
                                    computeSmithMasking(viewDirection) * fresnel /
                                    (4 * computeClampedCosine(m_normal, lightDirection) *
                                     computeClampedCosine(m_normal, viewDirection));
            const Vector diffuse = (1.0 - fresnel) * (1 - m_scene.metalness) * albedo;
            sum += (diffuse + pi * specular) * Vector(light.color) * computeClampedCosine(m_normal, lightDirection);
        }
        return glm::pow(sum, Vector(1 / 2.2));
    }

    const ReferenceScene& m_scene;
    const std::array<ReferenceVertex, 3>& m_corners;
    Vector m_barycentrics, m_cameraPosition, m_point, m_normal;
};

} // namespace

std::optional<glm::dvec3> computeReferenceColor(const QString& lesson, const ReferenceScene& scene,
                                                const CameraRay& ray)
{
    for (const auto& corners : scene.triangles) {
        const glm::dmat3 relativeCorners(corners[0].position - ray.origin, corners[1].position - ray.origin,
                                         corners[2].position - ray.origin);
        Vector barycentrics = glm::inverse(relativeCorners) * ray.direction;
        barycentrics /= barycentrics.x + barycentrics.y + barycentrics.z;
        if (std::min({barycentrics.x, barycentrics.y, barycentrics.z}) > 0.01)
            return SurfaceHit(scene, corners, barycentrics, ray.origin).computeColor(lesson);
    }
    return std::nullopt;
}

} // namespace lampwork::test
