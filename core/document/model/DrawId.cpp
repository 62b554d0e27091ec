#include "core/document/model/DrawId.h"

#include <atomic>

namespace lampwork {

DrawId createDrawId()
{
    static std::atomic<quint64> idCount = 0;
    return DrawId(++idCount);
}

} // namespace lampwork
