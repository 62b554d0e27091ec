#pragma once

#include <QToolBar>

namespace lampwork {

/// Groups its buttons into commands, toggles and menus, and omits their labels when the width is insufficient.
class ViewportToolBar : public QToolBar {
public:
    ViewportToolBar();

    /// Appends `action` to the group of its kind. `iconName` is an argument of getIcon().
    void addTool(QAction* action, const QString& iconName);

protected:
    bool event(QEvent* event) override;

private:
    void updateLabels();

    QAction* m_commandsEnd;
    QAction* m_togglesEnd;
};

/// Sets the icon of `action`, and prefixes its tooltip with the name and shortcut, which an icon does not show.
void setToolIcon(QAction& action, const QString& iconName);

} // namespace lampwork
