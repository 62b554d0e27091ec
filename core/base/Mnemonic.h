#pragma once

#include <QString>

namespace lampwork {

/// Escapes ampersands in user-supplied `text` for a menu item or button.
inline QString escapeMnemonic(QString text)
{
    return text.replace('&', "&&");
}

} // namespace lampwork
