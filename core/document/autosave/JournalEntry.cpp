#include "core/document/autosave/JournalEntry.h"

#include "core/base/Limits.h"
#include "core/base/Translate.h"
#include "core/document/io/PresetFile.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

// An entry consists of a line with the session name, a line of JSON with the non-preset state, and the preset.

namespace lampwork {
namespace {

/// The preset's relative paths need a base directory on disk, even for a built-in lesson or an untitled project.
QString getPlaceholderPresetPath(const QString& path)
{
    return path.isEmpty() || isBuiltIn(path) ? QDir::root().filePath("unnamed.lamp") : path;
}

/// An entry from Lampwork 0.1.0 has no `baseVersion`, so its edits replace a file only after confirmation.
FileVersion readBaseVersion(const QJsonObject& object)
{
    const QJsonValue digest = object["baseVersion"];
    return digest.isString() ? FileVersion{digest.toString().toLatin1()} : FileVersion::makeUnknown();
}

ShaderSource recoverSource(const QJsonObject& entry)
{
    ShaderSource source{.path = entry["path"].toString(), .isPacked = entry["packed"].toBool()};
    source.text = entry["text"].toString().toUtf8();
    source.savedText = entry["saved"].toString(entry["text"].toString()).toUtf8();
    if (!source.hasOwnFile())
        return source;
    FileReader reader;
    const Result<VersionedFile> file = readVersionedFile(reader, source.path, limits::maxSourceBytes);
    source.baseVersion = readBaseVersion(entry);
    source.isDiverged = !file || file->version != source.baseVersion;
    if (file) {
        const TextFile decoded = decodeText(file->bytes);
        source.format = decoded.format;
        if (!source.isDiverged)
            source.savedText = decoded.text;
    }
    return source;
}

} // namespace

QString getSessionName(const Project& project)
{
    if (project.hasOwnFile())
        return project.path;
    for (const auto& [id, source] : project.sources)
        if (source.hasOwnFile() && source.isModified())
            return source.path;
    return project.preset.title.isEmpty() ? Tr::tr("Untitled") : project.preset.title;
}

QByteArray writeJournalEntry(const Project& project)
{
    QJsonArray files;
    for (const auto& [id, source] : project.sources) {
        if (source.path.isEmpty())
            continue;
        QJsonObject file{{"path", source.path},
                         {"text", QString::fromUtf8(source.text)},
                         {"packed", source.isPacked},
                         {"listed", source.isReferencedByPreset},
                         {"baseVersion", QString(source.baseVersion.digest)}};
        // The last copy of a diverged file is recovered as an edit, so that no reload replaces it at once.
        if (source.isModified())
            file["saved"] = source.hasEdits() ? QString::fromUtf8(source.savedText) : QString();
        files << file;
    }
    QJsonArray labels;
    for (const UsedSource& usedSource : getUsedSources(project.preset))
        labels << project.sources.at(usedSource.id).label;
    const QJsonObject header{{"path", project.path},
                             {"packedFolder", project.packedDirectory},
                             {"unsaved", project.hasUnsavedPreset},
                             {"baseVersion", QString(project.baseVersion.digest)},
                             {"files", files},
                             {"labels", labels}};
    return getSessionName(project).toUtf8().replace('\n', ' ') + '\n' +
           QJsonDocument(header).toJson(QJsonDocument::Compact) + '\n' +
           writePreset(project, QFileInfo(getPlaceholderPresetPath(project.path)).path());
}

QString parseSessionName(const QByteArray& firstLine)
{
    return QString::fromUtf8(firstLine).trimmed();
}

Result<Project> readJournalEntry(const QByteArray& bytes, const QString& journalPath)
{
    const qsizetype headerStart = bytes.indexOf('\n') + 1;
    const qsizetype presetStart = bytes.indexOf('\n', headerStart) + 1;
    const QJsonObject header = QJsonDocument::fromJson(bytes.mid(headerStart, presetStart - headerStart)).object();
    if (header.isEmpty())
        return makeFailure({journalPath}, Tr::tr("the autosave journal is corrupt"));
    Project baseProject{.path = getPlaceholderPresetPath(header["path"].toString()),
                        .packedDirectory = header["packedFolder"].toString()};
    QSet<QString> referencedPaths;
    for (const auto& file : header["files"].toArray()) {
        baseProject.addSource(recoverSource(file.toObject()));
        if (file.toObject().value("listed").toBool())
            referencedPaths << file.toObject().value("path").toString();
    }
    Result<Project> project = readPreset(bytes.mid(presetStart), baseProject);
    if (!project)
        return makeFailure({journalPath}, project.error().message);
    project->path = header["path"].toString();
    project->hasUnsavedPreset = header["unsaved"].toBool();
    project->warnings.clear();
    if (project->hasOwnFile()) {
        FileReader reader;
        const Result<VersionedFile> file = readVersionedFile(reader, project->path, limits::maxPresetBytes);
        project->baseVersion = readBaseVersion(header);
        project->isDiverged = !file || file->version != project->baseVersion;
    }
    for (auto& [id, source] : project->sources)
        source.isReferencedByPreset = referencedPaths.contains(source.path);
    const QJsonArray labels = header["labels"].toArray();
    for (qsizetype index = 0; const UsedSource& usedSource : getUsedSources(project->preset))
        project->sources.at(usedSource.id).label = labels.at(index++).toString();
    return project;
}

} // namespace lampwork
