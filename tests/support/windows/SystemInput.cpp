#include "tests/support/SystemInput.h"

#include "tests/support/DesktopLauncher.h"
#include "tests/support/Failure.h"

#include <QGuiApplication>
#include <QPixmap>
#include <QScreen>
#include <QTest>
#include <qt_windows.h>

namespace lampwork::test::desktop {
namespace {

/// After the last event of a call, so that the window system can deliver it.
constexpr int deliveryMilliseconds = 50;

void sendEvent(INPUT input)
{
    if (SendInput(1, &input, sizeof(input)) != 1)
        failTest(QString("SendInput failed with the error %1").arg(GetLastError()));
}

void sendMouseEvent(DWORD flags, DWORD data = 0)
{
    sendEvent({.type = INPUT_MOUSE, .mi = {.mouseData = data, .dwFlags = flags}});
}

/// Presses `virtualKeys` in order, and releases them in reverse.
void sendKeyCombination(const std::vector<WORD>& virtualKeys)
{
    const auto sendKey = [](WORD key, DWORD flags) {
        const bool isNavigationKey = key >= VK_PRIOR && key <= VK_DOWN; // Otherwise it is on the numeric keypad.
        sendEvent({.type = INPUT_KEYBOARD,
                   .ki = {.wVk = key,
                          .wScan = WORD(MapVirtualKeyW(key, MAPVK_VK_TO_VSC)),
                          .dwFlags = flags | (isNavigationKey ? KEYEVENTF_EXTENDEDKEY : 0)}});
    };
    for (const WORD key : virtualKeys)
        sendKey(key, 0);
    for (const WORD key : virtualKeys | std::views::reverse)
        sendKey(key, KEYEVENTF_KEYUP);
}

std::vector<WORD> getCharacterKeys(QChar character)
{
    const SHORT code = VkKeyScanW(character == '\n' ? L'\r' : character.unicode());
    const bool needsShift = HIBYTE(code) == 1;
    return needsShift ? std::vector<WORD>{VK_SHIFT, LOBYTE(code)} : std::vector<WORD>{LOBYTE(code)};
}

std::vector<WORD> parseKeyName(const QString& name)
{
    static const QHash<QString, WORD> namedKeys{{"alt", VK_MENU},     {"ctrl", VK_CONTROL}, {"shift", VK_SHIFT},
                                                {"Down", VK_DOWN},    {"End", VK_END},      {"Escape", VK_ESCAPE},
                                                {"Return", VK_RETURN}};
    static const QHash<QString, QChar> namedCharacters{{"exclam", '!'}, {"plus", '+'}};
    if (namedKeys.contains(name))
        return {namedKeys[name]};
    if (name.size() == 1 || namedCharacters.contains(name))
        return getCharacterKeys(namedCharacters.value(name, name[0]));
    if (const int number = name.sliced(1).toInt(); name[0] == 'F' && number > 0)
        return {WORD(VK_F1 + number - 1)};
    failTest(QString("The key \"%1\" has no virtual-key code").arg(name));
}

QString getWindowTitle(HWND window)
{
    std::array<wchar_t, 512> title{};
    return QString::fromWCharArray(title.data(), GetWindowTextW(window, title.data(), title.size()));
}

HWND findMainWindow(qint64 processId)
{
    for (HWND window = nullptr; (window = FindWindowExW(nullptr, window, nullptr, nullptr));) {
        DWORD ownerId = 0;
        GetWindowThreadProcessId(window, &ownerId);
        if (ownerId == processId && IsWindowVisible(window) && getWindowTitle(window).contains("Lampwork"))
            return window;
    }
    return nullptr;
}

} // namespace

void pressKeys(const QString& keys)
{
    for (const QString& combination : keys.split(' ')) {
        std::vector<WORD> virtualKeys;
        for (const QString& name : combination.split('+'))
            virtualKeys.append_range(parseKeyName(name));
        sendKeyCombination(virtualKeys);
        QTest::qWait(deliveryMilliseconds);
    }
}

void typeText(const QString& text, int delayMilliseconds)
{
    for (const QChar character : text) {
        // For some punctuation, Wine names a key that does not type it.
        if (character.isPunct())
            for (const DWORD flags : {KEYEVENTF_UNICODE, KEYEVENTF_UNICODE | KEYEVENTF_KEYUP})
                sendEvent({.type = INPUT_KEYBOARD, .ki = {.wScan = character.unicode(), .dwFlags = flags}});
        else
            sendKeyCombination(getCharacterKeys(character));
        QTest::qWait(delayMilliseconds);
    }
}

void movePointer(QPoint position)
{
    SetCursorPos(position.x(), position.y());
    sendMouseEvent(MOUSEEVENTF_MOVE);
    QTest::qWait(deliveryMilliseconds);
}

void clickButton(Qt::MouseButton button, int clickCount)
{
    for (int index = 0; index < clickCount; ++index)
        sendMouseEvent(button == Qt::LeftButton     ? MOUSEEVENTF_LEFTDOWN | MOUSEEVENTF_LEFTUP
                       : button == Qt::MiddleButton ? MOUSEEVENTF_MIDDLEDOWN | MOUSEEVENTF_MIDDLEUP
                                                    : MOUSEEVENTF_RIGHTDOWN | MOUSEEVENTF_RIGHTUP);
    QTest::qWait(deliveryMilliseconds);
}

void setLeftButtonPressed(bool isPressed)
{
    sendMouseEvent(isPressed ? MOUSEEVENTF_LEFTDOWN : MOUSEEVENTF_LEFTUP);
    QTest::qWait(deliveryMilliseconds);
}

void scrollUp()
{
    sendMouseEvent(MOUSEEVENTF_WHEEL, WHEEL_DELTA);
    QTest::qWait(deliveryMilliseconds);
}

void focusMainWindow(qint64 processId)
{
    const auto tryFocus = [&] {
        HWND window = findMainWindow(processId);
        return window && (GetForegroundWindow() == window || SetForegroundWindow(window));
    };
    if (!QTest::qWaitFor(tryFocus, timeoutMilliseconds))
        failTest(QString("The process %1 has no window that takes the focus").arg(processId));
}

QString getActiveWindowTitle()
{
    return getWindowTitle(GetForegroundWindow());
}

void doubleClickTitleBar(QPoint position)
{
    // Under Wine the title bar belongs to the host's window manager, which SendInput() does not reach.
    PostMessageW(GetForegroundWindow(), WM_NCLBUTTONDBLCLK, HTCAPTION, MAKELPARAM(position.x(), position.y()));
}

void setActiveWindowGeometry(const QRect& geometry)
{
    HWND window = GetForegroundWindow();
    RECT frame{0, 0, geometry.width(), geometry.height()};
    AdjustWindowRect(&frame, GetWindowLongW(window, GWL_STYLE), FALSE);
    MoveWindow(window, geometry.x(), geometry.y(), frame.right - frame.left, frame.bottom - frame.top, TRUE);
    QTest::qWait(deliveryMilliseconds);
}

QImage grabScreen()
{
    return QGuiApplication::primaryScreen()->grabWindow().toImage().convertToFormat(QImage::Format_RGB32);
}

} // namespace lampwork::test::desktop
