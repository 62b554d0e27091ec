#pragma once

#include "core/base/Limits.h"
#include "core/base/LruCache.h"
#include "core/engine/cache/MeshAsset.h"
#include "core/ipc/ChildProcess.h"
#include "core/platform/SharedMemoryPool.h"

#include <QDateTime>

namespace lampwork {

struct TextureAsset {
    ImageData imageData;
    QImage thumbnail;
    std::shared_ptr<const void> memory; ///< Keeps `imageData.texels` alive.
};

template <class Asset>
struct AssetLoadResult {
    std::shared_ptr<const Asset> asset; ///< Null if loading failed.
    Diagnostics diagnostics;            ///< Empty with a null `asset` only if loading was cancelled.
};

/// Loads meshes and textures, and caches them until they are evicted or their files change.
class AssetCache {
public:
    /// Every file that an asset depends on is recorded in `reader`, which must have the same `scope`.
    AssetLoadResult<MeshAsset> loadMesh(const MeshConfig& config, const FileScope& scope, FileReader& reader,
                                        const WaitOptions& waitOptions);
    AssetLoadResult<TextureAsset> loadTexture(const ImageSource& source, TextureType type,
                                              const SamplingOptions& sampling, const FileScope& scope,
                                              FileReader& reader);
    /// Loads `texture`, which belongs to a material of `mesh`.
    AssetLoadResult<TextureAsset> loadTexture(const Mesh& mesh, const MaterialTexture& texture,
                                              const FileScope& scope, FileReader& reader);
    /// Returns Shadertoy's keyboard texture for `keyboard`.
    AssetLoadResult<TextureAsset> loadKeyboardTexture(const KeyboardState& keyboard);

    /// Removes the cached assets that depend on `path`.
    void invalidateFile(const QString& path);
    /// Call between frames.
    void trim();

private:
    /// The properties that are compared to detect a change to a file.
    struct FileSignature {
        QString path;
        bool exists = false;
        QByteArray packedBytes;
        QDateTime modificationTime;
        qint64 size = 0;

        bool operator==(const FileSignature& other) const;
    };

    template <class Asset>
    struct Entry {
        AssetLoadResult<Asset> loadResult;
        std::vector<FileSignature> signatures;
        QByteArray embeddedBytes; ///< Retained so that its address, which is part of the key, is not reused.
    };

    template <class Asset>
    using Cache = LruCache<QString, Entry<Asset>>;

    static std::vector<FileSignature> readSignatures(const QStringList& paths, const FileScope& scope,
                                                     FileReader& reader);
    template <class Asset>
    static const Entry<Asset>* findValidEntry(Cache<Asset>& cache, const QString& key, const FileScope& scope,
                                              FileReader& reader);
    /// Allocates the texels from `pool`, or from a file of their own if it is null.
    AssetLoadResult<TextureAsset> insertTexture(const QString& key, Entry<TextureAsset> entry,
                                                const Result<DecodedTexture>& texels,
                                                SharedMemoryPool* pool = nullptr);

    Cache<MeshAsset> m_meshes{48 * limits::mebibyte};
    Cache<TextureAsset> m_textures{48 * limits::mebibyte};
    SharedMemoryPool m_meshTexturePool; ///< One model can have more textures than a process can open files.
};

} // namespace lampwork
