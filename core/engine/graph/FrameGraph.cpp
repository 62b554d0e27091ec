#include "core/engine/graph/FrameGraph.h"

#include "core/ipc/Messages.h"

namespace lampwork {

/// Converts PassNodes, in order, to Passes with content hashes.
class FrameGraph::Compiler {
public:
    explicit Compiler(const FrameGraph& graph) : m_graph(graph), m_compiledIndices(graph.m_passes.size()) {}

    void compilePass(size_t passIndex)
    {
        const PassNode& node = m_graph.m_passes[passIndex];
        Pass pass{.region = node.descriptor.region};
        for (const auto& [base, isAttachment] : node.writes) {
            const ResourceNode& resource = m_graph.getResource(base);
            pass.outputs.push_back({resource.format, isAttachment, getResourceId(base), resource.clearColor});
        }
        addImplicitDepthBuffer(node, pass);
        for (size_t callIndex = 0; callIndex < node.drawCalls.size(); ++callIndex)
            pass.drawCalls.push_back(bindInputs(node, callIndex));
        pass.id = computePassId(pass);
        m_compiledIndices[passIndex] = m_passes.size();
        m_passes.push_back(std::move(pass));
    }

    CompiledGraph takeGraph()
    {
        CompiledGraph compiled{std::move(m_passes), m_graph.m_readbacks};
        for (CompiledGraph::Readback& readback : compiled.readbacks)
            readback.passIndex = m_compiledIndices[readback.passIndex];
        return compiled;
    }

private:
    static bool isDepthBuffer(const PassOutput& output)
    {
        return output.isAttachment && std::get<SurfaceFormat>(output.format).format == PixelFormat::Depth;
    }

    const Pass* findWriter(ResourceHandle handle) const
    {
        const std::optional<size_t> writerIndex = m_graph.getResource(handle).writerIndex;
        return writerIndex ? &m_passes.at(m_compiledIndices[*writerIndex]) : nullptr;
    }

    ResourceId getResourceId(ResourceHandle handle) const
    {
        const ResourceId& id = m_graph.getResource(handle).id;
        const Pass* writer = findWriter(handle);
        return writer ? ResourceId{writer->id, id.outputIndex} : id;
    }

    void addImplicitDepthBuffer(const PassNode& node, Pass& pass) const
    {
        const auto color = std::ranges::find(pass.outputs, true, &PassOutput::isAttachment);
        if (color == pass.outputs.end() || std::ranges::any_of(pass.outputs, isDepthBuffer))
            return;
        SurfaceFormat format = std::get<SurfaceFormat>(color->format);
        format.format = PixelFormat::Depth;
        PassOutput depth{format, true};
        for (const auto& [base, isAttachment] : node.writes) {
            const Pass* writer = isAttachment ? findWriter(base) : nullptr;
            if (!writer)
                continue;
            if (const auto output = std::ranges::find_if(writer->outputs, isDepthBuffer);
                output != writer->outputs.end()) {
                depth.base = {writer->id, int(output - writer->outputs.begin())};
                break;
            }
        }
        if (depth.base != ResourceId() || std::ranges::any_of(node.drawCalls, [](const DrawCall& call) {
                return call.state.depthMode != DepthMode::Off || call.state.stencil;
            }))
            pass.outputs.push_back(depth);
    }

    DrawCall bindInputs(const PassNode& node, size_t callIndex) const
    {
        const auto& inputs = node.drawCalls[callIndex].inputs;
        DrawCall call = node.drawCalls[callIndex];
        for (Batch& batch : call.batches)
            for (TextureBinding& binding : batch.textures)
                if (const auto input = inputs.find(binding.name); input != inputs.end())
                    binding.source = getResourceId(input->second);
        for (StorageBinding& binding : call.storage) {
            const auto input = inputs.find(binding.name);
            if (input == inputs.end())
                continue;
            binding.source = getResourceId(input->second);
            const auto write = std::ranges::find(node.writes, WrittenResource{input->second, false});
            if (write != node.writes.end() && node.storingCallIndices.contains(callIndex))
                binding.outputIndex = int(write - node.writes.begin());
        }
        return call;
    }

