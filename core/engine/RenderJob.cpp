#include "core/engine/RenderJob.h"

namespace lampwork {

bool PlannedDraw::usesSemantic(UniformSemantic semantic) const
{
    return activeBuild && std::ranges::any_of(activeBuild->program.uniforms, [&](const glsl::Uniform& uniform) {
               const UniformBinding* binding = findBinding(uniform, overrides);
               return binding && binding->semantic == semantic && activeBuild->usesUniform(uniform);
           });
}

const RenderTarget* PlannedDraw::findPrimaryTarget() const
{
    const auto primary = std::ranges::min_element(targets, {}, [](const RenderTarget& target) {
        return std::pair(!target.name.isEmpty(), target.isDepth());
    });
    return primary == targets.end() ? nullptr : &*primary;
}

const RenderTarget* PlannedDraw::findColorTarget(int location) const
{
    for (const RenderTarget& target : targets)
        if (!target.isDepth() && location-- == 0)
            return &target;
    return nullptr;
}

bool PlannedDraw::acceptsOverlays() const
{
    const RenderTarget* target = findPrimaryTarget();
    return target && !getProgram().isCompute() && !target->isDepth() &&
           !getPixelFormatInfo(target->format.value()).isInteger();
}

const RenderTarget* FramePlan::findDefaultDisplayedTarget() const
{
    const RenderTarget* image = nullptr;
    for (const PlannedDraw& draw : draws) {
        if (draw.call && draw.rendersToFramebuffer())
            return nullptr;
        if (draw.call && draw.call->dispatch && !draw.targets.empty())
            image = &draw.targets.front();
    }
    return image;
}

const PlannedDraw* FramePlan::findDisplayDraw() const
{
    const auto found =
        std::ranges::find_if(draws, [](const PlannedDraw& draw) { return draw.displayCall.has_value(); });
    return found == draws.end() ? nullptr : &*found;
}

bool FramePlan::hasSlowFragments() const
{
    return std::ranges::any_of(
        draws, [](const PlannedDraw& draw) { return draw.call && draw.activeBuild->hasSlowFragments(); });
}

quint64 FrameResult::getPrimitiveCount() const
{
    quint64 total = 0;
    for (const PlannedDraw& draw : draws)
        total += draw.counts.primitiveCount;
    return total;
}

} // namespace lampwork
