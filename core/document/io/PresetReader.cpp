#include "core/document/io/PresetFile.h"
#include "core/document/io/StageReader.h"
#include "core/document/io/ValueReader.h"

#include <QJsonArray>

namespace lampwork {
namespace {

constexpr keys::Range subdivisionRange{1, 4096};

void checkFormat(const JsonNode& format)
{
    if (!format)
        format.reportError(Tr::tr("is missing: a preset starts with \"format\": %1").arg(presetFormatVersion));
    else if (format.value().toDouble() > presetFormatVersion)
        format.reportError(
            Tr::tr("is %1, but this version of Lampwork reads format %2: a newer version is required")
                .arg(format.readNumber())
                .arg(presetFormatVersion));
    else if (format.value().toDouble() != presetFormatVersion)
        format.reportError(Tr::tr("must be %1").arg(presetFormatVersion));
}

class PresetReader : ValueReader {
public:
    PresetReader(JsonParseContext& context, const JsonNode& files, Project& project)
        : m_context(context), m_project(project), m_pathReader(files, project), m_stageReader(project, m_pathReader)
    {
    }

    void readRoot(JsonFields& fields)
    {
        Preset& preset = m_project.preset;
        preset.draws.clear();
        read(fields["title"], preset.title);
        readNotes(fields["notes"]);
        if (const JsonNode draws = fields["draws"])
            readDraws(draws, fields["stages"]);
        else
            readDraw(fields, true);
        readUniformOverrides(fields, preset.uniforms);
        read(fields["buffers"], preset.buffers);
        read(fields["camera"], m_project.view.camera);
        read(fields["time"], m_project.view.timeSeconds);
        read(fields["lights"], preset.lights);
        if (const JsonNode background = fields["background"])
            readVector(background, preset.backgroundColor, 3);
        readKeys(fields, preset.teaching);
        preset.teaching.scenePaths = m_pathReader.readFilePaths(fields["scenes"]);
        for (const JsonNode& name : m_modelOwnerNames)
            if (std::ranges::find(preset.draws, name.readString(), &DrawConfig::name) == preset.draws.end())
                name.reportError(Tr::tr("is \"%1\", but no draw call has that name").arg(name.readString()));
    }

private:
    void readNotes(const JsonNode& notes)
    {
        if (!notes.value().isObject()) {
            m_project.preset.notes = notes ? notes.readMultilineText() : QString();
            return;
        }
        notes.readFields([&](JsonFields& fields) {
            const JsonNode file = fields["file"];
            FileReader reader(m_project.fileScope);
            m_project.notesPath = m_pathReader.readFilePath(file);
            const auto text = readText(reader, m_project.notesPath, limits::maxSourceBytes);
            if (text)
                m_project.preset.notes = m_project.savedNotes = QString::fromUtf8(text->text);
            else
                file.reportWarning(formatUnreadableFileMessage(file, text.error()));
        });
    }

    void readDraws(const JsonNode& draws, const JsonNode& stages)
    {
        const qsizetype drawCount = draws.value().toArray().size();
        if (stages)
            stages.reportError(Tr::tr("cannot be combined with \"draws\": set it on each draw call"));
        if (drawCount < 1 || drawCount > limits::maxDrawCalls)
            draws.reportError(Tr::tr("must be an array of 1 to %1 draw calls").arg(limits::maxDrawCalls));
        draws.forEachItem([&](const JsonNode& item) {
            const size_t firstKeyIndex = m_context.unknownKeys.size();
            item.readFields([&](JsonFields& fields) {
                readDraw(fields, drawCount == 1);
                readUniformOverrides(fields, m_project.preset.draws.back().uniforms);
            });
            moveUnknownKeysToDraw(item, firstKeyIndex);
        });
    }

    /// Moves the unknown keys from `firstKeyIndex` on to the last draw call, so that reordering preserves them.
    void moveUnknownKeysToDraw(const JsonNode& draw, size_t firstKeyIndex)
    {
        for (const UnknownKey& key : std::span(m_context.unknownKeys).subspan(firstKeyIndex))
            m_project.preset.draws.back().unknownKeys.push_back({key.path.mid(draw.path().size()), key.value});
        m_context.unknownKeys.resize(firstKeyIndex);
    }

    void readDraw(JsonFields& fields, bool isOnlyDraw)
    {
        const size_t firstKeyIndex = m_context.unknownKeys.size();
        std::vector<DrawConfig>& draws = m_project.preset.draws;
        DrawConfig& draw = draws.emplace_back();
        const auto makeAnchor = [&](const QString& key) {
            return makeSourceAnchor(draws, int(draws.size()) - 1, isOnlyDraw, key);
        };
        read(fields["name"], draw.name);
        read(fields["muted"], draw.isDisabled);
        const JsonNode stages = fields["stages"];
        if (!stages)
            stages.reportError(Tr::tr("is missing: it specifies the shaders"));
        stages.readFields([&](JsonFields& stageFields) {
            for (const Stage stage : allStages)
                if (const JsonNode node = stageFields[getStageKey(stage)])
                    draw.stages[stage] = m_stageReader.readStage(node, makeAnchor(getStageKey(stage)));
        });
        fields["mesh"].readFields([&](JsonFields& mesh) { readMesh(mesh, draw); });
        read(fields["transform"], draw.model.transform);
        read(fields["pose"], draw.model.pose);
        read(fields["patch"], draw.patch);
        if (const JsonNode fallback = fields["fallback"])
            fallback.readFields([&](JsonFields& fallbackFields) {
                draw.fallback = TessellationFallback{
                    m_stageReader.readStage(fallbackFields["vertex"], makeAnchor("fallback")).sourceId};
                read(fallbackFields["subdivide"], draw.fallback->subdivisionLevel, subdivisionRange);
            });
        readRenderTargets(fields["target"], fields["targets"], draw.renderTargets);
        read(fields["view"], draw.viewpoint);
        read(fields["instances"], draw.instanceCount, {0, limits::maxInstances});
        read(fields["topology"], draw.topology);
        read(fields["dispatch"], draw.dispatch, {1, limits::maxWorkGroupCount});
        readKeys(fields, draw.state);
        if (const JsonNode blend = fields["blend"]; blend.value().isObject()) {
            draw.state.blendMode = BlendMode::Custom;
            read(blend, draw.state.customBlend);
        } else {
            read(blend, draw.state.blendMode);
        }
        moveUnknownKeysToDraw(fields.node(), firstKeyIndex);
    }

