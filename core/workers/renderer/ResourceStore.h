#pragma once

#include "core/ipc/Response.h"
#include "core/workers/renderer/GlBuffer.h"
#include "core/workers/renderer/GlSurface.h"

#include <set>

namespace lampwork::gl {

struct StorageBuffer {
    BufferFormat format;
    Buffer buffer;
};

using Resource = std::variant<Surface, StorageBuffer>;

/// What rendering a Pass produced.
struct RenderedPass {
    std::vector<Resource> outputs; ///< Parallel to Pass::outputs.
    PassResult result;
    std::optional<Buffer> feedbackBuffer;
    qint64 feedbackByteCount = 0;
};

/// Keeps the rendered passes that the latest request of any cache owner references, and recycles the rest.
class ResourceStore {
public:
    /// Makes `request` the latest of its owner. The resources that this releases can be acquired until
    /// endRequest().
    void beginRequest(const DrawRequest& request);
    void endRequest() { m_spareResources.clear(); }

    // These return null if the pass is not cached.
    RenderedPass* findPass(PassId id);
    Resource* findResource(ResourceId id);
    /// Also returns null if the resource does not have `format`.
    Resource* findResource(ResourceId id, const ResourceFormat& format);
    /// Keeps an existing pass with this `id`, whose inputs may have been released since it was rendered.
    void insertPass(PassId id, RenderedPass pass);

    /// Returns a resource with undefined content.
    Resource acquireResource(const ResourceFormat& format);
    void releaseResource(Resource resource) { m_spareResources.push_back(std::move(resource)); }
    /// Gives `resource` the content of `source`, or zero if there is no such resource of the same format.
    void initializeResource(Resource& resource, ResourceId source);

private:
    std::map<PassId, RenderedPass> m_passes;
    std::map<CacheOwnerId, std::set<PassId>> m_retainedPassIds;
    std::vector<Resource> m_spareResources;
};

} // namespace lampwork::gl
