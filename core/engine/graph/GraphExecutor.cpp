#include "core/engine/graph/GraphExecutor.h"

#include "core/base/Translate.h"

namespace lampwork {

RenderResult<GraphResults> GraphExecutor::execute(CompiledGraph graph, const ExecutionOptions& options,
                                                  const WaitOptions& waitOptions)
{
    DrawRequest request{.cacheOwner = options.cacheOwner.id,
                        .passes = std::move(graph.passes),
                        .rendersInStrips = options.rendersInStrips,
                        .measuresTime = options.measuresTime};
    std::vector<std::shared_ptr<SharedMemory>> destinations;
    for (const CompiledGraph::Readback& readback : graph.readbacks) {
        std::shared_ptr<SharedMemory>& destination = destinations.emplace_back();
        if (readback.kind > ReadbackKind::Feedback)
            continue;
        const Pass& pass = request.passes[readback.passIndex];
        const ReadFormat format =
            std::array{ReadFormat::Image, ReadFormat::Floats, ReadFormat::Bytes, ReadFormat::Feedback}.at(
                size_t(readback.kind));
        destination = allocateDestination(pass, pass.outputs[readback.index].format, format);
        if (!destination)
            return std::unexpected(
                RenderError{ProcessError::Rejected, Tr::tr("there is not enough memory for the image")});
        request.readbacks.push_back({{pass.id, int(readback.index)}, format, destination->block()});
    }
    request.releasedOwners = m_cacheOwners.takeDestroyedOwners();
    m_cacheOwners.addOwner(options.cacheOwner);
    const RenderResult<DrawResponse> response = m_renderer.draw(request, waitOptions);
    if (!response)
        return std::unexpected(response.error());

    GraphResults results{.statistics = response->statistics};
    for (const auto& [readback, destination] : std::views::zip(graph.readbacks, destinations)) {
        const Pass& pass = request.passes[readback.passIndex];
        const PassResult& passResult = response->passResults.at(readback.passIndex);
        const auto getSize = [&] { return std::get<SurfaceFormat>(pass.outputs[readback.index].format).size; };
        switch (readback.kind) {
        case ReadbackKind::Image: results.values.emplace_back(wrapInImage(destination, getSize())); break;
        case ReadbackKind::Floats: results.values.emplace_back(FloatImage{getSize(), destination}); break;
        case ReadbackKind::Bytes:
            results.values.emplace_back(
                BufferData{std::get<BufferFormat>(pass.outputs[readback.index].format).byteCount, destination});
            break;
        case ReadbackKind::Feedback:
            results.values.emplace_back(FeedbackData{passResult.counts.back().primitiveCount, destination});
            break;
        case ReadbackKind::BatchPixels: results.values.emplace_back(passResult.recordedPixels); break;
        case ReadbackKind::Counts: results.values.emplace_back(passResult.counts.at(readback.index)); break;
        case ReadbackKind::Export: results.values.emplace_back(ResourceId{pass.id, int(readback.index)}); break;
        }
    }
    return results;
}

std::shared_ptr<SharedMemory>
GraphExecutor::allocateDestination(const Pass& pass, const ResourceFormat& resourceFormat, ReadFormat format)
{
    if (format == ReadFormat::Feedback)
        return SharedMemory::create(pass.drawCalls.back().feedback.value().getCapacityBytes());
    if (format == ReadFormat::Bytes)
        return SharedMemory::create(std::get<BufferFormat>(resourceFormat).byteCount);
    const glm::ivec2 size = std::get<SurfaceFormat>(resourceFormat).size;
    const qint64 pixelCount = qint64(size.x) * size.y;
    // Floats bypass the pool, where their larger block would evict a frame.
    return format == ReadFormat::Image ? m_framePool.acquire(pixelCount * qint64(sizeof(QRgb)))
                                       : SharedMemory::create(pixelCount * qint64(sizeof(glm::vec4)));
}

} // namespace lampwork
