#include "core/workers/renderer/WorkSlicer.h"

#include <epoxy/gl.h>

#include <algorithm>

namespace lampwork::gl {

void WorkSlicer::beginRequest(size_t drawCallCount)
{
    m_drawCallCount = drawCallCount;
    m_finishedDrawCallCount = 0;
    m_lastProgressTime = Clock::now();
}

bool WorkSlicer::runInSlices(const WorkRange& work, const std::function<bool(int, int)>& drawSlice)
{
    using Seconds = std::chrono::duration<double>;
    constexpr double targetSeconds = 0.1;
    constexpr double maxGrowthFactor = 16;
    double minSeconds = 1e9;
    int sliceSize = work.initialSliceSize;
    for (int finishedCount = 0; finishedCount < work.unitCount;) {
        const int first = (work.startIndex + finishedCount) % work.unitCount;
        const int count = std::min({sliceSize, work.unitCount - finishedCount, work.unitCount - first});
        const Clock::time_point startTime = Clock::now();
        if (!drawSlice(first, count))
            return false;
        glFinish();
        const double seconds = std::max(Seconds(Clock::now() - startTime).count(), 1e-6);
        finishedCount += count;

        // `minSeconds` estimates the fixed overhead per slice, which should be at most a third of its duration.
        minSeconds = std::min(minSeconds, seconds);
        const double idealSliceSize = count * std::max(targetSeconds, 3 * minSeconds) / seconds;
        sliceSize =
            int(std::clamp(idealSliceSize, 1.0, std::min<double>(sliceSize * maxGrowthFactor, work.unitCount)));
        if (Seconds(Clock::now() - m_lastProgressTime).count() > targetSeconds / 2 &&
            finishedCount < work.unitCount) {
            if (!m_onProgress(float((double(m_finishedDrawCallCount) + double(finishedCount) / work.unitCount) /
                                    double(m_drawCallCount))))
                return false;
            m_lastProgressTime = Clock::now();
        }
    }
    return true;
}

} // namespace lampwork::gl
