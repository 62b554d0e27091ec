#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>

#include <map>
#include <set>

namespace lampwork {

/// Reports when a file is written in place, replaced by a rename, deleted or created, alone or with its directory.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    explicit FileWatcher(QObject* parent = nullptr);

    /// Replaces the set of watched files with the absolute `paths`.
    void setWatchedPaths(const QStringList& paths);
    /// Emits fileChanged() for each file whose signature has changed. Detects the changes for which the system
    /// sends no event, such as those on a network file system.
    void rescanFiles();

signals:
    /// Can be emitted more than once for one save.
    void fileChanged(const QString& path);

private:
    /// Change time and size; empty for a file that does not exist.
    using FileSignature = std::optional<std::pair<QDateTime, qint64>>;

    static FileSignature readSignature(const QString& path);
    std::set<QString> findChangedPaths() const;
    QSet<QString> findDirectoriesToWatch() const;
    void watchDirectories();
    void handleFileChange(const QString& path);

    QFileSystemWatcher m_watcher;
    std::map<QString, FileSignature> m_signatures;
};

} // namespace lampwork
