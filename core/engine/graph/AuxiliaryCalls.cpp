#include "core/engine/graph/AuxiliaryCalls.h"

#include "core/glsl/transforms/ReportBlock.h"

namespace lampwork {

GraphDrawCall createStandaloneCall(GraphDrawCall call)
{
    const bool isReversed = call.state.getClearDepth() == 0;
    // Such a draw shades the fragments that an earlier one has found to be nearest.
    const bool followsDepthPass =
        call.state.depthMode != DepthMode::Off && call.state.depthFunction == CompareFunction::Equal;
    call.state = {followsDepthPass ? DepthMode::On : call.state.depthMode, call.state.cullMode, BlendMode::None,
                  isReversed ? CompareFunction::GreaterOrEqual : CompareFunction::LessOrEqual};
    call.attachmentMask = 1;
    return call;
}

std::vector<GraphDrawCall> splitCubeFaces(GraphDrawCall call)
{
    const std::vector<std::vector<UniformData>> faceUniforms = std::exchange(call.faceUniforms, {});
    std::vector<GraphDrawCall> calls(std::max<size_t>(faceUniforms.size(), 1), call);
    for (auto [faceCall, uniforms] : std::views::zip(calls, faceUniforms))
        faceCall.uniforms.append_range(uniforms);
    return calls;
}

ReadbackHandle<BufferData> addReportPass(FrameGraph& graph, GraphDrawCall call, qint64 byteCount, glm::ivec2 pixel)
{
    const BufferFormat format{byteCount};
    const ResourceHandle zeroes = graph.importResource({}, format);
    call.storage.push_back({.name = glsl::reportBlockName, .format = format, .isWritten = true});
    call.inputs[glsl::reportBlockName] = zeroes;
    FrameGraph::PassBuilder pass = graph.addPass({Region{pixel, {1, 1}}});
    if (!call.dispatch)
        std::ignore = pass.write(graph.createSurface({{2, 2}}));
    // The id lets the call store to the report. Its other stores go to discarded copies.
    pass.addDrawCall(std::move(call), DrawId{});
    return graph.readBuffer(pass.writeStorage(zeroes));
}

} // namespace lampwork
