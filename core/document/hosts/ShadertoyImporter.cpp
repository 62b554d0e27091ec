#include "core/document/hosts/ShadertoyImporter.h"

#include "core/base/Limits.h"
#include "core/base/Translate.h"
#include "core/document/hosts/ShadertoyChannels.h"

#include <QFileInfo>

namespace lampwork {
namespace {

/// In the order of the draw calls.
enum class PassKind { Common, Buffer, Image, Unsupported };

struct ShadertoyPass {
    JsonNode node;
    PassKind kind = PassKind::Image;
    QString name;
    QString outputId;
    int bufferIndex = 0;
    QByteArray code;

    QString getTargetName() const { return QString("buffer") + QChar('A' + bufferIndex); }
};

/// Returns the first shader of the export whose root is `root`.
JsonNode findFirstShader(const JsonNode& root)
{
    const JsonNode list = root.getChild("shaders");
    std::vector<JsonNode> shaders;
    list.forEachItem([&](const JsonNode& item) { shaders.push_back(item); });
    if (shaders.size() > 1)
        list.reportWarning(Tr::tr("has %1 shaders; only the first is opened").arg(shaders.size()));
    const JsonNode& shader = shaders.empty() ? root : shaders.front();
    return shader.getChild("Shader") ? shader.getChild("Shader") : shader;
}

ShadertoyPass readPass(const JsonNode& node, int earlierBufferCount)
{
    const QString type = node.getChild("type").readString();
    ShadertoyPass pass{.node = node,
                       .kind = type == "common"   ? PassKind::Common
                               : type == "buffer" ? PassKind::Buffer
                               : type == "image"  ? PassKind::Image
                                                  : PassKind::Unsupported,
                       .name = node.value()["name"].toString(),
                       .code = decodeText(node.getChild("code").readString().toUtf8()).text};
    if (pass.code.size() > limits::maxSourceBytes)
        node.getChild("code").reportError(
            Tr::tr("exceeds the limit of %1 MiB").arg(limits::maxSourceBytes / limits::mebibyte));
    node.getChild("outputs").forEachItem([&](const JsonNode& output) { pass.outputId = readShadertoyId(output); });
    if (pass.kind == PassKind::Buffer) {
        const int namedIndex = pass.name.size() > 1 ? int(QString("ABCD").indexOf(pass.name.back())) : -1;
        pass.bufferIndex =
            findStandardBufferIndex(pass.outputId).value_or(namedIndex >= 0 ? namedIndex : earlierBufferCount);
        pass.name = QString("Buffer ") + QChar('A' + pass.bufferIndex);
    } else if (pass.kind == PassKind::Image) {
        pass.name = "Image";
    } else if (pass.name.isEmpty()) {
        pass.name = type;
    }
    return pass;
}

/// Returns the passes in the order in which the site renders them.
std::vector<ShadertoyPass> readPasses(const JsonNode& list)
{
    constexpr size_t maxPassCount = 16;
    std::vector<ShadertoyPass> passes;
    list.forEachItem([&](const JsonNode& node) {
        if (passes.size() == maxPassCount)
            return list.reportError(Tr::tr("must have at most %1 passes").arg(maxPassCount));
        ShadertoyPass pass =
            readPass(node, int(std::ranges::count(passes, PassKind::Buffer, &ShadertoyPass::kind)));
        if (std::ranges::contains(passes, pass.name, &ShadertoyPass::name))
            node.reportError(Tr::tr("is a second pass named %1").arg(pass.name));
        passes.push_back(std::move(pass));
    });
    if (!std::ranges::contains(passes, PassKind::Image, &ShadertoyPass::kind))
        list.reportError(list ? Tr::tr("has no pass of type \"image\"")
                              : Tr::tr("is missing, so this is not a Shadertoy export"));
    std::ranges::stable_sort(passes, {},
                             [](const ShadertoyPass& pass) { return std::pair(pass.kind, pass.bufferIndex); });
    return passes;
}

/// Keeps the author's credit with the code.
QString formatShaderNotes(const QJsonValue& info)
{
    QStringList paragraphs;
    if (const QString title = info["name"].toString(); !title.isEmpty())
        paragraphs << "# " + title;
    if (const QString author = info["username"].toString(); !author.isEmpty())
        paragraphs << Tr::tr("By %1.").arg(author);
    if (const QString id = info["id"].toString(); !id.isEmpty())
        paragraphs << "<https://www.shadertoy.com/view/" + id + '>';
    if (const QString description = info["description"].toString(); !description.isEmpty())
        paragraphs << description;
    return paragraphs.join("\n\n");
}

/// A render target starts each frame at zero, whereas a pixel that the site's buffer discards keeps its value.
void addPreviousFrameCopy(const ShadertoyPass& pass, const QString& path, Project& project)
{
    const QByteArray code = "void mainImage(out vec4 color, vec2 pixel)\n{\n"
                            "    color = texelFetch(iChannel0, ivec2(pixel), 0);\n}\n";
    DrawConfig& draw = project.preset.draws.emplace_back();
    draw.name = pass.name + " (previous frame)";
    draw.stages[Stage::Fragment] =
        StageConfig{project.addSource({.label = path + '#' + draw.name, .text = code, .savedText = code})};
    draw.state.depthMode = DepthMode::Off;
    draw.uniforms.bindings["iChannel0"] = pass.getTargetName();
    draw.renderTargets = {{pass.getTargetName()}};
}

void addPassDraws(const std::vector<ShadertoyPass>& passes, const QString& path, Project& project)
{
    QHash<QString, QString> targetsById;
    for (const ShadertoyPass& pass : passes)
        if (pass.kind == PassKind::Buffer)
            targetsById[pass.outputId] = pass.getTargetName();

    FileReader reader(project.fileScope);
    const QString directory = QFileInfo(path).path();
    QStringList preludePaths;
    project.preset.draws.clear();
    for (const ShadertoyPass& pass : passes) {
        if (pass.kind == PassKind::Common) {
            project.packedDirectory = path;
            preludePaths = {path + "/Common.glsl"};
            project.fileScope.packedFiles[preludePaths.front()] = pass.code;
            continue;
        }
        const bool hasCommonDiscard =
            project.fileScope.packedFiles.value(preludePaths.value(0)).contains("discard");
        if (pass.kind == PassKind::Buffer && (hasCommonDiscard || pass.code.contains("discard")))
            addPreviousFrameCopy(pass, path, project);
        DrawConfig& draw = project.preset.draws.emplace_back();
        draw.name = pass.name;
        const SourceId sourceId = project.addSource({.label = path + '#' + pass.name,
                                                     .text = pass.code,
                                                     .savedText = pass.code,
                                                     .includeDirectory = directory});
        draw.stages[Stage::Fragment] = StageConfig{.sourceId = sourceId, .preludePaths = preludePaths};
        draw.uniforms = readShadertoyChannels(pass.node.getChild("inputs"), targetsById, directory, reader);
        if (pass.kind == PassKind::Buffer)
            draw.renderTargets = {{pass.getTargetName()}};
        draw.isDisabled = pass.kind == PassKind::Unsupported;
        if (draw.isDisabled)
            pass.node.reportWarning(Tr::tr("is the pass %1, whose type is not supported; its code is kept in a "
                                           "disabled draw call")
                                        .arg(pass.name));
    }
}

} // namespace

Result<Project> importShadertoyExport(const QString& path, const FileScope& scope)
{
    FileReader reader(scope);
    const Result<TextFile> file = readText(reader, path, limits::maxPresetBytes);
    if (!file)
        return std::unexpected(file.error());
    // A JsonNode's root is an object. Enclosing a list this way keeps the line numbers.
    const bool isList = file->text.trimmed().startsWith('[');
    JsonParseContext context{path, isList ? R"({"shaders":)" + file->text + '}' : file->text};
    const JsonNode shader = findFirstShader(JsonNode::parse(context));
    const std::vector<ShadertoyPass> passes = readPasses(shader.getChild("renderpass"));

    Project project{.fileScope = scope};
    project.preset.title = shader.value()["info"]["name"].toString();
    project.preset.notes = formatShaderNotes(shader.value()["info"]);
    project.preset.backgroundColor = {0, 0, 0, 1};
    addPassDraws(passes, path, project);
    if (context.error)
        return std::unexpected(*context.error);
    project.warnings = context.warnings;
    return project;
}

} // namespace lampwork
