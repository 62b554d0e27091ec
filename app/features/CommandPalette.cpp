// The command palette: every menu entry and every lesson, found by typing part of its name.

#include "app/features/Features.h"
#include "app/window/MainWindow.h"
#include "core/base/Translate.h"
#include "core/document/io/Course.h"
#include "editors/code/navigation/QuickPick.h"

#include <QMenuBar>
#include <QPointer>

namespace lampwork {
namespace {

class CommandPalette : public QObject {
public:
    explicit CommandPalette(MainWindow& mainWindow)
        : QObject(&mainWindow), m_mainWindow(mainWindow),
          m_action(mainWindow.addCommand(MenuSection::ViewCode, Tr::tr("Command Palette…"), Qt::CTRL | Qt::Key_K,
                                         [this] { show(); }))
    {
    }

private:
    void show()
    {
        std::vector<QuickPickItem> items;
        addMenuItems(m_mainWindow.menuBar()->actions(), {}, true, items);
        for (const Chapter& chapter : getBuiltInCourse())
            for (const Lesson& lesson : chapter.lessons)
                items.push_back({Tr::tr("Lesson: %1").arg(lesson.title), chapter.title, {}, [this, id = lesson.id] {
                                     emit m_mainWindow.lessonRequested("lesson:" + id);
                                 }});
        for (QuickPickItem& item : items)
            if (item.activate)
                item.activate = [this, label = item.label, activate = item.activate] {
                    m_recentLabels.removeOne(label);
                    m_recentLabels << label;
                    activate();
                };
        std::ranges::stable_sort(items, std::greater(),
                                 [this](const QuickPickItem& item) { return m_recentLabels.indexOf(item.label); });
        new QuickPick(Tr::tr("Type a command or a lesson"), std::move(items), m_mainWindow);
    }

    /// `path` has the titles of the enclosing menus.
    void addMenuItems(const QList<QAction*>& actions, const QStringList& path, bool isEnabled,
                      std::vector<QuickPickItem>& items) const
    {
        for (QAction* action : actions) {
            if (action->isSeparator() || !action->isVisible() || action == m_action)
                continue;
            // iconText() strips the mnemonic, but an action can have its own.
            const QString title = QAction(action->text().section('\t', 0, 0)).iconText();
            if (QMenu* menu = action->menu()) {
                emit menu->aboutToShow(); // Some menus create their entries then.
                addMenuItems(menu->actions(), path + QStringList(title), isEnabled && action->isEnabled(), items);
                continue;
            }
            items.push_back({path.join(u" › ") + ": " + title, action->isChecked() ? "✓" : "",
                             action->shortcut().toString(QKeySequence::NativeText)});
            if (isEnabled && action->isEnabled())
                items.back().activate = [pointer = QPointer(action)] {
                    if (pointer)
                        pointer->trigger();
                };
        }
    }

    MainWindow& m_mainWindow;
    QAction* m_action;
    QStringList m_recentLabels; ///< The latest is last.
};

} // namespace

void addCommandPalette(MainWindow& mainWindow)
{
    new CommandPalette(mainWindow);
}

} // namespace lampwork
