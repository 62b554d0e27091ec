#include "core/assets/texture/PixelFormat.h"

namespace lampwork {
namespace {

constexpr auto pixelFormats = [] {
    using enum PixelFormat;
    using enum ChannelEncoding;
    return std::to_array<PixelFormatInfo>({
        {Rgba8, "rgba8", 4, Unorm, 8},
        {Srgba8, "srgb8_alpha8", 4, Unorm, 8},
        {Rgba16, "rgba16", 4, Unorm, 16},
        {RgbaFloat, "rgba32f", 4, Float, 32},
        {Rgba16Float, "rgba16f", 4, Float, 16},
        {Rg16Float, "rg16f", 2, Float, 16},
        {Rg32Float, "rg32f", 2, Float, 32},
        {R16Float, "r16f", 1, Float, 16},
        {R32Float, "r32f", 1, Float, 32},
        {Rg8, "rg8", 2, Unorm, 8},
        {Rg16, "rg16", 2, Unorm, 16},
        {R8, "r8", 1, Unorm, 8},
        {R16, "r16", 1, Unorm, 16},
        {Rgba8Snorm, "rgba8_snorm", 4, Snorm, 8},
        {Rgba16Snorm, "rgba16_snorm", 4, Snorm, 16},
        {Rg8Snorm, "rg8_snorm", 2, Snorm, 8},
        {Rg16Snorm, "rg16_snorm", 2, Snorm, 16},
        {R8Snorm, "r8_snorm", 1, Snorm, 8},
        {R16Snorm, "r16_snorm", 1, Snorm, 16},
        {Rgba8Int, "rgba8i", 4, Int, 8},
        {Rgba16Int, "rgba16i", 4, Int, 16},
        {Rgba32Int, "rgba32i", 4, Int, 32},
        {Rg8Int, "rg8i", 2, Int, 8},
        {Rg16Int, "rg16i", 2, Int, 16},
        {Rg32Int, "rg32i", 2, Int, 32},
        {R8Int, "r8i", 1, Int, 8},
        {R16Int, "r16i", 1, Int, 16},
        {R32Int, "r32i", 1, Int, 32},
        {Rgba8Uint, "rgba8ui", 4, Uint, 8},
        {Rgba16Uint, "rgba16ui", 4, Uint, 16},
        {Rgba32Uint, "rgba32ui", 4, Uint, 32},
        {Rg8Uint, "rg8ui", 2, Uint, 8},
        {Rg16Uint, "rg16ui", 2, Uint, 16},
        {Rg32Uint, "rg32ui", 2, Uint, 32},
        {R8Uint, "r8ui", 1, Uint, 8},
        {R16Uint, "r16ui", 1, Uint, 16},
        {R32Uint, "r32ui", 1, Uint, 32},
        {Rg11B10Float, "r11f_g11f_b10f", 3, Float, 11},
        {Rgb10A2, "rgb10_a2", 4, Unorm, 10},
        {Rgb10A2Uint, "rgb10_a2ui", 4, Uint, 10},
        {Depth, "depth24_stencil8", 1, Unorm, 24},
    });
}();

} // namespace

const PixelFormatInfo& getPixelFormatInfo(PixelFormat format)
{
    return pixelFormats.at(size_t(format));
}

std::optional<PixelFormat> findPixelFormat(QByteArrayView key)
{
    const auto* const info = std::ranges::find(
        pixelFormats, key, [](const PixelFormatInfo& entry) { return QByteArrayView(entry.key); });
    return info == pixelFormats.end() ? std::nullopt : std::optional(info->format);
}

EnumNames<PixelFormat> getEnumNames(PixelFormat)
{
    static constexpr auto names = [] {
        std::array<EnumName<PixelFormat>, pixelFormats.size()> entries{};
        std::ranges::transform(pixelFormats, entries.begin(), [](const PixelFormatInfo& info) {
            return EnumName<PixelFormat>{info.format, info.key, {info.key}};
        });
        return entries;
    }();
    return names;
}

} // namespace lampwork
