#include "core/workers/renderer/ResourceStore.h"

namespace lampwork::gl {
namespace {

ResourceFormat getFormat(const Resource& resource)
{
    const auto* surface = std::get_if<Surface>(&resource);
    return surface ? ResourceFormat(surface->format()) : std::get<StorageBuffer>(resource).format;
}

void collectInputPassIds(const DrawCall& call, std::set<PassId>& ids)
{
    for (const StorageBinding& binding : call.storage)
        ids.insert(binding.source.passId);
    for (const Batch& batch : call.batches)
        for (const TextureBinding& binding : batch.textures)
            if (const auto* id = std::get_if<ResourceId>(&binding.source))
                ids.insert(id->passId);
}

std::set<PassId> collectPassIds(const DrawRequest& request)
{
    std::set<PassId> ids;
    for (const Pass& pass : request.passes) {
        ids.insert(pass.id);
        for (const PassOutput& output : pass.outputs)
            ids.insert(output.base.passId);
        for (const DrawCall& call : pass.drawCalls)
            collectInputPassIds(call, ids);
    }
    return ids;
}

} // namespace

void ResourceStore::beginRequest(const DrawRequest& request)
{
    for (const CacheOwnerId owner : request.releasedOwners)
        m_retainedPassIds.erase(owner);
    m_retainedPassIds[request.cacheOwner] = collectPassIds(request);
    for (auto cached = m_passes.begin(); cached != m_passes.end();) {
        if (std::ranges::any_of(m_retainedPassIds | std::views::values,
                                [&](const std::set<PassId>& ids) { return ids.contains(cached->first); })) {
            ++cached;
        } else {
            std::ranges::move(cached->second.outputs, std::back_inserter(m_spareResources));
            cached = m_passes.erase(cached);
        }
    }
}

RenderedPass* ResourceStore::findPass(PassId id)
{
    const auto cached = m_passes.find(id);
    return cached == m_passes.end() ? nullptr : &cached->second;
}

Resource* ResourceStore::findResource(ResourceId id)
{
    RenderedPass* pass = findPass(id.passId);
    return pass ? &pass->outputs.at(id.outputIndex) : nullptr;
}

Resource* ResourceStore::findResource(ResourceId id, const ResourceFormat& format)
{
    Resource* resource = findResource(id);
    return resource && getFormat(*resource) == format ? resource : nullptr;
}

void ResourceStore::insertPass(PassId id, RenderedPass pass)
{
    m_passes.try_emplace(id, std::move(pass));
}

Resource ResourceStore::acquireResource(const ResourceFormat& format)
{
    if (const auto spare = std::ranges::find(m_spareResources, format, getFormat);
        spare != m_spareResources.end()) {
        Resource resource = std::move(*spare);
        m_spareResources.erase(spare);
        return resource;
    }
    if (const auto* surfaceFormat = std::get_if<SurfaceFormat>(&format))
        return Surface(*surfaceFormat);
    StorageBuffer storage{std::get<BufferFormat>(format), {}};
    storage.buffer.setData(nullptr, storage.format.byteCount);
    return storage;
}

void ResourceStore::initializeResource(Resource& resource, ResourceId source)
{
    Resource* content = findResource(source, getFormat(resource));
    if (auto* surface = std::get_if<Surface>(&resource)) {
        if (content)
            surface->copyFrom(std::get<Surface>(*content));
        else
            surface->clear();
    } else if (const auto& storage = std::get<StorageBuffer>(resource); content) {
        storage.buffer.copyFrom(std::get<StorageBuffer>(*content).buffer, storage.format.byteCount);
    } else {
        storage.buffer.clear();
    }
}

} // namespace lampwork::gl
