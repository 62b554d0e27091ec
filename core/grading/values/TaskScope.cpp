#include "core/grading/values/TaskScope.h"

namespace lampwork {

TaskScope::TaskScope(const Candidate& candidate, const TaskExpectation& expectation)
    : m_candidate(candidate), m_isWholeProgram(expectation.task.name.isEmpty())
{
    for (const CandidateRegion& region : candidate.regions)
        if (region.taskName == expectation.task.name || expectation.requiredTasks.contains(region.taskName))
            m_regions.push_back(&region);
}

bool TaskScope::containsLine(const QString& path, int line) const
{
    return m_isWholeProgram || std::ranges::any_of(m_regions, [&](const CandidateRegion* region) {
               return line >= region->firstLine && line <= region->lastLine && region->path == path;
           });
}

bool TaskScope::containsToken(const glsl::StageTokens& tokens, size_t tokenIndex) const
{
    const glsl::TokenOrigin& origin = tokens.code[tokenIndex].origin;
    return !origin.isGenerated() && containsLine(tokens.files[origin.file].name, origin.line);
}

bool TaskScope::containsAnyToken(const glsl::StageTokens& tokens) const
{
    return std::ranges::any_of(std::views::iota(0UZ, tokens.code.size()),
                               [&](size_t index) { return containsToken(tokens, index); });
}

bool TaskScope::isHiddenToken(const glsl::StageTokens& tokens, size_t tokenIndex) const
{
    const LineOrigin* origin = m_candidate.findLineOrigin(tokens.locate(tokens.code[tokenIndex]));
    return origin && origin->isSolution;
}

} // namespace lampwork
