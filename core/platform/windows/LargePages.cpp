#include "core/platform/LargePages.h"

namespace lampwork {

void requestLargePages(void* /*data*/, size_t /*byteCount*/)
{
    // Windows provides large pages only to a new allocation, and only with a privilege that users lack.
}

void releaseLargeBlocksWhenFreed()
{
    // The Windows heap always does.
}

} // namespace lampwork
