#include "core/assets/texture/Images.h"

#include "core/assets/texture/Noise.h"
#include "core/assets/texture/Sky.h"

#include <bit>

namespace lampwork {
namespace {

constexpr int masonryTextureSize = 512;

/// Calls `getColor(x, y)` for each texel of a `size` by `size` image, with y = 0 at the bottom.
template <class Function>
QImage generateImage(int size, const Function& getColor)
{
    QImage image(size, size, QImage::Format_RGBA8888);
    for (int y = 0; y < size; ++y) {
        uchar* texel = image.scanLine(size - 1 - y);
        for (int x = 0; x < size; ++x) {
            const glm::ivec3 color(getColor(x, y) * 255.0F + 0.5F);
            *texel++ = uchar(std::clamp(color.r, 0, 255));
            *texel++ = uchar(std::clamp(color.g, 0, 255));
            *texel++ = uchar(std::clamp(color.b, 0, 255));
            *texel++ = 255;
        }
    }
    return image;
}

QImage generateSolidImage(const glm::vec3& color)
{
    return generateImage(4, [&](int, int) { return color; });
}

/// The parameters of a brick or tile pattern.
struct MasonryParameters {
    int width; ///< Of one block. The first five fields are in texels; `width` and `height` are powers of two.
    int height;
    int rowOffset;
    float mortarGap;
    float bevel;
    float roughness;
    float gloss;
    glm::vec3 mortarColor;
    std::array<glm::vec3, 4> palette;
};

const MasonryParameters brickParameters{
    128,
    64,
    64,
    2.5F,
    7,
    1,
    0.5F,
    {0.6F, 0.57F, 0.52F},
    {{{0.55F, 0.23F, 0.17F}, {0.7F, 0.31F, 0.2F}, {0.76F, 0.4F, 0.25F}, {0.8F, 0.53F, 0.35F}}}};
const MasonryParameters tileParameters{
    64,
    64,
    0,
    1,
    4,
    0.15F,
    0.9F,
    {0.86F, 0.8F, 0.66F},
    {{{0.08F, 0.27F, 0.58F}, {0.07F, 0.47F, 0.68F}, {0.13F, 0.66F, 0.7F}, {0.5F, 0.82F, 0.76F}}}};

/// Generates matching diffuse, specular and normal maps from one height field.
class MasonryGenerator {
public:
    explicit MasonryGenerator(const MasonryParameters& parameters) : m_parameters(parameters)
    {
        for (int y = 0; y < parameters.height; ++y) {
            for (int x = 0; x < parameters.width; ++x) {
                const glm::vec2 halfSize = glm::vec2(parameters.width, parameters.height) / 2.0F;
                const glm::vec2 faceDistance = glm::abs(glm::vec2(x, y) + 0.5F - halfSize) - halfSize +
                                               parameters.mortarGap + parameters.bevel;
                m_heights.push_back(
                    1 - glm::smoothstep(0.0F, parameters.bevel, glm::length(glm::max(faceDistance, 0.0F))));
            }
        }
    }

    QImage generateDiffuseMap() const
    {
        const Noise shades = Noise::createWhiteNoise(16, 11);
        const int columnCount = masonryTextureSize / m_parameters.width;
        const int widthBits = std::countr_zero(unsigned(m_parameters.width));
        return generateImage(masonryTextureSize, [&](int x, int y) {
            const float shade =
                1.49F * (1 + shades.getValue((getOffsetX(x, y) >> widthBits) & (columnCount - 1), getRowIndex(y)));
            const glm::vec3 blockColor = glm::mix(m_parameters.palette[int(shade)],
                                                  m_parameters.palette[int(shade) + 1], shade - float(int(shade)));
            const float blockHeight = getHeight(x, y);
            const glm::vec3 color = glm::mix(m_parameters.mortarColor, blockColor * (0.7F + 0.3F * blockHeight),
                                             std::min(4 * blockHeight, 1.0F));
            return color * (1 + (0.03F + 0.05F * m_parameters.roughness) * m_grain.getValue(x, y));
        });
    }

    QImage generateSpecularMap() const
    {
        return generateImage(masonryTextureSize, [&](int x, int y) {
            return glm::vec3(0.04F + m_parameters.gloss * getHeight(x, y) *
                                         (1 + 0.3F * m_parameters.roughness * m_grain.getValue(x, y)));
        });
    }

    QImage generateNormalMap() const
    {
        const auto getSurfaceHeight = [&](int x, int y) {
            return 0.6F * m_parameters.bevel * getHeight(x, y) +
                   0.4F * m_parameters.roughness * m_grain.getValue(x, y);
        };
        return generateImage(masonryTextureSize, [&](int x, int y) {
            const glm::vec3 normal(getSurfaceHeight(x - 1, y) - getSurfaceHeight(x + 1, y),
                                   getSurfaceHeight(x, y - 1) - getSurfaceHeight(x, y + 1), 2);
            return glm::normalize(normal) * 0.5F + 0.5F;
        });
    }

private:
    int getRowIndex(int y) const { return y >> std::countr_zero(unsigned(m_parameters.height)); }
    int getOffsetX(int x, int y) const { return y & m_parameters.height ? x + m_parameters.rowOffset : x; }
    /// Returns 0 in the mortar and 1 on a block's face.
    float getHeight(int x, int y) const
    {
        return m_heights[(y & (m_parameters.height - 1)) * m_parameters.width +
                         (getOffsetX(x, y) & (m_parameters.width - 1))];
    }

