#include "editors/code/commands/ActionList.h"

#include <QMenu>

namespace lampwork {

QAction* ActionList::addAction(const QString& text, const QList<QKeySequence>& shortcuts,
                               const std::function<void()>& callback)
{
    QAction* action = m_owner.addAction(text);
    action->setShortcuts(shortcuts);
    QObject::connect(action, &QAction::triggered, action, callback);
    m_actions << action;
    return action;
}

QAction* ActionList::addSeparator()
{
    m_actions << new QAction(&m_owner);
    m_actions.back()->setSeparator(true);
    return m_actions.back();
}

void ActionList::addSubmenu(const QString& title, const std::function<void()>& addActions)
{
    QList<QAction*> outerActions = std::exchange(m_actions, {});
    addActions();
    auto* menu = new QMenu(title, &m_owner);
    menu->addActions(m_actions);
    m_actions = outerActions << menu->menuAction();
}

QList<QKeySequence> getStandardShortcuts(QKeySequence::StandardKey standardKey, QList<QKeySequence> shortcuts)
{
    for (const QKeySequence& shortcut : QKeySequence::keyBindings(standardKey))
        if (!shortcuts.contains(shortcut))
            shortcuts << shortcut;
    return shortcuts;
}

} // namespace lampwork
