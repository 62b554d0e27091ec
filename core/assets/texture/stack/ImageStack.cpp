#include "core/assets/texture/stack/ImageStack.h"

#include "core/assets/texture/Images.h"
#include "core/assets/texture/TextureSize.h"
#include "core/base/Limits.h"
#include "core/base/Translate.h"
#include "core/files/NaturalSort.h"

#include <QDir>
#include <QRegularExpression>

namespace lampwork {
namespace {

/// `size` is the width, height and layer count of mip level 0.
Result<void> checkStackLimits(glm::ivec3 size, int bitsPerTexel, TextureKind kind, const QString& path)
{
    if (size.z > limits::maxTextureLayers)
        return makeFailure({path}, Tr::tr("the image stack has %1 layers, over the limit of %2")
                                       .arg(size.z)
                                       .arg(limits::maxTextureLayers));
    if (kind == TextureKind::Texture3D && std::max(size.x, size.y) > limits::maxTextureLayers)
        return makeFailure({path}, Tr::tr("the image is %1x%2 pixels, over a 3D texture's limit of %3 pixels in "
                                          "width or height")
                                       .arg(size.x)
                                       .arg(size.y)
                                       .arg(limits::maxTextureLayers));
    const qint64 byteCount = qint64(size.x) * size.y * size.z * bitsPerTexel / 8;
    if (byteCount > limits::maxImageStackBytes)
        return makeFailure({path}, Tr::tr("%1 layers of %2x%3 pixels take %4 MiB, over the limit of %5 MiB")
                                       .arg(size.z)
                                       .arg(size.x)
                                       .arg(size.y)
                                       .arg((byteCount + limits::mebibyte - 1) / limits::mebibyte)
                                       .arg(limits::maxImageStackBytes / limits::mebibyte));
    return {};
}

/// Appends the images of `paths`, which are the layers of one mip level of a texture with `baseSize`.
Result<void> appendStackLevel(const QStringList& paths, int level, glm::ivec3 baseSize, TextureKind kind,
                              FileReader& reader, std::vector<QImage>& layers)
{
    const glm::ivec3 size = computeLevelSize(kind, baseSize, level);
    for (const QString& path : paths) {
        Result<QImage> image = readImageFile(path, reader);
        if (!image)
            return std::unexpected(image.error());
        if (image->size() != QSize(size.x, size.y)) {
            const QString errorMessage = level > 0
                                             ? Tr::tr("the image is %1x%2 pixels, but its mip level must be %3x%4")
                                             : Tr::tr("the image is %1x%2 pixels, but the first layer is %3x%4");
            return makeFailure({path},
                               errorMessage.arg(image->width()).arg(image->height()).arg(size.x).arg(size.y));
        }
        // One image with more bits per texel determines the format of all layers.
        if (const Result<void> limitResult = checkStackLimits(baseSize, image->depth(), kind, path); !limitResult)
            return limitResult;
        layers.push_back(std::move(*image));
    }
    return {};
}

} // namespace

Result<std::vector<QImage>> readImageStack(const ImageSource& source, TextureKind kind, FileReader& reader)
{
    const QStringList layerPaths = source.layerPaths.isEmpty() ? QStringList(source.path) : source.layerPaths;
    const Result<QImage> firstLayer = readImageFile(layerPaths.front(), reader);
    if (!firstLayer)
        return std::unexpected(firstLayer.error());
    const glm::ivec3 size(firstLayer->width(), firstLayer->height(), layerPaths.size());
    std::vector<QImage> layers{*firstLayer};
    Result<void> result = checkStackLimits(size, firstLayer->depth(), kind, layerPaths.front()).and_then([&] {
        return appendStackLevel(layerPaths.sliced(1), 0, size, kind, reader, layers);
    });

    QStringList remainingPaths = source.mipLevelPaths;
    for (int level = 1; result && !remainingPaths.isEmpty(); ++level) {
        const int layerCount = computeLevelSize(kind, size, level).z;
        if (level >= computeMaxMipLevelCount(kind, size))
            return makeFailure({remainingPaths.front()},
                               Tr::tr("too many mip levels: the previous level is already 1x1"));
        if (remainingPaths.size() < layerCount)
            return makeFailure({remainingPaths.front()}, Tr::tr("mip level %1 requires %2 files, but has %3")
                                                             .arg(level)
                                                             .arg(layerCount)
                                                             .arg(remainingPaths.size()));
        result = appendStackLevel(remainingPaths.first(layerCount), level, size, kind, reader, layers);
        remainingPaths.remove(0, layerCount);
    }
    return result.transform([&] { return std::move(layers); });
}

QStringList listStackFiles(const QString& path)
{
    const QFileInfo info(path);
    const QDir directory = info.isDir() ? QDir(path) : info.dir();
    const QStringList patterns = info.isDir() ? getImageFilePatterns() : QStringList(info.fileName());
    QStringList paths;
    for (const QString& name : sortNaturally(directory.entryList(patterns, QDir::Files)))
        if (!name.startsWith('.')) // Not hidden on Windows, and macOS stores metadata under such names.
            paths.append(directory.filePath(name));
    return paths;
}

QStringList sortCubeFaces(const QStringList& paths)
{
    QStringList ordered;
    for (const char* suffixPattern :
         {R"(p(os(itive)?)?[-_]?x|\+x|right|rt)", "n(eg(ative)?)?[-_]?x|-x|left|lf",
          R"(p(os(itive)?)?[-_]?y|\+y|top|up)", "n(eg(ative)?)?[-_]?y|-y|bottom|down|dn",
          R"(p(os(itive)?)?[-_]?z|\+z|front|ft)", "n(eg(ative)?)?[-_]?z|-z|back|bk"}) {
        const QRegularExpression suffixExpression(QString("(%1)$").arg(suffixPattern),
                                                  QRegularExpression::CaseInsensitiveOption);
        const auto face = std::ranges::find_if(paths, [&](const QString& path) {
            return !ordered.contains(path) && suffixExpression.match(QFileInfo(path).completeBaseName()).hasMatch();
        });
        if (face == paths.end())
            return paths;
        ordered.append(*face);
    }
    return ordered;
}

} // namespace lampwork
