#include "core/assets/texture/Sky.h"

#include "core/assets/Scene.h"
#include "core/assets/texture/Noise.h"
#include "core/assets/texture/Panorama.h"

namespace lampwork {
namespace {

class ProceduralSky {
public:
    glm::vec4 operator()(const glm::vec3& direction) const
    {
        const float height = std::abs(direction.y);
        const float horizonFactor = (1 - height) * (1 - height);
        const float haze = horizonFactor * horizonFactor * horizonFactor;
        // Intersect the ray with the cloud or sea plane. The 0.22 offset prevents aliasing at the horizon.
        const float pattern = m_noise.sampleBilinear(glm::vec2(direction.x, direction.z) * (26 / (height + 0.22F)));

        const float sunDistance = 1 - glm::dot(direction, m_sunDirection);
        const glm::vec3 horizonColor =
            glm::vec3(0.62F, 0.68F, 0.78F) + glm::vec3(0.5F, 0.3F, 0.05F) / (1 + 5 * sunDistance);
        if (direction.y < 0) {
            const glm::vec3 seaColor = glm::vec3(0.01F, 0.07F, 0.13F) * (1 + 0.35F * pattern);
            return {glm::mix(seaColor, horizonColor * glm::vec3(0.25F, 0.42F, 0.55F), haze), 1};
        }
        const glm::vec3 skyColor =
            glm::mix(glm::vec3(0.05F, 0.17F, 0.55F), horizonColor, 0.25F * horizonFactor + 0.75F * haze);
        const float cloud = glm::smoothstep(0.1F, 0.9F, pattern) * (1 - haze) * std::min(12 * sunDistance, 1.0F);
        const float sun =
            0.006F / (sunDistance + 0.003F) + 60 * (1 - glm::smoothstep(0.0004F, 0.0009F, sunDistance));
        return {glm::mix(skyColor, horizonColor * 0.5F + 0.62F, cloud) + glm::vec3(1, 0.85F, 0.6F) * sun, 1};
    }

private:
    Noise m_noise = Noise::createFractalNoise(128, 4, 5, 0.55F);
    glm::vec3 m_sunDirection = Lights().directional[0].direction;
};

} // namespace

QImage generateSkyPanorama()
{
    return generatePanorama(512, ProceduralSky());
}

std::vector<QImage> generateSkyCubeMap()
{
    return generateCubeMap(160, ProceduralSky());
}

} // namespace lampwork
