// Watches the files that the document uses, and shows the conflicts that DiskSync finds.

#include "app/features/BackupDialog.h"
#include "app/features/Features.h"
#include "app/window/DocumentFileController.h"
#include "app/window/FileDialogs.h"
#include "app/window/MainWindow.h"
#include "app/window/NotificationBar.h"
#include "core/base/Translate.h"
#include "core/files/FileWatcher.h"

namespace lampwork {
namespace {

/// An editor that saves in place truncates the file first, and one that saves by renaming may delete it first.
constexpr std::chrono::milliseconds emptyFileDelay{60};
constexpr auto reloadTopic = "reload";

class DiskMonitor : public QObject {
public:
    explicit DiskMonitor(MainWindow& mainWindow)
        : QObject(&mainWindow), m_mainWindow(mainWindow), m_document(mainWindow.document()),
          m_diskSync(mainWindow.fileController().diskSync())
    {
        connect(&m_watcher, &FileWatcher::fileChanged, this, [this](const QString& path) {
            if (QFileInfo(path).size() == 0)
                QTimer::singleShot(emptyFileDelay, this, [this, path] { handleFileChange(path); });
            else
                handleFileChange(path);
        });
        connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
            if (state == Qt::ApplicationActive)
                m_watcher.rescanFiles();
        });
        connect(&mainWindow.preview(), &LivePreview::frameUpdated, this, &DiskMonitor::updateWatchedPaths);
        connect(&m_document, &Document::sourcesChanged, this, &DiskMonitor::updateWatchedPaths);
        connect(&m_document, &Document::projectReplaced, this, &DiskMonitor::handleNewDocument);
        connect(&mainWindow.fileController(), &DocumentFileController::saved, this,
                &DiskMonitor::removeObsoleteNotifications);
        connect(&m_diskSync, &DiskSync::fileInSync, &mainWindow.notificationBar(), &NotificationBar::removeMessage);
        connect(&m_diskSync, &DiskSync::conflictFound, this, &DiskMonitor::showConflict);
        connect(&m_diskSync, &DiskSync::fileUnreadable, this, &DiskMonitor::showReadError);
        connect(&m_diskSync, &DiskSync::historyCleared, this, &DiskMonitor::showReloadNotification);
        handleNewDocument();
    }

private:
    void handleNewDocument()
    {
        m_mainWindow.notificationBar().removeMessage(reloadTopic);
        for (const QString& path : std::exchange(m_notificationPaths, {}))
            m_mainWindow.notificationBar().removeMessage(path);
        updateWatchedPaths();
        // A file may have changed before it was watched, as a recovered document's may have.
        QTimer::singleShot(0, &m_diskSync, &DiskSync::checkAllFiles);
    }

    /// After Save As, some paths no longer belong to the document.
    void removeObsoleteNotifications()
    {
        for (const QString& path : std::as_const(m_notificationPaths))
            if (!m_diskSync.isDocumentFile(path))
                m_mainWindow.notificationBar().removeMessage(path);
    }

    void updateWatchedPaths()
    {
        QStringList paths =
            m_mainWindow.preview().frameResult().requestedPaths + QStringList(m_document.project().path);
        for (const auto& entry : m_document.project().sources)
            paths.append(entry.second.path);
        paths.removeIf([&](const QString& path) {
            return path.isEmpty() || isBuiltIn(path) || m_document.project().fileScope.packedFiles.contains(path);
        });
        paths.sort();
        paths.removeDuplicates();
        if (std::exchange(m_watchedPaths, paths) != paths)
            m_watcher.setWatchedPaths(paths);
    }

    void handleFileChange(const QString& path)
    {
        if (m_diskSync.isDocumentFile(path))
            m_diskSync.checkFile(path);
        else
            m_mainWindow.preview().handleFileChange(path);
    }

    void showFileNotification(const QString& path, const QString& text,
                              const std::vector<NotificationBar::Button>& buttons = {})
    {
        m_notificationPaths << path;
        m_mainWindow.notificationBar().showMessage(path, text, buttons);
    }

    void showConflict(const FileConflict& conflict)
    {
        const auto bindResolution = [this, conflict](auto resolve) {
            return [this, conflict, resolve] {
                if (const Result<void> result = std::invoke(resolve, m_diskSync, conflict); !result) {
                    m_mainWindow.notificationBar().reportError(result.error());
                    m_diskSync.checkAllFiles();
                }
            };
        };
        std::vector<NotificationBar::Button> buttons{
            {Tr::tr("Keep Mine"), bindResolution(&DiskSync::keepLocalVersion)},
            {Tr::tr("Load from Disk"), bindResolution(&DiskSync::loadDiskVersion)}};
        if (conflict.diskFile.path == m_document.project().path)
            buttons.push_back({Tr::tr("Save Mine As…"), [this] {
                                   m_mainWindow.fileController().promptAndSave([this](bool isSaved) {
                                       if (!isSaved)
                                           m_diskSync.checkAllFiles();
                                   });
                               }});
        showFileNotification(
            conflict.diskFile.path,
            describeConflict(conflict) + ' ' + Tr::tr("The other version is kept under File → Backups."), buttons);
    }

    void showReadError(const QString& path, const Diagnostic& cause)
    {
        showFileNotification(
            path, cause.toString() + '\n' +
                      Tr::tr("This window still has the previous contents of %1. Save writes them to disk again.")
                          .arg(QFileInfo(path).fileName()));
    }

    void showReloadNotification(const QString& presetPath)
    {
        m_mainWindow.notificationBar().showMessage(
            reloadTopic,
            Tr::tr("%1 changed on disk and was reloaded. The previous version is kept under File → Backups.")
                .arg(QFileInfo(presetPath).fileName()),
            {{Tr::tr("Backups…"), [this] { showBackupDialog(m_mainWindow); }}, {Tr::tr("Close")}});
    }

    MainWindow& m_mainWindow;
    Document& m_document;
    DiskSync& m_diskSync;
    FileWatcher m_watcher;
    QStringList m_watchedPaths;
    QSet<QString> m_notificationPaths; ///< Each is the topic of a notification that may be visible.
};

} // namespace

void addDiskMonitor(MainWindow& mainWindow)
{
    new DiskMonitor(mainWindow);
}

} // namespace lampwork
