#include "core/grading/evaluation/EvaluationCache.h"

#include <QCryptographicHash>

namespace lampwork {

QByteArray EvaluationCache::computeKey(const TaskExpectation& expectation, const Candidate& candidate,
                                       const Submission& submission)
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData(expectation.task.name.toUtf8() + '\0' + computeCodeDigest(candidate));
    // Submitted stages read their includes and preludes from the submission, and not from the candidate.
    for (const ShaderFile& file : submission.files)
        if (expectation.task.name.isEmpty() && submission.files.size() > 1)
            hash.addData(file.name.toUtf8() + '\0' + file.text + '\0');
    return hash.result();
}

std::optional<EvaluationResult> EvaluationCache::findResult(const QByteArray& key, const Candidate& candidate)
{
    const std::lock_guard lock(m_mutex);
    const Entry* entry = m_entries.find(key);
    if (!entry || entry->overrides != candidate.submittedOverrides ||
        entry->chosenConstants != candidate.chosenConstants)
        return std::nullopt;
    return entry->evaluation;
}

void EvaluationCache::storeResult(const QByteArray& key, const Candidate& candidate, EvaluationResult evaluation)
{
    if (evaluation.error || evaluation.views.empty())
        return;
    constexpr qint64 entryOverheadBytes = 4096;
    qint64 byteCount = entryOverheadBytes;
    const auto firstMismatch = std::ranges::find(evaluation.views, false, &ViewResult::isMatch);
    for (auto view = evaluation.views.begin(); view != evaluation.views.end(); ++view) {
        const bool isKept = view == evaluation.views.begin() || view == firstMismatch;
        if (!isKept)
            *view = {.comparison = view->comparison, .isMatch = view->isMatch};
        else if (view->actual == view->expected)
            view->actual = view->expected;
        byteCount += view->actual.sizeInBytes();
    }
    const std::lock_guard lock(m_mutex);
    m_entries.insert(key, {candidate.submittedOverrides, candidate.chosenConstants, std::move(evaluation)},
                     byteCount);
    m_entries.trim();
}

} // namespace lampwork
