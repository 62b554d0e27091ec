#include "core/grading/mutation/MutationTesting.h"

#include "core/base/Translate.h"
#include "core/grading/evaluation/CandidateRenderer.h"
#include "core/grading/mutation/Mutation.h"

namespace lampwork {
namespace {

class MutationTester {
public:
    MutationTester(Engine& engine, const GradingReference& reference, const EvaluationOptions& options)
        : m_engine(engine), m_reference(reference), m_options(options),
          m_waitOptions{.stopToken = options.stopToken}
    {
    }

    Result<MutationReport> run()
    {
        for (const TaskExpectation& expectation : m_reference.expectations) {
            if (expectation.task.gradingMode == GradingMode::Manual)
                continue;
            const Candidate solution = createSolutionCandidate(m_reference, {}, {}, {});
            for (const Mutation& mutation : collectMutations(expectation)) {
                const Result<bool> survives = isSurvivor(mutation, expectation.task.name);
                if (m_options.stopToken.stop_requested())
                    return makeFailure({}, Tr::tr("rendering was cancelled"));
                if (!survives)
                    return std::unexpected(survives.error());
                ++m_report.mutationCount;
                Location location = mapToSubmittedLocation(makeError(mutation.location, {}), solution).location;
                location.file = m_reference.originalPaths.value(location.file, location.file);
                if (*survives)
                    m_report.survivors.push_back({expectation.task.name, location, mutation.description});
            }
        }
        return m_report;
    }

private:
    /// Every scene has the same text for a file, but may use only some of the task's regions.
    std::vector<Mutation> collectMutations(const TaskExpectation& expectation)
    {
        std::vector<Mutation> mutations;
        for (const GradingReference* scene : m_reference.listScenes()) {
            const Candidate solution = createSolutionCandidate(*scene, {}, {}, {});
            const FramePlan plan = m_engine.planFrame(createViewJob(solution, scene->views.front()), m_waitOptions);
            for (const Mutation& mutation : generateMutations(solution, TaskScope(solution, expectation), plan))
                if (std::ranges::none_of(mutations, [&](const Mutation& other) {
                        return other.edit == mutation.edit && other.location.file == mutation.location.file;
                    }))
                    mutations.push_back(mutation);
        }
        return mutations;
    }

    bool isAccepted(const Mutation& mutation, const GradingReference& reference, const QString& taskName)
    {
        const auto evaluateScene = [&](const GradingReference& scene, const TaskExpectation& expectation) {
            Candidate candidate = createSolutionCandidate(scene, {}, {}, {});
            QByteArray text = candidate.getFileText(mutation.location.file);
            mutation.edit.applyTo(text);
            candidate.setFileText(mutation.location.file, text);
            return evaluateWithTimeout(m_engine, scene, expectation, candidate, m_options);
        };
        return evaluateInScenes(reference, reference.getExpectation(taskName), evaluateScene).status ==
               GradeStatus::Pass;
    }

    Result<bool> isSurvivor(const Mutation& mutation, const QString& taskName)
    {
        if (!isAccepted(mutation, m_reference, taskName))
            return false;
        if (!m_exhaustiveReference)
            m_exhaustiveReference = prepareExhaustiveReference(m_engine, m_reference, m_waitOptions);
        return m_exhaustiveReference->transform(
            [&](const GradingReference& reference) { return !isAccepted(mutation, reference, taskName); });
    }

    Engine& m_engine;
    const GradingReference& m_reference;
    const EvaluationOptions& m_options;
    WaitOptions m_waitOptions;
    std::optional<Result<GradingReference>> m_exhaustiveReference;
    MutationReport m_report;
};

} // namespace

Diagnostic SurvivingMutation::createDiagnostic(Severity severity) const
{
    return {severity, location,
            taskName.isEmpty()
                ? Tr::tr("a faulty variant would pass: %1").arg(description)
                : Tr::tr("a faulty variant would pass the task \"%1\": %2").arg(taskName, description)};
}

Result<MutationReport> testMutations(Engine& engine, const GradingReference& reference,
                                     const EvaluationOptions& options)
{
    return MutationTester(engine, reference, options).run();
}

} // namespace lampwork
