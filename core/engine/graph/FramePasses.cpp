#include "core/engine/graph/FramePasses.h"

#include "core/engine/graph/TargetDisplay.h"
#include "core/engine/graph/TargetResolver.h"

namespace lampwork {
namespace {

/// The draws of one pass.
using DrawGroup = std::vector<const PlannedDraw*>;

bool writesOnlyFramebuffer(const PlannedDraw& draw)
{
    return draw.targets.size() == 1 && draw.rendersToFramebuffer() && draw.storedResources.empty();
}

/// A draw that stores needs a pass of its own, so that the versions before and after it both exist. Likewise for
/// a draw that reads its own depth buffer.
bool canSharePass(const PlannedDraw& first, const PlannedDraw& second)
{
    return first.targets == second.targets && first.storedResources.empty() && second.storedResources.empty() &&
           std::ranges::none_of(second.targetInputs | std::views::values, [&](const TargetInput& input) {
               return input.writerId && second.rendersTo(input.targetName);
           });
}

/// Groups consecutive draws into the same surfaces. The selected draw starts a new group.
std::vector<DrawGroup> groupDraws(const RenderJob& job, const FramePlan& plan)
{
    std::vector<DrawGroup> groups;
    for (const auto& [index, draw] : std::views::enumerate(plan.draws)) {
        if (!draw.call)
            continue;
        if (groups.empty() || !canSharePass(*groups.back().back(), draw) || index == job.selectedDrawIndex)
            groups.emplace_back();
        groups.back().push_back(&draw);
    }
    // The groups that write only the framebuffer come as late as possible, so that a PlanModifier can make any of
    // them sample any version of a render target.
    const auto lastMixedGroup = std::ranges::find_last_if(groups, [](const DrawGroup& group) {
        return group.front()->rendersToFramebuffer() && !writesOnlyFramebuffer(*group.front());
    });
    std::stable_partition(lastMixedGroup.empty() ? groups.begin() : lastMixedGroup.begin(), groups.end(),
                          [](const DrawGroup& group) { return !writesOnlyFramebuffer(*group.front()); });
    return groups;
}

/// Whether every sample of a pixel gets the same color from `draw`.
bool coversWholePixels(const PlannedDraw& draw)
{
    const QByteArray& text = draw.call->program[Stage::Fragment]; // It has one token per line.
    return draw.getProgram().isFullScreen && draw.overlays.empty() &&
           std::ranges::none_of(std::array{"gl_Sample", "gl_NumSamples", "interpolateAtSample", "\nsample\n"},
                                [&](const char* name) { return text.contains(name); });
}

int selectSampleCount(const RenderJob& job, const FramePlan& plan)
{
    auto draws = plan.draws | std::views::filter(
                                  [](const PlannedDraw& draw) { return draw.call && draw.rendersToFramebuffer(); });
    // A render target has one sample, and all the attachments of a pass must have the same number.
    const bool sharesPass =
        std::ranges::any_of(draws, [](const PlannedDraw& draw) { return draw.targets.size() > 1; });
    return job.sampleCount == 1 || sharesPass ||
                   (!plan.findDisplayDraw() && std::ranges::all_of(draws, coversWholePixels))
               ? 1
               : std::min(job.sampleCount, plan.driver->maxSamples);
}

/// Whether the depth test of `draw` passes everywhere, and no other draw sees the depth that it writes.
bool hasUnusedDepth(const PlannedDraw& draw, const FramePlan& plan)
{
    const DrawState& state = draw.call->state;
    return draw.getProgram().isFullScreen && draw.targets.size() == 1 && !draw.targets.front().isDepth() &&
           draw.overlays.empty() && state.depthFunction == CompareFunction::LessOrEqual &&
           !draw.call->program[Stage::Fragment].contains("gl_FragDepth") &&
           std::ranges::count_if(plan.draws, [&](const PlannedDraw& other) {
               return other.rendersTo(draw.targets.front().name);
           }) == 1;
}

class FramePassBuilder {
public:
    FramePassBuilder(FrameGraph& graph, const RenderJob& job, const FramePlan& plan)
        : m_graph(graph), m_job(job), m_plan(plan)
    {
    }

    FrameResources addPasses(PixelFormat framebufferFormat)
    {
        const int sampleCount = selectSampleCount(m_job, m_plan);
        const ResourceHandle background = m_graph.createSurface({m_job.size, framebufferFormat, sampleCount},
                                                                m_job.project.preset.backgroundColor);
        m_latestVersions[framebufferName] = background;
        for (const DrawGroup& group : groupDraws(m_job, m_plan))
            addGroupPass(group);

        ResourceHandle framebuffer = m_latestVersions.extract(framebufferName).mapped();
        if (const PlannedDraw* draw = m_plan.findDisplayDraw()) {
            FrameGraph::PassBuilder pass = m_graph.addPass();
            pass.addDrawCall({*draw->displayCall, resolveInputs(*draw)});
            framebuffer = pass.write(background);
        } else if (const RenderTarget* image = m_plan.findDefaultDisplayedTarget())
            framebuffer = addTargetDisplayPass(m_graph, m_latestVersions.at(image->name), m_job.cubeFace,
                                               {m_job.size, framebufferFormat});
        else if (framebuffer == background)
            framebuffer = m_graph.addPass().write(background);
        return {framebuffer, std::move(m_latestVersions), std::move(m_outputsByDraw)};
    }

private:
    static inline const QString framebufferName;

