#include "core/grading/bundle/Handout.h"

#include "core/base/Translate.h"
#include "core/document/model/FocusedLines.h"
#include "core/engine/InputFiles.h"
#include "core/grading/bundle/HandoutAudit.h"
#include "core/grading/mutation/MutationTesting.h"
#include "core/grading/values/UndefinedUse.h"

namespace lampwork {
namespace {

/// The expectation for Check, which has no solutions for the other regions. They use starter code if that still
/// tells a solution from the task's starter code; otherwise the student's code for the earlier tasks, or else for
/// all tasks. `isDistinguishing` is set if it finally does.
Result<TaskExpectation> createCheckExpectation(Engine& engine, const GradingReference& scene, size_t taskIndex,
                                               const WaitOptions& waitOptions, bool& isDistinguishing)
{
    const TaskExpectation& original = scene.expectations[taskIndex];
    const ExerciseTask& task = original.task;
    const bool isManual = task.gradingMode == GradingMode::Manual;
    isDistinguishing |= isManual;
    if (!original.isInScene || (isManual && !original.hasAssertions()))
        return TaskExpectation{.task = task, .isInScene = original.isInScene};
    QStringList otherTasks;
    for (const TaskExpectation& other : scene.expectations)
        if (other.task.name != task.name)
            otherTasks << other.task.name;
    Result<TaskExpectation> expectation;
    for (const qsizetype requiredCount : std::set{qsizetype(0), qsizetype(taskIndex), otherTasks.size()}) {
        const QStringList starterCodeTasks = otherTasks.mid(requiredCount);
        expectation = renderExpectation(engine, scene,
                                        {task, otherTasks.first(requiredCount), {}, starterCodeTasks}, waitOptions);
        const auto isAccepted = [&](const QStringList& taskNames) {
            const Candidate candidate = createSolutionCandidate(scene, {}, {}, taskNames);
            return evaluateCandidate(engine, scene, *expectation, candidate, waitOptions).status <=
                   GradeStatus::Review;
        };
        // A check may rely on the values of another task.
        if (!expectation || (expectation->hasAssertions() && !isAccepted(starterCodeTasks)))
            continue;
        if (isManual || !isAccepted(starterCodeTasks + QStringList(task.name))) {
            isDistinguishing = true;
            break;
        }
    }
    return expectation.and_then([&](TaskExpectation& rendered) {
        return countSolutionUndefinedUses(engine, scene, rendered, waitOptions)
            .transform([&](UndefinedCounts counts) {
                rendered.solutionUndefinedCounts = std::move(counts);
                return std::move(rendered);
            });
    });
}

/// Reduces `reference` and its scenes to what Check needs.
Result<void> convertToCheckReference(Engine& engine, GradingReference& reference, const WaitOptions& waitOptions,
                                     Diagnostics& warnings)
{
    std::vector scenes{&reference};
    for (GradingReference& scene : reference.scenes)
        scenes.push_back(&scene);
    for (size_t taskIndex = 0; taskIndex < reference.expectations.size(); ++taskIndex) {
        bool isDistinguishing = false;
        for (GradingReference* scene : scenes) {
            scene->views.resize(visibleViewCount);
            Result<TaskExpectation> expectation =
                createCheckExpectation(engine, *scene, taskIndex, waitOptions, isDistinguishing);
            if (!expectation)
                return std::unexpected(expectation.error());
            for (const QString& name : expectation->requiredTasks)
                if (scene->getExpectation(name).task.gradingMode == GradingMode::Manual)
                    mergeDiagnostics(
                        warnings,
                        std::array{makeWarning(
                            {}, Tr::tr("the task \"%1\" has no effect with the starter code of \"%2\", which is "
                                       "graded manually, so Check "
                                       "cannot decide it; give it a test, or use its result in that starter code")
                                    .arg(expectation->task.name, name))});
            scene->expectations[taskIndex] = std::move(*expectation);
        }
        if (!isDistinguishing)
            warnings.push_back(makeWarning(
                {}, Tr::tr("the task \"%1\" affects only the hidden views, so Check will accept its starter code")
                        .arg(reference.expectations[taskIndex].task.name)));
    }
    return {};
}

/// A task that needs the student's code for another one cannot be judged until that one passes.
void markDependentResults(std::vector<TaskCheckResult>& results)
{
    const std::vector<TaskCheckResult> ownResults = results;
    for (TaskCheckResult& result : results) {
        QStringList blockingTasks;
        for (const TaskCheckResult& other : ownResults)
            if (result.requiredTasks.contains(other.task.name) && other.evaluation.status != GradeStatus::Pass &&
                (other.evaluation.status != GradeStatus::Differs ||
                 !other.requiredTasks.contains(result.task.name)))
                blockingTasks << other.task.name;
        const auto hasSameError = [&](const TaskCheckResult& other) {
            return blockingTasks.contains(other.task.name) && other.evaluation.error == result.evaluation.error;
        };
        EvaluationResult& evaluation = result.evaluation;
        if (blockingTasks.isEmpty() || evaluation.status <= GradeStatus::Review ||
            (evaluation.error && std::ranges::none_of(ownResults, hasSameError)))
            continue;
        evaluation.status = GradeStatus::Review;
        evaluation.error.reset();
        evaluation.message = Tr::tr("the result depends on your code for %1").arg(blockingTasks.join(", "));
    }
}

/// Replaces the regions in a shader file's `bytes` with starter code, preserving bytes in a legacy code page.
QByteArray stripSolutionBytes(QByteArray bytes)
{
    const TextFile file = decodeText(bytes);
    if (!file.format.isLossy || file.format.encoding != QStringConverter::Utf8)
        return parseTaskRegions(file.text, {}).getStarterText();
    if (file.format.hasByteOrderMark)
        bytes.remove(0, 3);
    return parseTaskRegions(bytes.replace("\r\n", "\n").replace('\r', '\n'), {}).getStarterText();
}

/// An `#include` within a region makes the included file a part of the solution.
Result<void> removeSolutionOnlyFiles(Pack& pack, const GradingReference& reference)
{
    for (const PackedFile& file : std::exchange(pack.files, {})) {
        if (!reference.solutionOnlyPaths.contains(reference.project.packedDirectory + '/' + file.name)) {
            pack.files.push_back(file);
            continue;
        }
        const QByteArray bytes =
            pack.project.fileScope.packedFiles.take(pack.project.packedDirectory + '/' + file.name);
        if (!parseTaskRegions(decodeText(bytes).text, {}).regions.empty())
            return makeFailure({file.originalPath},
                               Tr::tr("this file has a task, but only a solution includes it, so students "
                                      "would not get it; move its #include out of the region"));
        pack.warnings.push_back(
            makeWarning({file.originalPath}, Tr::tr("this file is omitted because only a solution includes it")));
    }
    return {};
}

void stripSolutions(Pack& pack)
{
    Project& handout = pack.project;
    for (auto& [id, source] : handout.sources)
        source.text = source.savedText = parseTaskRegions(source.text, {}).getStarterText();
    for (const PackedFile& file : pack.files) {
        if (!file.isShader)
            continue;
        const QString path = handout.packedDirectory + '/' + file.name;
        const QByteArray bytes = stripSolutionBytes(handout.fileScope.packedFiles.value(path));
        handout.fileScope.packedFiles[path] = bytes;
        storeStarterCode(handout, file.name, bytes);
    }
    // A focus whose text is not in the starter code quotes a solution.
    if (const std::optional<FocusedLines> focused = findFocusedLines(handout); !focused || !focused->isExact)
        handout.preset.teaching.focus.reset();
}

} // namespace

Result<Pack> createHandout(Engine& engine, const Project& teacherProject, const QString& path,
                           const QStringList& explicitPaths, const WaitOptions& waitOptions)
{
    if (canBeChecked(teacherProject))
        return makeFailure({teacherProject.path}, Tr::tr("this is already a student copy of an exercise"));
    if (const Result<void> checked = checkOutputsAreNotInputs({path}, listInputFiles(teacherProject)); !checked)
        return std::unexpected(checked.error());
    const Project sourceProject = removeUnusedStages(teacherProject);
    const std::vector<ShaderFile> teacherFiles = collectShaderFiles(sourceProject);
    if (const Result<void> checked = checkShaderMarkers(teacherFiles); !checked)
        return std::unexpected(checked.error());
    Result<GradingReference> reference = prepareReference(engine, sourceProject, waitOptions);
    if (!reference)
        return std::unexpected(reference.error());
    if (!reference->hasTasks())
        return makeFailure({teacherProject.path},
                           Tr::tr("there is no task: mark a region with // @task(NAME) and // @end"));
    Result<Pack> pack = packProject(sourceProject, path, explicitPaths, PackPurpose::Handout);
    if (!pack)
        return pack;
    const Result<MutationReport> mutations =
        testMutations(engine, *reference, {.stopToken = waitOptions.stopToken});
    if (!mutations)
        return std::unexpected(mutations.error());
    for (const SurvivingMutation& survivor : mutations->survivors)
        pack->warnings.push_back(survivor.createDiagnostic(Severity::Warning));

    if (const Result<void> removed = removeSolutionOnlyFiles(*pack, *reference); !removed)
        return std::unexpected(removed.error());
    Project& handout = pack->project;
    handout.preset.teaching.tasks = reference->project.preset.teaching.tasks;
    stripSolutions(*pack);
    if (const Result<void> converted = convertToCheckReference(engine, *reference, waitOptions, pack->warnings);
        !converted)
        return std::unexpected(converted.error());
    QStringList taskNames;
    for (const ExerciseTask& task : handout.preset.teaching.tasks)
        taskNames << task.name;
    if (const Result<RenderedViews> starterViews =
            renderViews(engine, *reference, createSolutionCandidate(*reference, {}, {}, taskNames), waitOptions);
        !starterViews)
        pack->warnings.push_back(makeWarning(
            {teacherProject.path}, Tr::tr("the starter code has an error, which a // @blank line can fix: %1")
                                       .arg(starterViews.error().message)));
    storeReference(handout, *reference);
    return auditHandout(listPackContents(*pack, sourceProject), teacherFiles).transform([&](Diagnostics copies) {
        pack->solutionCopies = std::move(copies);
        return std::move(*pack);
    });
}

bool canBeChecked(const Project& project)
{
    return isHandout(project) || !project.preset.teaching.exerciseId.isEmpty();
}

bool hasSolutions(const Project& project)
{
    return !canBeChecked(project) && !collectTasks(project).empty();
}

Result<std::vector<TaskCheckResult>> checkStudentProject(Engine& engine, const Project& studentProject,
                                                         const EvaluationOptions& options)
{
    const WaitOptions waitOptions{.stopToken = options.stopToken};
    const Result<GradingReference> reference =
        isHandout(studentProject) ? loadStoredReference(studentProject)
                                  : prepareReference(engine, studentProject, waitOptions, visibleViewCount);
    return reference.transform([&](const GradingReference& loadedReference) {
        const Submission submission = createSubmission(studentProject);
        std::vector<TaskCheckResult> results;
        for (const TaskExpectation& expectation : loadedReference.expectations) {
            EvaluationResult evaluation =
                evaluateSubmission(engine, loadedReference, expectation, submission, options);
            if (evaluation.views.empty() && !expectation.solutions.empty() &&
                expectation.task.gradingMode == GradingMode::Automatic)
                for (const RenderedView& renderedView : expectation.solutions.front())
                    evaluation.views.push_back({renderedView.image});
            QStringList requiredTasks;
            for (const GradingReference* scene : loadedReference.listScenes())
                requiredTasks << scene->getExpectation(expectation.task.name).requiredTasks;
            requiredTasks.removeDuplicates();
            results.push_back({expectation.task, requiredTasks, evaluation});
        }
        markDependentResults(results);
        return results;
    });
}

} // namespace lampwork
