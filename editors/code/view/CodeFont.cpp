#include "editors/code/view/CodeFont.h"

#include <QFontDatabase>

namespace lampwork {

QFont getSystemCodeFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    // Windows has no such setting, and Qt names Courier New, whose "1" and "l" are hard to distinguish. Wine has
    // neither that family nor Consolas.
    if (font.family() == "Courier New")
        for (const char* family : {"Consolas", "DejaVu Sans Mono"})
            if (QFontDatabase::hasFamily(family))
                return {family, font.pointSize()};
    return font;
}

} // namespace lampwork
