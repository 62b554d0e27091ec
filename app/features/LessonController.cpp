// The lessons dock, user-supplied course directories, and navigation between lessons.

#include "app/features/Features.h"
#include "app/window/DocumentFileController.h"
#include "app/window/ExperimentController.h"
#include "app/window/MainWindow.h"
#include "app/window/NotificationBar.h"
#include "core/base/Translate.h"
#include "core/document/commands/SceneTransfer.h"
#include "core/document/io/ProjectLoader.h"
#include "core/session/teaching/ExerciseProgress.h"
#include "editors/lessons/LessonList.h"
#include "editors/lessons/LessonSearchField.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QPushButton>
#include <QSettings>

#include <deque>

namespace lampwork {
namespace {

class LessonController : public QObject {
public:
    LessonController(MainWindow& mainWindow, ExerciseProgress& progress)
        : QObject(&mainWindow), m_mainWindow(mainWindow), m_progress(progress),
          m_experiments(mainWindow.fileController().experiments())
    {
        using enum MenuSection;
        m_dock = mainWindow.addDock(
            {"lessons", Tr::tr("Lessons"), DockArea::Left, {}, true, [this] { return createLessonPanel(); }});
        mainWindow.addCommand(ViewCode, Tr::tr("Focus Lessons"), Qt::SHIFT | Qt::Key_F7, [this] {
            m_mainWindow.showDock(*m_dock);
            m_list->setFocus();
        });
        mainWindow.addCommand(TeachLessons, Tr::tr("&Next Lesson"), Qt::Key_F8, [this] { openAdjacentLesson(1); });
        mainWindow.addCommand(TeachLessons, Tr::tr("&Previous Lesson"), Qt::Key_F7,
                              [this] { openAdjacentLesson(-1); });
        m_resetAction = mainWindow.addCommand(TeachLessons, Tr::tr("Reset Lesson"), {},
                                              [this] { m_experiments.resetLesson(); });
        connect(&mainWindow, &MainWindow::ready, this, &LessonController::updateResetAction);
        connect(&mainWindow.document(), &Document::projectReplaced, this, &LessonController::updateResetAction);
        connect(&mainWindow.fileController(), &DocumentFileController::saved, this,
                &LessonController::updateResetAction);
        m_keepSceneAction =
            mainWindow.addToggle(TeachLessons, Tr::tr("&Keep Scene When Changing Lesson"), {}, [](bool) {});
        mainWindow.addCommand(TeachLessons, Tr::tr("Open &Course Directory…"), {}, [this] {
            const QString directory = QFileDialog::getExistingDirectory(
                &m_mainWindow, Tr::tr("Open Course Directory"), m_mainWindow.fileController().getDialogDirectory());
            if (!directory.isEmpty())
                setCourseDirectory(directory);
        });
        m_closeCourseAction = mainWindow.addCommand(TeachLessons, Tr::tr("Close Course Directory"), {},
                                                    [this] { setCourseDirectory({}); });
        m_closeCourseAction->setEnabled(!loadCourseDirectory().isEmpty());
        connect(&mainWindow, &MainWindow::lessonRequested, this, &LessonController::openLesson);
        connect(&mainWindow, &MainWindow::presentingChanged, this,
                [this](bool isPresenting) { m_isPresenting = isPresenting; });
        connect(&mainWindow, &MainWindow::directoryDropped, this, &LessonController::setCourseDirectory);
    }

private:
    static QString loadCourseDirectory() { return QSettings().value("course").toString(); }

    /// Loads the chapters in `directory`, unless it is empty, followed by the built-in chapters.
    /// On failure, reports the error and returns false.
    bool loadCourse(const QString& directory)
    {
        const auto userChapters = directory.isEmpty() ? std::vector<Chapter>() : readCourse(directory);
        if (!userChapters) {
            m_mainWindow.notificationBar().reportError(userChapters.error());
            return false;
        }
        m_course = *userChapters;
        std::ranges::copy(getBuiltInCourse(), std::back_inserter(m_course));
        return true;
    }

    const std::vector<Chapter>& getCourse()
    {
        if (m_course.empty() && !loadCourse(loadCourseDirectory()))
            m_course = getBuiltInCourse();
        return m_course;
    }

    void setCourseDirectory(const QString& directory)
    {
        if (!loadCourse(directory))
            return;
        QSettings().setValue("course", directory);
        m_closeCourseAction->setEnabled(!directory.isEmpty());
        m_mainWindow.showDock(*m_dock);
        m_list->setCourse(m_course);
        updateStatuses();
        updateResetAction();
    }