    const FrameGraph& m_graph;
    std::vector<size_t> m_compiledIndices; ///< By PassNode.
    std::vector<Pass> m_passes;
};

void FrameGraph::PassBuilder::read(ResourceHandle resource)
{
    m_graph.m_passes[m_passIndex].reads.push_back(resource);
}

ResourceHandle FrameGraph::PassBuilder::write(ResourceHandle surface)
{
    return m_graph.addWrite(m_passIndex, {surface, true});
}

ResourceHandle FrameGraph::PassBuilder::writeStorage(ResourceHandle resource)
{
    return m_graph.addWrite(m_passIndex, {resource, false});
}

void FrameGraph::PassBuilder::addDrawCall(GraphDrawCall call, std::optional<DrawId> drawId)
{
    for (const ResourceHandle resource : call.inputs | std::views::values)
        read(resource);
    PassNode& pass = m_graph.m_passes[m_passIndex];
    if (drawId) {
        m_graph.m_drawCallIndices[*drawId] = {m_passIndex, pass.drawCalls.size()};
        pass.storingCallIndices.insert(pass.drawCalls.size());
    }
    pass.drawCalls.push_back(std::move(call));
}

ResourceHandle FrameGraph::createSurface(const SurfaceFormat& format, const glm::vec4& clearColor)
{
    return addResource({format, clearColor});
}

ResourceHandle FrameGraph::importResource(ResourceId id, const ResourceFormat& format)
{
    return addResource({.format = format, .id = id});
}

FrameGraph::PassBuilder FrameGraph::addPass(const PassDescriptor& descriptor)
{
    m_passes.push_back({descriptor});
    return {*this, m_passes.size() - 1};
}

const GraphDrawCall& FrameGraph::getDrawCall(DrawId drawId) const
{
    const DrawCallIndex& index = m_drawCallIndices.at(drawId);
    return m_passes[index.passIndex].drawCalls[index.callIndex];
}

ReadbackHandle<QImage> FrameGraph::readImage(ResourceHandle surface)
{
    return {addReadback(ReadbackKind::Image, surface)};
}

ReadbackHandle<FloatImage> FrameGraph::readFloats(ResourceHandle surface)
{
    return {addReadback(ReadbackKind::Floats, surface)};
}

ReadbackHandle<BufferData> FrameGraph::readBuffer(ResourceHandle buffer)
{
    return {addReadback(ReadbackKind::Bytes, buffer)};
}

ReadbackHandle<FeedbackData> FrameGraph::readFeedback(ResourceHandle surface)
{
    return {addReadback(ReadbackKind::Feedback, surface)};
}

ReadbackHandle<RecordedPixels> FrameGraph::readRecordedPixels(ResourceHandle surface)
{
    return {addReadback(ReadbackKind::BatchPixels, surface)};
}

ReadbackHandle<DrawCounts> FrameGraph::readCounts(DrawId drawId)
{
    const DrawCallIndex& index = m_drawCallIndices.at(drawId);
    m_readbacks.push_back({ReadbackKind::Counts, index.passIndex, index.callIndex});
    return {m_readbacks.size() - 1};
}

ReadbackHandle<ResourceId> FrameGraph::exportResource(ResourceHandle resource)
{
    return {addReadback(ReadbackKind::Export, resource)};
}

CompiledGraph FrameGraph::compile() const
{
    Compiler compiler(*this);
    const std::vector<bool> isRequired = findRequiredPasses();
    for (size_t i = 0; i < m_passes.size(); ++i)
        if (isRequired[i])
            compiler.compilePass(i);
    return compiler.takeGraph();
}

ResourceHandle FrameGraph::addResource(const ResourceNode& node)
{
    m_resources.push_back(node);
    return ResourceHandle(m_resources.size() - 1);
}

ResourceHandle FrameGraph::addWrite(size_t passIndex, const WrittenResource& write)
{
    PassNode& pass = m_passes[passIndex];
    pass.reads.push_back(write.base);
    pass.writes.push_back(write);
    return addResource({.format = getFormat(write.base),
                        .writerIndex = passIndex,
                        .id = {.outputIndex = int(pass.writes.size()) - 1}});
}

size_t FrameGraph::addReadback(ReadbackKind kind, ResourceHandle resource)
{
    const ResourceNode& node = getResource(resource);
    m_readbacks.push_back({kind, node.writerIndex.value(), size_t(node.id.outputIndex)});
    return m_readbacks.size() - 1;
}

std::vector<bool> FrameGraph::findRequiredPasses() const
{
    std::vector<bool> isRequired(m_passes.size());
    for (const CompiledGraph::Readback& readback : m_readbacks)
        isRequired[readback.passIndex] = true;
    // A writer precedes its readers, so one backward sweep reaches every dependency.
    for (size_t i = m_passes.size(); i-- > 0;)
        for (const ResourceHandle resource : m_passes[i].reads)
            if (const auto writerIndex = getResource(resource).writerIndex; writerIndex && isRequired[i])
                isRequired[*writerIndex] = true;
    return isRequired;
}

} // namespace lampwork
