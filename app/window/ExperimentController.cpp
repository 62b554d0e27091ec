#include "app/window/ExperimentController.h"

#include "app/window/DocumentFileController.h"
#include "app/window/NotificationBar.h"
#include "core/document/io/Course.h"
#include "core/document/io/PresetFile.h"

#include <QDir>

namespace lampwork {
namespace {

constexpr auto experimentTopic = "experiment";

} // namespace

bool isBuiltInLesson(const Project& project)
{
    return isBuiltIn(project.path) && findLessonPath(QFileInfo(project.path).completeBaseName()) == project.path;
}

bool canBeExperiment(const Project& project)
{
    const auto isForeignFile = [&](const UsedSource& usedSource) {
        const ShaderSource& source = project.sources.at(usedSource.id);
        return source.hasOwnFile() && !source.isReferencedByPreset;
    };
    const auto needsSaving = [&](const ShaderSource& source) {
        return source.isDiverged || (!project.hasOwnFile() && source.hasOwnFile() && source.isModified());
    };
    return (isBuiltInLesson(project) || (project.hasOwnFile() && project.preset.teaching.tasks.empty())) &&
           !project.isDiverged && std::ranges::none_of(getUsedSources(project.preset), isForeignFile) &&
           std::ranges::none_of(project.sources | std::views::values, needsSaving);
}

ExperimentController::ExperimentController(Document& document, NotificationBar& notificationBar,
                                           DocumentFileController& fileController)
    : QObject(&fileController), m_document(document), m_notificationBar(notificationBar),
      m_fileController(fileController)
{
    connect(&document, &Document::projectReplaced, this, [this] {
        m_files.reset();
        m_areChangesIgnored = false;
        updateNotification();
    });
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, [this] { m_areChangesIgnored = false; });
    connect(&fileController, &DocumentFileController::saved, this, [this] {
        if (m_document.project().hasOwnFile()) {
            removeExperiment();
            hideNotification();
        }
    });
}

bool ExperimentController::keepChanges()
{
    if (!canBeExperiment(m_document.project()))
        return false;
    if (m_areChangesIgnored)
        return true;
    const Result<std::shared_ptr<JournalFiles>> files = m_store.writeExperiment(m_document, m_files);
    if (!files) {
        m_notificationBar.showMessage(
            "error", tr("The changes to this lesson cannot be kept. %1").arg(files.error().toString()));
        return false;
    }
    m_files = *files;
    emit experimentsChanged();
    return true;
}

std::optional<LoadedSession> ExperimentController::loadExperiment(const QString& lessonPath,
                                                                  const RecoverableSession& experiment)
{
    Result<LoadedSession> loaded = m_store.loadExperiment(lessonPath, experiment);
    if (loaded)
        return std::move(*loaded);
    const auto deleteExperiment = [this, lessonPath, experiment] {
        m_store.removeExperiment(lessonPath, experiment);
        updateNotification();
        emit experimentsChanged();
    };
    m_notificationBar.showMessage(
        "error", tr("Your earlier changes to this lesson cannot be opened. %1").arg(loaded.error().toString()),
        {{tr("Delete Them"), deleteExperiment}, {tr("Close")}});
    return std::nullopt;
}

LoadedSession ExperimentController::loadLatestExperiment(const Project& lesson)
{
    for (const RecoverableSession& experiment : m_store.findExperiments(lesson.path))
        if (const std::optional<LoadedSession> loaded = loadExperiment(lesson.path, experiment))
            return *loaded;
    return {lesson, nullptr};
}

void ExperimentController::openExperiment(const LoadedSession& experiment)
{
    m_document.replaceProject(experiment.project);
    m_files = experiment.files;
    if (m_files)
        updateNotification();
}

void ExperimentController::resumeExperiment()
{
    if (m_document.isModified() || !canBeExperiment(m_document.project()))
        return;
    if (const LoadedSession experiment = loadLatestExperiment(m_document.project()); experiment.files)
        openExperiment(experiment);
}

void ExperimentController::switchToExperiment(const RecoverableSession& experiment)
{
    const QString lessonPath = m_document.project().path;
    auto finishSwitch = [this, lessonPath, experiment] {
        const std::optional<LoadedSession> loaded = loadExperiment(lessonPath, experiment);
        if (loaded && m_fileController.confirmLessonChange())
            openExperiment(*loaded);
    };
    m_fileController.startOpen({.load = [finishSwitch] { return finishSwitch; }, .isBuiltIn = true});
}

void ExperimentController::removeExperiment()
{
    if (const std::shared_ptr<JournalFiles> files = std::exchange(m_files, nullptr)) {
        files->removeFiles();
        emit experimentsChanged();
    }
}

Result<void> ExperimentController::backUpChanges()
{
    Project project = m_document.project();
    if (!project.hasOwnFile() && m_document.isModified()) {
        // A built-in lesson has no file, so its backup is a preset with the shaders inline.
        for (ShaderSource& source : project.sources | std::views::values)
            if (isBuiltIn(source.path))
                source.path.clear();
        const FileContent backup{QDir::home().filePath(QFileInfo(project.path).fileName()),
                                 writePreset(project, QDir::homePath())};
        if (Result<void> added = m_fileController.backupStore().addBackup(backup, BackupReason::Discarded); !added)
            return added;
    }
    return m_fileController.diskSync().backUpDocument(BackupReason::Discarded);
}

void ExperimentController::resetLesson()
{
    m_fileController.loadProject({m_document.project().path}, [this](const Project& lesson) {
        if (const Result<void> backedUp = backUpChanges(); !backedUp)
            return m_notificationBar.reportError(backedUp.error());
        const bool wasModified = m_document.isModified();
        Project previousProject = m_document.project();
        previousProject.hasUnsavedPreset = m_document.isPresetModified();
        removeExperiment();
        m_document.replaceProject(lesson);
        const auto undoReset = [this, previousProject] {
            if (m_fileController.confirmLessonChange())
                m_document.replaceProject(previousProject);
        };
        if (wasModified)
            m_notificationBar.showMessage(experimentTopic,
                                          tr("The lesson was reset. File → Backups has your changes."),
                                          {{tr("Undo Reset"), undoReset}, {tr("Close")}});
    });
}

void ExperimentController::updateNotification()
{
    hideNotification();
    const QString& path = m_document.project().path;
    const qsizetype storedCount = path.isEmpty() ? 0 : m_store.countExperiments(path);
    if (storedCount == 0)
        return;
    QStringList sentences;
    std::vector<NotificationBar::Button> buttons;
    if (m_files) {
        sentences << tr("This lesson has your earlier changes.");
        buttons.push_back({tr("Reset Lesson"), [this] { resetLesson(); }});
    }
    // The one that is left becomes the newest, so offering the oldest visits each in turn.
    if (const std::vector<RecoverableSession> others = m_store.findExperiments(path); !others.empty()) {
        const QString time = QLocale().toString(others.back().modificationTime.toLocalTime(), QLocale::ShortFormat);
        sentences << tr("Another version, with your changes from %1, is kept.").arg(time);
        buttons.push_back({tr("Open That Version"), [this, other = others.back()] { switchToExperiment(other); }});
    } else if (!m_files) {
        sentences << tr(
            "Your changes to this lesson are open in another window. Changes made here are kept separately.");
    }
    buttons.push_back({tr("Close")});
    m_notificationBar.showMessage(experimentTopic, sentences.join(' '), buttons);
}

void ExperimentController::hideNotification()
{
    m_notificationBar.removeMessage(experimentTopic);
}

} // namespace lampwork
