// Exercises, submission and grading: the tasks dock and its commands.

#include "app/features/Features.h"
#include "app/features/teaching/CodeFocusController.h"
#include "app/window/DocumentFileController.h"
#include "app/window/MainWindow.h"
#include "app/window/NotificationBar.h"
#include "core/base/Translate.h"
#include "core/session/teaching/ExerciseProgress.h"
#include "core/session/teaching/SceneSelection.h"
#include "core/session/teaching/TaskEditing.h"
#include "editors/code/CodeArea.h"
#include "editors/code/CodePage.h"
#include "editors/grading/ExportDialog.h"
#include "editors/grading/StudentTaskPanel.h"
#include "editors/grading/TeacherTaskPanel.h"
#include "editors/grading/dialog/GradingDialog.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QFileDialog>
#include <QInputDialog>
#include <QStatusBar>

namespace lampwork {
namespace {

/// The tasks dock and its panel, which is a student's or a teacher's. Both are null until the dock is first shown.
struct TasksDock : QObject {
    using QObject::QObject;

    QDockWidget* dock = nullptr;
    ExerciseProgress* progress = nullptr;
    QPointer<StudentTaskPanel> studentPanel;
    QPointer<TeacherTaskPanel> teacherPanel;
};

void exportProject(MainWindow& mainWindow, ExportKind kind)
{
    const Project project = mainWindow.document().project();
    const QString baseName =
        QFileInfo(project.path.isEmpty() ? getProjectDisplayName(project) : project.path).completeBaseName();
    const bool isExercise = kind == ExportKind::Exercise;
    QFileDialog dialog(&mainWindow, isExercise ? Tr::tr("Export for Students") : Tr::tr("Export as One File"),
                       QDir(mainWindow.fileController().getDialogDirectory())
                           .filePath(baseName + (isExercise ? "-students.lamp" : "-packed.lamp")),
                       Tr::tr("Presets") + " (*.lamp)");
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("lamp");
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = getAbsolutePath(dialog.selectedFiles().value(0));
    const Result<bool> isWritten =
        exportPack(&mainWindow, isExercise ? restoreSavedView(project) : project, path, kind);
    if (!isWritten)
        mainWindow.notificationBar().reportError(isWritten.error());
    else if (*isWritten)
        mainWindow.statusBar()->showMessage(Tr::tr("Wrote %1").arg(path), 5000);
}

void markSelectedLinesAsTask(MainWindow& mainWindow, const TasksDock& tasksDock)
{
    Document& document = mainWindow.document();
    const std::optional<SourceId> source = mainWindow.codeArea().currentPage().getSourceId();
    if (!source)
        return mainWindow.notificationBar().reportError(
            makeError({}, Tr::tr("this stage is disabled, so it cannot contain a task")));
    const auto [firstLine, lastLine] = getSelectedLines(mainWindow.codeArea());
    QStringList taskNames;
    for (const ExerciseTask& task : collectTasks(document.project()))
        taskNames << task.name;
    taskNames.prepend(createTaskName(document.project()));
    bool isAccepted = false;
    const QString name = QInputDialog::getItem(&mainWindow, Tr::tr("Mark Lines as a Task"),
                                               Tr::tr("Task name for lines %1 to %2:").arg(firstLine).arg(lastLine),
                                               taskNames, 0, true, &isAccepted)
                             .simplified();
    if (!isAccepted)
        return;
    const Result<TextEdit> edit =
        isValidTaskName(name) ? createTaskRegion(document.getSource(*source).text, firstLine, lastLine, name)
                              : makeFailure({}, Tr::tr("a task name must be non-empty and contain no parentheses"));
    if (!edit)
        return mainWindow.notificationBar().reportError(edit.error());
    document.editSource(*source, *edit);
    mainWindow.showDock(*tasksDock.dock);
    if (tasksDock.teacherPanel)
        tasksDock.teacherPanel->selectTask(name);
}

void showGradingDialog(MainWindow& mainWindow)
{
    GradingDialog(restoreSavedView(mainWindow.document().project()), &mainWindow).exec();
}

QWidget* createTasksPanel(MainWindow& mainWindow, TasksDock& tasksDock)
{
    CodeArea* codeArea = &mainWindow.codeArea();
    if (canBeChecked(mainWindow.document().project())) {
        auto* tasks = new StudentTaskPanel(mainWindow.document());
        tasksDock.studentPanel = tasks;
        QObject::connect(tasks, &StudentTaskPanel::locationRequested, codeArea, &CodeArea::goToLocation);
        QObject::connect(tasks, &StudentTaskPanel::exercisePassed, tasks,
                         [&] { tasksDock.progress->markPassed(mainWindow.document().project()); });
        return tasks;
    }
    auto* tasks = new TeacherTaskPanel(mainWindow.document());
    tasksDock.teacherPanel = tasks;
    QObject::connect(tasks, &TeacherTaskPanel::locationRequested, codeArea, &CodeArea::goToLocation);
    QObject::connect(tasks, &TeacherTaskPanel::markRegionRequested, tasks,
                     [&] { markSelectedLinesAsTask(mainWindow, tasksDock); });
    QObject::connect(tasks, &TeacherTaskPanel::exportRequested, tasks,
                     [&] { exportProject(mainWindow, ExportKind::Exercise); });
    QObject::connect(tasks, &TeacherTaskPanel::gradeRequested, tasks, [&] { showGradingDialog(mainWindow); });
    return tasks;
}

/// Returns a container for the student or teacher panel, which is recreated when the document is replaced.
QWidget* createTasksDockWidget(MainWindow& mainWindow, TasksDock& tasksDock)
{
    auto* container = new QWidget;
    auto* layout = new QVBoxLayout(container);
    layout->setContentsMargins({});
    layout->addWidget(createTasksPanel(mainWindow, tasksDock));
    QObject::connect(&mainWindow.document(), &Document::projectReplaced, container,
                     [&mainWindow, &tasksDock, layout] {
                         QWidget* previousPanel = layout->itemAt(0)->widget();
                         previousPanel->hide(); // Ends the undo step of a focused field.
                         delete previousPanel;
                         layout->addWidget(createTasksPanel(mainWindow, tasksDock));
                     });
    return container;
}

} // namespace

void addGrading(MainWindow& mainWindow, QDockWidget& inspectorDock, ExerciseProgress& progress)
{
    Document* document = &mainWindow.document();
    TasksDock& tasksDock = *new TasksDock(&mainWindow);
    QDockWidget* dock = mainWindow.addDock({"tasks", Tr::tr("Tasks"), DockArea::BelowViewport, &inspectorDock,
                                            false, [&] { return createTasksDockWidget(mainWindow, tasksDock); }});
    tasksDock.dock = dock;
    tasksDock.progress = &progress;
    mainWindow.addCommand(MenuSection::FileExport, Tr::tr("Export as &One File…"), {},
                          [&] { exportProject(mainWindow, ExportKind::SingleFile); });
    QAction* checkAction =
        mainWindow.addCommand(MenuSection::TeachGrading, Tr::tr("&Check My Work"), Qt::Key_F9, [&] {
            mainWindow.showDock(*tasksDock.dock);
            if (tasksDock.studentPanel)
                tasksDock.studentPanel->checkTasks();
        });
    QAction* markAction = mainWindow.addCommand(MenuSection::TeachGrading, Tr::tr("&Mark Lines as a Task…"), {},
                                                [&] { markSelectedLinesAsTask(mainWindow, tasksDock); });
    QAction* exportAction = mainWindow.addCommand(MenuSection::TeachGrading, Tr::tr("&Export for Students…"), {},
                                                  [&] { exportProject(mainWindow, ExportKind::Exercise); });
    mainWindow.addCommand(MenuSection::TeachGrading, Tr::tr("&Grade Submissions…"), {},
                          [&] { showGradingDialog(mainWindow); });

    const auto updateForDocument = [&mainWindow, document, dock, checkAction, markAction, exportAction] {
        const Project& project = document->project();
        const bool isStudentCopy = canBeChecked(project);
        checkAction->setEnabled(isStudentCopy);
        markAction->setEnabled(!isStudentCopy);
        exportAction->setEnabled(!isStudentCopy);
        if (project.preset.teaching.tasks.empty())
            dock->hide();
        else
            mainWindow.showDockInBackground(*dock);
    };
    QObject::connect(&mainWindow, &MainWindow::ready, dock, updateForDocument);
    QObject::connect(document, &Document::projectReplaced, dock, updateForDocument, Qt::QueuedConnection);
}

} // namespace lampwork
