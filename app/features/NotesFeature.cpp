// The notes dock and the handlers of its links.

#include "app/features/Features.h"
#include "app/window/MainWindow.h"
#include "core/base/Translate.h"
#include "editors/code/CodeArea.h"
#include "editors/notes/NotesView.h"

namespace lampwork {

void addNotes(MainWindow& mainWindow)
{
    const auto createNotesView = [&] {
        auto* notesView = new NotesView(mainWindow.document());
        QObject::connect(notesView, &NotesView::lineRequested, &mainWindow.codeArea(), &CodeArea::goToLocation);
        QObject::connect(notesView, &NotesView::compareRequested, &mainWindow, &MainWindow::compareRequested);
        QObject::connect(notesView, &NotesView::lessonRequested, &mainWindow, &MainWindow::lessonRequested);
        return notesView;
    };
    QDockWidget* dock = mainWindow.addDock({"notes", Tr::tr("Notes"), DockArea::Left, {}, true, createNotesView});
    mainWindow.addCommand(MenuSection::ViewCode, Tr::tr("Focus Notes"), Qt::SHIFT | Qt::Key_F8,
                          [&mainWindow, dock] { mainWindow.showDock(*dock)->setFocus(); });
}

} // namespace lampwork
