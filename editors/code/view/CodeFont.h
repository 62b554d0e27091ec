#pragma once

#include <QFont>

namespace lampwork {

/// The system's fixed-width font.
QFont getSystemCodeFont();

} // namespace lampwork
