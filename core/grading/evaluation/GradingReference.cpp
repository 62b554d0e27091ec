#include "core/grading/evaluation/GradingReference.h"

#include "core/base/Limits.h"
#include "core/base/Translate.h"
#include "core/document/io/ProjectLoader.h"
#include "core/grading/bundle/CheckFiles.h"
#include "core/grading/bundle/Pack.h"
#include "core/grading/bundle/Scenes.h"
#include "core/grading/evaluation/CandidateRenderer.h"
#include "core/grading/evaluation/EvaluationCache.h"
#include "core/grading/evaluation/ReferenceValidation.h"
#include "core/grading/values/FreeConstants.h"

#include <QElapsedTimer>
#include <QUuid>

namespace lampwork {
namespace {

QHash<QString, QString> collectOriginalPaths(const Pack& pack, const Project& original)
{
    QHash<QString, QString> paths{{pack.project.path, original.path}};
    for (const PackedFile& file : pack.files)
        paths[pack.project.path + '/' + file.name] = file.originalPath;
    for (const auto& [id, source] : pack.project.sources)
        paths[source.getName()] = original.sources.at(id).getName();
    return paths;
}

QSet<QString> collectShaderPaths(std::span<const ShaderFile> files)
{
    QSet<QString> paths;
    for (const ShaderFile& file : files)
        paths << file.path;
    return paths;
}

/// collectShaderFiles() has limits, and the regions of a shader that it omits would be neither graded nor stripped.
Result<void> checkAllShadersListed(const Pack& pack, std::span<const ShaderFile> files)
{
    const QSet<QString> paths = collectShaderPaths(files);
    for (const PackedFile& file : pack.files)
        if (file.isShader && !paths.contains(pack.project.path + '/' + file.name))
            return makeFailure({file.originalPath},
                               Tr::tr("with this file, the shaders exceed the limit of %1 files or %2 MiB")
                                   .arg(maxShaderFileCount)
                                   .arg(limits::maxExpandedSourceBytes / limits::mebibyte));
    return {};
}

QSet<QString> findSolutionOnlyPaths(const GradingReference& reference)
{
    QStringList taskNames;
    for (const ExerciseTask& task : reference.project.preset.teaching.tasks)
        taskNames << task.name;
    return collectShaderPaths(reference.files) -
           collectShaderPaths(collectShaderFiles(createSolutionCandidate(reference, {}, {}, taskNames).project));
}

/// Creates the views of `scene`, whose project and files are set, and renders its solutions in them.
Result<void> renderScene(Engine& engine, GradingReference& scene, const WaitOptions& waitOptions, int viewCount,
                         bool isExhaustive)
{
    QElapsedTimer timer;
    timer.start();
    const FramePlan plan = engine.planFrame({scene.project, testViewSize}, waitOptions);
    const auto freeConstants = checkPlanErrors(plan).and_then([&] { return findFreeConstants(plan); });
    if (!freeConstants)
        return std::unexpected(freeConstants.error());
    for (const auto& [drawIndex, draw] : std::views::enumerate(plan.draws)) {
        if (draw.usesSubdivisionFallback)
            return makeFailure(
                {scene.project.path},
                Tr::tr("this driver does not support tessellation, so it cannot grade this exercise"));
        for (const glsl::SubroutineUniform& uniform : draw.latestBuild->program.subroutineUniforms)
            scene.uniformNames << uniform.name;
        for (const glsl::Uniform& uniform : draw.latestBuild->program.uniforms) {
            scene.uniformNames << uniform.name;
            if (const glsl::AutomaticBinding& binding = uniform.automaticBinding;
                binding.tableIndex && !scene.project.preset.teaching.tasks.empty())
                scene.inferredBindings[{int(drawIndex), uniform.name}] = {binding.space, binding.scale};
        }
    }
    scene.freeConstants = *freeConstants;
    scene.renderer = formatRendererName(*plan.driver);
    scene.variations = findViewVariations(plan, scene.files);
    scene.variations.isExhaustive = isExhaustive;
    scene.variations.scalesNonUniformly |= isExhaustive;
    scene.views = createTestViews(scene.project, plan, scene.variations);
    scene.views.resize(viewCount);
    scene.cache = viewCount == testViewCount ? std::make_shared<EvaluationCache>() : nullptr;

    std::vector<ExerciseTask> tasks = scene.project.preset.teaching.tasks;
    tasks.resize(std::max<size_t>(tasks.size(), 1));
    scene.expectations.clear();
    for (ExerciseTask& task : tasks) {
        if (isExhaustive)
            task = {task.name};
        Result<TaskExpectation> expectation = renderExpectation(engine, scene, {task}, waitOptions);
        if (!expectation)
            return std::unexpected(expectation.error());
        scene.renderTime = std::max(scene.renderTime, std::chrono::milliseconds(timer.restart()));
        // The first solution has the same images for every task, and the report stores a shared image once.
        const auto first = std::ranges::find(scene.expectations, true, &TaskExpectation::isInScene);
        if (first != scene.expectations.end() && expectation->isInScene)
            for (auto [view, firstView] : std::views::zip(expectation->solutions[0], first->solutions[0])) {
                view.image = firstView.image;
                view.wireframe = firstView.wireframe;
            }
        scene.expectations.push_back(std::move(*expectation));
    }
    return {};
}

Result<GradingReference> renderScenes(Engine& engine, GradingReference reference, const WaitOptions& waitOptions,
                                      int viewCount, bool isExhaustive)
{
    Result<void> rendered = renderScene(engine, reference, waitOptions, viewCount, isExhaustive);
    for (GradingReference& scene : reference.scenes)
        rendered =
            rendered.and_then([&] { return renderScene(engine, scene, waitOptions, viewCount, isExhaustive); });
    return rendered.transform([&] { return std::move(reference); });
}

Result<GradingReference> createUnrenderedReference(const Pack& pack)
{
    GradingReference reference{pack.project, collectShaderFiles(pack.project)};
    reference.project.preset.teaching.tasks = collectTasks(pack.project.preset, reference.files);
    reference.solutionOnlyPaths = findSolutionOnlyPaths(reference);
    return checkAllShadersListed(pack, reference.files)
        .and_then([&] { return openScenePresets(reference.project); })
        .transform([&](const std::vector<Project>& scenes) {
            for (const Project& scene : scenes)
                reference.addScene(scene);
            return std::move(reference);
        });
}

} // namespace

QString formatRendererName(const DriverInfo& driver)
{
    return driver.renderer + ", " + driver.version;
}

bool GradingReference::usesTessellation() const
{
    return std::ranges::any_of(project.preset.draws,
                               [](const DrawConfig& draw) { return draw.isStageEnabled(Stage::TessEvaluation); });
}

std::vector<const GradingReference*> GradingReference::listScenes() const
{
    std::vector<const GradingReference*> references{this};
    for (const GradingReference& scene : scenes)
        references.push_back(&scene);
    return references;
}

const TaskExpectation& GradingReference::getExpectation(const QString& taskName) const
{
    return *std::ranges::find(expectations, taskName, [](const TaskExpectation& other) { return other.task.name; });
}

GradingReference& GradingReference::addScene(Project sceneProject)
{
    GradingReference& scene = scenes.emplace_back(std::move(sceneProject));
    scene.files = collectShaderFiles(scene.project);
    for (ShaderFile file : files) {
        for (auto& use : file.stageUses)
            use.first = ShaderFile::otherSceneIndex;
        if (!std::ranges::contains(scene.files, file.path, &ShaderFile::path))
            scene.files.push_back(std::move(file));
    }
    scene.solutionOnlyPaths = solutionOnlyPaths;
    scene.hasSolutions = hasSolutions;
    scene.hasScenes = hasScenes = true;
    return scene;
}

std::vector<ExerciseTask> collectTasks(const Preset& preset, std::span<const ShaderFile> files)
{
    std::vector<ExerciseTask> tasks = preset.teaching.tasks;
    for (const ShaderFile& file : files)
        for (const TaskRegion& region : file.markedText.regions)
            if (std::ranges::find(tasks, region.taskName, &ExerciseTask::name) == tasks.end())
                tasks.push_back({region.taskName});
    return tasks;
}

std::vector<ExerciseTask> collectTasks(const Project& project)
{
    return collectTasks(project.preset, collectShaderFiles(project));
}

Result<GradingReference> prepareReference(Engine& engine, const Project& project, const WaitOptions& waitOptions,
                                          int viewCount)
{
    if (const QString& id = project.preset.teaching.exerciseId; !id.isEmpty())
        return openExerciseSolution(id).and_then([&](const Project& solutionProject) {
            return prepareReference(engine, solutionProject, waitOptions, viewCount);
        });
    if (isHandout(project))
        return makeFailure(
            {project.path},
            Tr::tr("this is a student copy, which contains no solution: use the preset that it was exported from"));
    if (const auto scenes = openScenePresets(project); !scenes)
        return std::unexpected(scenes.error());
    const std::vector<ShaderFile> files = collectShaderFiles(project);
    if (const Result<void> checked = checkRegions(project, files, collectTasks(project.preset, files)); !checked)
        return std::unexpected(checked.error());
    // Use a random path, so that no submission can include a solution.
    const Result<Pack> pack =
        packProject(project, QDir::root().filePath(QUuid::createUuid().toString(QUuid::Id128)));
    if (!pack)
        return std::unexpected(pack.error());
    Result<GradingReference> reference =
        createUnrenderedReference(*pack).and_then([&](GradingReference unrendered) {
            return renderScenes(engine, std::move(unrendered), waitOptions, viewCount, false);
        });
    const Result<void> validated = reference.and_then([&](const GradingReference& renderedReference) {
        return viewCount < testViewCount ? Result<void>()
                                         : checkExpectations(engine, renderedReference, waitOptions);
    });
    const QHash<QString, QString> originalPaths = collectOriginalPaths(*pack, project);
    if (!validated) {
        Diagnostic error = validated.error();
        error.location.file = originalPaths.value(error.location.file, error.location.file);
        return std::unexpected(error);
    }
    reference->originalPaths = originalPaths;
    reference->inputPaths = listPackInputs(*pack, project);
    return reference;
}

Result<GradingReference> prepareExhaustiveReference(Engine& engine, const GradingReference& reference,
                                                    const WaitOptions& waitOptions)
{
    return renderScenes(engine, reference, waitOptions, testViewCount, true);
}

} // namespace lampwork
