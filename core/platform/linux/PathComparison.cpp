#include "core/platform/PathComparison.h"

namespace lampwork {

QString getPathKey(const QString& path)
{
    return path; // File names are case-sensitive.
}

} // namespace lampwork
