#include "core/grading/values/UndefinedUse.h"

#include "core/base/Translate.h"
#include "core/debugger/undefined/UndefinedBehavior.h"
#include "core/grading/values/RiskyOperations.h"

namespace lampwork {
namespace {

using Findings = std::vector<debugger::UndefinedBehavior>;
/// Each element is a draw call index and a stage.
using DrawStages = std::set<std::pair<int, Stage>>;

/// One finding per operation, in `stages`. A stage that cannot be checked has none.
Result<Findings> collectFindings(Engine& engine, std::span<const PlannedView> views, const DrawStages& stages,
                                 const WaitOptions& waitOptions)
{
    Findings findings;
    for (const PlannedView& view : views) {
        debugger::DebugSession session(engine, view.job, view.plan, waitOptions);
        for (const auto& [drawIndex, stage] : stages) {
            Result<Findings> stageFindings = debugger::findUndefinedBehavior(session, drawIndex, stage);
            if (session.wasCancelled())
                return stageFindings;
            for (const debugger::UndefinedBehavior& finding : stageFindings.value_or(Findings()))
                if (std::ranges::none_of(findings, [&](const debugger::UndefinedBehavior& earlier) {
                        return earlier.kind == finding.kind && earlier.warning.location == finding.warning.location;
                    }))
                    findings.push_back(finding);
        }
    }
    return findings;
}

/// `finding` without anything that would reveal a solution, or a view that students cannot see.
Diagnostic describeFinding(const debugger::UndefinedBehavior& finding, const Candidate& candidate,
                           const GradingReference& reference)
{
    const Location& location = finding.warning.location;
    const LineOrigin* origin = candidate.findLineOrigin(location);
    if (origin ? origin->isSolution || reference.solutionOnlyPaths.contains(location.file)
               : std::ranges::contains(reference.files, location.file, &ShaderFile::path))
        return makeError({}, Tr::tr("this code makes an operation elsewhere in the exercise undefined"));
    Diagnostic error = mapToSubmittedLocation(finding.warning, candidate);
    error.severity = Severity::Error;
    // The last clause names an invocation of one view.
    error.message = error.message.section("; ", 0, -2);
    return error;
}

} // namespace

Result<UndefinedCounts> countSolutionUndefinedUses(Engine& engine, const GradingReference& reference,
                                                   const TaskExpectation& expectation,
                                                   const WaitOptions& waitOptions)
{
    const TaskExpectation withoutChannels;
    UndefinedCounts counts;
    for (const std::optional<QString>& name : listAcceptedNames(reference, expectation.task.name)) {
        const Candidate solution =
            createSolutionCandidate(reference, expectation.task.name, name, expectation.starterCodeTasks);
        CandidateRenderer renderer(engine, reference, withoutChannels, solution, waitOptions);
        const Result<Findings> findings = renderer.renderImages().and_then([&](const RenderedViews&) {
            DrawStages stages;
            for (const RiskyOperation& operation :
                 findRiskyOperations(renderer.plannedViews().front().plan, TaskScope(solution, expectation)))
                stages.emplace(operation.drawIndex, operation.stage);
            return collectFindings(engine, renderer.plannedViews(), stages, waitOptions);
        });
        if (!findings)
            return std::unexpected(findings.error());
        for (const debugger::UndefinedBehavior& finding : *findings)
            counts[int(finding.kind)] =
                std::max(counts[int(finding.kind)],
                         int(std::ranges::count(*findings, finding.kind, &debugger::UndefinedBehavior::kind)));
    }
    return counts;
}

Result<std::optional<Diagnostic>> findAvoidableUndefinedUse(Engine& engine, const GradingReference& reference,
                                                            const TaskExpectation& expectation,
                                                            const Candidate& candidate,
                                                            std::span<const PlannedView> views,
                                                            const WaitOptions& waitOptions)
{
    // A student copy from an earlier release does not record what its solutions avoid.
    if (!reference.hasSolutions && !expectation.solutionUndefinedCounts)
        return std::nullopt;
    const TaskScope scope(candidate, expectation);
    DrawStages stages;
    for (const RiskyOperation& operation : findRiskyOperations(views.front().plan, scope)) {
        const LineOrigin* origin = candidate.findLineOrigin(operation.location);
        const bool isReferenceCode = origin && origin->location.file.isEmpty() &&
                                     !scope.containsLine(operation.location.file, operation.location.line);
        // The reference's code gets the solution's values, but may read a variable that the student left unwritten.
        if ((!isReferenceCode || operation.dependsOnControlFlow) &&
            !expectation.riskFingerprints.contains(operation.fingerprint))
            stages.emplace(operation.drawIndex, operation.stage);
    }
    Result<Findings> findings = collectFindings(engine, views, stages, waitOptions);
    if (!findings || findings->empty())
        return findings.transform([](const Findings&) { return std::optional<Diagnostic>(); });
    std::ranges::stable_partition(*findings, [&](const debugger::UndefinedBehavior& finding) {
        return scope.containsLine(finding.warning.location.file, finding.warning.location.line);
    });
    const Result<UndefinedCounts> allowedCounts =
        expectation.solutionUndefinedCounts
            ? *expectation.solutionUndefinedCounts
            : countSolutionUndefinedUses(engine, reference, expectation, {.stopToken = waitOptions.stopToken});
    return allowedCounts.transform([&](UndefinedCounts counts) -> std::optional<Diagnostic> {
        for (const debugger::UndefinedBehavior& finding : *findings)
            if (std::ranges::count(*findings, finding.kind, &debugger::UndefinedBehavior::kind) >
                counts[int(finding.kind)])
                return describeFinding(finding, candidate, reference);
        return std::nullopt;
    });
}

} // namespace lampwork
