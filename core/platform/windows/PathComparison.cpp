#include "core/platform/PathComparison.h"

#include <qt_windows.h>

namespace lampwork {

QString getPathKey(const QString& path)
{
    // The file system's casing rules, which keep the length. QString::toUpper() would equate "ß" with "SS".
    QString key = path;
    auto* characters = reinterpret_cast<wchar_t*>(key.data());
    LCMapStringEx(LOCALE_NAME_INVARIANT, LCMAP_UPPERCASE, characters, int(key.size()), characters, int(key.size()),
                  nullptr, nullptr, 0);
    return key;
}

} // namespace lampwork