    static void readRenderTargets(const JsonNode& single, const JsonNode& list, std::vector<RenderTarget>& targets)
    {
        const auto readTarget = [&](const JsonNode& node) {
            RenderTarget& target = targets.emplace_back();
            if (node.value().isString())
                target.name = node.readString();
            else
                read(node, target);
            if (target.name.isEmpty() && (single || !node.value().isString()))
                node.reportError(Tr::tr("must have the name of the sampler that reads it"));
        };
        if (single && list)
            list.reportError(Tr::tr("cannot be combined with \"target\": list every render target here"));
        else if (single)
            readTarget(single);
        else
            list.forEachItem(readTarget);
        if (targets == std::vector{RenderTarget{}})
            targets.clear();
    }

    void readMesh(JsonFields& fields, DrawConfig& draw)
    {
        MeshConfig& mesh = draw.model.mesh;
        const JsonNode shapeName = fields["shape"];
        const JsonNode file = fields["file"];
        const JsonNode points = fields["points"];
        if (int(bool(shapeName)) + int(bool(file)) + int(bool(points)) > 1)
            fields.node().reportError(Tr::tr("must have only one of \"shape\", \"file\" and \"points\""));
        ShapeMesh shape{.isImplicit = !shapeName};
        if (shapeName) {
            QStringList names;
            for (const ShapeInfo& info : getAllShapes())
                names << info.name;
            shape.shape = getAllShapes()[shapeName.readEnumIndex(names)].shape;
        }
        read(fields["detail"], shape.detail, {0, 1'000'000});
        read(fields["quads"], shape.useQuads);
        mesh.source = shape;
        if (file)
            mesh.source = FileMesh{m_pathReader.readFilePath(file)};
        if (points) {
            auto& controlPoints = mesh.source.emplace<PointsMesh>().points;
            points.forEachItem(
                [&](const JsonNode& point) { readVector(point, controlPoints.emplace_back(0, 0, 0, 1), 2); });
        }
        read(fields["subdivide"], mesh.subdivisionLevel, subdivisionRange);
        if (const JsonNode owner = fields["draw"]) {
            draw.modelOwnerName = owner.readString();
            m_modelOwnerNames.push_back(owner);
        }
    }

    void readUniformOverrides(JsonFields& fields, UniformOverrides& uniforms) const
    {
        read(fields["uniforms"], uniforms.overrides);
        read(fields["bindings"], uniforms.bindings);
        read(fields["subroutines"], uniforms.subroutines);
        fields["textures"].forEachEntry([&](const QString& sampler, const JsonNode& node) {
            node.readFields([&](JsonFields& texture) { readTexture(texture, uniforms.textures[sampler]); });
        });
    }

    void readTexture(JsonFields& fields, TextureConfig& texture) const
    {
        ImageSource& image = texture.image;
        read(fields["builtin"], image.builtInName);
        if (const JsonNode file = fields["file"])
            image.path = m_pathReader.readFilePath(file);
        const JsonNode faces = fields["faces"];
        image.facePaths = m_pathReader.readFilePaths(faces);
        if (faces && image.facePaths.size() != 6)
            faces.reportError(Tr::tr("must list six images: +X, -X, +Y, -Y, +Z, -Z"));
        const JsonNode layers = fields["layers"];
        image.layerPaths = m_pathReader.readFilePaths(layers);
        if (layers && (image.layerPaths.isEmpty() || faces || !image.path.isEmpty()))
            layers.reportError(
                Tr::tr("must list at least one image, and cannot be combined with \"file\" or \"faces\""));
        image.mipLevelPaths = m_pathReader.readFilePaths(fields["levels"]);
        read(fields["default"], texture.isDefault);
        read(fields["placeholderFor"], texture.missingMedia);
        readKeys(fields, texture.sampling);
    }

    JsonParseContext& m_context;
    Project& m_project;
    PathReader m_pathReader;
    StageReader m_stageReader;
    std::vector<JsonNode> m_modelOwnerNames; ///< Validated after all draw calls are read.
};

} // namespace

Result<Project> readPreset(const QByteArray& json, Project project)
{
    JsonParseContext context{project.path, json};
    JsonNode::parse(context).readFields([&](JsonFields& fields) {
        checkFormat(fields["format"]);
        if (!context.error)
            PresetReader(context, fields["files"], project).readRoot(fields);
    });
    if (context.error)
        return std::unexpected(*context.error);
    project.preset.unknownKeys = context.unknownKeys;
    project.warnings = context.warnings;
    return project;
}

} // namespace lampwork
