#include "core/files/NaturalSort.h"

#include <QCollator>

namespace lampwork {

QStringList sortNaturally(QStringList names)
{
    QCollator collator{QLocale(QLocale::English)};
    collator.setNumericMode(true);
    std::ranges::sort(names, collator);
    return names;
}

} // namespace lampwork
