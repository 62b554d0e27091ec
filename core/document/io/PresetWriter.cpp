#include "core/base/Limits.h"
#include "core/document/io/JsonText.h"
#include "core/document/io/PresetFile.h"
#include "core/document/io/UnknownKeys.h"
#include "core/document/io/ValueWriter.h"

#include <QDir>

#include <set>

namespace lampwork {
namespace {

using namespace Qt::StringLiterals;

QCborArray createLineArray(const QString& text)
{
    return QCborArray::fromStringList(text.split('\n'));
}

class PresetWriter : ValueWriter {
public:
    PresetWriter(const Project& project, const QString& directory)
        : m_project(project), m_preset(project.preset), m_directory(directory),
          m_usedSources(getUsedSources(m_preset))
    {
    }

    QCborMap writeRoot()
    {
        QCborMap root{{"format"_L1, presetFormatVersion}};
        insertValue(root, "title", m_preset.title);
        if (!m_project.notesPath.isEmpty() && m_preset.notes == m_project.savedNotes)
            root.insert("notes"_L1, QCborMap{{"file"_L1, formatFilePath(m_project.notesPath)}});
        else if (!m_preset.notes.isEmpty())
            root.insert("notes"_L1, createLineArray(m_preset.notes));
        const bool isOnlyDraw = m_preset.draws.size() == 1;
        if (isOnlyDraw)
            insertDraw(root, 0);
        else
            root.insert("draws"_L1, writeDraws());
        insertUniformOverrides(root, isOnlyDraw ? m_preset.getMergedOverrides(0) : m_preset.uniforms);
        insertValue(root, "buffers", m_preset.buffers);
        insertValue(root, "camera", m_project.view.camera);
        insertValue(root, "time", m_project.view.timeSeconds);
        insertValue(root, "lights", m_preset.lights);
        if (const glm::vec4& color = m_preset.backgroundColor; color != Preset().backgroundColor)
            root.insert("background"_L1, writeFloats(glm::value_ptr(color), color.a == 1 ? 3 : 4));
        insertKeys(root, m_preset.teaching);
        insertPaths(root, "scenes", m_preset.teaching.scenePaths);
        if (isOnlyDraw)
            root = insertUnknownKeys(root, m_preset.draws[0].unknownKeys);
        root = insertUnknownKeys(root, m_preset.unknownKeys);
        if (!m_project.fileScope.packedFiles.isEmpty())
            root.insert("files"_L1, writePackedFiles());
        return root;
    }

private:
    bool isPackedPath(const QString& path) const
    {
        return !m_project.packedDirectory.isEmpty() && (path + '/').startsWith(m_project.packedDirectory + '/');
    }

    QString formatFilePath(const QString& path) const
    {
        const QString& packedDirectory = m_project.packedDirectory;
        if (isBuiltIn(path))
            return path;
        if (isPackedPath(path))
            return path == packedDirectory ? "." : path.mid(packedDirectory.size() + 1);
        const QString name = m_directory.relativeFilePath(path);
        // The "./" prefix distinguishes a file on disk from a packed file with the same name.
        return !packedDirectory.isEmpty() && m_project.fileScope.packedFiles.contains(packedDirectory + '/' + name)
                   ? "./" + name
                   : name;
    }

    /// In a preset with packed files, a directory without the "./" prefix is read as a packed directory.
    QString formatDirectoryPath(const QString& path) const
    {
        const bool needsDotPrefix =
            !m_project.fileScope.packedFiles.isEmpty() && !isBuiltIn(path) && !isPackedPath(path);
        return needsDotPrefix ? "./" + m_directory.relativeFilePath(path) : formatFilePath(path);
    }

    void insertPaths(QCborMap& map, const char* key, QStringList paths) const
    {
        for (QString& path : paths)
            path = formatFilePath(path);
        insertValue(map, key, paths);
    }

    QCborArray writeDraws()
    {
        QCborArray drawArray;
        for (int index = 0; index < std::ssize(m_preset.draws); ++index) {
            QCborMap draw;
            insertDraw(draw, index);
            insertUniformOverrides(draw, m_preset.draws[index].uniforms);
            drawArray << insertUnknownKeys(draw, m_preset.draws[index].unknownKeys);
        }
        return drawArray;
    }

    void insertDraw(QCborMap& map, int index)
    {
        const DrawConfig& draw = m_preset.draws[index];
        insertValue(map, "name", draw.name);
        insertValue(map, "muted", draw.isDisabled);
        QCborMap stages;
        for (const Stage stage : allStages)
            if (const auto& config = draw.stages[stage])
                stages.insert(getStageKey(stage), writeStage(*config));
        map.insert("stages"_L1, stages);
        if (const QCborMap mesh = writeMesh(draw, m_preset.getModelOwnerIndex(index) != index); !mesh.isEmpty())
            map.insert("mesh"_L1, mesh);
        insertValue(map, "transform", draw.model.transform);
        insertValue(map, "pose", draw.model.pose);
        insertValue(map, "patch", draw.patch);
        if (draw.fallback)
            map.insert("fallback"_L1, QCborMap{{"vertex"_L1, writeStage({draw.fallback->vertexSourceId})},
                                               {"subdivide"_L1, draw.fallback->subdivisionLevel}});
        insertRenderTargets(map, draw);
        insertValue(map, "view", draw.viewpoint);
        insertValue(map, "instances", draw.instanceCount, 1);
        insertValue(map, "topology", draw.topology);
        insertValue(map, "dispatch", draw.dispatch);
        insertKeys(map, draw.state);
        if (draw.state.blendMode == BlendMode::Custom)
            map.insert("blend"_L1, write(draw.state.customBlend));
        else
            insertValue(map, "blend", draw.state.blendMode);
    }

