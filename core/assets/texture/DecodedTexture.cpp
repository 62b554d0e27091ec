#include "core/assets/texture/DecodedTexture.h"

#include "core/assets/mesh/Mesh.h"
#include "core/assets/texture/Images.h"
#include "core/assets/texture/Panorama.h"
#include "core/assets/texture/Sky.h"
#include "core/assets/texture/TextureSize.h"
#include "core/assets/texture/stack/BuiltInStacks.h"
#include "core/assets/texture/stack/ImageStack.h"
#include "core/base/Translate.h"

#include <glm/gtc/color_space.hpp>

namespace lampwork {
namespace {

constexpr int maxThumbnailSize = 96;

/// Ordered by mip level, then by face. Each image has its top row first.
using TextureLayers = std::vector<QImage>;

Result<TextureLayers> generateBuiltInLayers(const QString& name, TextureKind kind)
{
    if (kind == TextureKind::CubeMap && name == QLatin1String(skyImageName))
        return generateSkyCubeMap();
    if (getBuiltInStackNames().contains(name)) {
        if (isLayered(kind))
            return generateBuiltInStack(name);
        return makeFailure(
            {}, Tr::tr("the built-in texture \"%1\" has layers, so it requires a sampler3D or a sampler2DArray")
                    .arg(name));
    }
    const QImage image = generateBuiltInImage(name);
    if (image.isNull())
        return makeFailure({}, Tr::tr("there is no built-in texture named \"%1\"; available textures: %2")
                                   .arg(name, (getBuiltInImageNames() + getBuiltInStackNames()).join(", ")));
    return TextureLayers(kind == TextureKind::CubeMap ? cubeFaceCount : 1, image);
}

/// Reinterprets the layers of `source` for a `kind` that has none: one is the image, and several are cube faces.
ImageSource adaptLayerPaths(ImageSource source, TextureKind kind)
{
    if (!isLayered(kind) && source.layerPaths.size() == 1)
        source.path = source.layerPaths.takeFirst();
    else if (kind == TextureKind::CubeMap && !source.layerPaths.isEmpty())
        source.facePaths =
            source.layerPaths.size() == cubeFaceCount ? sortCubeFaces(source.layerPaths) : source.layerPaths;
    if (!source.facePaths.isEmpty())
        source.layerPaths.clear();
    return source;
}

/// Checks that the numbers of face, layer and mip level files in `source` are valid for `kind`.
Result<void> checkFileCount(const ImageSource& source, TextureKind kind)
{
    const Location location{source.getFilePaths().front()};
    if (!source.layerPaths.isEmpty() && !isLayered(kind))
        return makeFailure(
            location,
            Tr::tr("a stack of %1 images requires a sampler3D or a sampler2DArray").arg(source.layerPaths.size()));
    if (!source.mipLevelPaths.isEmpty() && kind == TextureKind::Rectangle)
        return makeFailure(location, Tr::tr("a rectangle texture cannot have mip levels"));
    if (source.facePaths.isEmpty())
        return {};
    if (kind != TextureKind::CubeMap)
        return makeFailure(location, Tr::tr("cube map faces require a samplerCube"));
    if (source.facePaths.size() != cubeFaceCount)
        return makeFailure(location, Tr::tr("a cube map requires 6 faces, not %1").arg(source.facePaths.size()));
    if (source.mipLevelPaths.size() % cubeFaceCount != 0)
        return makeFailure(location,
                           Tr::tr("each mip level of this cube map requires 6 files, but there are %1 in total")
                               .arg(source.mipLevelPaths.size()));
    return {};
}

Result<TextureLayers> readFileLayers(const ImageSource& source, TextureKind kind, FileReader& reader)
{
    if (const Result<void> countResult = checkFileCount(source, kind); !countResult)
        return std::unexpected(countResult.error());
    if (isLayered(kind))
        return readImageStack(source, kind, reader);
    const bool hasFaces = !source.facePaths.isEmpty();
    const bool isPanorama = kind == TextureKind::CubeMap && !hasFaces;
    const QStringList paths = (hasFaces ? source.facePaths : QStringList(source.path)) + source.mipLevelPaths;

    TextureLayers layers;
    QSize baseSize;
    for (int i = 0; i < paths.size(); ++i) {
        const Result<QImage> image = readImageFile(paths[i], reader);
        if (!image)
            return std::unexpected(image.error());
        if (i == 0) {
            const int faceSize = isPanorama ? std::max(image->width() / 4, 1) : image->width();
            baseSize = kind == TextureKind::CubeMap ? QSize(faceSize, faceSize) : image->size();
        }
        const int level = hasFaces ? i / cubeFaceCount : i;
        if (level >= computeMaxMipLevelCount(kind, {baseSize.width(), baseSize.height(), 1})) {
            if (isPanorama) // A panorama has more mip levels than its faces.
                break;
            return makeFailure({paths[i]}, Tr::tr("too many mip levels: the previous level is already 1x1"));
        }
        const QSize size = QSize(baseSize.width() >> level, baseSize.height() >> level).expandedTo({1, 1});
        if (isPanorama) {
            layers.append_range(convertPanoramaToCubeMap(*image, size.width()) | std::views::as_rvalue);
            continue;
        }
        if (image->size() != size) {
            const QString errorMessage = level > 0
                                             ? Tr::tr("the image is %1x%2 pixels, but its mip level must be %3x%4")
                                             : Tr::tr("the image is %1x%2 pixels, but each face must be %3x%4");
            return makeFailure(
                {paths[i]},
                errorMessage.arg(image->width()).arg(image->height()).arg(size.width()).arg(size.height()));
        }
        layers.push_back(*image);
    }
    return layers;
}

/// OpenGL decodes sRGB only at 8 bits.
void convertSrgb16ToLinear(QImage& image)
{
    constexpr int maxValue = std::numeric_limits<quint16>::max();
    std::vector<quint16> lookupTable(maxValue + 1);
    for (int value = 0; value <= maxValue; ++value)
        lookupTable[value] =
            quint16(std::lround(glm::convertSRGBToLinear(glm::vec1(float(value) / maxValue)).x * maxValue));
    for (glm::u16vec4& texel :
         std::span(reinterpret_cast<glm::u16vec4*>(image.bits()), size_t(image.width()) * image.height()))
        texel = {lookupTable[texel.r], lookupTable[texel.g], lookupTable[texel.b], texel.a};
}

/// Multiplies the sRGB texels of `image`, whose channels have the type `Channel`, by the linear `factor`.
template <class Channel>
void multiplySrgbTexels(QImage& image, const glm::vec4& factor)
{
    using Texel = glm::vec<4, Channel>;
    constexpr int maxValue = std::numeric_limits<Channel>::max();
    std::vector<Texel> lookupTable(maxValue + 1);
    for (int value = 0; value <= maxValue; ++value) {
        const glm::vec4 product = glm::convertSRGBToLinear(glm::vec4(float(value) / maxValue)) * factor;
        lookupTable[value] =
            glm::round(glm::clamp(glm::convertLinearToSRGB(product), 0.0F, 1.0F) * float(maxValue));
    }
    for (Texel& texel : std::span(reinterpret_cast<Texel*>(image.bits()), size_t(image.width()) * image.height()))
        texel = {lookupTable[texel.r].r, lookupTable[texel.g].g, lookupTable[texel.b].b, lookupTable[texel.a].a};
}

void multiplyTexels(QImage& image, const glm::vec4& factor)
{
    if (image.format() == QImage::Format_RGBA8888)
        multiplySrgbTexels<quint8>(image, factor);
    else if (image.format() == QImage::Format_RGBA64)
        multiplySrgbTexels<quint16>(image, factor);
    else
        for (glm::vec4& texel :
             std::span(reinterpret_cast<glm::vec4*>(image.bits()), size_t(image.width()) * image.height()))
            texel *= factor;
}

Result<QImage> readMeshImage(const MeshImage* image, FileReader& reader)
{
    if (image)
        return image->bytes.isEmpty() ? readImageFile(image->path, reader) : decodeImage(image->bytes, image->path);
    QImage whiteTexel(1, 1, QImage::Format_RGBA8888);
    whiteTexel.fill(Qt::white);
    return whiteTexel;
}

QImage createThumbnail(const QImage& image)
{
    const QSize size =
        image.size()
            .scaled(image.size().boundedTo({maxThumbnailSize, maxThumbnailSize}), Qt::KeepAspectRatio)
            .expandedTo({1, 1});
    // Nearest-neighbor downsampling first makes the cost of smooth scaling independent of the image size.
    QImage downsampled = image.scaled((size * 2).boundedTo(image.size()));
    if (downsampled.format() == QImage::Format_RGBA32FPx4) {
        for (glm::vec4& texel : std::span(reinterpret_cast<glm::vec4*>(downsampled.bits()),
                                          size_t(downsampled.width()) * downsampled.height()))
            texel = glm::sqrt(glm::clamp(texel, 0.0F, 1.0F)); // Approximates display gamma.
    }
    return downsampled.convertToFormat(QImage::Format_ARGB32_Premultiplied)
        .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

/// Returns `image` with each `Channel` stored as a `WideChannel`. `wideFormat` only provides the texel size.
template <class Channel, class WideChannel>
QImage widenChannels(const QImage& image, QImage::Format wideFormat)
{
    QImage wideImage(image.size(), wideFormat);
    if (wideImage.isNull())
        throw std::bad_alloc();
    std::copy_n(reinterpret_cast<const Channel*>(image.constBits()), qint64(image.width()) * image.height() * 4,
                reinterpret_cast<WideChannel*>(wideImage.bits()));
    return wideImage;
}

/// Gives an Rgba8 or Rgba16 `texture` an integer format that holds the same numbers. A signed format has twice the
/// bits, so that no value becomes negative.
void convertToIntegerTexels(DecodedTexture& texture, bool isSigned)
{
    const bool is8Bit = texture.format == PixelFormat::Rgba8;
    if (!isSigned) {
        texture.format = is8Bit ? PixelFormat::Rgba8Uint : PixelFormat::Rgba16Uint;
        return;
    }
    texture.format = is8Bit ? PixelFormat::Rgba16Int : PixelFormat::Rgba32Int;
    for (QImage& image : texture.images)
        image = is8Bit ? widenChannels<quint8, qint16>(image, QImage::Format_RGBA64)
                       : widenChannels<quint16, qint32>(image, QImage::Format_RGBA32FPx4);
}

DecodedTexture createDecodedTexture(TextureLayers layers, TextureKind kind, const SamplingOptions& sampling,
                                    int layerCount = 1)
{
    const QImage::Format commonFormat = std::ranges::max(layers, {}, &QImage::depth).format();
    const bool isCubeMap = kind == TextureKind::CubeMap;
    if (kind == TextureKind::Texture1D)
        for (QImage& image : layers)
            image = image.copy(0, 0, image.width(), 1);
    const int thumbnailIndex = isCubeMap ? cubeFaceCount - 1 : kind == TextureKind::Texture3D ? layerCount / 2 : 0;
    DecodedTexture texture{
        .kind = kind, .thumbnail = createThumbnail(layers[thumbnailIndex]), .layerCount = layerCount};
    texture.format = commonFormat == QImage::Format_RGBA32FPx4 ? PixelFormat::RgbaFloat
                     : commonFormat == QImage::Format_RGBA64   ? PixelFormat::Rgba16
                     : sampling.isSrgb                         ? PixelFormat::Srgba8
                                                               : PixelFormat::Rgba8;
    for (QImage& image : layers) {
        image.convertTo(commonFormat);
        if (sampling.isSrgb && texture.format == PixelFormat::Rgba16)
            convertSrgb16ToLinear(image);
        // OpenGL expects the bottom row first for a 2D texture, and the top row first for a cube map face.
        if (sampling.isFlipped == isCubeMap)
            image.mirror();
    }
    texture.images = std::move(layers);
    return texture;
}

} // namespace

int DecodedTexture::countMipLevels() const
{
    int levelCount = 0;
    for (int imageIndex = 0; imageIndex < std::ssize(images); ++levelCount)
        imageIndex +=
            computeLevelSize(kind, {1, 1, kind == TextureKind::CubeMap ? cubeFaceCount : layerCount}, levelCount).z;
    return levelCount;
}

Result<DecodedTexture> loadDecodedTexture(const ImageSource& source, TextureType type,
                                          const SamplingOptions& sampling, FileReader& reader)
{
    const bool isGenerated = source.path.isEmpty() && source.facePaths.isEmpty() && source.layerPaths.isEmpty();
    Result<TextureLayers> layers = isGenerated
                                       ? generateBuiltInLayers(source.builtInName, type.kind)
                                       : readFileLayers(adaptLayerPaths(source, type.kind), type.kind, reader);
    if (!layers)
        return std::unexpected(layers.error());
    const qsizetype layerCount = !isLayered(type.kind) ? 1
                                 : isGenerated         ? std::ssize(*layers)
                                                       : std::max<qsizetype>(source.layerPaths.size(), 1);
    DecodedTexture texture = createDecodedTexture(
        std::move(*layers), type.kind,
        {.isFlipped = sampling.isFlipped, .isSrgb = sampling.isSrgb && !type.isInteger()}, int(layerCount));
    if (type.isInteger() && texture.format == PixelFormat::RgbaFloat)
        return makeFailure({source.getFilePaths().value(0)},
                           Tr::tr("an integer sampler requires an image with 8 or 16 bits per channel, not a "
                                  "floating-point one"));
    if (type.isInteger())
        convertToIntegerTexels(texture, type.encoding == ChannelEncoding::Int);
    return texture;
}

Result<DecodedTexture> loadDecodedTexture(const MeshImage* image, const glm::vec4& factor,
                                          const SamplingOptions& sampling, FileReader& reader)
{
    return readMeshImage(image, reader).transform([&](QImage decoded) {
        if (factor != glm::vec4(1))
            multiplyTexels(decoded, factor);
        return createDecodedTexture({std::move(decoded)}, TextureKind::Texture2D, sampling);
    });
}

} // namespace lampwork
