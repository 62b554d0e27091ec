#include "app/window/DocumentFileController.h"

#include "app/window/ExperimentController.h"
#include "app/window/FileDialogs.h"
#include "app/window/NotificationBar.h"
#include "app/window/RecentFiles.h"
#include "core/base/Translate.h"
#include "core/document/io/ProjectLoader.h"

#include <QApplication>
#include <QFileDialog>

namespace lampwork {
namespace {

constexpr std::chrono::milliseconds activityDisplayDelay{300};
constexpr std::chrono::milliseconds openRetryInterval{30};

} // namespace

DocumentFileController::DocumentFileController(Document& document, NotificationBar& notificationBar,
                                               QWidget* window)
    : QObject(window), m_document(document), m_notificationBar(notificationBar), m_window(window)
{
    m_experiments = new ExperimentController(document, notificationBar, *this);
    m_openRetryTimer.setSingleShot(true);
    m_openRetryTimer.callOnTimeout(this, &DocumentFileController::finishOpen);
    m_activityTimer.setSingleShot(true);
    m_activityTimer.callOnTimeout(this, [this] {
        m_isActivityVisible = true;
        updateActivity();
    });
}

void DocumentFileController::openFiles(const QStringList& inputs)
{
    // Presets precede shaders, regardless of the order from the dialog or the drop event.
    QStringList orderedInputs = inputs;
    std::stable_partition(orderedInputs.begin(), orderedInputs.end(),
                          [](const QString& input) { return !inferStageFromPath(input); });
    // Load before prompting, so that the user does not discard changes for inputs that fail to open.
    loadProject(orderedInputs, [this, orderedInputs, saveCount = m_saveCount](const Project& project) {
        if (saveCount == m_saveCount && !confirmDiscard())
            return;
        // A save during the load or from the prompt may have written these same files.
        if (saveCount != m_saveCount)
            return openFiles(orderedInputs);
        m_notificationBar.removeMessage("error");
        m_document.replaceProject(project);
        addToRecentFiles(orderedInputs);
    });
}

void DocumentFileController::promptAndOpen()
{
    const QString nameFilters = tr("Presets and shaders") +
                                " (*.lamp *.json *.vert *.tesc *.tese *.geom *.frag *.comp *.glsl *.vs *.fs *.tcs "
                                "*.tes *.gs *.cs *.vsh *.fsh);;" +
                                tr("All files") + " (*)";
    const QStringList paths =
        QFileDialog::getOpenFileNames(m_window, tr("Open"), getDialogDirectory(), nameFilters);
    if (!paths.isEmpty())
        openFiles(paths);
}

void DocumentFileController::loadProject(const QStringList& inputs,
                                         const std::function<void(const Project& project)>& onLoaded)
{
    const auto load = [this, inputs, onLoaded]() -> TaskCompletion {
        return [this, onLoaded, project = openInputs(inputs)] {
            if (project)
                onLoaded(*project);
            else
                m_notificationBar.reportError(project.error());
        };
    };
    startOpen({.name = QFileInfo(inputs.value(0)).fileName(),
               .load = load,
               .isBuiltIn = std::ranges::all_of(inputs, isBuiltInInput)});
}

void DocumentFileController::startOpen(OpenRequest request)
{
    cancelOpen();
    const OpenRequest& openRequest = m_openRequest.emplace(std::move(request));
    if (openRequest.isBuiltIn) {
        m_openCompletion = openRequest.load();
        return finishOpen();
    }
    m_openSlot.submit([this, load = openRequest.load](const TaskContext&) {
        return [this, completion = load()] {
            m_openCompletion = completion;
            finishOpen();
        };
    });
    updateActivity();
}

void DocumentFileController::finishOpen()
{
    // A write or a modal dialog refers to the current project.
    if (isWriting() || m_diskSync.isBusy() || QApplication::activeModalWidget())
        return m_openRetryTimer.start(openRetryInterval);
    m_openRequest.reset();
    updateActivity();
    std::exchange(m_openCompletion, nullptr)();
}

void DocumentFileController::cancelOpen()
{
    m_openSlot.cancel();
    m_openRetryTimer.stop();
    m_openCompletion = nullptr;
    const std::optional<OpenRequest> request = std::exchange(m_openRequest, std::nullopt);
    updateActivity();
    if (request && request->onCancelled)
        request->onCancelled();
}

void DocumentFileController::save(SaveCallback onFinished)
{
    enqueueWrite({std::bind_front(&DocumentFileController::writeInPlace, this), std::move(onFinished)});
}

void DocumentFileController::promptAndSave(SaveCallback onFinished)
{
    enqueueWrite({std::bind_front(&DocumentFileController::promptAndWrite, this), std::move(onFinished)});
}

void DocumentFileController::saveAs(const QString& path, SaveCallback onFinished)
{
    enqueueWrite({std::bind_front(&DocumentFileController::writeDocument, this, path), std::move(onFinished)});
}

Result<bool> DocumentFileController::restoreBackup(const Backup& backup, const QString& path, QWidget* dialogParent)
{
    const auto isWritten = std::make_shared<Result<bool>>(false);
    enqueueWrite({[this, backup, path, dialogParent, isWritten](const SaveCallback& finish) {
        m_diskSync.restoreBackup(backup, path, std::bind_front(confirmOverwrite, dialogParent),
                                 [isWritten, finish](const Result<bool>& result) {
                                     *isWritten = result;
                                     finish(result.value_or(false));
                                 });
        updateActivity();
    }});
    waitForWrites();
    return *isWritten;
}

void DocumentFileController::enqueueWrite(QueuedWrite write)
{
    m_writeQueue.push_back(std::move(write));
    if (m_writeQueue.size() == 1)
        startNextWrite();
}

void DocumentFileController::startNextWrite()
{
    const QueuedWrite write = m_writeQueue.front();
    write.start([this, onFinished = write.onFinished](bool isSaved) {
        updateActivity();
        if (onFinished)
            onFinished(isSaved);
        m_writeQueue.pop_front();
        if (isWriting())
            startNextWrite();
        else
            emit writesFinished();
    });
}

bool DocumentFileController::waitForWrites() const
{
    if (isWriting()) {
        QEventLoop loop;
        connect(this, &DocumentFileController::writesFinished, &loop, &QEventLoop::quit);
        loop.exec(QEventLoop::ExcludeUserInputEvents);
    }
    return !isWriting();
}

void DocumentFileController::writeInPlace(const SaveCallback& finish)
{
    const Project& project = m_document.project();
    if (project.hasOwnFile())
        return writeDocument(QString(project.path), finish);
    if (std::ranges::none_of(project.sources, [](const auto& entry) { return entry.second.hasOwnFile(); }))
        return promptAndWrite(finish);
    // Shader files are saved immediately, even if the user then cancels saving the preset. A preset change made
    // during the write remains unsaved, and does not open a dialog.
    writeDocument({}, [this, finish, isPresetModified = m_document.isPresetModified()](bool isSaved) {
        if (isSaved && isPresetModified)
            promptAndWrite(finish);
        else
            finish(isSaved);
    });
}

void DocumentFileController::promptAndWrite(const SaveCallback& finish)
{
    const Project& project = m_document.project();
    const QString baseName =
        QFileInfo(project.path.isEmpty() ? getProjectDisplayName(project) : project.path).completeBaseName();
    QFileDialog dialog(m_window, tr("Save As"), QDir(getDialogDirectory()).filePath(baseName + ".lamp"),
                       tr("Presets") + " (*.lamp)");
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("lamp");
    // writeDocument() confirms the overwrite and backs up the file.
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    if (dialog.exec() == QDialog::Accepted)
        writeDocument(dialog.selectedFiles().value(0), finish);
    else
        finish(false);
}

void DocumentFileController::writeDocument(const QString& path, const SaveCallback& finish)
{
    if (!confirmLossyEncoding())
        return finish(false);
    const auto handleResult = [this, path, finish](const Result<bool>& isSaved) {
        if (!isSaved) {
            m_notificationBar.reportError(isSaved.error());
        } else if (*isSaved) {
            ++m_saveCount;
            m_notificationBar.removeMessage("error");
            if (!path.isEmpty())
                addToRecentFiles({path});
            emit saved();
        }
        updateActivity();
        finish(isSaved.value_or(false));
    };
    m_diskSync.saveDocument(path, std::bind_front(confirmOverwrite, m_window), handleResult);
    updateActivity();
}

bool DocumentFileController::confirmLossyEncoding()
{
    return std::ranges::all_of(m_document.project().sources, [this](const auto& entry) {
        const ShaderSource& source = entry.second;
        return !source.hasOwnFile() || !source.isModified() || !source.format.isLossy ||
               promptToSave(m_window,
                            tr("%1 contains invalid UTF-8 bytes, probably a comment in a legacy encoding. Saving "
                               "replaces them with �.")
                                .arg(source.path),
                            QMessageBox::Save | QMessageBox::Cancel) == QMessageBox::Save;
    });
}

bool DocumentFileController::confirmDiscard()
{
    return keepOrPromptForChanges(isBuiltInLesson(m_document.project()));
}

bool DocumentFileController::confirmLessonChange()
{
    return keepOrPromptForChanges(true);
}

bool DocumentFileController::keepOrPromptForChanges(bool isLesson)
{
    // The write may be waiting for the answer to that dialog, which a nested event loop would block.
    if (isWriting() && QApplication::activeModalWidget())
        return false;
    // If a pending save fails, the document remains modified, so the prompt follows.
    if (!waitForWrites())
        return false;
    // Repeats if the document was edited during the save.
    while (m_diskSync.checkForUnsavedWork()) {
        if (std::exchange(isLesson, false) && m_experiments->keepChanges())
            return true;
        const auto clickedButton =
            promptToSave(m_window, tr("Save the changes to %1?").arg(getProjectDisplayName(m_document.project())),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
        if (clickedButton == QMessageBox::Discard) {
            // A full disk must not prevent closing, and the user has agreed to the loss.
            std::ignore = m_diskSync.backUpDocument(BackupReason::Discarded);
            if (m_document.project().hasOwnFile())
                m_experiments->removeExperiment();
            return true;
        }
        if (clickedButton != QMessageBox::Save)
            return false;
        const auto isSaved = std::make_shared<bool>(false);
        save([isSaved](bool result) { *isSaved = result; });
        if (!waitForWrites() || !*isSaved)
            return false;
    }
    // Every change has been saved or reverted.
    m_experiments->removeExperiment();
    return true;
}

void DocumentFileController::updateActivity()
{
    const QString text = m_diskSync.isWriting() ? Tr::tr("Saving…")
                         : m_openRequest        ? tr("Opening %1…").arg(m_openRequest->name)
                                                : QString();
    if (m_isActivityVisible)
        emit activityChanged(text);
    if (text.isEmpty()) {
        m_isActivityVisible = false;
        m_activityTimer.stop();
    } else if (!m_isActivityVisible && !m_activityTimer.isActive()) {
        m_activityTimer.start(activityDisplayDelay);
    }
}

QString DocumentFileController::getDialogDirectory() const
{
    const Project& project = m_document.project();
    if (project.hasOwnFile())
        return QFileInfo(project.path).path();
    for (const auto& entry : project.sources)
        if (entry.second.hasOwnFile())
            return QFileInfo(entry.second.path).path();
    const std::vector<QStringList> recentFiles = loadRecentFiles();
    return recentFiles.empty() ? QDir::currentPath() : QFileInfo(recentFiles[0].last()).path();
}

QString getProjectDisplayName(const Project& project)
{
    if (project.hasOwnFile())
        return QFileInfo(project.path).fileName();
    if (project.preset.title.isEmpty()) {
        const auto& stages = project.preset.draws[project.preset.getMainDrawIndex()].stages.items;
        for (const auto& stageConfig : std::views::reverse(stages))
            if (stageConfig && project.sources.at(stageConfig->sourceId).hasOwnFile())
                return QFileInfo(project.sources.at(stageConfig->sourceId).path).fileName();
    }
    return project.preset.title.isEmpty() ? Tr::tr("Untitled") : project.preset.title;
}

} // namespace lampwork
