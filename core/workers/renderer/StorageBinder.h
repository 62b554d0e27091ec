#pragma once

#include "core/workers/renderer/GlProgram.h"
#include "core/workers/renderer/ResourceStore.h"

#include <list>

namespace lampwork::gl {

/// Binds the storage blocks and images of one draw call. A cached resource is never written: writes go to an output
/// of the pass, or to a scratch copy that lives as long as this object.
class StorageBinder {
public:
    /// `passOutputs` must be initialized. Changes the framebuffer bindings, as does resetScratchCopies().
    StorageBinder(ResourceStore& store, Program& program, const DrawCall& call, std::span<Resource> passOutputs);
    ~StorageBinder();
    Q_DISABLE_COPY_MOVE(StorageBinder)

    /// Reverts the writes to the scratch copies.
    void resetScratchCopies();

private:
    struct ScratchCopy {
        Resource resource;
        ResourceId source;
    };

    Resource& selectResource(const StorageBinding& binding, std::span<Resource> passOutputs);

    ResourceStore& m_store;
    std::list<ScratchCopy> m_scratchCopies;
};

} // namespace lampwork::gl
