#include "core/engine/cache/AssetCache.h"

#include "core/assets/texture/Mipmaps.h"
#include "core/ipc/ImporterProcess.h"

namespace lampwork {
namespace {

/// Each asset holds file descriptors, so a minimum cost bounds the number of cached assets.
constexpr qint64 minAssetCost = limits::mebibyte;

QString makeMeshKey(const MeshConfig& config)
{
    QString key;
    if (const auto* shape = std::get_if<ShapeMesh>(&config.source))
        key = QString("shape %1 %2").arg(int(shape->shape)).arg(shape->detail.value_or(-1));
    else if (const auto* file = std::get_if<FileMesh>(&config.source))
        key = "file " + file->path;
    else if (const auto* pointsMesh = std::get_if<PointsMesh>(&config.source))
        key = "points " +
              QString::number(qHashBits(pointsMesh->points.data(), pointsMesh->points.size() * sizeof(glm::vec4)));
    return QString::number(config.subdivisionLevel) + ' ' + key;
}

QString makeTextureKeyPrefix(TextureType type, const SamplingOptions& sampling)
{
    return QString("%1 %2 %3 %4 ")
        .arg(int(type.kind))
        .arg(int(type.encoding))
        .arg(int(sampling.isFlipped))
        .arg(int(sampling.isSrgb));
}

std::shared_ptr<const TextureAsset> createTextureAsset(DecodedTexture texels, SharedMemoryPool* pool)
{
    generateMipmapsOnCpu(texels);
    std::vector<QByteArrayView> chunks;
    chunks.reserve(texels.images.size());
    for (const QImage& image : texels.images)
        chunks.emplace_back(image.constBits(), image.sizeInBytes());
    std::shared_ptr<const SharedBlock> block;
    if (pool)
        block = pool->createCopy(chunks);
    else if (const auto memory = SharedMemory::createCopy(std::span<const QByteArrayView>(chunks)))
        block = {memory, &memory->block()};
    if (!block)
        throw std::bad_alloc();
    const ImageData imageData{*block,
                              {texels.images[0].width(), texels.images[0].height()},
                              texels.format,
                              texels.kind,
                              texels.countMipLevels(),
                              texels.layerCount};
    return std::make_shared<const TextureAsset>(TextureAsset{imageData, texels.thumbnail, block});
}

} // namespace

bool AssetCache::FileSignature::operator==(const FileSignature& other) const
{
    return exists == other.exists && modificationTime == other.modificationTime && size == other.size &&
           (packedBytes.isSharedWith(other.packedBytes) || packedBytes == other.packedBytes);
}

std::vector<AssetCache::FileSignature> AssetCache::readSignatures(const QStringList& paths, const FileScope& scope,
                                                                  FileReader& reader)
{
    std::vector<FileSignature> signatures;
    for (const QString& path : paths) {
        // A path outside `scope` is not queried, since it could name a file on a server.
        const bool exists = reader.fileExists(path);
        const QFileInfo info(exists ? path : QString());
        signatures.push_back({path, exists, scope.packedFiles.value(path), info.lastModified(), info.size()});
    }
    return signatures;
}

template <class Asset>
const AssetCache::Entry<Asset>* AssetCache::findValidEntry(Cache<Asset>& cache, const QString& key,
                                                           const FileScope& scope, FileReader& reader)
{
    const Entry<Asset>* entry = cache.find(key);
    const auto isUnchanged = [&](const FileSignature& signature) {
        return signature == readSignatures({signature.path}, scope, reader)[0];
    };
    return entry && std::ranges::all_of(entry->signatures, isUnchanged) ? entry : nullptr;
}

AssetLoadResult<MeshAsset> AssetCache::loadMesh(const MeshConfig& config, const FileScope& scope,
                                                FileReader& reader, const WaitOptions& waitOptions)
{
    const QString key = makeMeshKey(config);
    if (const auto* cached = findValidEntry(m_meshes, key, scope, reader))
        return cached->loadResult;

    Entry<MeshAsset> entry;
    std::optional<Mesh> mesh;
    SharedArrays sharedArrays;
    if (const auto* shape = std::get_if<ShapeMesh>(&config.source)) {
        mesh = makeShape(shape->shape, shape->detail.value_or(getShapeInfo(shape->shape).defaultDetail));
    } else if (const auto* pointsMesh = std::get_if<PointsMesh>(&config.source)) {
        mesh = createPointMesh(pointsMesh->points);
    } else {
        std::optional<ImportedModel> importedModel =
            importInChildProcess(std::get<FileMesh>(config.source).path, scope, waitOptions);
        if (!importedModel)
            return {};
        mesh = std::move(importedModel->mesh);
        sharedArrays = std::move(importedModel->sharedArrays);
        entry.loadResult.diagnostics = importedModel->diagnostics;
        entry.signatures = readSignatures(
            {importedModel->requestedPaths.begin(), importedModel->requestedPaths.end()}, scope, reader);
    }
    qint64 cost = minAssetCost;
    if (mesh) {
        entry.loadResult.asset =
            config.subdivisionLevel > 1
                ? std::make_shared<const MeshAsset>(subdivideMesh(*mesh, config.subdivisionLevel))
                : std::make_shared<const MeshAsset>(std::move(*mesh), std::move(sharedArrays));
        constexpr qint64 bytesPerVertex = 128;
        cost += std::ssize(entry.loadResult.asset->mesh().positions) * bytesPerVertex;
    }
    return m_meshes.insert(key, entry, cost).loadResult;
}

AssetLoadResult<TextureAsset> AssetCache::loadTexture(const ImageSource& source, TextureType type,
                                                      const SamplingOptions& sampling, const FileScope& scope,
                                                      FileReader& reader)
{
    const QString key = makeTextureKeyPrefix(type, sampling) +
                        QString("%1 %2 ").arg(source.facePaths.size()).arg(source.layerPaths.size()) +
                        source.builtInName + '\n' + source.getFilePaths().join('\n');
    if (const auto* cached = findValidEntry(m_textures, key, scope, reader))
        return cached->loadResult;
    const Entry<TextureAsset> entry{.signatures = readSignatures(source.getFilePaths(), scope, reader)};
    return insertTexture(key, entry, loadDecodedTexture(source, type, sampling, reader));
}

AssetLoadResult<TextureAsset> AssetCache::loadTexture(const Mesh& mesh, const MaterialTexture& texture,
                                                      const FileScope& scope, FileReader& reader)
{
    const MeshImage* image = texture.imageIndex ? &mesh.images[*texture.imageIndex] : nullptr;
    const bool isExternal = image && image->bytes.isEmpty();
    QString key = "mesh " + makeTextureKeyPrefix(TextureKind::Texture2D, texture.sampling) +
                  QString::number(qHashBits(&texture.factor, sizeof texture.factor)) + ' ';
    if (image)
        key += isExternal ? image->path : QString::number(quintptr(image->bytes.constData()));
    if (const auto* cached = findValidEntry(m_textures, key, scope, reader))
        return cached->loadResult;
    const Entry<TextureAsset> entry{
        .signatures = readSignatures(isExternal ? QStringList(image->path) : QStringList(), scope, reader),
        .embeddedBytes = image ? image->bytes : QByteArray()};
    return insertTexture(key, entry, loadDecodedTexture(image, texture.factor, texture.sampling, reader),
                         &m_meshTexturePool);
}

AssetLoadResult<TextureAsset> AssetCache::loadKeyboardTexture(const KeyboardState& keyboard)
{
    const std::array rows{keyboard.downKeys, keyboard.pressedKeys, keyboard.toggledKeys};
    QString key = "keyboard";
    for (const auto& row : rows)
        key += QString::fromStdString(row.to_string());
    if (const auto* cached = m_textures.find(key))
        return cached->loadResult;
    QImage image(KeyboardState::keyCount, int(rows.size()), QImage::Format_RGBA8888);
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            image.setPixelColor(x, y, rows[y][x] ? Qt::red : Qt::black);
    return insertTexture(key, {}, DecodedTexture{.images = {image}, .thumbnail = image});
}

AssetLoadResult<TextureAsset> AssetCache::insertTexture(const QString& key, Entry<TextureAsset> entry,
                                                        const Result<DecodedTexture>& texels,
                                                        SharedMemoryPool* pool)
{
    if (texels)
        entry.loadResult.asset = createTextureAsset(*texels, pool);
    else
        entry.loadResult.diagnostics = {texels.error()};
    return m_textures
        .insert(key, entry, minAssetCost + (texels ? entry.loadResult.asset->imageData.texels.size : 0))
        .loadResult;
}

void AssetCache::invalidateFile(const QString& path)
{
    const auto dependsOnPath = [&](const auto& entry) {
        return std::ranges::find(entry.signatures, path, &FileSignature::path) != entry.signatures.end();
    };
    m_meshes.removeIf(dependsOnPath);
    m_textures.removeIf(dependsOnPath);
}

void AssetCache::trim()
{
    // Evicting an asset that is still referenced would free no memory, and would force its file to be reloaded.
    const auto isReferenced = [](const auto& entry) { return entry.loadResult.asset.use_count() > 1; };
    m_meshes.touchIf(isReferenced);
    m_textures.touchIf(isReferenced);
    m_meshes.trim();
    m_textures.trim();
}

} // namespace lampwork