    QStringList getLessonPaths()
    {
        QStringList paths;
        for (const Chapter& chapter : getCourse())
            for (const Lesson& lesson : chapter.lessons)
                paths.append(lesson.path);
        return paths;
    }

    bool isLessonOpen()
    {
        const Project& project = m_mainWindow.document().project();
        return isBuiltInLesson(project) || (project.hasOwnFile() && getLessonPaths().contains(project.path));
    }

    void updateResetAction() { m_resetAction->setEnabled(isLessonOpen()); }

    void updateStatuses()
    {
        m_list->updateStatuses([this](const Lesson& lesson) {
            return LessonStatus{ExerciseProgress::isPassed(lesson.path),
                                m_experiments.store().countExperiments(lesson.path) > 0};
        });
    }

    void createLessonList()
    {
        m_list = new LessonList;
        m_list->setCourse(getCourse());
        updateStatuses();
        connect(&m_progress, &ExerciseProgress::changed, this, &LessonController::updateStatuses);
        connect(&m_experiments, &ExperimentController::experimentsChanged, this, &LessonController::updateStatuses);
        // Another window may have changed them.
        connect(qApp, &QApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
            if (state == Qt::ApplicationActive)
                updateStatuses();
        });
        const auto selectCurrentLesson = [this] {
            m_list->setCurrentLesson(m_mainWindow.document().project().path);
        };
        selectCurrentLesson();
        connect(&m_mainWindow.document(), &Document::projectReplaced, m_list, selectCurrentLesson);
        connect(&m_mainWindow.fileController(), &DocumentFileController::saved, m_list, selectCurrentLesson);
        connect(m_list, &LessonList::lessonActivated, this,
                [this](const Lesson& lesson) { openLesson(lesson.path); });
        connect(m_list, &LessonList::thumbnailRequested, this, [this](const Lesson& lesson) {
            m_thumbnailQueue.push_back(lesson.path);
            // Submit one task at a time: a second task in the slot would stop the running one.
            if (m_thumbnailQueue.size() == 1)
                renderNextThumbnail();
        });
        // Replacing the document cancels all engine tasks, so submit the current one again.
        connect(&m_mainWindow.document(), &Document::projectReplaced, this, &LessonController::renderNextThumbnail);
    }

    QWidget* createLessonPanel()
    {
        createLessonList();
        auto* resetButton = new QPushButton(Tr::tr("Reset Lesson"));
        resetButton->setToolTip(Tr::tr("Reopen the lesson without your changes"));
        resetButton->setEnabled(m_resetAction->isEnabled());
        connect(m_resetAction, &QAction::enabledChanged, resetButton, &QWidget::setEnabled);
        connect(resetButton, &QPushButton::clicked, m_resetAction, &QAction::trigger);
        auto* keepSceneCheckBox = new QCheckBox(Tr::tr("Keep scene"));
        keepSceneCheckBox->setToolTip(Tr::tr("Keep the mesh, camera, lights and textures when changing lesson"));
        keepSceneCheckBox->setChecked(m_keepSceneAction->isChecked());
        connect(keepSceneCheckBox, &QCheckBox::toggled, m_keepSceneAction, &QAction::setChecked);
        connect(m_keepSceneAction, &QAction::toggled, keepSceneCheckBox, &QCheckBox::setChecked);
        auto* panel = new QWidget;
        auto* column = new QVBoxLayout(panel);
        column->setContentsMargins({});
        column->setSpacing(3);
        auto* searchRow = new QHBoxLayout;
        searchRow->setContentsMargins(6, 3, 6, 0);
        searchRow->addWidget(new LessonSearchField(*m_list));
        column->addLayout(searchRow);
        column->addWidget(m_list);
        auto* row = new QHBoxLayout;
        row->setContentsMargins(6, 0, 6, 0);
        row->addWidget(keepSceneCheckBox, 1);
        row->addWidget(resetButton);
        column->addLayout(row);
        return panel;
    }

    void renderNextThumbnail()
    {
        if (m_thumbnailQueue.empty())
            return;
        const auto renderTask = [this, path = m_thumbnailQueue.front()](Engine& engine,
                                                                        const WaitOptions& waitOptions) {
            const Result<Project> project = openInputs({path});
            const CacheOwner cacheOwner;
            const QImage image =
                project ? engine.renderFrame({*project, {160, 120}, 1, cacheOwner.getRef()}, waitOptions).image
                        : QImage();
            return [this, path, image] {
                if (!image.isNull())
                    m_list->setThumbnail(path, image);
                std::erase(m_thumbnailQueue, path);
                renderNextThumbnail();
            };
        };
        m_thumbnailSlot.submit(renderTask);
    }

