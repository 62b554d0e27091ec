#pragma once

#include "core/base/LruCache.h"
#include "core/grading/evaluation/Evaluation.h"

#include <mutex>

namespace lampwork {

/// The results of recent candidates, so that students with the same code in a region share one evaluation. Its size
/// is bounded, and threads can share it.
class EvaluationCache {
public:
    /// Identifies `candidate`, which comes from `submission`, apart from its overrides and constants.
    static QByteArray computeKey(const TaskExpectation& expectation, const Candidate& candidate,
                                 const Submission& submission);

    /// Of the views of a cached result, only the first and the first mismatch have their images.
    std::optional<EvaluationResult> findResult(const QByteArray& key, const Candidate& candidate);
    /// Ignores a result that names a submitted line, or that depends on the time that it took.
    void storeResult(const QByteArray& key, const Candidate& candidate, EvaluationResult evaluation);

private:
    struct Entry {
        std::vector<UniformOverrides> overrides;
        std::map<QString, double> chosenConstants;
        EvaluationResult evaluation;
    };

    std::mutex m_mutex;
    LruCache<QByteArray, Entry> m_entries{4 << 20};
};

} // namespace lampwork
