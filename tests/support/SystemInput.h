#pragma once

// Input that passes through the window system, and the windows of any process. Input arrives asynchronously: assert
// its effect with the QTRY_ macros. Positions are in screen coordinates.

#include <QImage>

namespace lampwork::test::desktop {

/// `keys` are xdotool's key names, separated by spaces: "ctrl+p Escape F11".
void pressKeys(const QString& keys);
void typeText(const QString& text, int delayMilliseconds = 12);

void movePointer(QPoint position);
void clickButton(Qt::MouseButton button, int clickCount = 1);
void setLeftButtonPressed(bool isPressed);
/// Rotates the wheel by one step, away from the user.
void scrollUp();

/// Waits for the main window of the process `processId`, and gives it the keyboard focus.
void focusMainWindow(qint64 processId);
QString getActiveWindowTitle();
/// `position` is on the title bar of the active window.
void doubleClickTitleBar(QPoint position);
/// Gives the active window's frame the position of `geometry`, and its client area the size.
void setActiveWindowGeometry(const QRect& geometry);

/// Returns the pixels on the screen. Only for a program that is declared with DESKTOP.
QImage grabScreen();

} // namespace lampwork::test::desktop
