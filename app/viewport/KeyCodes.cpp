#include "app/viewport/KeyCodes.h"

#include <QKeyEvent>

namespace lampwork {

std::optional<int> findJavaScriptKeyCode(const QKeyEvent& event)
{
    const int key = event.key();
    const bool isDigit = key >= Qt::Key_0 && key <= Qt::Key_9;
    constexpr int firstKeypadCode = 96;
    if (isDigit && event.modifiers().testFlag(Qt::KeypadModifier))
        return firstKeypadCode + key - Qt::Key_0;
    if (isDigit || key == Qt::Key_Space || (key >= Qt::Key_A && key <= Qt::Key_Z))
        return key;
    static const QHash<int, int> codesByKey{
        {Qt::Key_Backspace, 8},     {Qt::Key_Return, 13},     {Qt::Key_Enter, 13},
        {Qt::Key_Shift, 16},        {Qt::Key_Control, 17},    {Qt::Key_Alt, 18},
        {Qt::Key_PageUp, 33},       {Qt::Key_PageDown, 34},   {Qt::Key_End, 35},
        {Qt::Key_Home, 36},         {Qt::Key_Left, 37},       {Qt::Key_Up, 38},
        {Qt::Key_Right, 39},        {Qt::Key_Down, 40},       {Qt::Key_Insert, 45},
        {Qt::Key_Delete, 46},       {Qt::Key_Semicolon, 186}, {Qt::Key_Equal, 187},
        {Qt::Key_Plus, 187},        {Qt::Key_Comma, 188},     {Qt::Key_Minus, 189},
        {Qt::Key_Period, 190},      {Qt::Key_Slash, 191},     {Qt::Key_QuoteLeft, 192},
        {Qt::Key_BracketLeft, 219}, {Qt::Key_Backslash, 220}, {Qt::Key_BracketRight, 221},
        {Qt::Key_Apostrophe, 222},
    };
    const auto code = codesByKey.constFind(key);
    return code == codesByKey.constEnd() ? std::nullopt : std::optional(*code);
}

} // namespace lampwork
