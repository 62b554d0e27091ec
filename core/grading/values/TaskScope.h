#pragma once

#include "core/glsl/preprocessor/StageTokens.h"
#include "core/grading/evaluation/Candidate.h"

namespace lampwork {

/// The code of a candidate that counts as one task's: its regions, and those of the tasks that it requires.
class TaskScope {
public:
    /// Both arguments must outlive the scope.
    TaskScope(const Candidate& candidate, const TaskExpectation& expectation);

    /// For a reference without tasks, every line is contained.
    bool containsLine(const QString& path, int line) const;
    bool containsToken(const glsl::StageTokens& tokens, size_t tokenIndex) const;
    bool containsAnyToken(const glsl::StageTokens& tokens) const;
    /// Whether the token is in a solution, whose names students must not see.
    bool isHiddenToken(const glsl::StageTokens& tokens, size_t tokenIndex) const;

private:
    const Candidate& m_candidate;
    bool m_isWholeProgram;
    std::vector<const CandidateRegion*> m_regions;
};

} // namespace lampwork
