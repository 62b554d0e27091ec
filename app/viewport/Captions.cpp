#include "app/viewport/Captions.h"

#include "core/base/Translate.h"
#include "core/engine/RenderJob.h"

namespace lampwork {

QString formatCaption(const FrameResult& frameResult)
{
    if (const Diagnostic* error = findFirstError(frameResult.diagnostics)) {
        if (frameResult.image.isNull())
            return Tr::tr("Nothing is rendered: %1").arg(error->message);
        const auto isStale = [](const PlannedDraw& draw) {
            return draw.call && draw.activeBuild != draw.latestBuild;
        };
        if (!frameResult.isRenderable || std::ranges::any_of(frameResult.draws, isStale))
            return Tr::tr("Showing the last successful build");
    }
    if (std::ranges::any_of(frameResult.draws, &PlannedDraw::usesSubdivisionFallback))
        return Tr::tr("Subdivided on the CPU: this driver does not support tessellation");
    return {};
}

} // namespace lampwork
