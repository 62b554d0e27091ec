#pragma once

#include "core/grading/evaluation/Candidate.h"

namespace lampwork {

/// Ordered from best to worst.
enum class GradeStatus { Pass, Review, Differs, Error };

/// The untranslated identifier of `status` in `grades.csv` and JSON.
QString getStatusKey(GradeStatus status);
/// The translated label of `status`. It starts with a symbol, so it does not rely on color.
QString getStatusTitle(GradeStatus status);
/// Returns a translated text such as "3 pass".
QString formatStatusCount(GradeStatus status, int count);

/// The comparison of one view: the wireframes if only they differ, otherwise the images.
struct ViewResult {
    QImage expected;
    QImage actual;
    ImageComparison comparison;
    bool isMatch = false;
};

/// The result of one check or test.
struct AssertionResult {
    QString name; ///< For a test, its expression.
    bool holds = false;
};

struct EvaluationResult {
    GradeStatus status = GradeStatus::Error;
    QString message;
    /// An error or an undefined operation, at the submitted file and line. It reveals nothing of a solution.
    std::optional<Diagnostic> error;
    /// The fraction of covered pixels that match, over all views. With GradingMode::Checks, the share of the
    /// points.
    double matchingFraction = 0;
    std::vector<ViewResult> views; ///< Empty unless rendering succeeded.
    QString teacherDetail; ///< The text of the original error, if `error` differs from it. Not for students.
    bool hasMatchingImages = false;
    std::vector<AssertionResult> assertions;

    /// Adds `clause`, if it is not empty, after a semicolon.
    void appendMessage(const QString& clause);
    bool isBetterThan(const EvaluationResult& other) const;
};

/// Compares `candidate` with the accepted solutions in `expectation`, in one scene.
EvaluationResult evaluateCandidate(Engine& engine, const GradingReference& reference,
                                   const TaskExpectation& expectation, const Candidate& candidate,
                                   const WaitOptions& waitOptions);

struct EvaluationOptions {
    /// For all views of one candidate; getTimeout() adds three times the reference's render time. A candidate that
    /// times out is retried with eight times the timeout, and then gets GradeStatus::Review.
    std::chrono::milliseconds baseTimeout{4000};
    std::stop_token stopToken;

    std::chrono::milliseconds getTimeout(const GradingReference& reference) const
    {
        return baseTimeout + 3 * reference.renderTime;
    }
};

/// As evaluateCandidate(), with the timeout and the retry of `options`.
EvaluationResult evaluateWithTimeout(Engine& engine, const GradingReference& reference,
                                     const TaskExpectation& expectation, const Candidate& candidate,
                                     const EvaluationOptions& options);

using SceneEvaluator = std::function<EvaluationResult(const GradingReference& scene, const TaskExpectation&)>;
/// Combines the results for the scenes of `reference` that have the task of `expectation`: the worst counts, and a
/// check or test must hold in all.
EvaluationResult evaluateInScenes(const GradingReference& reference, const TaskExpectation& expectation,
                                  const SceneEvaluator& evaluateScene);

/// Renders `submission` for one task, in every scene, and compares it with the accepted solutions.
EvaluationResult evaluateSubmission(Engine& engine, const GradingReference& reference,
                                    const TaskExpectation& expectation, const Submission& submission,
                                    const EvaluationOptions& options);

} // namespace lampwork
