#include "core/grading/similarity/TaskCode.h"

#include "core/grading/matching/RegionSplicer.h"

namespace lampwork {
namespace {

constexpr qsizetype maxTaskCodeBytes = 64 * 1024;

QByteArray joinShaderTexts(std::span<const ShaderFile> files)
{
    QByteArray code;
    for (const ShaderFile& file : files)
        if (code.size() < maxTaskCodeBytes)
            code += file.text.left(maxTaskCodeBytes - code.size()) + '\n';
    return code;
}

QByteArray joinRegions(std::span<const ShaderFile> files, const QString& taskName,
                       const std::function<CodeLines(const TaskRegion&)>& getLines)
{
    QByteArray code;
    for (const ShaderFile& file : files)
        for (const TaskRegion& region : file.markedText.regions)
            if (region.taskName == taskName && code.size() < maxTaskCodeBytes)
                code += joinLines(getLines(region)) + '\n';
    return code.left(maxTaskCodeBytes);
}

} // namespace

QByteArray extractSubmittedCode(const GradingReference& reference, const TaskExpectation& expectation,
                                const Submission& submission)
{
    if (!reference.hasTasks())
        return joinShaderTexts(submission.files);
    QByteArray code;
    for (const CodeLines& lines : RegionSplicer(reference, expectation, submission).collectSubmittedCode())
        code += joinLines(lines) + '\n';
    return code.left(maxTaskCodeBytes);
}

QByteArray extractStarterCode(const GradingReference& reference, const ExerciseTask& task)
{
    return joinRegions(reference.files, task.name, &TaskRegion::starterCode);
}

TaskAnswers createTaskAnswers(const GradingReference& reference, const ExerciseTask& task, size_t submissionCount)
{
    TaskAnswers answers{std::vector<SyntaxFingerprint>(submissionCount)};
    // Without tasks, any part of the reference may have been given out.
    answers.starterFeatures = computeSyntaxFingerprint(reference.hasTasks() ? extractStarterCode(reference, task)
                                                                            : joinShaderTexts(reference.files))
                                  .features;
    const auto getAllSolutions = [](const TaskRegion& region) {
        CodeLines lines = region.code;
        lines.append_range(region.alternativeSolutions | std::views::values | std::views::join);
        return lines;
    };
    answers.solutionFeatures =
        computeSyntaxFingerprint(joinRegions(reference.files, task.name, getAllSolutions)).features;
    return answers;
}

} // namespace lampwork
