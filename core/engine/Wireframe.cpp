#include "core/engine/Wireframe.h"

namespace lampwork {

void addWireframe(Engine& /*engine*/, const RenderJob& /*job*/, FramePlan& plan, const WaitOptions& /*waitOptions*/)
{
    for (PlannedDraw& draw : plan.draws) {
        if (!draw.call || !draw.mesh || !draw.acceptsOverlays())
            continue;
        DrawCall& overlay = draw.overlays.emplace_back(*draw.call);
        overlay.program[Stage::Fragment] =
            "#version 330 core\nout vec4 color;\nvoid main() { color = vec4(1.0, 0.95, 0.8, 0.6); }\n";
        overlay.state = {DepthMode::ReadOnly, overlay.state.cullMode, BlendMode::Alpha,
                         overlay.state.getClearDepth() == 0 ? CompareFunction::GreaterOrEqual
                                                            : CompareFunction::LessOrEqual};
        overlay.attachmentMask = 1;
        overlay.isWireframe = true;
    }
}

} // namespace lampwork
