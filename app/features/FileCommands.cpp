// The File menu, Undo and Redo, the toolbar and the window's title.

#include "app/features/BackupDialog.h"
#include "app/features/Features.h"
#include "app/window/DocumentFileController.h"
#include "app/window/MainWindow.h"
#include "app/window/RecentFiles.h"
#include "core/base/Mnemonic.h"
#include "core/base/Translate.h"

#include <QMenuBar>
#include <QProcess>
#include <QStatusBar>
#include <QToolBar>

namespace lampwork {
namespace {

void populateRecentFilesMenu(QMenu& menu, DocumentFileController& fileController)
{
    menu.clear();
    for (const QStringList& inputs : loadRecentFiles()) {
        QStringList fileNames;
        for (const QString& input : inputs)
            fileNames.append(QFileInfo(input).fileName());
        QString text = fileNames.join(", ") + "  —  " + QFileInfo(inputs.last()).path();
        menu.addAction(escapeMnemonic(text), &fileController,
                       [&fileController, inputs] { fileController.openFiles(inputs); });
    }
    if (menu.isEmpty())
        menu.addAction(Tr::tr("No Recent Files"))->setEnabled(false);
}

void connectWindowTitle(MainWindow& mainWindow)
{
    const Document& document = mainWindow.document();
    const auto updateTitle = [&] {
        const QString title =
            getProjectDisplayName(document.project()) + (document.isModified() ? "*" : "") + " — Lampwork";
        mainWindow.setWindowTitle(QString(title).replace("[*]", "[*][*]"));
    };
    for (const auto signal : {&Document::projectReplaced, &Document::presetChanged, &Document::sourcesChanged})
        QObject::connect(&document, signal, &mainWindow, updateTitle);
    QObject::connect(&document, &Document::textEdited, &mainWindow, updateTitle);
    updateTitle();
}

void createProjectFromTemplate(DocumentFileController& fileController, const QString& templateName)
{
    fileController.openFiles({":/resources/starters/" + templateName + ".lamp"});
}

} // namespace

void addFileCommands(MainWindow& mainWindow)
{
    using enum MenuSection;
    DocumentFileController& fileController = mainWindow.fileController();
    QAction* newAction = mainWindow.addCommand(FileOpen, Tr::tr("&New"), QKeySequence::New,
                                               [&] { createProjectFromTemplate(fileController, "model"); });
    mainWindow.addCommand(FileOpen, Tr::tr("New &Full-Screen Shader"), {},
                          [&] { createProjectFromTemplate(fileController, "picture"); });
    mainWindow.addCommand(FileOpen, Tr::tr("New &Window"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, [] {
        QProcess::startDetached(QCoreApplication::applicationFilePath(), {defaultLessonInput});
    });
    QAction* openAction = mainWindow.addCommand(FileOpen, Tr::tr("&Open…"), QKeySequence::Open,
                                                [&] { fileController.promptAndOpen(); });
    QMenu* recentMenu = mainWindow.addSubmenu(FileOpen, Tr::tr("Open &Recent"));
    QObject::connect(recentMenu, &QMenu::aboutToShow, recentMenu,
                     [recentMenu, &fileController] { populateRecentFilesMenu(*recentMenu, fileController); });
    QAction* saveAction =
        mainWindow.addCommand(FileOpen, Tr::tr("&Save"), QKeySequence::Save, [&] { fileController.save(); });
    mainWindow.addCommand(FileOpen, Tr::tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                          [&] { fileController.promptAndSave(); });
    mainWindow.addCommand(FileOpen, Tr::tr("&Backups…"), {}, [&] { showBackupDialog(mainWindow); });
    mainWindow.addCommand(FileClose, Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, [&] { mainWindow.close(); });

    QUndoStack& history = mainWindow.document().undoStack();
    QAction* undoAction = history.createUndoAction(&mainWindow, Tr::tr("&Undo"));
    QAction* redoAction = history.createRedoAction(&mainWindow, Tr::tr("&Redo"));
    undoAction->setShortcut(QKeySequence::Undo);
    redoAction->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    mainWindow.addToMenu(Edit, undoAction);
    mainWindow.addToMenu(Edit, redoAction);

    for (const auto& [action, iconName] : {std::pair(newAction, "new"),
                                           {openAction, "open"},
                                           {saveAction, "save"},
                                           {undoAction, "undo"},
                                           {redoAction, "redo"}})
        setToolIcon(*action, iconName);
    // Placed in the menu bar's corner, to save vertical space on low-resolution projectors.
    auto* toolBar = new QToolBar(Tr::tr("Toolbar"));
    toolBar->addActions({newAction, openAction, saveAction});
    toolBar->addSeparator();
    toolBar->addActions({undoAction, redoAction});
    toolBar->setFixedHeight(mainWindow.menuBar()->sizeHint().height() - 2);
    mainWindow.menuBar()->setNativeMenuBar(false); // A menu bar outside the window, as on macOS, has no corner.
    mainWindow.menuBar()->setCornerWidget(toolBar);
    connectWindowTitle(mainWindow);
    QObject::connect(&fileController, &DocumentFileController::activityChanged, &mainWindow,
                     [&](const QString& text) { mainWindow.statusBar()->showMessage(text); });
}

} // namespace lampwork
