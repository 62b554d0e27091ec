#pragma once

#include "core/grading/evaluation/GradingReference.h"

namespace lampwork {

/// The source location of one line of a Candidate.
struct LineOrigin {
    Location location;
    bool isSolution = false; ///< If true, diagnostics for this line must not be shown to a student.
};

/// Where a region is in the text of a Candidate.
struct CandidateRegion {
    QString path;
    QString taskName;
    int firstLine = 0;               ///< The line of `@task`.
    int lastLine = 0;                ///< The line of `@end`.
    std::vector<RegionCheck> checks; ///< The reference's, whatever the student's file has.
};

/// The reference project with some of its code replaced, ready to render in the reference's test views.
struct Candidate {
    Project project;
    std::vector<UniformOverrides> submittedOverrides; ///< Per draw call: merged into each test view's overrides.
    std::map<QString, double> chosenConstants;        ///< The values that its author gave the `float` uniforms.
    std::map<QString, std::vector<LineOrigin>> lineOrigins; ///< By file and line, for spliced text.
    std::vector<CandidateRegion> regions;
    QString note;               ///< What was taken from the submission, or was missing in it.
    QString failureNote;        ///< As `note`, but of interest only if the candidate does not pass.
    bool hasOtherTasks = false; ///< It may contain the student's code for another task, and fail because of that.
    bool hasHiddenCode = false; ///< It contains code of the reference that the student may not see.

    /// Returns null if the line at `location` was not spliced.
    const LineOrigin* findLineOrigin(const Location& location) const;
    QByteArray getFileText(const QString& path) const;
    void setFileText(const QString& path, const QByteArray& text);
};

/// Builds one file of a Candidate from lines of different origins.
class FileSplicer {
public:
    /// Both arguments must outlive the splicer.
    FileSplicer(Candidate& candidate, const ShaderFile& referenceFile);

    /// `path` is the file that `lines` come from, or is empty if their line numbers must not be reported.
    void appendLines(std::span<const CodeLine> lines, const QString& path, bool isSolution = false);
    /// Appends the lines of `markedText`, which come from `path`. `appendRegion` supplies each region's code, and
    /// `beforeLine` may append more before the line with that number in `markedText`. Then sets the file's text.
    void spliceFile(
        const TaskSource& markedText, const QString& path,
        const std::function<void(const TaskRegion&)>& appendRegion,
        const std::function<void(int line)>& beforeLine = [](int) {});

private:
    Candidate& m_candidate;
    const ShaderFile& m_referenceFile;
    std::vector<LineOrigin>& m_origins;
    QByteArray m_text;
};

/// The reference project with the file scope, bindings and additional uniforms of `submission`.
Candidate createBaseCandidate(const GradingReference& reference, const Submission& submission);

/// The reference code, with the accepted solution `acceptedName` for `taskName` and starter code for
/// `starterCodeTasks`.
Candidate createSolutionCandidate(const GradingReference& reference, const QString& taskName,
                                  const std::optional<QString>& acceptedName, const QStringList& starterCodeTasks);

/// The candidates to evaluate for `expectation`; the best result counts.
///
/// For a task: the submitted regions within the reference files and then, if the student edited outside the
/// regions, the submitted files, both with the reference code in the other tasks' regions. The unmodified
/// submission is last, because one task may depend on the student's code in another.
/// For a preset without tasks there is one candidate: the submitted stages replace the reference's.
Result<std::vector<Candidate>> createCandidates(const GradingReference& reference,
                                                const TaskExpectation& expectation, const Submission& submission);

/// As createCandidates(), but without hidden code: the other tasks' regions have starter code or submitted code,
/// and a preset without tasks has only the submitted stages.
std::vector<Candidate> createVisibleCandidates(const GradingReference& reference,
                                               const TaskExpectation& expectation, const Submission& submission);

/// Why the teacher must choose among the files of `submission` before `expectation` can be graded; or nothing.
QString describeAmbiguity(const GradingReference& reference, const TaskExpectation& expectation,
                          const Submission& submission);

/// Equal for candidates whose code differs only in spacing and in comments without annotations.
QByteArray computeCodeDigest(const Candidate& candidate);

} // namespace lampwork
