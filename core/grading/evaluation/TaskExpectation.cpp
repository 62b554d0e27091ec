#include "core/grading/evaluation/TaskExpectation.h"

#include "core/grading/evaluation/CandidateRenderer.h"
#include "core/grading/matching/SourceSyntax.h"
#include "core/grading/values/RiskyOperations.h"

namespace lampwork {
namespace {

bool usesAnyRegion(const FramePlan& plan, const Candidate& solution, const QString& taskName)
{
    for (const PlannedDraw& draw : plan.draws)
        for (const std::optional<glsl::CompiledStage>& stage : draw.latestBuild->program.stages.items)
            for (const CandidateRegion& region : solution.regions)
                if (draw.call && stage && region.taskName == taskName &&
                    std::ranges::contains(stage->tokens().files, region.path, &glsl::SourceFile::name))
                    return true;
    return false;
}

std::vector<FreeConstant> findTaskConstants(const GradingReference& reference, const QString& taskName)
{
    NameSet words;
    for (const ShaderFile& file : reference.files)
        for (const TaskRegion& region : file.markedText.regions)
            if (region.taskName == taskName)
                words += collectWords(joinLines(region.code));
    std::vector<FreeConstant> constants = reference.freeConstants;
    std::erase_if(constants, [&](const FreeConstant& constant) {
        return !taskName.isEmpty() && !words.contains(constant.name.toUtf8());
    });
    return constants;
}

} // namespace

std::vector<RegionCheck> collectChecks(const GradingReference& reference, const QString& taskName)
{
    std::vector<RegionCheck> checks;
    for (const ShaderFile& file : reference.files)
        for (const TaskRegion& region : file.markedText.regions)
            if (region.taskName == taskName)
                checks.append_range(region.checks);
    return checks;
}

std::set<std::optional<QString>> listAcceptedNames(const GradingReference& reference, const QString& taskName)
{
    std::set<std::optional<QString>> names{std::nullopt};
    for (const ShaderFile& file : reference.files)
        for (const TaskRegion& region : file.markedText.regions)
            if (region.taskName == taskName)
                names.insert_range(region.alternativeSolutions | std::views::keys);
    return names;
}

Result<TaskExpectation> renderExpectation(Engine& engine, const GradingReference& reference,
                                          TaskExpectation expectation, const WaitOptions& waitOptions)
{
    const QString taskName = expectation.task.name;
    const bool isExhaustive = reference.variations.isExhaustive;
    expectation.checks = isExhaustive ? std::vector<RegionCheck>() : collectChecks(reference, taskName);
    expectation.freeConstants = findTaskConstants(reference, taskName);
    for (const std::optional<QString>& name : listAcceptedNames(reference, taskName)) {
        const Candidate solution = createSolutionCandidate(reference, taskName, name, expectation.starterCodeTasks);
        const RenderJob job = createViewJob(solution, reference.views.front());
        const FramePlan plan = engine.planFrame(job, waitOptions);
        if (const Result<void> checked = checkPlanErrors(plan); !checked)
            return std::unexpected(mapToSubmittedLocation(checked.error(), solution));
        if (!name && reference.hasScenes &&
            std::ranges::contains(solution.regions, taskName, &CandidateRegion::taskName) &&
            !usesAnyRegion(plan, solution, taskName)) {
            expectation.isInScene = false;
            return expectation;
        }
        if (!name && (!taskName.isEmpty() || isExhaustive))
            expectation.channels = findValueChannels(expectation, solution, job, plan);
        for (const RiskyOperation& operation : findRiskyOperations(plan, TaskScope(solution, expectation)))
            expectation.riskFingerprints.insert(operation.fingerprint);

        CandidateRenderer renderer(engine, reference, expectation, solution, waitOptions);
        Result<RenderedViews> views = renderer.renderImagesAndValues();
        if (!views)
            return std::unexpected(views.error());
        expectation.solutions.push_back(std::move(*views));
    }
    return expectation;
}

} // namespace lampwork
