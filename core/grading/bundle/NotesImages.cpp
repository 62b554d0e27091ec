#include "core/grading/bundle/NotesImages.h"

#include "core/base/Translate.h"
#include "core/document/io/NotesImageReader.h"

namespace lampwork {
namespace {

Result<void> addNotesImage(const Project& project, const QString& name, Pack& pack)
{
    const QString directoryPrefix = pack.project.packedDirectory + '/';
    const QString path = resolvePath(directoryPrefix, name);
    if (!path.startsWith(directoryPrefix))
        return makeFailure({}, Tr::tr("its path must be relative and inside the preset's directory"));
    const Result<FileContent> image = readNotesImage(project, name);
    if (!image)
        return makeFailure({}, Tr::tr("it cannot be read from the preset's directory"));
    QHash<QString, QByteArray>& packedFiles = pack.project.fileScope.packedFiles;
    if (packedFiles.value(path, image->bytes) != image->bytes)
        return makeFailure({}, Tr::tr("another packed file has the same name"));
    if (!packedFiles.contains(path))
        pack.files.push_back({image->path, path.mid(directoryPrefix.size()), image->bytes.size()});
    packedFiles[path] = image->bytes;
    return {};
}

} // namespace

void addNotesImages(const Project& project, Pack& pack)
{
    for (const QString& name : findNotesImageNames(project.preset.notes))
        if (const Result<void> added = addNotesImage(project, name, pack); !added)
            pack.warnings.push_back(
                makeWarning({project.path},
                            Tr::tr("the image '%1' in the notes is omitted: %2").arg(name, added.error().message)));
}

} // namespace lampwork
