// The timeline bar below the viewport, which controls the time and the animation clip, and its shortcuts.

#include "app/features/Features.h"
#include "app/viewport/Viewport.h"
#include "app/window/MainWindow.h"
#include "core/base/Translate.h"
#include "editors/timeline/Timeline.h"

namespace lampwork {

void addTimeline(MainWindow& mainWindow)
{
    auto* timeline = new Timeline(mainWindow.document(), mainWindow.preview());
    mainWindow.addBelowViewport(timeline);
    // The timeline creates its controls lazily, which would put them last in the tab order.
    QObject::connect(timeline, &Timeline::availabilityChanged, timeline, [&mainWindow, timeline] {
        QWidget* previousWidget = &mainWindow.viewport();
        for (QWidget* control : timeline->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
            if (control->focusPolicy() != Qt::NoFocus)
                QWidget::setTabOrder(std::exchange(previousWidget, control), control);
    });
    for (QAction* action : {mainWindow.addCommand(MenuSection::Scene, Tr::tr("&Play or Pause"), Qt::Key_F5,
                                                  [timeline] { timeline->togglePlayback(); }),
                            mainWindow.addCommand(MenuSection::Scene, Tr::tr("Re&wind"), Qt::SHIFT | Qt::Key_F5,
                                                  [&] { mainWindow.preview().seek(0); })}) {
        action->setEnabled(false);
        QObject::connect(timeline, &Timeline::availabilityChanged, action, &QAction::setEnabled);
    }
}

} // namespace lampwork
