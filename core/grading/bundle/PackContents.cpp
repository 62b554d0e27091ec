#include "core/grading/bundle/PackContents.h"

#include "core/base/Translate.h"
#include "core/document/io/PresetFile.h"
#include "core/grading/bundle/CheckFiles.h"

#include <QFileInfo>

namespace lampwork {
namespace {

/// The preset's JSON without the notes, shaders and files, which are items of their own.
QByteArray serializeSettings(Project project)
{
    project.fileScope.packedFiles.clear();
    project.preset.notes.clear();
    for (auto& [id, source] : project.sources)
        source.text.clear();
    return writePreset(project, QFileInfo(project.path).path());
}

} // namespace

QString PackItem::getDescription() const
{
    switch (kind) {
    case PackItemKind::Settings: return Tr::tr("scene, values, tasks and hints");
    case PackItemKind::Scene: return Tr::tr("scene %1").arg(QFileInfo(origin).completeBaseName());
    case PackItemKind::Notes: return Tr::tr("notes");
    case PackItemKind::CheckData: return Tr::tr("expected images, views and starter code for Check");
    default: return {};
    }
}

std::vector<PackItem> listPackContents(const Pack& pack, const Project& original)
{
    const Project& project = pack.project;
    std::vector<PackItem> items{{PackItemKind::Settings, "#settings", original.path, serializeSettings(project)}};
    if (!project.preset.notes.isEmpty())
        items.push_back({PackItemKind::Notes, "#notes",
                         original.notesPath.isEmpty() ? original.path + "#notes" : original.notesPath,
                         project.preset.notes.toUtf8()});
    for (const UsedSource& usedSource : getUsedSources(project.preset))
        if (const ShaderSource& source = project.sources.at(usedSource.id); source.path.isEmpty())
            items.push_back({PackItemKind::Shader, '#' + usedSource.anchor,
                             original.sources.at(usedSource.id).getName(), source.text});

    const bool hasCheckFiles = isHandout(original);
    QHash<QString, QByteArray> remainingFiles = project.fileScope.packedFiles;
    const auto getKind = [&](const PackedFile& file) {
        const bool isScene = project.preset.teaching.scenePaths.contains(project.packedDirectory + '/' + file.name);
        return isScene ? PackItemKind::Scene : file.isShader ? PackItemKind::Shader : PackItemKind::Asset;
    };
    for (const PackedFile& file : pack.files)
        if (!hasCheckFiles || !isCheckFile(file) || !original.fileScope.packedFiles.contains(file.originalPath))
            items.push_back({getKind(file), file.name, file.originalPath,
                             remainingFiles.take(project.packedDirectory + '/' + file.name), file.needsConsent});
    if (!remainingFiles.isEmpty())
        items.push_back({PackItemKind::CheckData, ".check/", {}, remainingFiles.values().join()});
    return items;
}

} // namespace lampwork
