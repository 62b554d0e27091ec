#include "app/window/ViewportToolBar.h"

#include "core/base/Translate.h"
#include "editors/icons/Icons.h"

namespace lampwork {

ViewportToolBar::ViewportToolBar() : m_commandsEnd(addSeparator()), m_togglesEnd(addSeparator())
{
    setAccessibleName(Tr::tr("Viewport tools"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void ViewportToolBar::addTool(QAction* action, const QString& iconName)
{
    setToolIcon(*action, iconName);
    insertAction(action->menu() ? nullptr : action->isCheckable() ? m_togglesEnd : m_commandsEnd, action);
    if (action->menu())
        static_cast<QToolButton*>(widgetForAction(action))->setPopupMode(QToolButton::InstantPopup);
}

bool ViewportToolBar::event(QEvent* event)
{
    const bool result = QToolBar::event(event);
    if (event->type() == QEvent::Resize || (event->type() == QEvent::ActionChanged && isVisible()))
        updateLabels();
    return result;
}

void ViewportToolBar::updateLabels()
{
    enum class Labels { TogglesAndMenus, Menus, None };
    for (const Labels labels : {Labels::TogglesAndMenus, Labels::Menus, Labels::None}) {
        for (QAction* action : actions()) {
            const bool hasLabel = action->icon().isNull() || (action->menu() && labels != Labels::None) ||
                                  (action->isCheckable() && labels == Labels::TogglesAndMenus);
            if (auto* button = qobject_cast<QToolButton*>(widgetForAction(action)))
                button->setToolButtonStyle(hasLabel ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
        }
        layout()->invalidate();
        if (sizeHint().width() <= width())
            break;
    }
}

void setToolIcon(QAction& action, const QString& iconName)
{
    action.setIcon(getIcon(iconName));
    // In a menu the icon would replace the check mark.
    action.setIconVisibleInMenu(!action.isCheckable());
    const QString name = QAction(action.text()).iconText();
    const QString description = action.toolTip() == name ? QString() : action.toolTip();
    action.setToolTip(
        QString(description.isEmpty() ? "<nobr><b>%1</b> &nbsp;%2</nobr>%3" : "<b>%1</b> &nbsp;%2<br>%3")
            .arg(name.toHtmlEscaped(), action.shortcut().toString(QKeySequence::NativeText),
                 description.toHtmlEscaped()));
}

} // namespace lampwork
