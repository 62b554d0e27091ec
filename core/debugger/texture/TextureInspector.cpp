#include "core/debugger/texture/TextureInspector.h"

namespace lampwork::debugger {
namespace {

TexelRegion computeOverviewRegion(glm::ivec2 levelSize)
{
    constexpr double maxSampleCount = 1024 * 1024;
    const int stride = int(std::ceil(std::sqrt(double(levelSize.x) * levelSize.y / maxSampleCount)));
    return {{0, 0}, (levelSize + stride - 1) / stride, stride};
}

} // namespace

RenderResult<TextureView> TextureInspector::readTexture(Engine& engine, const RenderJob& job, const FramePlan& plan,
                                                        const TextureRequest& request,
                                                        const WaitOptions& waitOptions)
try {
    FrameGraph frameGraph;
    const FrameResources resources = addFramePasses(frameGraph, job, plan);
    // Returns whether `cached` has changed.
    const auto updateGrid = [&](CachedGrid& cached, const TexelRegion& region) -> RenderResult<bool> {
        FrameGraph graph = frameGraph;
        const ReadbackHandle<FloatImage> readback = graph.readFloats(
            addTexelFetchPass(graph, resources, request.texture, request.mipLevel, request.layer, region));
        const PassId passId = graph.compile().passes.back().id;
        if (passId == cached.passId)
            return false;
        if (passId == m_overview.passId) {
            cached = m_overview;
            return true;
        }
        return engine.executeGraph(graph, {m_cacheOwner.getRef(), plan.hasSlowFragments()}, waitOptions)
            .transform([&](const GraphResults& results) {
                cached = {passId, {region, request.texture.format, results.getValue(readback)}};
                return true;
            });
    };

    const glm::ivec2 levelSize(computeLevelSize(request.texture.kind, request.texture.size, request.mipLevel));
    const bool hasNewOptions = std::exchange(m_options, std::nullopt) != request.options;
    const RenderResult<bool> hasNewOverview = updateGrid(m_overview, computeOverviewRegion(levelSize));
    const RenderResult<bool> hasNewSamples =
        hasNewOverview ? updateGrid(m_visible, request.region) : hasNewOverview;
    const RenderResult<bool> hasNewTexel = hasNewSamples && request.texelPosition
                                               ? updateGrid(m_texel, {*request.texelPosition, {1, 1}})
                                               : hasNewSamples;
    if (!hasNewTexel)
        return std::unexpected(hasNewTexel.error());

    TexelDisplayOptions options = request.options;
    if (hasNewOptions || *hasNewOverview) {
        m_view.statistics = computeTexelStatistics(m_overview.grid, options.channels);
        m_view.range = options.range.value_or(m_view.statistics.computeFittedRange());
        m_view.histogram = computeHistogram(m_overview.grid, options.channels, m_view.range);
    }
    options.range = m_view.range;
    if (hasNewOptions || *hasNewOverview || *hasNewSamples)
        m_view.image = createTexelImage(m_visible.grid, options);
    m_view.levelSize = levelSize;
    m_view.region = request.region;
    m_view.texel.reset();
    if (request.texelPosition)
        m_texel.grid.forEachSample(
            [&](const glm::dvec4& value) { m_view.texel = {*request.texelPosition, value}; });
    m_options = request.options;
    return m_view;
} catch (const std::bad_alloc&) {
    return std::unexpected(RenderError{ProcessError::Rejected, Tr::tr("there is not enough memory for the image")});
}

} // namespace lampwork::debugger
