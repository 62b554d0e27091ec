#include "tests/support/SystemInput.h"

#include "tests/support/DesktopLauncher.h"
#include "tests/support/Failure.h"
#include "tests/support/linux/Xdotool.h"

#include <QFile>
#include <QProcess>

namespace lampwork::test::desktop {

void pressKeys(const QString& keys)
{
    runXdotool(QStringList("key") + keys.split(' '));
}

void typeText(const QString& text, int delayMilliseconds)
{
    runXdotool({"type", "--delay", QString::number(delayMilliseconds), "--", text});
}

void movePointer(QPoint position)
{
    runXdotool({"mousemove", QString::number(position.x()), QString::number(position.y())});
}

void clickButton(Qt::MouseButton button, int clickCount)
{
    const char* buttonNumber = button == Qt::LeftButton ? "1" : button == Qt::MiddleButton ? "2" : "3";
    runXdotool({"click", "--repeat", QString::number(clickCount), "--delay", "40", buttonNumber});
}

void setLeftButtonPressed(bool isPressed)
{
    runXdotool({isPressed ? "mousedown" : "mouseup", "1"});
}

void scrollUp()
{
    runXdotool({"click", "4"});
}

void focusMainWindow(qint64 processId)
{
    focusWindow({"--all", "--pid", QString::number(processId), "--name", "Lampwork"});
}

QString getActiveWindowTitle()
{
    QProcess xdotool;
    xdotool.start("xdotool", {"getactivewindow", "getwindowname"});
    xdotool.waitForFinished();
    return QString::fromUtf8(xdotool.readAll()).trimmed();
}

void doubleClickTitleBar(QPoint position)
{
    movePointer(position);
    clickButton(Qt::LeftButton, 2);
}

void setActiveWindowGeometry(const QRect& geometry)
{
    runXdotool({"getactivewindow", "windowsize", QString::number(geometry.width()),
                QString::number(geometry.height()), "windowmove", QString::number(geometry.x()),
                QString::number(geometry.y())});
}

QImage grabScreen()
{
    // An XWD file, which ends with the pixels.
    QFile file(qEnvironmentVariable(framebufferVariable));
    if (!file.open(QIODevice::ReadOnly))
        failTest("Cannot read the framebuffer " + file.fileName());
    const QByteArray bytes = file.readAll();
    const qsizetype pixelByteCount = 4 * screenSize.width() * screenSize.height();
    return QImage(reinterpret_cast<const uchar*>(bytes.constEnd() - pixelByteCount), screenSize.width(),
                  screenSize.height(), QImage::Format_ARGB32)
        .convertToFormat(QImage::Format_RGB32);
}

} // namespace lampwork::test::desktop
