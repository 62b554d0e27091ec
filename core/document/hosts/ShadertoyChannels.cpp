#include "core/document/hosts/ShadertoyChannels.h"

#include "core/assets/texture/Images.h"

#include <QFileInfo>

namespace lampwork {
namespace {

/// The API and the site's own export have different keys for the same values.
QString readEitherKey(const JsonNode& node, const char* apiKey, const char* siteKey)
{
    return node.value()[apiKey].toString(node.value()[siteKey].toString());
}

SamplingOptions readChannelSampling(const QJsonValue& sampler, bool isCubeMap)
{
    const QString filter = sampler["filter"].toString("linear");
    // The site writes these as strings. Its `vflip` puts v = 0 at the bottom of a 2D image, which is our default.
    const QJsonValue flip = sampler["vflip"];
    const bool isFlippedOnSite = flip.isUndefined() ? !isCubeMap : flip.toVariant().toBool();
    return {.filter = filter == "mipmap"   ? TextureFilter::Mipmap
                      : filter == "linear" ? TextureFilter::Linear
                                           : TextureFilter::Nearest,
            .wrap = sampler["wrap"].toString() == "repeat" ? TextureWrap::Repeat : TextureWrap::Clamp,
            .isFlipped = isFlippedOnSite == isCubeMap,
            .isSrgb = sampler["srgb"].toVariant().toBool()};
}

/// Returns the built-in image that is most like the site's media `fileName`, of the input type `type`.
QString selectPlaceholderImage(const QString& type, const QString& fileName)
{
    const auto hasPrefix = [&](std::initializer_list<const char*> prefixes) {
        return std::ranges::any_of(prefixes, [&](const char* prefix) { return fileName.startsWith(prefix); });
    };
    if (type == "cubemap")
        return "sky";
    if (type == "video" || type == "webcam")
        return "uv-grid";
    // The site's noise textures, by their current and their earlier file names. Shaders depend on their sizes.
    if (type == "volume" || hasPrefix({"f735bee5", "0c7bf5fe", "cb49c003", "tex16.", "tex12."}))
        return "noise";
    if (hasPrefix({"3083c722", "0a405623", "85a6d686", "tex11.", "tex10.", "tex15."}))
        return "noise-small";
    return type == "texture" ? "bricks" : "black"; // Black is silence in an audio texture.
}

/// Looks for the site's file `mediaPath` in `directory` and in its subdirectory `media/a`, as on the site.
ImageSource findLocalMedia(const QString& mediaPath, bool isCubeMap, const QString& directory, FileReader& reader)
{
    const QFileInfo media(QString(mediaPath).replace('\\', '/'));
    for (const QString& candidateDirectory : {directory, directory + "/media/a"}) {
        const QString path = candidateDirectory + '/' + media.fileName();
        if (!reader.fileExists(path))
            continue;
        if (!isCubeMap)
            return {.path = path};
        QStringList facePaths{path};
        for (int face = 1; face < 6; ++face)
            facePaths << QString("%1/%2_%3.%4")
                             .arg(candidateDirectory, media.completeBaseName(), QString::number(face),
                                  media.suffix());
        if (std::ranges::all_of(facePaths, [&](const QString& facePath) { return reader.fileExists(facePath); }))
            return {.facePaths = facePaths};
    }
    return {};
}

} // namespace

QString readShadertoyId(const JsonNode& connection)
{
    return connection.value()["id"].toVariant().toString();
}

std::optional<int> findStandardBufferIndex(const QString& id)
{
    static const QStringList ids{"4dXGR8", "XsXGR8", "4sXGR8", "XdfGR8", "257", "258", "259", "260"};
    const qsizetype index = ids.indexOf(id);
    return index < 0 ? std::nullopt : std::optional(int(index % 4));
}

UniformOverrides readShadertoyChannels(const JsonNode& inputs, const QHash<QString, QString>& targetsById,
                                       const QString& directory, FileReader& reader)
{
    const auto getSamplerName = [](int channel) { return "iChannel" + QString::number(channel); };
    // Each texture is a default, because a pass need not sample all its channels. An empty channel is black.
    UniformOverrides channels;
    for (int channel = 0; channel < shadertoyChannelCount; ++channel)
        channels.textures[getSamplerName(channel)] = {.image = {.builtInName = "black"}, .isDefault = true};
    inputs.forEachItem([&](const JsonNode& input) {
        const QString name = getSamplerName(input.getChild("channel").readInteger(0, shadertoyChannelCount - 1));
        const QString type = readEitherKey(input, "ctype", "type");
        const QString mediaPath = readEitherKey(input, "src", "filepath");
        TextureConfig& texture = channels.textures[name];
        texture.sampling = readChannelSampling(input.value()["sampler"], type == "cubemap");
        if (type == "buffer" || type == "keyboard") {
            texture.sampling.isFlipped = texture.sampling.isSrgb = false;
            if (type == "keyboard")
                texture.image.builtInName = keyboardImageName;
            else if (const QString target = targetsById.value(readShadertoyId(input)); !target.isEmpty())
                channels.bindings[name] = target;
            return;
        }
        texture.image = type == "texture" || type == "cubemap"
                            ? findLocalMedia(mediaPath, type == "cubemap", directory, reader)
                            : ImageSource();
        if (texture.image.isEmpty()) {
            const QString fileName = QFileInfo(mediaPath).fileName();
            texture.image.builtInName = selectPlaceholderImage(type, fileName);
            texture.missingMedia = fileName.isEmpty() ? type : fileName;
        }
    });
    return channels;
}

} // namespace lampwork
