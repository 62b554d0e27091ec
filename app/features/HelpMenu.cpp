// The Help menu.

#include "app/features/Features.h"
#include "app/window/MainWindow.h"
#include "core/base/Translate.h"
#include "core/engine/SystemInfo.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMenuBar>
#include <QMessageBox>
#include <QTreeWidget>

namespace lampwork {
namespace {

QString formatShortcuts(const QAction& action)
{
    // Omit F13 to F35: Qt's standard bindings include them, but few keyboards do.
    QList<QKeySequence> shortcuts = action.shortcuts();
    shortcuts.removeIf([](const QKeySequence& shortcut) {
        return shortcut[0].key() > Qt::Key_F12 && shortcut[0].key() <= Qt::Key_F35;
    });
    return QKeySequence::listToString(shortcuts, QKeySequence::NativeText);
}

void addShortcutItems(const QMenu& menu, QTreeWidgetItem& group)
{
    for (const QAction* action : menu.actions()) {
        if (const QMenu* submenu = action->menu())
            addShortcutItems(*submenu, group);
        else if (!action->shortcut().isEmpty())
            new QTreeWidgetItem(&group, {QAction(action->text()).iconText(), formatShortcuts(*action)});
    }
}

void showShortcutsDialog(MainWindow& mainWindow)
{
    auto* dialog = new QDialog(&mainWindow);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Keyboard and Mouse"));
    auto* tree = new QTreeWidget;
    tree->setAccessibleName(dialog->windowTitle());
    tree->setHeaderLabels({Tr::tr("Action"), Tr::tr("Shortcut")});
    tree->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    auto* viewportGroup = new QTreeWidgetItem(tree, {Tr::tr("Viewport")});
    for (const QStringList& row :
         {QStringList{Tr::tr("Orbit"), Tr::tr("Drag, or the arrow keys")},
          QStringList{Tr::tr("Pan"), Tr::tr("Shift-drag, right drag, or Shift and the arrow keys")},
          QStringList{Tr::tr("Zoom"), Tr::tr("Scroll, or + and −")},
          QStringList{Tr::tr("Probe a pixel"), Tr::tr("Click")},
          QStringList{Tr::tr("Return to the code"), Tr::tr("Esc")}})
        new QTreeWidgetItem(viewportGroup, row);
    auto* codeGroup = new QTreeWidgetItem(tree, {Tr::tr("Code")});
    new QTreeWidgetItem(codeGroup, {Tr::tr("Change a number"), Tr::tr("Ctrl-drag it; Shift for finer steps")});
    new QTreeWidgetItem(codeGroup, {Tr::tr("Pick a color, or go to a definition"), Tr::tr("Ctrl-click")});
    new QTreeWidgetItem(codeGroup, {Tr::tr("Add or remove a cursor"), Tr::tr("Alt-click")});
    for (const QAction* menuAction : mainWindow.menuBar()->actions())
        addShortcutItems(*menuAction->menu(), *new QTreeWidgetItem(tree, {menuAction->iconText()}));
    tree->expandAll();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::close);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(tree);
    column->addWidget(buttons);
    dialog->resize(640, 600);
    dialog->show();
}

void showAboutDialog(MainWindow& mainWindow)
{
    QMessageBox box(&mainWindow);
    box.setWindowTitle(Tr::tr("About Lampwork"));
    box.setIconPixmap(QApplication::windowIcon().pixmap(64));
    box.setTextFormat(Qt::PlainText);
    box.setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    box.setText(formatSystemInfo(mainWindow.preview().frameResult().driver.get()) + '\n' +
                Tr::tr("Lampwork is free software under the GNU General Public License, version 3."));
    box.exec();
}

} // namespace

void addHelpMenu(MainWindow& mainWindow)
{
    mainWindow.addCommand(MenuSection::Help, Tr::tr("&Keyboard and Mouse"), Qt::Key_F1,
                          [&] { showShortcutsDialog(mainWindow); });
    mainWindow.addCommand(MenuSection::Help, Tr::tr("&About Lampwork"), {}, [&] { showAboutDialog(mainWindow); });
}

} // namespace lampwork
