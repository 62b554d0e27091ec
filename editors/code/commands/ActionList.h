#pragma once

#include <QKeySequence>
#include <QObject>

#include <functional>

class QAction;
class QWidget;

namespace lampwork {

/// Actions in menu order. They are added to `owner`, so their shortcuts work even if no menu contains them.
class ActionList {
public:
    explicit ActionList(QWidget& owner) : m_owner(owner) {}

    QAction* addAction(const QString& text, const QList<QKeySequence>& shortcuts,
                       const std::function<void()>& callback);
    QAction* addSeparator();
    /// The actions that `addActions` adds go into a submenu.
    void addSubmenu(const QString& title, const std::function<void()>& addActions);
    const QList<QAction*>& actions() const { return m_actions; }

private:
    QWidget& m_owner;
    QList<QAction*> m_actions;
};

/// Returns `shortcuts`, followed by the platform's other bindings for `standardKey`.
QList<QKeySequence> getStandardShortcuts(QKeySequence::StandardKey standardKey, QList<QKeySequence> shortcuts = {});

} // namespace lampwork