    MasonryParameters m_parameters;
    std::vector<float> m_heights;
    Noise m_grain = Noise::createFractalNoise(256, 16, 4, 0.7F);
};

QImage generateCheckerImage(const glm::vec3& lightColor, const glm::vec3& darkColor)
{
    return generateImage(256, [&](int x, int y) { return (x ^ y) & 32 ? lightColor : darkColor; });
}

/// Red increases with u and green with v. Each cell has an arrowhead that points up and a dot on the right.
QImage generateUvGridImage()
{
    constexpr int cellCount = 8, cellSize = 64;
    return generateImage(cellCount * cellSize, [](int x, int y) {
        const glm::vec2 uv = glm::vec2(glm::ivec2(x, y) / int(cellSize)) / float(cellCount - 1);
        const glm::vec3 color(0.16F + 0.8F * uv.x, 0.24F + 0.6F * uv.y, 0.72F - 0.3F * uv.x - 0.15F * uv.y);
        const glm::vec2 cellPosition = glm::vec2(x % cellSize, y % cellSize) - (cellSize - 1) / 2.0F;
        const float line = std::max(std::abs(cellPosition.x), std::abs(cellPosition.y)) - 30;
        const float arrow =
            std::min(cellPosition.y + 9, 0.5F * (13 - cellPosition.y) - 0.87F * std::abs(cellPosition.x));
        const float dot =
            (12 - (cellPosition.x - 20) * (cellPosition.x - 20) - cellPosition.y * cellPosition.y) / 7;
        const float coverage = std::clamp(std::max({line, arrow, dot}), 0.0F, 0.85F);
        return glm::mix(color * ((x ^ y) & cellSize ? 1 : 0.84F), glm::vec3(1), coverage);
    });
}

/// Generates a height map that falls off toward the borders.
QImage generateTerrainImage()
{
    constexpr int size = 256;
    const Noise heightNoise = Noise::createFractalNoise(size, 4, 5, 0.52F);
    return generateImage(size, [&](int x, int y) {
        const float radialFalloff =
            1 - glm::smoothstep(0.1F, 1.1F, glm::length(glm::vec2(x, y) * (2.0F / size) - 1.0F));
        const float noiseValue = heightNoise.getValue(x + 40, y + 100);
        return glm::vec3(0.16F + 0.5F * radialFalloff + (0.1F + 0.17F * radialFalloff) * noiseValue);
    });
}

QImage generateMarbleImage()
{
    constexpr int size = 256;
    const Noise turbulence = Noise::createFractalNoise(size, 2, 5, 0.5F);
    return generateImage(size, [&](int x, int y) {
        const float phase = float(x + y) / size + 0.8F * turbulence.getValue(x, y) + 8;
        const float vein = std::abs(2 * (phase - float(int(phase))) - 1);
        return glm::mix(glm::vec3(0.05F, 0.42F, 0.44F), glm::vec3(0.3F, 0.72F, 0.58F), vein * vein);
    });
}

/// White noise. Green and alpha are red and blue shifted by (37, 17) texels from the top left, which shaders use to
/// read two slices of a 3D noise with one lookup.
QImage generateNoiseImage(int size)
{
    const std::array channels{Noise::createWhiteNoise(size, 101), Noise::createWhiteNoise(size, 102)};
    QImage image(size, size, QImage::Format_RGBA8888);
    for (int y = 0; y < size; ++y) {
        uchar* texel = image.scanLine(y);
        for (int x = 0; x < size; ++x)
            for (const Noise& channel : channels)
                for (const float value : {channel.getValue(x, y), channel.getValue(x - 37, y - 17)})
                    *texel++ = uchar(std::lround(127.5F * (value + 1)));
    }
    return image;
}

struct BuiltInImageEntry {
    const char* name;
    QImage (*generate)();
};

constexpr std::array<BuiltInImageEntry, 19> builtInImageTable{{
    {"white", [] { return generateSolidImage(glm::vec3(1)); }},
    {"black", [] { return generateSolidImage(glm::vec3(0)); }},
    {"clay", [] { return generateSolidImage(glm::vec3(0.92F, 0.55F, 0.36F)); }},
    {"flat-normal", [] { return generateSolidImage(glm::vec3(0.5F, 0.5F, 1)); }},
    {"checker", [] { return generateCheckerImage(glm::vec3(0.85F), glm::vec3(0.45F)); }},
    {"amber-checker",
     [] { return generateCheckerImage(glm::vec3(0.95F, 0.72F, 0.3F), glm::vec3(0.72F, 0.3F, 0.14F)); }},
    {"uv-grid", generateUvGridImage},
    {"bricks", [] { return MasonryGenerator(brickParameters).generateDiffuseMap(); }},
    {"bricks-specular", [] { return MasonryGenerator(brickParameters).generateSpecularMap(); }},
    {"bricks-normal", [] { return MasonryGenerator(brickParameters).generateNormalMap(); }},
    {"tiles", [] { return MasonryGenerator(tileParameters).generateDiffuseMap(); }},
    {"tiles-specular", [] { return MasonryGenerator(tileParameters).generateSpecularMap(); }},
    {"tiles-normal", [] { return MasonryGenerator(tileParameters).generateNormalMap(); }},
    {"marble", generateMarbleImage},
    {"terrain-height", generateTerrainImage},
    {"noise", [] { return generateNoiseImage(256); }},
    {"noise-small", [] { return generateNoiseImage(64); }},
    {keyboardImageName.data(), [] { return generateSolidImage(glm::vec3(0)); }},
    {skyImageName, generateSkyPanorama},
}};

} // namespace

QStringList getBuiltInImageNames()
{
    return builtInImageTable | std::views::transform(&BuiltInImageEntry::name) | std::ranges::to<QStringList>();
}

QImage generateBuiltInImage(const QString& name)
{
    const qsizetype index = getBuiltInImageNames().indexOf(name);
    return index < 0 ? QImage() : builtInImageTable[index].generate();
}

} // namespace lampwork
