#include "core/platform/LargePages.h"

#include <malloc.h>
#include <memory>
#include <sys/mman.h>

namespace lampwork {
namespace {

constexpr size_t largePageBytes = 2 << 20;

} // namespace

void requestLargePages(void* data, size_t byteCount)
{
    if (byteCount >= 4 * largePageBytes && std::align(largePageBytes, largePageBytes, data, byteCount))
        madvise(data, byteCount - byteCount % largePageBytes, MADV_HUGEPAGE);
}

void releaseLargeBlocksWhenFreed()
{
    // Otherwise glibc raises this threshold to 32 MiB. Setting it also fixes the other, at a default so low that
    // the heap would shrink and grow in every frame.
    mallopt(M_MMAP_THRESHOLD, largePageBytes);
    mallopt(M_TRIM_THRESHOLD, 8 * largePageBytes);
}

} // namespace lampwork