    ResourceFormat getResourceFormat(const QString& name) const
    {
        const auto target = m_plan.renderTargets.find(name);
        return target == m_plan.renderTargets.end() ? ResourceFormat(m_plan.buffers.at(name))
                                                    : getSurfaceFormat(target->second);
    }

    void writeAttachment(FrameGraph::PassBuilder& pass, const RenderTarget& target)
    {
        const auto [latest, isNew] = m_latestVersions.try_emplace(target.name);
        latest->second = pass.write(isNew ? m_graph.createSurface(getSurfaceFormat(target)) : latest->second);
    }

    void addGroupPass(const DrawGroup& group)
    {
        const PlannedDraw& lastDraw = *group.back();
        FrameGraph::PassBuilder pass = m_graph.addPass();
        for (const PlannedDraw* draw : group) {
            GraphDrawCall call{*draw->call, resolveInputs(*draw)};
            if (hasUnusedDepth(*draw, m_plan))
                call.state.depthMode = DepthMode::Off;
            pass.addDrawCall(std::move(call), draw->id);
        }
        if (!lastDraw.call->dispatch)
            for (const RenderTarget& target : lastDraw.targets)
                writeAttachment(pass, target);
        for (const QString& name : lastDraw.storedResources) {
            const auto latest = m_latestVersions.find(name);
            const ResourceHandle base =
                latest == m_latestVersions.end() ? importPreviousVersion(name) : latest->second;
            m_latestVersions[name] = pass.writeStorage(base);
        }
        addOverlays(pass, lastDraw);
        VersionsByName outputs;
        for (const auto& [name, version] : m_latestVersions)
            if (lastDraw.writesResource(name))
                outputs[name] = version;
        for (const PlannedDraw* draw : group)
            m_outputsByDraw[draw->id] = outputs;
    }

    /// If `lastDraw` is the last draw with its primary target, adds the overlays of all such draws.
    void addOverlays(FrameGraph::PassBuilder& pass, const PlannedDraw& lastDraw)
    {
        if (!lastDraw.acceptsOverlays())
            return;
        const RenderTarget& target = *lastDraw.findPrimaryTarget();
        auto surfaceDraws =
            m_plan.draws | std::views::filter([&](const PlannedDraw& draw) {
                return draw.call && draw.acceptsOverlays() && draw.findPrimaryTarget()->name == target.name;
            });
        if (&surfaceDraws.back() != &lastDraw ||
            std::ranges::all_of(surfaceDraws, [](const PlannedDraw& draw) { return draw.overlays.empty(); }))
            return;
        // An overlay writes location 0, and would leave other attachments undefined.
        FrameGraph::PassBuilder overlayPass = lastDraw.targets.size() == 1 ? pass : m_graph.addPass();
        for (const PlannedDraw& draw : surfaceDraws)
            for (const DrawCall& overlay : draw.overlays)
                overlayPass.addDrawCall({overlay, resolveInputs(draw)});
        if (lastDraw.targets.size() > 1)
            writeAttachment(overlayPass, target);
    }

    ResourceHandle importPreviousVersion(const QString& name)
    {
        const auto [imported, isNew] = m_previousVersions.try_emplace(name);
        if (isNew) {
            const auto previous = m_job.previousTargets.find(name);
            imported->second = m_graph.importResource(
                previous == m_job.previousTargets.end() ? ResourceId() : previous->second, getResourceFormat(name));
        }
        return imported->second;
    }

    std::map<QByteArray, ResourceHandle> resolveInputs(const PlannedDraw& draw)
    {
        std::map<QByteArray, ResourceHandle> inputs;
        for (const auto& [bindingName, input] : draw.targetInputs) {
            if (!input.writerId)
                inputs[bindingName] = importPreviousVersion(input.targetName);
            else if (const auto versions = m_outputsByDraw.find(*input.writerId); versions != m_outputsByDraw.end())
                inputs[bindingName] = versions->second.at(input.targetName);
        }
        return inputs;
    }

    using VersionsByName = std::map<QString, ResourceHandle>;

    FrameGraph& m_graph;
    const RenderJob& m_job;
    const FramePlan& m_plan;
    VersionsByName m_latestVersions;
    VersionsByName m_previousVersions; ///< Those of the previous frame.
    std::map<DrawId, VersionsByName> m_outputsByDraw;
};

} // namespace

FrameResources addFramePasses(FrameGraph& graph, const RenderJob& job, const FramePlan& plan,
                              PixelFormat framebufferFormat)
{
    return FramePassBuilder(graph, job, plan).addPasses(framebufferFormat);
}

} // namespace lampwork