    static void insertRenderTargets(QCborMap& map, const DrawConfig& draw)
    {
        // An unknown key in a target needs the object, at the same path, to be written back into.
        QCborArray targets;
        for (const RenderTarget& target : draw.renderTargets)
            targets << (target.name.isEmpty() || (target == RenderTarget{target.name} && draw.unknownKeys.empty())
                            ? write(target.name)
                            : write(target));
        if (targets.size() > 1 || std::ranges::contains(draw.unknownKeys, "targets"_L1,
                                                        [](const UnknownKey& key) { return key.path.first(); }))
            map.insert("targets"_L1, targets);
        else if (!targets.isEmpty() && !draw.rendersToFramebuffer())
            map.insert("target"_L1, targets.first());
    }

    QCborMap writeStage(const StageConfig& config)
    {
        const ShaderSource& source = m_project.sources.at(config.sourceId);
        QCborMap map;
        insertValue(map, "enabled", config.isEnabled, true);
        insertPaths(map, "before", config.preludePaths);
        insertValue(map, "defines", config.macroNames);
        if (!source.path.isEmpty()) {
            map.insert("file"_L1, formatFilePath(source.path));
        } else if (!m_writtenSourceIds.insert(config.sourceId).second) {
            map.insert("sameAs"_L1, std::ranges::find(m_usedSources, config.sourceId, &UsedSource::id)->anchor);
        } else {
            if (!source.includeDirectory.isEmpty())
                map.insert("folder"_L1, formatDirectoryPath(source.includeDirectory));
            map.insert("source"_L1, createLineArray(QString::fromUtf8(source.text)));
        }
        return map;
    }

    QCborMap writeMesh(const DrawConfig& draw, bool hasSharedModel) const
    {
        const MeshConfig& mesh = draw.model.mesh;
        QCborMap map;
        if (hasSharedModel)
            map.insert("draw"_L1, draw.modelOwnerName);
        if (const auto* shape = std::get_if<ShapeMesh>(&mesh.source)) {
            if (!shape->isImplicit)
                map.insert("shape"_L1, QLatin1String(getShapeInfo(shape->shape).name));
            insertValue(map, "detail", shape->detail);
            insertValue(map, "quads", shape->useQuads);
        } else if (const auto* file = std::get_if<FileMesh>(&mesh.source)) {
            map.insert("file"_L1, formatFilePath(file->path));
        } else {
            QCborArray points;
            for (const glm::vec4& point : std::get<PointsMesh>(mesh.source).points)
                points << writeFloats(glm::value_ptr(point), point.w != 1 ? 4 : point.z != 0 ? 3 : 2);
            map.insert("points"_L1, points);
        }
        insertValue(map, "subdivide", mesh.subdivisionLevel, 1);
        return map;
    }

    void insertUniformOverrides(QCborMap& map, const UniformOverrides& uniforms) const
    {
        insertValue(map, "uniforms", uniforms.overrides);
        insertValue(map, "bindings", uniforms.bindings);
        insertValue(map, "subroutines", uniforms.subroutines);
        QCborMap textures;
        for (const auto& [sampler, config] : uniforms.textures) {
            QCborMap texture;
            insertValue(texture, "builtin", config.image.builtInName);
            if (!config.image.path.isEmpty())
                texture.insert("file"_L1, formatFilePath(config.image.path));
            insertPaths(texture, "faces", config.image.facePaths);
            insertPaths(texture, "layers", config.image.layerPaths);
            insertPaths(texture, "levels", config.image.mipLevelPaths);
            insertValue(texture, "default", config.isDefault);
            insertValue(texture, "placeholderFor", config.missingMedia);
            insertKeys(texture, config.sampling);
            textures.insert(sampler, texture);
        }
        if (!textures.isEmpty())
            map.insert("textures"_L1, textures);
    }

    QCborMap writePackedFiles() const
    {
        QStringList paths = m_project.fileScope.packedFiles.keys();
        paths.sort();
        QCborMap files;
        for (const QString& path : paths) {
            const QByteArray bytes = m_project.fileScope.packedFiles.value(path);
            const bool isText = bytes.size() <= limits::mebibyte && !bytes.contains('\0') &&
                                !bytes.contains("\xEF\xBB\xBF") && QString::fromUtf8(bytes).toUtf8() == bytes;
            files.insert(formatFilePath(path),
                         isText ? QCborMap{{"source"_L1, createLineArray(QString::fromUtf8(bytes))}}
                                : QCborMap{{"base64"_L1, bytes}});
        }
        return files;
    }

    const Project& m_project;
    const Preset& m_preset;
    QDir m_directory;
    std::vector<UsedSource> m_usedSources;
    std::set<SourceId> m_writtenSourceIds;
};

} // namespace

QByteArray writePreset(const Project& project, const QString& directory)
{
    return formatJson(PresetWriter(project, directory).writeRoot());
}

} // namespace lampwork
