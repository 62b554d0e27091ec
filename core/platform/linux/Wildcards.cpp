#include "core/platform/Wildcards.h"

namespace lampwork {

QStringList expandWildcards(const QStringList& arguments)
{
    return arguments; // The shell has expanded them.
}

} // namespace lampwork
