#include "core/base/Translate.h"
#include "core/grading/evaluation/CandidateRenderer.h"
#include "core/grading/evaluation/ViewComparison.h"
#include "core/grading/values/FreeConstants.h"
#include "core/grading/values/UndefinedUse.h"

namespace lampwork {
namespace {

/// Each step runs only if the verdict still depends on it: images, values, free constants, undefined behavior.
class CandidateEvaluator {
public:
    CandidateEvaluator(Engine& engine, const GradingReference& reference, const TaskExpectation& expectation,
                       const Candidate& candidate, const WaitOptions& waitOptions)
        : m_engine(engine), m_reference(reference), m_expectation(expectation), m_candidate(candidate),
          m_waitOptions(waitOptions), m_renderer(engine, reference, expectation, candidate, waitOptions)
    {
        const auto driver = engine.getDriverInfo();
        if (!driver || formatRendererName(**driver) != reference.renderer)
            m_tolerance = Tolerance::OtherDriver;
    }

    Result<EvaluationResult> evaluate()
    {
        const GradingMode mode = m_expectation.task.gradingMode;
        Result<void> step =
            m_renderer.renderImages().transform([this](RenderedViews views) { m_actual = std::move(views); });
        for (const RenderedViews& solution : m_expectation.solutions)
            step = step.and_then([&] { return compareWithSolution(solution); });
        if (step && m_best.status != GradeStatus::Pass && !m_expectation.freeConstants.empty() &&
            !m_expectation.solutions.empty())
            step = compareWithFittedSolutions();
        if (!step)
            return std::unexpected(step.error());
        if (mode == GradingMode::Manual) {
            EvaluationResult review = compareViewImages(m_reference, m_expectation, {}, m_actual, m_tolerance);
            review.status = GradeStatus::Review;
            review.message = Tr::tr("this task is graded manually");
            review.assertions = m_best.assertions;
            review.appendMessage(m_best.message);
            return review;
        }
        if (const QString violation =
                describeOutOfRangeConstant(m_expectation, m_candidate, m_renderer.plannedViews().front().plan);
            !violation.isEmpty())
            return EvaluationResult{.status = GradeStatus::Differs,
                                    .message = violation,
                                    .views = m_best.views,
                                    .hasMatchingImages = true};
        if (m_best.status != GradeStatus::Pass || mode != GradingMode::Automatic)
            return m_best;
        return findAvoidableUndefinedUse(m_engine, m_reference, m_expectation, m_candidate,
                                         m_renderer.plannedViews(), m_waitOptions)
            .transform([this](const std::optional<Diagnostic>& undefinedUse) {
                m_best.error = undefinedUse;
                m_best.status = undefinedUse ? GradeStatus::Differs : GradeStatus::Pass;
                return m_best;
            });
    }

private:
    Result<void> recordValuesOnce()
    {
        return std::exchange(m_hasValues, true) ? Result<void>() : m_renderer.recordValues(m_actual);
    }

    Result<void> compareWithSolution(const RenderedViews& solution, const QString& passMessage = {})
    {
        if (m_best.status == GradeStatus::Pass)
            return {};
        EvaluationResult evaluation =
            compareViewImages(m_reference, m_expectation, solution, m_actual, m_tolerance);
        if (evaluation.status == GradeStatus::Pass || m_expectation.hasAssertions()) {
            if (Result<void> recorded = recordValuesOnce(); !recorded)
                return recorded;
            compareViewValues(m_reference, m_expectation, solution, m_actual, m_tolerance, evaluation);
        }
        if (evaluation.status == GradeStatus::Pass)
            evaluation.appendMessage(passMessage);
        if (evaluation.isBetterThan(m_best))
            m_best = std::move(evaluation);
        return {};
    }

    Result<void> compareWithFittedSolutions()
    {
        const auto isFailedCheck = [&](const AssertionResult& assertion) {
            return !assertion.holds && !m_expectation.task.tests.contains(assertion.name);
        };
        const bool hasFailedCheck = std::ranges::any_of(m_best.assertions, isFailedCheck);
        if (!m_reference.hasSolutions && !hasFailedCheck) {
            m_best.status = GradeStatus::Review;
            m_best.appendMessage(Tr::tr("the task leaves a constant free, and Check knows only one of its values"));
        }
        // No constant of the solution can make a check hold.
        if (!m_reference.hasSolutions ||
            (m_expectation.task.gradingMode == GradingMode::Automatic ? hasFailedCheck
                                                                      : m_expectation.task.tests.isEmpty()))
            return {};
        // The solution's time does not count against the submission.
        const WaitOptions waitOptions{.stopToken = m_waitOptions.stopToken};
        Result<void> step = recordValuesOnce();
        for (const std::optional<QString>& name : listAcceptedNames(m_reference, m_expectation.task.name))
            if (step && m_best.status != GradeStatus::Pass)
                // A solution that cannot be rendered with the fitted values does not match.
                if (const auto fitted = fitFreeConstants(m_engine, m_reference, m_expectation, name, m_candidate,
                                                         m_actual, waitOptions))
                    step = compareWithSolution(fitted->views, Tr::tr("with %1").arg(fitted->description));
        return step;
    }

    Engine& m_engine;
    const GradingReference& m_reference;
    const TaskExpectation& m_expectation;
    const Candidate& m_candidate;
    const WaitOptions& m_waitOptions;
    CandidateRenderer m_renderer;
    Tolerance m_tolerance = Tolerance::SameDriver;
    RenderedViews m_actual;
    bool m_hasValues = false;
    EvaluationResult m_best;
};

} // namespace

EvaluationResult evaluateCandidate(Engine& engine, const GradingReference& reference,
                                   const TaskExpectation& expectation, const Candidate& candidate,
                                   const WaitOptions& waitOptions)
{
    Result<EvaluationResult> evaluation =
        CandidateEvaluator(engine, reference, expectation, candidate, waitOptions).evaluate();
    return evaluation ? std::move(*evaluation) : EvaluationResult{.error = evaluation.error()};
}

} // namespace lampwork
