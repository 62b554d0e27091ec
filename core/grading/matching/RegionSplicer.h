#pragma once

#include "core/grading/evaluation/Candidate.h"

#include <deque>

namespace lampwork {

/// Combines a submission with a reference that has tasks, to evaluate one of them.
class RegionSplicer {
public:
    /// `reference` and `submission` must outlive the splicer.
    RegionSplicer(const GradingReference& reference, const TaskExpectation& expectation,
                  const Submission& submission);
    Q_DISABLE_COPY_MOVE(RegionSplicer)
    ~RegionSplicer() = default;

    /// See the functions of the same names in Candidate.h.
    Result<std::vector<Candidate>> createCandidates() const;
    std::vector<Candidate> createVisibleCandidates() const;
    /// The student's code in each of the task's regions that was submitted, with or without markers.
    std::vector<CodeLines> collectSubmittedCode() const;

private:
    /// How much of a candidate comes from the submission.
    enum class SpliceScope { Regions, Files, FullSubmission };
    enum class HiddenCode { Include, Omit };

    Candidate createSplicedCandidate(SpliceScope scope, HiddenCode hiddenCode) const;
    void spliceRegions(size_t fileIndex, HiddenCode hiddenCode, Candidate& candidate) const;
    void spliceSubmittedFile(size_t fileIndex, SpliceScope scope, HiddenCode hiddenCode,
                             Candidate& candidate) const;
    void addSubmittedIncludes(Candidate& candidate, const ShaderFile& referenceFile,
                              const ShaderFile& submittedFile) const;
    /// Whether a submitted file lacks a region of the tasks that are taken from it, or else of the other tasks.
    bool hasUnlocatedRegion(bool isOfOwnTasks) const;
    QString describeMissingRegion() const;

    const GradingReference& m_reference;
    const Submission& m_submission;
    QString m_taskName;
    QStringList m_ownTasks;                   ///< Their regions are taken from the submission.
    std::vector<const ShaderFile*> m_matches; ///< For each file of the reference, one of the submission or null.
    std::deque<ShaderFile> m_unmarkedFiles;   ///< Copies of those that lack markers, after matchRegions().
    std::vector<const ShaderFile*> m_files;   ///< `m_matches`, with those copies.
};

} // namespace lampwork
