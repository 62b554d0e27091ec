#pragma once

#include "core/engine/cache/BuildHistory.h"

namespace lampwork {

/// The state of an Engine that planning uses.
struct PlannerContext {
    RendererProcess& renderer;
    ProgramCache& programCache;
    AssetCache& assetCache;
    BuildHistory& buildHistory;
};

/// Resolves the mesh, program, scene state and draw call of each draw in `job`. See Engine::planFrame().
FramePlan createFramePlan(const RenderJob& job, const PlannerContext& context, const WaitOptions& waitOptions);

/// Returns the source file of `stage`, without a line, for a diagnostic about the entire stage.
Location getStageLocation(const Project& project, int drawIndex, Stage stage);
/// Prefixes the message of `diagnostic` with the draw call's name, if `preset` has more than one draw call.
Diagnostic prefixWithDrawName(const Preset& preset, int drawIndex, Diagnostic diagnostic);

} // namespace lampwork
