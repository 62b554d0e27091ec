#include "core/engine/InputFiles.h"

#include "core/base/Translate.h"

#include <QFileInfo>

#include <filesystem>

namespace lampwork {

void forEachFilePath(Preset& preset, const std::function<void(QString& path, FileRole role)>& visit)
{
    const auto visitTextures = [&](UniformOverrides& overrides) {
        for (auto& [sampler, texture] : overrides.textures) {
            if (!texture.image.path.isEmpty())
                visit(texture.image.path, FileRole::Image);
            for (QStringList* paths :
                 {&texture.image.facePaths, &texture.image.layerPaths, &texture.image.mipLevelPaths})
                for (QString& path : *paths)
                    visit(path, FileRole::Image);
        }
    };
    for (DrawConfig& draw : preset.draws) {
        for (auto& stage : draw.stages.items)
            if (stage)
                for (QString& path : stage->preludePaths)
                    visit(path, FileRole::Shader);
        if (auto* mesh = std::get_if<FileMesh>(&draw.model.mesh.source))
            visit(mesh->path, FileRole::Mesh);
        visitTextures(draw.uniforms);
    }
    visitTextures(preset.uniforms);
}

QStringList listInputFiles(const Project& project)
{
    QStringList paths{project.path, project.notesPath};
    for (const auto& [id, source] : project.sources)
        paths << source.path;
    Preset preset = project.preset;
    forEachFilePath(preset, [&](const QString& path, FileRole) { paths << path; });
    paths.removeAll(QString());
    return paths;
}

bool isSameFile(const QString& first, const QString& second)
{
    std::error_code error;
    return std::filesystem::equivalent(first.toStdU16String(), second.toStdU16String(), error);
}

Result<void> checkOutputsAreNotInputs(const QStringList& outputPaths, const QStringList& inputPaths)
{
    // Indexed by size, so that thousands of outputs are not each compared with thousands of inputs.
    QMultiHash<qint64, QString> inputsBySize;
    for (const QString& inputPath : inputPaths)
        if (const QFileInfo input(inputPath); input.isFile())
            inputsBySize.insert(input.size(), inputPath);
    for (const QString& outputPath : outputPaths)
        for (const QString& inputPath : inputsBySize.values(QFileInfo(outputPath).size()))
            if (isSameFile(outputPath, inputPath))
                return makeFailure({outputPath},
                                   Tr::tr("the output would replace the input file %1; choose another output path")
                                       .arg(QFileInfo(inputPath).fileName()));
    return {};
}

} // namespace lampwork
