#include "app/commands/DebugCommand.h"

#include "app/commands/SceneOptions.h"
#include "core/base/NumberParsing.h"
#include "core/base/Translate.h"
#include "core/engine/LoopLimitCheck.h"

namespace lampwork {
namespace {

/// `name` is a draw call's name, or else its number from 1.
std::optional<int> findDrawIndex(const Preset& preset, const QString& name)
{
    const auto found = std::ranges::find(preset.draws, name, &DrawConfig::name);
    const int index = found != preset.draws.end() ? int(found - preset.draws.begin()) : name.toInt() - 1;
    return index >= 0 && index < std::ssize(preset.draws) ? std::optional(index) : std::nullopt;
}

QString formatStageKeys()
{
    QStringList keys;
    for (const Stage stage : allStages)
        keys << getStageKey(stage);
    return keys.join(", ");
}

/// `name` is one of `cubeFaceNames` in either case, or its index.
std::optional<int> findCubeFace(const QString& name)
{
    for (int face = 0; face < cubeFaceCount; ++face)
        if (name.toUpper() == cubeFaceNames[face] || name == QString::number(face))
            return face;
    return std::nullopt;
}

/// Renders the frames before the last of `frameCount`, and makes `job` that last one. Stops at an error.
Diagnostics advanceFrames(Engine& engine, RenderJob& job, int frameCount, double framesPerSecond)
{
    const double startSeconds = job.project.view.timeSeconds;
    job.timeStep = 1 / framesPerSecond;
    while (job.frameIndex + 1 < frameCount) {
        const FrameResult frameResult = engine.renderFrame(job);
        if (hasErrors(frameResult.diagnostics))
            return frameResult.diagnostics;
        job.previousTargets = frameResult.targets;
        job.project.view.timeSeconds = startSeconds + ++job.frameIndex * job.timeStep;
    }
    return {};
}

/// Applies the options that select a frame, a render target and a face.
std::expected<void, CommandResult> selectImage(const QCommandLineParser& options, Engine& engine, RenderJob& job)
{
    const std::optional<int> face = findCubeFace(options.value("face"));
    if (!face)
        return std::unexpected(CommandResult::makeUsageError(
            Tr::tr("--face is \"%1\", but must be one of +X, -X, +Y, -Y, +Z, -Z").arg(options.value("face"))));
    const int frameCount = options.value("frames").toInt();
    const double framesPerSecond = parseNumber(options.value("fps")).value_or(0);
    if (frameCount < 1 || framesPerSecond <= 0)
        return std::unexpected(CommandResult::makeUsageError(Tr::tr("--frames and --fps must be greater than 0")));
    if (options.isSet("frames") || options.isSet("fps"))
        if (Diagnostics errors = advanceFrames(engine, job, frameCount, framesPerSecond); !errors.empty())
            return std::unexpected(CommandResult{std::move(errors)});
    job.cubeFace = *face;
    job.displayedTarget = options.value("target");
    return {};
}

} // namespace

QList<QCommandLineOption> createDebugOptions()
{
    const QList<QCommandLineOption> options{
        {"stage", Tr::tr("one of %1").arg(formatStageKeys()), "STAGE"},
        {"draw", Tr::tr("use only this draw call, by name or one-based index"), "NAME"},
        {"target", Tr::tr("use this render target or image instead of the final image"), "NAME"},
        {"face", Tr::tr("face of cube targets: +X (the default), -X, +Y, -Y, +Z or -Z"), "FACE", "+X"},
        {"frames", Tr::tr("run this many frames and use the last, 1 by default"), "N", "1"},
        {"fps", Tr::tr("frames per second, 30 by default"), "N", "30"},
    };
    return options + createSceneOptions();
}

std::expected<std::optional<Stage>, CommandResult> parseStageOption(const QCommandLineParser& options)
{
    if (!options.isSet("stage"))
        return std::nullopt;
    const auto* stage = std::ranges::find(allStages, options.value("stage"), getStageKey);
    if (stage == allStages.end())
        return std::unexpected(CommandResult::makeUsageError(
            Tr::tr("--stage is \"%1\", but must be one of %2").arg(options.value("stage"), formatStageKeys())));
    return *stage;
}

CommandResult runDebugCommand(const CommandArguments& arguments, const DebugAction& action)
{
    Engine engine; // First, so that the driver starts while the inputs are read.
    auto scene = openScene(arguments);
    if (!scene)
        return scene.error();
    RenderJob& job = scene->job;
    job.sampleCount = 1;
    const QCommandLineParser& options = arguments.options;
    const std::optional<int> drawIndex =
        options.isSet("draw") ? findDrawIndex(job.project.preset, options.value("draw")) : std::nullopt;
    if (options.isSet("draw") && !drawIndex)
        return CommandResult::makeInputError(
            makeError({job.project.path}, Tr::tr("there is no draw call \"%1\"").arg(options.value("draw"))));
    if (const auto selected = selectImage(options, engine, job); !selected)
        return selected.error();

    FramePlan plan = engine.planFrame(job);
    scene->checkOverrides(plan);
    CommandResult result{plan.diagnostics};
    if (!plan.isRenderable || hasErrors(plan.diagnostics))
        return result;
    if (options.isSet("target") && std::ranges::none_of(plan.draws, [&](const PlannedDraw& draw) {
            return plan.renderTargets.contains(job.displayedTarget) && draw.call &&
                   draw.writesResource(job.displayedTarget);
        }))
        return CommandResult::makeInputError(makeError(
            {job.project.path}, Tr::tr("no draw call writes a render target \"%1\"").arg(job.displayedTarget)));
    const WaitOptions waitOptions;
    // The provisional search is sufficient; the full search renders a whole image.
    const auto findEndlessLoop = [&] {
        RenderJob provisionalJob = job;
        provisionalJob.isPreviewFrame = true;
        return findLoopLimitViolation(engine, provisionalJob, plan, job.cacheOwner, waitOptions)
            .value_or(std::nullopt);
    };
    if (const auto violation = detectsLoopTruncation(*plan.driver) ? std::nullopt : findEndlessLoop()) {
        result.diagnostics.push_back(violation->error);
        return result;
    }
    debugger::DebugSession session(engine, job, plan, waitOptions);
    if (const Result<void> actionResult = action(session, drawIndex, result); !actionResult) {
        const auto violation = session.wasTruncated() ? findEndlessLoop() : std::nullopt;
        result.diagnostics.push_back(violation ? violation->error : actionResult.error());
    }
    return result;
}

} // namespace lampwork
