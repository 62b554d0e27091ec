#pragma once

// Real input under a window manager, for the suites of `lampwork_add_tests(... DESKTOP ...)`.
//
// On Linux such a program starts a private 1280x720 X server with Openbox, or with a nested Weston if
// LAMPWORK_TEST_DESKTOP is "wayland", and opens its windows there. The input passes through the window manager,
// grabs and activation, as SystemInput.h describes.

#include "tests/support/SystemInput.h"

#include <optional>

class QWidget;

namespace lampwork::test::desktop {

bool isWayland();

// In these functions `position` is in the coordinates of `widget`, and defaults to its center.
void moveMouse(QWidget& widget, std::optional<QPoint> position = {});
void click(QWidget& widget, std::optional<QPoint> position = {}, Qt::MouseButton button = Qt::LeftButton);
void doubleClick(QWidget& widget, std::optional<QPoint> position = {});
/// Presses the left button at `position`, moves by `offset` and releases.
void drag(QWidget& widget, QPoint position, QPoint offset);
/// Opens the menus of `window` with the mouse and clicks an entry. `path` has the texts without "&" and "…", such
/// as {"View", "Show", "Lights"}.
void clickMenuEntry(QWidget& window, const QStringList& path);

/// Returns the part of grabScreen() that `widget` covers.
QImage grabWidget(QWidget& widget);

} // namespace lampwork::test::desktop
