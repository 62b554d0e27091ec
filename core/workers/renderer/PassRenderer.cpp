#include "core/workers/renderer/PassRenderer.h"

#include "core/base/Translate.h"
#include "core/ipc/Messages.h"
#include "core/workers/renderer/StorageBinder.h"

namespace lampwork::gl {
namespace {

QString formatGlError(GLenum error)
{
    return error == GL_OUT_OF_MEMORY
               ? Tr::tr("the driver ran out of memory")
               : Tr::tr("the driver rejected the draw call with OpenGL error 0x%1").arg(error, 4, 16, QChar('0'));
}

/// Waits for the driver, and returns a time in milliseconds. GL_TIME_ELAPSED would not need to wait, but llvmpipe
/// reports wrong values for it.
double finishAndReadClock()
{
    glFinish();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

} // namespace

DrawResult<RenderedPass> PassRenderer::render()
{
    glGetError();
    if (const DrawResult<void> result = initializeOutputs(); !result)
        return std::unexpected(result.error());
    std::vector<std::vector<DrawCounter>> countersByCall;
    for (const DrawCall& call : m_pass.drawCalls) {
        if (call.feedback) {
            m_rendered.feedbackBuffer.emplace().setData(nullptr, call.feedback->getCapacityBytes());
            m_rendered.feedbackBuffer->bindIndexed(GL_TRANSFORM_FEEDBACK_BUFFER, 0);
        }
        const double startMilliseconds = m_request.measuresTime ? finishAndReadClock() : 0;
        auto counters = renderDrawCall(call);
        if (!counters)
            return std::unexpected(counters.error());
        countersByCall.push_back(std::move(*counters));
        m_rendered.result.counts.push_back(
            {.milliseconds = m_request.measuresTime ? finishAndReadClock() - startMilliseconds : 0});
        m_services.workSlicer.finishDrawCall();
    }
    if (const GLenum error = glGetError())
        return std::unexpected(ErrorResponse{formatGlError(error), error == GL_INVALID_OPERATION});
    readCounts(countersByCall);
    return std::move(m_rendered);
}

DrawResult<void> PassRenderer::initializeOutputs()
{
    const float clearDepth = m_pass.drawCalls.empty() ? 1 : m_pass.drawCalls.front().state.getClearDepth();
    std::vector<std::pair<Surface*, glm::vec4>> clearValues;
    m_rendered.outputs.reserve(m_pass.outputs.size());
    for (const PassOutput& output : m_pass.outputs) {
        Resource& resource = m_rendered.outputs.emplace_back(m_services.store.acquireResource(output.format));
        if (!output.isAttachment) {
            m_services.store.initializeResource(resource, output.base);
            continue;
        }
        Surface* surface = m_attachments.emplace_back(&std::get<Surface>(resource));
        if (Resource* base = m_services.store.findResource(output.base, output.format))
            surface->copyFrom(std::get<Surface>(*base), m_pass.region);
        else
            clearValues.emplace_back(surface, surface->format().format == PixelFormat::Depth ? glm::vec4(clearDepth)
                                                                                             : output.clearColor);
    }
    if (m_attachments.empty())
        return {};

    m_format = m_attachments.front()->format();
    m_region = m_pass.region.value_or(Region{.size = m_format.size});
    Framebuffer& framebuffer = m_framebuffer.emplace(m_attachments);
    for (int face = 0; face < m_attachments.front()->getFaceCount(); ++face) {
        framebuffer.bindForDrawing(m_region, face);
        if (!framebuffer.isComplete())
            return std::unexpected(ErrorResponse{
                Tr::tr("the driver cannot create a %1x%2 framebuffer of the format %3 with %4 samples")
                    .arg(m_format.size.x)
                    .arg(m_format.size.y)
                    .arg(getEnumKey(m_format.format))
                    .arg(m_format.sampleCount)});
        for (const auto& [surface, value] : clearValues)
            framebuffer.clearAttachment(*surface, value);
    }
    return {};
}

DrawResult<std::vector<DrawCounter>> PassRenderer::renderDrawCall(const DrawCall& call)
{
    StorageBinder storage(m_services.store, m_services.resources.getOrCreateProgram(call.program), call,
                          m_rendered.outputs);
    std::vector<DrawCounter> counters;
    const auto drawFace = [&](const Region& region, int face) {
        const auto bindFramebuffer = [&] {
            if (m_framebuffer)
                m_framebuffer->bindForDrawing(region, face);
        };
        const auto recordPixel = [&] {
            m_attachments.at(0)->readPixels({m_region.origin, {1, 1}}, ReadFormat::Floats,
                                            &m_rendered.result.recordedPixels.emplace_back());
            storage.resetScratchCopies();
            bindFramebuffer();
        };
        bindFramebuffer();
        const DrawCounter& counter = counters.emplace_back();
        const auto counterGuard = qScopeGuard([&] { counter.stop(); });
        return m_services.executor.execute(call, {.sampleCount = m_format.sampleCount,
                                                  .cubeFace = m_format.isCube ? std::optional(face) : std::nullopt,
                                                  .canSplit = !usesStrips(call) && !call.writesBeforeRasterizer,
                                                  .recordPixel = recordPixel});
    };
    const auto drawAllFaces = [&](const Region& region) {
        Result<void> result;
        for (int face = 0; face < (m_format.isCube ? cubeFaceCount : 1) && result; ++face)
            result = drawFace(region, face);
        return result;
    };
    return drawStrips(call, drawAllFaces).transform([&] { return std::move(counters); });
}

bool PassRenderer::usesStrips(const DrawCall& call) const
{
    return m_request.rendersInStrips && !call.feedback && !call.dispatch && !call.writesBeforeRasterizer;
}

DrawResult<void> PassRenderer::drawStrips(const DrawCall& call,
                                          const std::function<Result<void>(const Region&)>& drawRegion)
{
    const bool rendersInStrips = usesStrips(call);
    Result<void> drawResult;
    bool isTruncated = false;
    const Program& program = m_services.resources.getOrCreateProgram(call.program);
    const std::optional<LoopTruncationFlag>& truncationFlag = program.truncationFlag();
    if (truncationFlag)
        truncationFlag->reset();
    const auto drawTile = [&](glm::ivec2 offset, glm::ivec2 size) {
        drawResult = drawRegion({m_region.origin + offset, size});
        isTruncated = drawResult && truncationFlag && truncationFlag->isSet();
        return drawResult && !isTruncated;
    };
    const auto drawRows = [&](int first, int count) {
        constexpr int centerWidth = 16;
        const int width = m_region.size.x;
        if (!rendersInStrips || !truncationFlag || program.hasBeenUsed() || width <= 4 * centerWidth)
            return drawTile({0, first}, {width, count});
        // A new program may have an endless loop, which costs seconds per strip, so draw its center pixels first.
        const int left = width / 2 / centerWidth * centerWidth;
        const int right = left + centerWidth;
        return drawTile({left, first}, {centerWidth, count}) && drawTile({0, first}, {left, count}) &&
               drawTile({right, first}, {width - right, count});
    };
    // Start at the middle row, which is likely the most expensive, so that the first strips give a safe estimate.
    const int rowCount = m_region.size.y;
    const bool isFinished = rendersInStrips
                                ? m_services.workSlicer.runInSlices({rowCount, 2, rowCount / 2}, drawRows)
                                : drawRows(0, rowCount);
    if (isTruncated)
        return std::unexpected(LoopTruncated{computeProgramId(call.program)});
    if (!isFinished)
        return std::unexpected(ErrorResponse{(drawResult ? makeCancelledError() : drawResult.error()).message});
    return {};
}

void PassRenderer::readCounts(std::span<const std::vector<DrawCounter>> countersByCall)
{
    for (const auto& [call, counters, total] :
         std::views::zip(m_pass.drawCalls, countersByCall, m_rendered.result.counts)) {
        // Every strip generates all the primitives, but only its own pixels.
        for (const DrawCounter& counter : counters) {
            const DrawCounts counts = counter.readCounts(m_format.sampleCount);
            total.primitiveCount = counts.primitiveCount;
            total.pixelCount += counts.pixelCount;
        }
        if (call.feedback)
            m_rendered.feedbackByteCount = std::min(qint64(total.primitiveCount) * call.feedback->bytesPerPrimitive,
                                                    call.feedback->getCapacityBytes());
    }
}

} // namespace lampwork::gl
