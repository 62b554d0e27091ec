#pragma once

#include <cstddef>
#include <vector>

namespace lampwork {

/// Advises the system to back the `byteCount` bytes at `data` with large pages, if they span several of them. This
/// avoids one page fault per 4 KiB on first use.
void requestLargePages(void* data, size_t byteCount);

/// Makes this process return each block of a large page or more to the system when it is freed, instead of keeping
/// it as a gap in the heap.
void releaseLargeBlocksWhenFreed();

/// Reserves `count` elements in `vector`, and calls requestLargePages() if that allocates.
template <class Value>
void reserveInLargePages(std::vector<Value>& vector, size_t count)
{
    if (count <= vector.capacity())
        return;
    vector.reserve(count);
    requestLargePages(vector.data(), count * sizeof(Value));
}

} // namespace lampwork
