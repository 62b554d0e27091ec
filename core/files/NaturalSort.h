#pragma once

#include <QStringList>

namespace lampwork {

/// Sorts `names` with each run of digits compared as a number, so that "slice2" precedes "slice10".
QStringList sortNaturally(QStringList names);

} // namespace lampwork
