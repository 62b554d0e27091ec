#include "core/workers/renderer/ResourceCache.h"

#include "core/ipc/Messages.h"
#include "core/workers/renderer/DepthTextures.h"

namespace lampwork::gl {
namespace {

/// The driver's estimated overhead per object. It bounds the number of small objects in a cache.
constexpr qint64 objectOverheadBytes = 128 << 10;

/// OpenGL neither converts a double-precision attribute nor fills in its missing components.
template <class Component>
std::vector<glm::dvec4> convertToDoubles(const SharedMemory& memory, qint64 byteCount, int componentCount)
{
    const auto* components = reinterpret_cast<const Component*>(memory.data());
    std::vector<glm::dvec4> vectors(byteCount / sizeof(Component) / componentCount, {0, 0, 0, 1});
    for (glm::dvec4& vector : vectors)
        for (int index = 0; index < componentCount; ++index)
            vector[index] = *components++;
    return vectors;
}

} // namespace

Program& ResourceCache::getOrCreateProgram(const ProgramText& text)
{
    const ContentId id = computeProgramId(text);
    if (Program* cached = m_programs.find(id))
        return *cached;
    PerStage<const Shader*> shaders;
    for (const Stage stage : allStages) {
        if (text[stage].isEmpty())
            continue;
        shaders[stage] = m_shaders.find({stage, text[stage]});
        if (!shaders[stage])
            shaders[stage] = &m_shaders.insert({stage, text[stage]}, Shader(stage, text[stage]));
    }
    return m_programs.insert(id, Program(shaders));
}

const Buffer* ResourceCache::getOrCreateBuffer(const SharedBlock& block)
{
    if (const Buffer* cached = m_buffers.find({block.id, false}))
        return cached;
    const auto memory = SharedMemory::open(block);
    if (!memory)
        return nullptr;
    ++m_uploadCount;
    const Buffer& buffer = m_buffers.insert({block.id, false}, Buffer(), block.size + objectOverheadBytes);
    buffer.setData(memory->data(), block.size);
    return &buffer;
}

const Buffer* ResourceCache::getOrCreateDoubleBuffer(const VertexAttributeData& attribute)
{
    const SharedBlock& block = attribute.buffer.value();
    if (const Buffer* cached = m_buffers.find({block.id, true}))
        return cached;
    const auto memory = SharedMemory::open(block);
    if (!memory)
        return nullptr;
    ++m_uploadCount;
    const std::vector<glm::dvec4> vectors =
        attribute.type == ComponentType::Float
            ? convertToDoubles<float>(*memory, block.size, attribute.componentCount)
            : convertToDoubles<quint16>(*memory, block.size, attribute.componentCount);
    const auto byteCount = qint64(std::span(vectors).size_bytes());
    const Buffer& buffer = m_buffers.insert({block.id, true}, Buffer(), byteCount + objectOverheadBytes);
    buffer.setData(vectors.data(), byteCount);
    return &buffer;
}

Texture* ResourceCache::getOrCreateTexture(const ImageData& image, bool asDepth)
{
    const std::pair key(image.texels.id, asDepth);
    if (Texture* cached = m_textures.find(key))
        return cached;
    const auto memory = SharedMemory::open(image.texels);
    if (!memory)
        return nullptr;
    ++m_uploadCount;
    return &m_textures.insert(key,
                              asDepth ? createDepthTexture(image, memory->data()) : Texture(image, memory->data()),
                              image.texels.size + objectOverheadBytes);
}

std::shared_ptr<SharedMemory> ResourceCache::mapDestination(const Readback& readback)
{
    const SharedBlock& block = readback.destination;
    if (const auto* cached = m_destinations.find(block.id))
        return *cached;
    auto memory = SharedMemory::open(block);
    // The parent reuses only the memory of images.
    return memory && readback.format == ReadFormat::Image ? m_destinations.insert(block.id, memory) : memory;
}

void ResourceCache::touchResources(const DrawCall& call)
{
    for (const VertexAttributeData& attribute : call.attributes)
        if (attribute.buffer)
            for (const bool asDoubles : {false, true})
                m_buffers.find({attribute.buffer->id, asDoubles});
    if (call.indices)
        m_buffers.find({call.indices->id, false});
    for (const Batch& batch : call.batches)
        for (const TextureBinding& binding : batch.textures)
            if (const auto* image = std::get_if<ImageData>(&binding.source))
                for (const bool asDepth : {false, true})
                    m_textures.find({image->texels.id, asDepth});
}

void ResourceCache::trim()
{
    m_shaders.trim();
    m_programs.trim();
    m_buffers.trim();
    m_textures.trim();
    m_destinations.trim();
}

} // namespace lampwork::gl
