#pragma once

#include "core/grading/similarity/SyntaxFingerprint.h"

#include <span>

namespace lampwork {

/// The answers of a class to one task.
struct TaskAnswers {
    std::vector<SyntaxFingerprint> answers; ///< By submission.
    std::vector<quint32> starterFeatures;   ///< Sorted. Students were given this code, so it is ignored.
    std::vector<quint32> solutionFeatures;  ///< Sorted. Independent right answers converge on this code.
};

struct SimilarPair {
    size_t firstIndex = 0; ///< Of a submission; less than `secondIndex`.
    size_t secondIndex = 0;
    std::vector<size_t> taskIndices;
    double similarity = 0;    ///< Dice's coefficient of the features in those tasks.
    bool isIdentical = false; ///< The normalized trees are equal in those tasks.
};

/// Finds the submissions whose answers to one task, or to all tasks together, are nearly equal and are too long or
/// too unusual to be equal by chance. Each is paired with its closest predecessor, so a group of N gives N - 1
/// pairs. The most similar come first. Takes O(F log F) time for F features in all.
std::vector<SimilarPair> findSimilarPairs(std::span<const TaskAnswers> tasks);

} // namespace lampwork