    void openAdjacentLesson(int delta)
    {
        const QStringList paths = getLessonPaths();
        // Count from a lesson that is still loading, so that every key press advances.
        const bool isLessonLoading = m_mainWindow.fileController().isOpening() && !m_loadingLessonInput.isEmpty();
        const qsizetype currentIndex =
            paths.indexOf(isLessonLoading ? m_loadingLessonInput : m_mainWindow.document().project().path);
        if (const qsizetype nextIndex = currentIndex < 0 ? 0 : currentIndex + delta;
            nextIndex >= 0 && nextIndex < paths.size())
            openLesson(paths[nextIndex]);
    }

    void openLesson(const QString& input)
    {
        m_loadingLessonInput = input;
        m_mainWindow.fileController().loadProject({input}, std::bind_front(&LessonController::showLesson, this));
    }

    /// Whether the document's only changes are values that carry over, or that were adjusted in a presentation.
    bool canDropChanges(bool keepsScene) const
    {
        // A file that has diverged on disk counts as unsaved work.
        m_mainWindow.fileController().diskSync().checkForUnsavedWork();
        const Document& document = m_mainWindow.document();
        Preset baselinePreset = document.savedPreset();
        if (keepsScene) {
            baselinePreset.getModel(baselinePreset.getMainDrawIndex()) =
                document.preset().getModel(document.preset().getMainDrawIndex());
            baselinePreset.backgroundColor = document.preset().backgroundColor;
        }
        return (keepsScene || m_isPresenting) && hasOnlyValueChanges(document.project(), baselinePreset);
    }

    void showLesson(const Project& lesson)
    {
        m_loadingLessonInput.clear();
        Document& document = m_mainWindow.document();
        DocumentFileController& fileController = m_mainWindow.fileController();
        const bool isLeavingExperiment = isLessonOpen() && canBeExperiment(document.project());
        if (isLeavingExperiment && document.project().path == lesson.path && document.isModified())
            return;
        const bool keepsScene = m_keepSceneAction->isChecked() && transferScene(lesson, document.project());
        const bool isDropped = !isLeavingExperiment && canDropChanges(keepsScene);
        if (!isDropped &&
            !(isLeavingExperiment ? fileController.confirmLessonChange() : fileController.confirmDiscard()))
            return;

        m_mainWindow.notificationBar().removeMessage("error");
        LoadedSession next = m_experiments.loadLatestExperiment(lesson);
        const auto nextWithScene = keepsScene ? transferScene(next.project, document.project()) : std::nullopt;
        if (nextWithScene) {
            // A new lesson is marked as modified only if the scene was unsaved.
            const bool isUndoable = next.files || (document.isModified() && (isDropped || isLeavingExperiment));
            const Preset ownPreset = std::exchange(next.project, *nextWithScene).preset;
            if (isUndoable)
                next.project.preset = ownPreset;
        }
        m_experiments.openExperiment(next);
        if (m_isPresenting)
            m_experiments.hideNotification();
        if (!nextWithScene)
            return;
        document.changePreset(Tr::tr("Keep Scene"), [&](Preset& preset) { preset = nextWithScene->preset; });
        document.setView(nextWithScene->view);
        // The scene is stored where it came from, unless that was dropped.
        if (!isDropped)
            m_experiments.ignoreCurrentChanges();
    }

    MainWindow& m_mainWindow;
    ExerciseProgress& m_progress;
    ExperimentController& m_experiments;
    std::vector<Chapter> m_course;
    QDockWidget* m_dock = nullptr;
    LessonList* m_list = nullptr;
    QAction* m_resetAction = nullptr;
    QAction* m_keepSceneAction = nullptr;
    QAction* m_closeCourseAction = nullptr;
    bool m_isPresenting = false;
    QString m_loadingLessonInput;
    std::deque<QString> m_thumbnailQueue;
    EngineTaskSlot m_thumbnailSlot{m_mainWindow.preview().scheduler(), {TaskPriority::Idle}};
};

} // namespace

ExerciseProgress& addLessons(MainWindow& mainWindow)
{
    auto* progress = new ExerciseProgress(&mainWindow);
    new LessonController(mainWindow, *progress);
    return *progress;
}

} // namespace lampwork
