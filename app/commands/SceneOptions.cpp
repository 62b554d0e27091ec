#include "app/commands/SceneOptions.h"

#include "core/assets/texture/stack/ImageStack.h"
#include "core/base/Translate.h"
#include "core/document/io/ProjectLoader.h"
#include "core/engine/Engine.h"
#include "core/engine/PresetValidation.h"
#include "core/engine/bindings/SubroutineResolver.h"

#include <QRegularExpression>

namespace lampwork {
namespace {

std::unexpected<CommandResult> makeOptionError(const QString& option, const QString& value,
                                               const QString& expectedFormat)
{
    return std::unexpected(
        CommandResult::makeUsageError(Tr::tr("--%1 expects %2, not \"%3\"").arg(option, expectedFormat, value)));
}

std::unexpected<CommandResult> makeSetOptionError(const QString& setting)
{
    return makeOptionError("set", setting, Tr::tr("NAME=N,N,… or, for a subroutine uniform, NAME=FUNCTION"));
}

/// `value` is a file, a directory, a file name with wildcards, or `builtin:NAME`.
std::expected<ImageSource, CommandResult> parseTextureOption(const QString& value)
{
    const QString path = resolvePath(QDir::currentPath(), value);
    const QFileInfo info(path);
    if (!info.exists() && value.startsWith("builtin:"))
        return ImageSource{.builtInName = value.section(':', 1)};
    const bool isPattern = !info.exists() && (info.fileName().contains('*') || info.fileName().contains('?'));
    if (!info.isDir() && !isPattern)
        return ImageSource{.path = path};
    const QStringList layerPaths = listStackFiles(path);
    if (layerPaths.isEmpty())
        return std::unexpected(CommandResult::makeInputError(
            makeError({path}, isPattern ? Tr::tr("no file matches this pattern")
                                        : Tr::tr("the directory has no image file"))));
    return ImageSource{.layerPaths = layerPaths};
}

std::expected<UniformOverrides, CommandResult> parseOverrides(const QCommandLineParser& options)
{
    static const QRegularExpression functionListPattern(R"(^[A-Za-z_]\w*(,[A-Za-z_]\w*)*$)");
    UniformOverrides values;
    for (const QString& setting : options.values("set")) {
        const QString name = setting.section('=', 0, 0);
        const QString value = setting.section('=', 1);
        const auto numbers = parseNumberList(value);
        if (name.isEmpty() || (!numbers && !functionListPattern.match(value).hasMatch()))
            return makeSetOptionError(setting);
        if (numbers)
            values.overrides[name] = *numbers;
        else if (!value.contains(','))
            values.subroutines[name] = value;
        else
            for (const auto& [index, functionName] : std::views::enumerate(value.split(',')))
                values.subroutines[QString("%1[%2]").arg(name).arg(index)] = functionName;
    }
    for (const QString& setting : options.values("texture")) {
        const QString file = setting.section('=', 1);
        if (file.isEmpty() || setting.startsWith('='))
            return makeOptionError("texture", setting, "SAMPLER=FILE");
        const auto image = parseTextureOption(file);
        if (!image)
            return std::unexpected(image.error());
        values.textures[setting.section('=', 0, 0)].image = *image;
    }
    return values;
}

/// Returns a value of --set that is a name although its uniform is no subroutine uniform. Only the shaders can tell
/// that usage error from a selection, so this plans a frame if there are such values.
std::optional<QString> findNonNumericSetting(const QCommandLineParser& options, const CommandScene& scene)
{
    const FramePlan plan = scene.overrides.subroutines.empty() ? FramePlan() : Engine().planFrame(scene.job);
    for (const QString& setting : options.values("set")) {
        const auto declaresSubroutineUniform = [&](const PlannedDraw& draw) {
            return findSubroutineUniform(draw.latestBuild->program, setting.section('=', 0, 0)) != nullptr;
        };
        if (plan.driver && !parseNumberList(setting.section('=', 1)) &&
            std::ranges::none_of(plan.draws, declaresSubroutineUniform))
            return setting;
    }
    return std::nullopt;
}

Result<MeshConfig> parseMeshOption(const QString& name)
{
    if (!name.startsWith("shape:"))
        return MeshConfig{FileMesh{resolvePath(QDir::currentPath(), name)}};
    if (const auto shape = findShape(name.section(':', 1)))
        return MeshConfig{ShapeMesh{*shape}};
    QStringList shapeNames;
    for (const ShapeInfo& info : getAllShapes())
        shapeNames.append(info.name);
    return makeFailure({}, Tr::tr("there is no %1; available shapes: %2").arg(name, shapeNames.join(", ")));
}

void applyOverrides(const UniformOverrides& overrides, Preset& preset)
{
    const auto removeWithElements = [](auto& existingEntries, const auto& newEntries) {
        for (const auto& entry : newEntries)
            std::erase_if(existingEntries, [&](const auto& existing) {
                return existing.first == entry.first || existing.first.startsWith(entry.first + '[');
            });
    };
    const auto removeOverridden = [&](UniformOverrides& values) {
        removeWithElements(values.overrides, overrides.overrides);
        removeWithElements(values.subroutines, overrides.subroutines);
        for (const auto& texture : overrides.textures)
            values.textures.erase(texture.first);
    };
    for (DrawConfig& draw : preset.draws)
        removeOverridden(draw.uniforms);
    removeOverridden(preset.uniforms);
    preset.uniforms.overrides.insert(overrides.overrides.begin(), overrides.overrides.end());
    preset.uniforms.textures.insert(overrides.textures.begin(), overrides.textures.end());
    preset.uniforms.subroutines.insert(overrides.subroutines.begin(), overrides.subroutines.end());
}

void applyMesh(MeshConfig mesh, Project& project)
{
    const int mainDrawIndex = project.preset.getMainDrawIndex();
    const DrawConfig& draw = project.preset.draws[mainDrawIndex];
    if (auto* shape = std::get_if<ShapeMesh>(&mesh.source))
        shape->useQuads = draw.isStageEnabled(Stage::TessEvaluation) && draw.patch.vertexCount == 4;
    project.preset.setMesh(mainDrawIndex, mesh);
    project.preset.getModel(mainDrawIndex).pose = {};
    project.view.camera = project.view.camera.withAutoFraming();
}

} // namespace

QList<QCommandLineOption> createSceneOptions()
{
    return {
        {"size", Tr::tr("image size, 800x600 by default"), "WxH"},
        {"time", Tr::tr("shader and animation time"), "SECONDS"},
        {"mesh", Tr::tr("mesh to render: a model file or shape:NAME"), "FILE"},
        {"texture", Tr::tr("bind an image, a directory of images or builtin:NAME to a sampler"), "SAMPLER=FILE"},
        {"set", Tr::tr("override the value of a uniform, or select a subroutine by name"), "NAME=N,N,…"},
        {"samples", Tr::tr("MSAA sample count, 4 by default; 1 disables multisampling"), "N"},
    };
}

std::optional<glm::ivec2> parseIntegerPair(const QString& text, QChar separator)
{
    bool isFirstValid = false;
    bool isSecondValid = false;
    const glm::ivec2 pair(text.section(separator, 0, 0).toInt(&isFirstValid),
                          text.section(separator, 1).toInt(&isSecondValid));
    return isFirstValid && isSecondValid ? std::optional(pair) : std::nullopt;
}

std::expected<CommandScene, CommandResult> openScene(const CommandArguments& arguments)
{
    const QCommandLineParser& options = arguments.options;
    CommandScene scene;
    if (options.isSet("size")) {
        const auto size = parseIntegerPair(options.value("size").toLower(), 'x');
        if (!size || std::min(size->x, size->y) < 1 || std::max(size->x, size->y) > limits::maxImageSize)
            return makeOptionError("size", options.value("size"),
                                   Tr::tr("WxH, each from 1 to %1").arg(limits::maxImageSize));
        scene.job.size = *size;
    }
    if (options.isSet("samples")) {
        scene.job.sampleCount = options.value("samples").toInt();
        if (scene.job.sampleCount < 1)
            return makeOptionError("samples", options.value("samples"), Tr::tr("a positive integer"));
    }
    const auto seconds = parseNumber(options.value("time"));
    if (options.isSet("time") && !seconds)
        return makeOptionError("time", options.value("time"), Tr::tr("a number of seconds"));
    const auto overrides = parseOverrides(options);
    if (!overrides)
        return std::unexpected(overrides.error());
    scene.overrides = *overrides;

    Result<Project> project = openInputs(arguments.inputs);
    if (!project)
        return std::unexpected(CommandResult::makeInputError(project.error()));
    if (options.isSet("mesh")) {
        const Result<MeshConfig> mesh = parseMeshOption(options.value("mesh"));
        if (!mesh)
            return std::unexpected(CommandResult::makeInputError(mesh.error()));
        applyMesh(*mesh, *project);
    }
    project->view.timeSeconds = seconds.value_or(project->view.timeSeconds);
    applyOverrides(scene.overrides, project->preset);
    scene.job.project = std::move(*project);
    if (const std::optional<QString> setting = findNonNumericSetting(options, scene))
        return makeSetOptionError(*setting);
    return scene;
}

Diagnostics CommandScene::computeOverrideErrors() const
{
    FramePlan plan = overrides == UniformOverrides() ? FramePlan() : Engine().planFrame(job);
    plan.diagnostics.clear();
    checkOverrides(plan);
    return plan.diagnostics;
}

void CommandScene::checkOverrides(FramePlan& plan) const
{
    std::vector<const glsl::Program*> programs;
    for (const PlannedDraw& draw : plan.draws) {
        if (!draw.latestBuild->isValid)
            return;
        programs.push_back(&draw.latestBuild->program);
    }
    if (programs.empty())
        return;
    for (const QString& errorMessage : validateOverrides(overrides, programs)) {
        std::erase_if(plan.diagnostics,
                      [&](const Diagnostic& diagnostic) { return diagnostic.message == errorMessage; });
        plan.diagnostics.push_back(makeError({}, errorMessage));
    }
}

} // namespace lampwork
