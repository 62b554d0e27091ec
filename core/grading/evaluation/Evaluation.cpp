#include "core/grading/evaluation/Evaluation.h"

#include "core/base/Limits.h"
#include "core/base/Translate.h"
#include "core/engine/Engine.h"
#include "core/grading/bundle/Scenes.h"
#include "core/grading/evaluation/EvaluationCache.h"
#include "core/grading/evaluation/StudentMessages.h"
#include "core/grading/evaluation/ViewComparison.h"

#include <QDeadlineTimer>

namespace lampwork {
namespace {

struct StatusNames {
    const char* key;
    const char* title;
    const char* countFormat;
};

/// Indexed by GradeStatus.
constexpr std::array<StatusNames, 4> statusNames{{
    {"pass", QT_TRANSLATE_NOOP("lampwork::Tr", "✓ pass"), QT_TRANSLATE_NOOP("lampwork::Tr", "%1 pass")},
    {"review", QT_TRANSLATE_NOOP("lampwork::Tr", "? review"), QT_TRANSLATE_NOOP("lampwork::Tr", "%1 review")},
    {"differs", QT_TRANSLATE_NOOP("lampwork::Tr", "≠ differs"), QT_TRANSLATE_NOOP("lampwork::Tr", "%1 differs")},
    {"error", QT_TRANSLATE_NOOP("lampwork::Tr", "✗ error"), QT_TRANSLATE_NOOP("lampwork::Tr", "%1 error")},
}};

EvaluationResult evaluateCached(Engine& engine, const GradingReference& reference,
                                const TaskExpectation& expectation, const Candidate& candidate,
                                const Submission& submission, const EvaluationOptions& options)
{
    const QByteArray key = EvaluationCache::computeKey(expectation, candidate, submission);
    if (std::optional<EvaluationResult> cached =
            reference.cache ? reference.cache->findResult(key, candidate) : std::nullopt)
        return std::move(*cached);
    EvaluationResult evaluation = evaluateWithTimeout(engine, reference, expectation, candidate, options);
    if (reference.cache && !options.stopToken.stop_requested())
        reference.cache->storeResult(key, candidate, evaluation);
    return evaluation;
}

/// The result of the best candidate of `submission` in one scene.
EvaluationResult evaluateInScene(Engine& engine, const GradingReference& reference,
                                 const TaskExpectation& expectation, const Submission& submission,
                                 const EvaluationOptions& options)
{
    Result<std::vector<Candidate>> candidates = createCandidates(reference, expectation, submission);
    if (!candidates)
        return {.error = candidates.error()};
    // A manually graded task is rendered from the unmodified submission, which is the last candidate.
    const bool isManual = expectation.task.gradingMode == GradingMode::Manual;
    if (isManual)
        std::ranges::reverse(*candidates);
    EvaluationResult best;
    const Candidate* bestCandidate = nullptr;
    for (const Candidate& candidate : *candidates) {
        // If only the values differ, a candidate with other tasks would pass because it has fewer channels.
        if (bestCandidate &&
            (best.status <= GradeStatus::Review || (candidate.hasOtherTasks && best.hasMatchingImages)))
            break;
        EvaluationResult evaluation =
            evaluateCached(engine, reference, expectation, candidate, submission, options);
        const bool hadError = best.status == GradeStatus::Error;
        // Of two errors, prefer the later: it is in the submitted file, so it is the one that the student saw.
        const bool isPreferred =
            candidate.hasOtherTasks && !isManual
                ? evaluation.status == GradeStatus::Pass || (hadError && evaluation.status == GradeStatus::Differs)
                : hadError || evaluation.isBetterThan(best);
        if (!bestCandidate || isPreferred) {
            best = std::move(evaluation);
            bestCandidate = &candidate;
        }
    }
    if (best.status == GradeStatus::Error && best.error && bestCandidate->hasHiddenCode) {
        const Diagnostic originalError = *best.error;
        best.error = computeStudentError(engine, reference, expectation, submission, originalError, options);
        if (best.error->formatText() != originalError.formatText())
            best.teacherDetail = originalError.formatText();
    }
    // The failure cannot be attributed to this task, unless the file has none of the exercise's code.
    if (bestCandidate->hasOtherTasks && !isManual &&
        (best.status == GradeStatus::Differs ||
         (best.status == GradeStatus::Error && !bestCandidate->regions.empty())))
        best.status = GradeStatus::Review;
    best.appendMessage(bestCandidate->note);
    if (best.status != GradeStatus::Pass)
        best.appendMessage(bestCandidate->failureNote);
    return best;
}

} // namespace

QString getStatusKey(GradeStatus status)
{
    return statusNames[size_t(status)].key;
}

QString getStatusTitle(GradeStatus status)
{
    return Tr::tr(statusNames[size_t(status)].title);
}

QString formatStatusCount(GradeStatus status, int count)
{
    return Tr::tr(statusNames[size_t(status)].countFormat).arg(count);
}

void EvaluationResult::appendMessage(const QString& clause)
{
    message += (message.isEmpty() || clause.isEmpty() ? "" : "; ") + clause;
}

bool EvaluationResult::isBetterThan(const EvaluationResult& other) const
{
    return std::tuple(status, !hasMatchingImages, -matchingFraction) <
           std::tuple(other.status, !other.hasMatchingImages, -other.matchingFraction);
}

EvaluationResult evaluateWithTimeout(Engine& engine, const GradingReference& reference,
                                     const TaskExpectation& expectation, const Candidate& candidate,
                                     const EvaluationOptions& options)
{
    const std::chrono::milliseconds defaultTimeout = options.getTimeout(reference);
    for (const std::chrono::milliseconds timeout : {defaultTimeout, 8 * defaultTimeout}) {
        const WaitOptions waitOptions{
            .inactivityTimeout = 2 * timeout, .stopToken = options.stopToken, .deadline = QDeadlineTimer(timeout)};
        EvaluationResult evaluation = evaluateCandidate(engine, reference, expectation, candidate, waitOptions);
        if (!evaluation.views.empty() || !waitOptions.deadline.hasExpired())
            return evaluation;
    }
    return {GradeStatus::Review, Tr::tr("rendering timed out after %1 s")
                                     .arg(std::chrono::ceil<std::chrono::seconds>(8 * defaultTimeout).count())};
}

EvaluationResult evaluateInScenes(const GradingReference& reference, const TaskExpectation& expectation,
                                  const SceneEvaluator& evaluateScene)
{
    std::optional<EvaluationResult> worst;
    std::vector<AssertionResult> assertions;
    int sceneCount = 0;
    for (const GradingReference* scene : reference.listScenes()) {
        const TaskExpectation& sceneExpectation =
            scene == &reference ? expectation : scene->getExpectation(expectation.task.name);
        const bool hasPartialCredit = expectation.task.gradingMode == GradingMode::Checks;
        if (!sceneExpectation.isInScene ||
            (worst && worst->status >= (hasPartialCredit ? GradeStatus::Error : GradeStatus::Differs)))
            continue;
        EvaluationResult evaluation = evaluateScene(*scene, sceneExpectation);
        ++sceneCount;
        for (const AssertionResult& assertion : evaluation.assertions)
            if (const auto earlier = std::ranges::find(assertions, assertion.name, &AssertionResult::name);
                earlier == assertions.end())
                assertions.push_back(assertion);
            else
                earlier->holds = earlier->holds && assertion.holds;
        if (scene != &reference && evaluation.status != GradeStatus::Pass)
            evaluation.appendMessage(Tr::tr("in the scene %1").arg(getSceneTitle(scene->project)));
        if (!worst || evaluation.status > worst->status)
            worst = std::move(evaluation);
    }
    EvaluationResult result = worst.value_or(EvaluationResult());
    result.assertions = std::move(assertions);
    if (sceneCount > 1 && expectation.task.gradingMode == GradingMode::Checks && !result.assertions.empty() &&
        (result.status == GradeStatus::Pass || result.status == GradeStatus::Differs))
        scoreAssertions(result);
    return result;
}

EvaluationResult evaluateSubmission(Engine& engine, const GradingReference& reference,
                                    const TaskExpectation& expectation, const Submission& submission,
                                    const EvaluationOptions& options)
{
    if (submission.isTruncated)
        return {.error =
                    makeError({}, Tr::tr("the submission exceeds the limit of %1 shaders or %2 MiB of includes")
                                      .arg(maxShaderFileCount)
                                      .arg(limits::maxExpandedSourceBytes / limits::mebibyte))};
    if (const QString ambiguity = describeAmbiguity(reference, expectation, submission); !ambiguity.isEmpty())
        return {GradeStatus::Review, ambiguity};
    return evaluateInScenes(reference, expectation,
                            [&](const GradingReference& scene, const TaskExpectation& sceneExpectation) {
                                return evaluateInScene(engine, scene, sceneExpectation, submission, options);
                            });
}

} // namespace lampwork
