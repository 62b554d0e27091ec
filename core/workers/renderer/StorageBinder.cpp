#include "core/workers/renderer/StorageBinder.h"

namespace lampwork::gl {

StorageBinder::StorageBinder(ResourceStore& store, Program& program, const DrawCall& call,
                             std::span<Resource> passOutputs)
    : m_store(store)
{
    if (!program.compileResponse().isLinked)
        return;
    for (const auto& [index, layout] : std::views::enumerate(program.compileResponse().storageLayouts)) {
        // Accessing a block without a large enough buffer may reset the GPU.
        const auto binding = std::ranges::find(call.storage, layout.name, &StorageBinding::name);
        const StorageBinding zeroBinding{.format = BufferFormat{layout.minByteCount}};
        const Resource& resource =
            selectResource(binding == call.storage.end() ? zeroBinding : *binding, passOutputs);
        std::get<StorageBuffer>(resource).buffer.bindIndexed(GL_SHADER_STORAGE_BUFFER, GLuint(index));
    }
    for (const auto& [name, unit] : program.uniforms().imageUnits()) {
        const auto binding = std::ranges::find(call.storage, name, &StorageBinding::name);
        if (binding == call.storage.end())
            glBindImageTexture(unit, 0, 0, GL_FALSE, 0, GL_READ_ONLY, GL_R8);
        else
            std::get<Surface>(selectResource(*binding, passOutputs)).texture()->bindImage(unit);
    }
}

StorageBinder::~StorageBinder()
{
    for (ScratchCopy& copy : m_scratchCopies)
        m_store.releaseResource(std::move(copy.resource));
}

void StorageBinder::resetScratchCopies()
{
    for (ScratchCopy& copy : m_scratchCopies)
        m_store.initializeResource(copy.resource, copy.source);
}

Resource& StorageBinder::selectResource(const StorageBinding& binding, std::span<Resource> passOutputs)
{
    if (binding.outputIndex)
        return passOutputs[*binding.outputIndex];
    if (Resource* cached = m_store.findResource(binding.source, binding.format); cached && !binding.isWritten)
        return *cached;
    ScratchCopy& copy = m_scratchCopies.emplace_back(m_store.acquireResource(binding.format), binding.source);
    m_store.initializeResource(copy.resource, copy.source);
    return copy.resource;
}

} // namespace lampwork::gl
