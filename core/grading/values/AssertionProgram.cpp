#include "core/grading/values/AssertionProgram.h"

#include "core/engine/cache/CompileTarget.h"

namespace lampwork {
namespace {

QByteArray formatAssertion(const QByteArray& key, const QByteArray& expression)
{
    QByteArray text = "bool " + key + " = (";
    for (const glsl::Token& token : glsl::tokenizeText(expression))
        if (token.kind != glsl::TokenKind::Comment && token != ";")
            text += glsl::toBytes(token.text) + ' ';
    return text + ");";
}

/// Replaces the `@end` line of each region in `text`, the file `path` of `candidate`, with the region's checks.
QByteArray insertChecks(const QByteArray& text, const QString& path, const Candidate& candidate,
                        const QString& taskName)
{
    QByteArrayList lines = text.split('\n');
    for (const CandidateRegion& region : candidate.regions) {
        if (region.path != path || region.taskName != taskName || region.lastLine > lines.size())
            continue;
        QByteArray& line = lines[region.lastLine - 1] = {};
        for (const RegionCheck& check : region.checks)
            line += formatAssertion(getCheckKey(check), check.expression);
    }
    return lines.join('\n');
}

} // namespace

glsl::Program createAssertionProgram(const TaskExpectation& expectation, const Candidate& candidate,
                                     const RenderJob& job, const FramePlan& plan, int drawIndex)
{
    const PlannedDraw& draw = plan.draws[drawIndex];
    const ExerciseTask& task = expectation.task;
    if (expectation.checks.empty() && task.tests.isEmpty())
        return draw.activeBuild->program;
    FileReader reader(job.project.fileScope);
    const glsl::IncludeReader readInclude = [&](const QString& path) {
        return job.project.readCurrentText(path, reader).transform([&](const QByteArray& text) {
            return insertChecks(text, path, candidate, task.name);
        });
    };
    const DrawConfig& config = job.project.preset.draws[drawIndex];
    glsl::ProgramSources sources;
    for (const Stage stage : allStages) {
        if (config.isStageEnabled(stage))
            sources[stage] = readStageSources(job.project, *config.stages[stage], readInclude)
                                 .value_or(std::vector<glsl::SourceText>());
        if (sources[stage].empty())
            continue;
        glsl::SourceText& source = sources[stage].back();
        source.text = insertChecks(source.text, source.name, candidate, task.name);
        for (const auto& [index, test] : std::views::enumerate(task.tests))
            source.text += '\n' + formatAssertion(getTestKey(index), test.toUtf8());
    }
    return glsl::prepareProgram(sources, readInclude,
                                makeCompileTarget(*plan.driver, config.stages, draw.countBones()));
}

} // namespace lampwork
