#include "core/engine/RenderErrorAttribution.h"

#include "core/base/Translate.h"
#include "core/engine/graph/FramePlanner.h"
#include "core/glsl/transforms/LoopCheck.h"

namespace lampwork {
namespace {

/// Returns the draw calls whose program changed since the last successful frame, or all if none changed.
std::vector<int> findSuspectDrawIndices(const RenderJob& job, const FramePlan& plan,
                                        const BuildHistory& buildHistory)
{
    std::vector<int> allIndices;
    std::vector<int> changedIndices;
    for (int i = 0; i < std::ssize(plan.draws); ++i) {
        if (!plan.draws[i].call)
            continue;
        allIndices.push_back(i);
        const std::vector<SharedBuild> workingBuilds = buildHistory.getLastGoodBuilds(job, plan.draws[i].id);
        if (workingBuilds.empty() || workingBuilds[0]->text != plan.draws[i].activeBuild->text)
            changedIndices.push_back(i);
    }
    return changedIndices.empty() ? allIndices : changedIndices;
}

Diagnostic makeRenderDiagnostic(const RenderJob& job, int drawIndex, const Build& build, const RenderError& error)
{
    const auto& stages = build.program.stages;
    if (error.isInvalidOperation && stages[Stage::Geometry])
        return makeError(getStageLocation(job.project, drawIndex, Stage::Geometry),
                         Tr::tr("the geometry shader's input layout does not match the incoming primitive type"));
    for (const Stage stage : allStages)
        if (const auto loops = glsl::findUnboundedLoops(build.program, stage);
            !loops.empty() && error.kind != ProcessError::Rejected)
            return makeError(
                loops[0],
                Tr::tr(
                    "while rendering, %1; the likely cause is this loop, which may not terminate or may index an "
                    "array out of bounds")
                    .arg(error.message));
    return makeError(getStageLocation(job.project, drawIndex,
                                      stages[Stage::TessEvaluation] ? Stage::TessEvaluation : Stage::Fragment),
                     Tr::tr("while rendering, %1").arg(error.message));
}

} // namespace

std::vector<DrawError> attributeRenderError(const RenderError& error, const RenderJob& job, const FramePlan& plan,
                                            const BuildHistory& buildHistory)
{
    std::vector<DrawError> errors;
    for (const int i : findSuspectDrawIndices(job, plan, buildHistory))
        errors.push_back({plan.draws[i].id, makeRenderDiagnostic(job, i, *plan.draws[i].activeBuild, error)});
    return errors;
}

} // namespace lampwork
