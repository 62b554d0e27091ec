#include "core/document/hosts/HostPasses.h"

#include "core/base/Limits.h"
#include "core/glsl/lexer/Token.h"
#include "core/glsl/preprocessor/HostConventions.h"
#include "core/glsl/preprocessor/IncludeScanner.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace lampwork {
namespace {

constexpr QLatin1StringView backgroundMacro("BACKGROUND");
constexpr QLatin1StringView postProcessingMacro("POSTPROCESSING");
constexpr QLatin1StringView sceneTargetName("u_scene");

/// Returns `u_doubleBuffer1` for `DOUBLE_BUFFER_1`.
QString getBufferSamplerName(const QString& macro)
{
    return (macro.startsWith("DOUBLE") ? "u_doubleBuffer" : "u_buffer") + macro.section('_', -1);
}

/// Reads the size or scale in a declaration such as `uniform sampler2D u_buffer0; // 512x512` or `...; // 0.5`.
RenderTarget createBufferTarget(const QByteArray& text, const QString& samplerName)
{
    const QRegularExpression pattern(
        R"(sampler2D\s+)" + samplerName +
            R"(\s*;[ \t]*//+[ \t]*(?:([1-9]\d{0,4})x([1-9]\d{0,4})\b|(\d*\.?\d+)\s*$))",
        QRegularExpression::MultilineOption);
    const QRegularExpressionMatch match = pattern.match(QString::fromUtf8(text));
    RenderTarget target{samplerName};
    if (match.hasCaptured(1))
        target.size = glm::ivec2(match.captured(1).toInt(), match.captured(2).toInt());
    else if (const float scale = match.captured(3).toFloat();
             scale >= minRenderTargetScale && scale <= maxRenderTargetScale)
        target.scale = scale;
    return target;
}

/// Returns the draw calls that render `scene` into the other buffers that a post-processing pass reads.
std::vector<DrawConfig> createGeometryBufferDraws(const DrawConfig& scene, const QByteArray& text,
                                                  const SourceAdder& addSource)
{
    std::vector<DrawConfig> draws;
    const auto addDraw = [&](const RenderTarget& target) -> DrawConfig& {
        return draws.emplace_back(
            DrawConfig{.name = target.name, .modelOwnerName = scene.name, .renderTargets = {target}});
    };
    if (text.contains("u_sceneDepth"))
        addDraw({"u_sceneDepth", RenderTargetKind::Depth}).stages = scene.stages;
    for (const QByteArray quantity : {"Normal", "Position"}) {
        const QByteArray targetName = "u_scene" + quantity;
        if (!text.contains(targetName))
            continue;
        const QByteArray source = "#version 330 core\n\nin vec3 view" + quantity +
                                  ";\nout vec4 color;\n\nvoid main()\n{\n    color = vec4(view" + quantity +
                                  ", 1.0);\n}\n";
        addDraw({targetName}).stages[Stage::Fragment] = StageConfig{addSource(targetName, source)};
    }
    return draws;
}

} // namespace

bool isMainImageShader(const QByteArray& text)
{
    if (!text.contains("mainImage"))
        return false;
    const std::vector<glsl::Token> tokens = glsl::tokenizeText(text);
    const auto containsName = [&](std::string_view name) {
        return std::ranges::contains(tokens, name, &glsl::Token::text);
    };
    return containsName("mainImage") && !containsName("main");
}

void disableGeometryStages(DrawConfig& draw)
{
    for (const Stage stage : graphicsStages)
        if (auto& config = draw.stages[stage]; config && stage != Stage::Fragment)
            config->isEnabled = false;
}

QByteArray appendIncludedFiles(const Project& project, SourceId sourceId, QByteArray text)
{
    if (!text.contains("include"))
        return text;
    FileReader reader(project.fileScope);
    QStringList paths;
    const auto addIncludes = [&](const QByteArray& includingText, const QString& directory) {
        for (const ScannedInclude& include : scanIncludes(includingText))
            if (const QString path = resolvePath(directory, include.path); !paths.contains(path))
                paths << path;
    };
    addIncludes(text, project.getIncludeDirectory(project.sources.at(sourceId)));
    // The preprocessor reports a file that cannot be read, and a total size over the limit.
    for (qsizetype i = 0; i < paths.size() && text.size() < limits::maxExpandedSourceBytes; ++i) {
        if (const Result<QByteArray> includedText = project.readCurrentText(paths[i], reader)) {
            text += '\n' + *includedText;
            addIncludes(*includedText, QFileInfo(paths[i]).path());
        }
    }
    return text;
}

QStringList findBufferPassMacros(const QByteArray& text)
{
    // Another shader may use such a macro as an option, so the host's uniform must be present too.
    QStringList macros = glsl::findPassMacros(text);
    macros.removeIf([&](const QString& macro) {
        const QString uniformName = macro == backgroundMacro       ? "u_resolution"
                                    : macro == postProcessingMacro ? QString(sceneTargetName)
                                                                   : getBufferSamplerName(macro);
        return !text.contains(uniformName.toUtf8());
    });
    std::ranges::sort(macros, {}, [](const QString& macro) {
        return std::tuple(macro == postProcessingMacro, macro == backgroundMacro, macro.startsWith("DOUBLE"),
                          macro.section('_', -1).toInt());
    });
    return macros;
}

int addBufferPasses(Preset& preset, const QByteArray& text, const SourceAdder& addSource)
{
    const QStringList macros = findBufferPassMacros(text);
    if (macros.isEmpty())
        return 0;
    DrawConfig scene = preset.draws.front();
    if (scene.name.isEmpty())
        scene.name = "main";
    const std::vector<RenderTarget> outputTargets = scene.renderTargets;
    const bool hasPostProcessing = macros.contains(postProcessingMacro);
    if (hasPostProcessing)
        scene.renderTargets = {{sceneTargetName}};
    // Each pass shares the model, so that a mesh that is selected for any of them is the scene's.
    const auto addPass = [&](const QString& macro, const std::vector<RenderTarget>& targets) {
        DrawConfig& draw = preset.draws.emplace_back(DrawConfig{.name = macro,
                                                                .modelOwnerName = scene.name,
                                                                .state = {.depthMode = DepthMode::Off},
                                                                .renderTargets = targets});
        StageConfig fragment = scene.stages[Stage::Fragment].value_or(StageConfig());
        fragment.macroNames << macro;
        draw.stages[Stage::Fragment] = fragment;
    };

    preset.draws.clear();
    for (const QString& macro : macros) {
        const QString samplerName = getBufferSamplerName(macro);
        if (macro == backgroundMacro)
            addPass(macro, scene.renderTargets);
        else if (macro != postProcessingMacro)
            addPass(macro, {createBufferTarget(text, samplerName)});
    }
    const int sceneIndex = int(preset.draws.size());
    preset.draws.push_back(scene);
    if (hasPostProcessing) {
        preset.draws.append_range(createGeometryBufferDraws(scene, text, addSource));
        addPass(postProcessingMacro, outputTargets);
    }
    return sceneIndex;
}

} // namespace lampwork
