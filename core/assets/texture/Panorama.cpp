#include "core/assets/texture/Panorama.h"

#include <glm/gtc/type_precision.hpp>

namespace lampwork {
namespace {

/// For each face, its right, down and center directions.
const std::array<glm::mat3, 6> faceAxes{{{0, 0, -1, 0, -1, 0, 1, 0, 0},
                                         {0, 0, 1, 0, -1, 0, -1, 0, 0},
                                         {1, 0, 0, 0, 0, 1, 0, 1, 0},
                                         {1, 0, 0, 0, 0, -1, 0, -1, 0},
                                         {1, 0, 0, 0, -1, 0, 0, 0, 1},
                                         {-1, 0, 0, 0, -1, 0, 0, 0, -1}}};

template <class Texel>
std::vector<QImage> generateCubeFaces(int faceSize, QImage::Format format, const EnvironmentFunction& getColor)
{
    constexpr float rounding = std::is_integral_v<typename Texel::value_type> ? 0.5F : 0;
    const float step = 2 / float(faceSize);
    std::vector<QImage> faces;
    for (const glm::mat3& axes : faceAxes) {
        QImage& face = faces.emplace_back(faceSize, faceSize, format);
        for (int y = 0; y < face.height(); ++y) {
            auto* row = reinterpret_cast<Texel*>(face.scanLine(y));
            const glm::vec3 rowStart = axes * glm::vec3(step / 2 - 1, (float(y) + 0.5F) * step - 1, 1);
            for (int x = 0; x < faceSize; ++x)
                row[x] = Texel(getColor(glm::normalize(rowStart + axes[0] * (float(x) * step))) + rounding);
        }
    }
    return faces;
}

template <class Texel>
std::vector<QImage> resamplePanorama(const QImage& panorama, int faceSize)
{
    const glm::ivec2 size(panorama.width(), panorama.height());
    const auto* texels = reinterpret_cast<const Texel*>(panorama.constBits());
    return generateCubeFaces<Texel>(faceSize, panorama.format(), [&](const glm::vec3& direction) {
        const glm::vec2 uv(0.5F + std::atan2(direction.x, -direction.z) / glm::two_pi<float>(),
                           std::acos(std::clamp(direction.y, -1.0F, 1.0F)) / glm::pi<float>());
        const glm::vec2 point = uv * glm::vec2(size) - 0.5F;
        const glm::ivec2 corner(glm::floor(point));
        const glm::vec2 fraction = point - glm::vec2(corner);
        const auto sampleRow = [&](int y) {
            const Texel* row = texels + qsizetype(std::clamp(y, 0, size.y - 1)) * size.x;
            return glm::mix(glm::vec4(row[(corner.x + size.x) % size.x]), glm::vec4(row[(corner.x + 1) % size.x]),
                            fraction.x);
        };
        return glm::mix(sampleRow(corner.y), sampleRow(corner.y + 1), fraction.y);
    });
}

} // namespace

QImage generatePanorama(int width, const EnvironmentFunction& getColor)
{
    const auto computeCosSin = [&](int texel) {
        const float angle = (float(texel) + 0.5F) / float(width) * glm::two_pi<float>();
        return glm::vec2(std::cos(angle), std::sin(angle));
    };
    std::vector<glm::vec2> cosSinTable(width);
    for (int x = 0; x < width; ++x)
        cosSinTable[x] = computeCosSin(x);

    QImage panorama(width, width / 2, QImage::Format_RGBA32FPx4);
    for (int y = 0; y < panorama.height(); ++y) {
        auto* texel = reinterpret_cast<glm::vec4*>(panorama.scanLine(y));
        const glm::vec2 polar = cosSinTable[y];
        for (const glm::vec2& azimuth : cosSinTable)
            *texel++ = getColor({-azimuth.y * polar.y, polar.x, azimuth.x * polar.y});
    }
    return panorama;
}

std::vector<QImage> generateCubeMap(int faceSize, const EnvironmentFunction& getColor)
{
    return generateCubeFaces<glm::vec4>(faceSize, QImage::Format_RGBA32FPx4, getColor);
}

std::vector<QImage> convertPanoramaToCubeMap(const QImage& panorama, int faceSize)
{
    switch (panorama.format()) {
    case QImage::Format_RGBA32FPx4: return resamplePanorama<glm::vec4>(panorama, faceSize);
    case QImage::Format_RGBA64: return resamplePanorama<glm::u16vec4>(panorama, faceSize);
    default: return resamplePanorama<glm::u8vec4>(panorama, faceSize);
    }
}

} // namespace lampwork
