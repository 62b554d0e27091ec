// Journals unsaved work, offers to recover the journals of crashed windows, and records the work to reopen.

#include "app/features/Features.h"
#include "app/window/DocumentFileController.h"
#include "app/window/ExperimentController.h"
#include "app/window/MainWindow.h"
#include "app/window/NotificationBar.h"
#include "app/window/RecentFiles.h"
#include "core/base/Translate.h"
#include "core/document/autosave/Journal.h"

namespace lampwork {
namespace {

QString describeSession(const RecoverableSession& session)
{
    const QString time = QLocale().toString(session.modificationTime.toLocalTime(), QLocale::ShortFormat);
    if (session.journalPath.isEmpty())
        return Tr::tr("Unsaved changes to %1 from %2 could not be autosaved, probably because the disk was full. "
                      "They are lost unless their window is still open.")
            .arg(session.name, time);
    const QString text = Tr::tr("Unsaved changes to %1 from %2 can be recovered: Lampwork did not exit normally.")
                             .arg(session.name, time);
    return session.isIncomplete
               ? text + ' ' + Tr::tr("Later changes could not be autosaved, probably because the disk was full.")
               : text;
}

/// Offers one session at a time, from the first.
void offerRecovery(MainWindow& mainWindow, Journal& journal, std::vector<RecoverableSession> sessions)
{
    if (sessions.empty())
        return;
    const auto offerSameSession = [&mainWindow, &journal, sessions] {
        offerRecovery(mainWindow, journal, sessions);
    };
    const RecoverableSession session = sessions.front();
    sessions.erase(sessions.begin());
    const auto offerNextSession = [&mainWindow, &journal, sessions] {
        offerRecovery(mainWindow, journal, sessions);
    };
    const auto finishRecovery = [&mainWindow, &journal, offerSameSession,
                                 offerNextSession](const Result<LoadedSession>& loadedSession) {
        if (!loadedSession)
            mainWindow.notificationBar().reportError(loadedSession.error());
        else if (mainWindow.fileController().confirmDiscard())
            journal.recoverSession(*loadedSession);
        else
            return offerSameSession();
        offerNextSession();
    };
    const auto loadSession = [directories = journal.directories(), session, finishRecovery]() -> TaskCompletion {
        return std::bind_front(finishRecovery, Journal::loadSession(directories, session));
    };
    const auto recoverSession = [&mainWindow, name = session.name, loadSession, offerSameSession] {
        mainWindow.fileController().startOpen({.name = name, .load = loadSession, .onCancelled = offerSameSession});
    };
    const auto discardSession = [&journal, session, offerNextSession] {
        journal.discardSession(session);
        offerNextSession();
    };
    if (session.journalPath.isEmpty())
        mainWindow.notificationBar().showMessage("recovery", describeSession(session),
                                                 {{Tr::tr("Close"), discardSession}});
    else
        mainWindow.notificationBar().showMessage("recovery", describeSession(session),
                                                 {{Tr::tr("Recover"), recoverSession},
                                                  {Tr::tr("Delete"), discardSession},
                                                  {Tr::tr("Later"), offerNextSession}});
}

/// Stores the inputs that open the saved state of `project`, unless it has no file.
void saveAsLastWork(const Project& project)
{
    QStringList inputs;
    if (!project.path.isEmpty())
        inputs << project.path;
    for (const auto& stage : project.preset.draws[project.preset.getMainDrawIndex()].stages.items)
        if (const ShaderSource* source = stage ? &project.sources.at(stage->sourceId) : nullptr;
            source && source->hasOwnFile() && !source->isReferencedByPreset)
            inputs << source->path;
    if (!inputs.isEmpty())
        saveLastInputs(inputs);
}

/// Of several windows, the one that was closed last is reopened.
void trackLastWork(MainWindow& mainWindow)
{
    // Delayed, so that writing the settings does not hold up the first frame of a lesson.
    auto* timer = new QTimer(&mainWindow);
    timer->setSingleShot(true);
    timer->setInterval(std::chrono::seconds(1));
    const auto saveLastWork = [&mainWindow] { saveAsLastWork(mainWindow.document().project()); };
    timer->callOnTimeout(timer, saveLastWork);
    QObject::connect(&mainWindow, &MainWindow::aboutToClose, timer, saveLastWork);
    QObject::connect(&mainWindow, &MainWindow::ready, timer, qOverload<>(&QTimer::start));
    QObject::connect(&mainWindow.document(), &Document::projectReplaced, timer, qOverload<>(&QTimer::start));
}

} // namespace

void addRecovery(MainWindow& mainWindow)
{
    auto* journal = new Journal(mainWindow.document(), Journal::getDefaultDirectory(),
                                Journal::getDefaultFallbackDirectory(), &mainWindow);
    QObject::connect(journal, &Journal::writeFailed, &mainWindow, [&](const Diagnostic& cause) {
        mainWindow.notificationBar().showMessage(
            "journal",
            Tr::tr("Autosave failed, so unsaved changes may be lost in a crash. %1").arg(cause.toString()));
    });
    QObject::connect(&mainWindow, &MainWindow::ready, journal, [&mainWindow, journal] {
        offerRecovery(mainWindow, *journal, journal->findRecoverableSessions());
        mainWindow.fileController().experiments().updateNotification();
    });
    trackLastWork(mainWindow);
}

} // namespace lampwork
