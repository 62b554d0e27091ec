#pragma once

#include "core/grading/report/Gradebook.h"

namespace lampwork {

/// Compares the submissions of a class with each other. It keeps their code on disk, and only hashes in memory.
class ClassAnalyzer {
public:
    ClassAnalyzer(const Gradebook& gradebook, QString scratchDirectory);

    /// `taskCodes` is by task. Can be called concurrently for different submissions.
    void addSubmission(size_t submissionIndex, const QByteArrayList& taskCodes);

    std::vector<SimilarWork> findSimilarWork() const;
    std::vector<CommonMistake> findCommonMistakes() const;

private:
    QString getCodePath(size_t submissionIndex) const;
    QString readCode(size_t submissionIndex, std::span<const size_t> taskIndices) const;

    const Gradebook& m_gradebook;
    QString m_scratchDirectory;
    std::vector<TaskAnswers> m_answers; ///< By task.
};

} // namespace lampwork
