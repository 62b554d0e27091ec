#include "core/grading/evaluation/ReferenceValidation.h"

#include "core/base/Translate.h"
#include "core/grading/evaluation/ViewComparison.h"
#include "core/grading/values/ValueSites.h"

namespace lampwork {
namespace {

Result<void> checkAssertionNames(const Project& project, std::span<const ShaderFile> files,
                                 const ExerciseTask& task)
{
    QStringList names;
    for (const ShaderFile& file : files)
        for (const TaskRegion& region : file.markedText.regions)
            for (const RegionCheck& check :
                 region.taskName == task.name ? region.checks : std::vector<RegionCheck>()) {
                if (names.contains(check.name))
                    return makeFailure(
                        {file.path, check.lineNumber},
                        Tr::tr("the task \"%1\" already has a check named \"%2\"").arg(task.name, check.name));
                names << check.name;
            }
    if (task.gradingMode == GradingMode::Checks && names.isEmpty() && task.tests.isEmpty())
        return makeFailure(
            {project.path},
            Tr::tr("the task \"%1\" is graded by checks, but has no // @check and no tests").arg(task.name));
    return {};
}

bool hasChannel(const GradingReference& reference, const QString& taskName, const QByteArray& key)
{
    return std::ranges::any_of(reference.listScenes(), [&](const GradingReference* scene) {
        return std::ranges::contains(scene->getExpectation(taskName).channels, key, &ValueChannel::key);
    });
}

/// Why `check` is unusable, or nothing.
QString describeCheckFault(const GradingReference& reference, const QString& taskName, const RegionCheck& check)
{
    if (!hasChannel(reference, taskName, getCheckKey(check)))
        return Tr::tr("the check \"%1\" is not a bool expression that compiles at the end of its region");
    CheckState state = CheckState::NotReached;
    for (const GradingReference* scene : reference.listScenes()) {
        const TaskExpectation& expectation = scene->getExpectation(taskName);
        for (const RenderedViews& solution : expectation.solutions)
            state = std::max(state, getCheckState(expectation, check, solution));
    }
    return state == CheckState::Fails ? Tr::tr("the check \"%1\" does not hold for the solution in every view")
           : state == CheckState::NotReached ? Tr::tr("the solution never reaches the check \"%1\"")
                                             : QString();
}

Result<void> checkAssertions(const GradingReference& reference, const ExerciseTask& task)
{
    for (const ShaderFile& file : reference.files)
        for (const TaskRegion& region : file.markedText.regions)
            for (const RegionCheck& check :
                 region.taskName == task.name ? region.checks : std::vector<RegionCheck>())
                if (const QString fault = describeCheckFault(reference, task.name, check); !fault.isEmpty())
                    return makeFailure({file.path, check.lineNumber}, fault.arg(check.name));
    for (const auto& [index, test] : std::views::enumerate(task.tests))
        if (!hasChannel(reference, task.name, getTestKey(index)))
            return makeFailure(
                {reference.project.path},
                Tr::tr("the test \"%1\" of the task \"%2\" is not a scalar, vector or matrix expression "
                       "that compiles in a stage with that task")
                    .arg(test, task.name));
    return {};
}

} // namespace

Result<void> checkRegions(const Project& project, std::span<const ShaderFile> files,
                          std::span<const ExerciseTask> tasks)
{
    for (const ShaderFile& file : files)
        if (file.markedText.error && !tasks.empty())
            return std::unexpected(*file.markedText.error);
    for (const ExerciseTask& task : tasks) {
        const auto hasTaskRegion = [&](const ShaderFile& file) {
            return file.markedText.findRegion(task.name, 0) != nullptr;
        };
        if (!isValidTaskName(task.name) || std::ranges::count(tasks, task.name, &ExerciseTask::name) > 1)
            return makeFailure(
                {project.path},
                Tr::tr("invalid task name \"%1\": it must be non-empty, unique and contain no parentheses")
                    .arg(task.name));
        if (task.gradingMode != GradingMode::Manual && std::ranges::none_of(files, hasTaskRegion))
            return makeFailure(
                {project.path},
                Tr::tr("the task \"%1\" has no region: mark one with // @task(%1) and // @end").arg(task.name));
        if (Result<void> checked = checkAssertionNames(project, files, task); !checked)
            return checked;
    }
    for (const ShaderFile& file : files)
        if (!project.preset.teaching.scenePaths.isEmpty() && file.name.startsWith('#') &&
            !file.markedText.regions.empty())
            return makeFailure(
                {file.path, file.markedText.regions.front().firstLine},
                Tr::tr("scenes share tasks through shader files, so this stage must be a file of its own"));
    return {};
}

Result<void> checkExpectations(Engine& engine, const GradingReference& reference, const WaitOptions& waitOptions)
{
    for (const TaskExpectation& expectation :
         reference.hasTasks() ? std::span(reference.expectations) : std::span<const TaskExpectation>()) {
        const ExerciseTask& task = expectation.task;
        if (Result<void> checked = checkAssertions(reference, task); !checked)
            return checked;
        const auto evaluateStarterCode = [&](const GradingReference& scene,
                                             const TaskExpectation& sceneExpectation) {
            return evaluateCandidate(engine, scene, sceneExpectation,
                                     createSolutionCandidate(scene, {}, {}, {task.name}), waitOptions);
        };
        if (task.gradingMode == GradingMode::Manual ||
            evaluateInScenes(reference, expectation, evaluateStarterCode).status != GradeStatus::Pass)
            continue;
        return makeFailure(
            {reference.project.path},
            (task.gradingMode == GradingMode::Checks
                 ? Tr::tr("the starter code of the task \"%1\" already satisfies every check and test, "
                          "so it would pass unchanged")
                 : Tr::tr("the starter code of the task \"%1\" already renders the expected images, so "
                          "it would pass unchanged"))
                .arg(task.name));
    }
    return {};
}

} // namespace lampwork
