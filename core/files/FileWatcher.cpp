#include "core/files/FileWatcher.h"

#include "core/files/FileReader.h"

#include <QFileInfo>

namespace lampwork {

FileWatcher::FileWatcher(QObject* parent) : QObject(parent)
{
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &FileWatcher::handleFileChange);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &FileWatcher::rescanFiles);
}

void FileWatcher::setWatchedPaths(const QStringList& paths)
{
    std::map<QString, FileSignature> signatures;
    for (const QString& path : paths) {
        if (path.isEmpty() || isBuiltIn(path) || signatures.contains(path))
            continue;
        if (auto existingNode = m_signatures.extract(path))
            signatures.insert(std::move(existingNode));
        else if (signatures.emplace(path, readSignature(path)).first->second)
            m_watcher.addPath(path);
    }
    for (const auto& [path, signature] : std::exchange(m_signatures, std::move(signatures)))
        m_watcher.removePath(path);
    watchDirectories();
    // Renewing the directory watches drops their pending events, so the files are compared again.
    QMetaObject::invokeMethod(this, &FileWatcher::rescanFiles, Qt::QueuedConnection);
}

void FileWatcher::rescanFiles()
{
    // On Windows, a directory and its files share one watch, which follows the directory when it is renamed. It is
    // renewed only if all of them are removed at once.
    std::set<QString> changedPaths = findChangedPaths();
    for (const QString& path : changedPaths)
        m_watcher.removePath(path);
    watchDirectories();
    changedPaths.merge(findChangedPaths());
    for (const QString& path : changedPaths)
        handleFileChange(path);
}

std::set<QString> FileWatcher::findChangedPaths() const
{
    std::set<QString> paths;
    for (const auto& [path, signature] : m_signatures)
        if (readSignature(path) != signature)
            paths.insert(path);
    return paths;
}

FileWatcher::FileSignature FileWatcher::readSignature(const QString& path)
{
    const QFileInfo info(path);
    return info.exists() ? FileSignature({info.metadataChangeTime(), info.size()}) : std::nullopt;
}

QSet<QString> FileWatcher::findDirectoriesToWatch() const
{
    const auto getParent = [](const QString& path) { return QFileInfo(path).path(); };
    // A file's own watch ends when it is replaced by a rename; its directory's continues.
    QSet<QString> fileDirectories;
    for (const auto& [path, signature] : m_signatures)
        fileDirectories << getParent(path);
    QSet<QString> directories;
    for (QString directory : fileDirectories) {
        while (!QFileInfo(directory).isDir() && getParent(directory) != directory)
            directory = getParent(directory);
        // Only its parent's watch reports that a directory is renamed or deleted.
        directories << directory << getParent(directory);
    }
    return directories;
}

void FileWatcher::watchDirectories()
{
    QSet<QString> directories;
    // Repeats if a directory was created or deleted before its parent's watch existed.
    do {
        directories = findDirectoriesToWatch();
        // Every watch is renewed, because its path may now name another directory.
        for (const QString& directory : m_watcher.directories())
            m_watcher.removePath(directory);
        for (const QString& directory : std::as_const(directories))
            if (QFileInfo(directory).isReadable())
                m_watcher.addPath(directory);
    } while (directories != findDirectoriesToWatch());
}

void FileWatcher::handleFileChange(const QString& path)
{
    const auto entry = m_signatures.find(path);
    if (entry == m_signatures.end())
        return;
    // The watch is renewed before anyone reads the file, so that no later write is missed.
    m_watcher.removePath(path);
    entry->second = readSignature(path);
    if (!entry->second || !m_watcher.addPath(path))
        QMetaObject::invokeMethod(this, &FileWatcher::rescanFiles, Qt::QueuedConnection);
    emit fileChanged(path);
}

} // namespace lampwork
