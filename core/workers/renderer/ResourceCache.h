#pragma once

#include "core/base/Limits.h"
#include "core/base/LruCache.h"
#include "core/workers/renderer/GlProgram.h"

namespace lampwork::gl {

/// LRU caches of the programs, buffers and textures that requests reference. Each is created on first use.
class ResourceCache {
public:
    Program& getOrCreateProgram(const ProgramText& text);
    /// The next four functions return null if the shared memory cannot be mapped.
    const Buffer* getOrCreateBuffer(const SharedBlock& block);
    /// Returns the array of `attribute` as a dvec4 per vertex.
    const Buffer* getOrCreateDoubleBuffer(const VertexAttributeData& attribute);
    Texture* getOrCreateTexture(const ImageData& image, bool asDepth);
    std::shared_ptr<SharedMemory> mapDestination(const Readback& readback);

    /// Marks the buffers and textures of `call` as used, so that they stay cached while its pass is skipped.
    void touchResources(const DrawCall& call);

    /// Returns the number of buffers and textures uploaded since the previous call.
    int takeUploadCount() { return std::exchange(m_uploadCount, 0); }
    /// Call between requests.
    void trim();

private:
    LruCache<std::pair<Stage, QByteArray>, Shader> m_shaders{24};
    LruCache<ContentId, Program> m_programs{32};
    /// Keyed by the block id, and by whether it is converted to doubles.
    LruCache<std::pair<ContentId, bool>, Buffer> m_buffers{64 * limits::mebibyte};
    LruCache<std::pair<ContentId, bool>, Texture> m_textures{
        64 * limits::mebibyte}; ///< Keyed by texel id and `asDepth`.
    LruCache<ContentId, std::shared_ptr<SharedMemory>> m_destinations{4};
    int m_uploadCount = 0;
};

} // namespace lampwork::gl
