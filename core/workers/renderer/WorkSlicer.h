#pragma once

#include <chrono>
#include <functional>

namespace lampwork::gl {

/// Splits slow work into slices of about 0.1 s, so that it can report progress, can be cancelled, and does not
/// trigger the GPU driver's watchdog.
class WorkSlicer {
public:
    /// Receives the completed `fraction` of the request. Returns false to cancel it.
    using ProgressCallback = std::function<bool(float fraction)>;

    /// Units of work, such as rows. Processing begins at `startIndex` and wraps around to 0.
    struct WorkRange {
        int unitCount = 0;
        int initialSliceSize = 1;
        int startIndex = 0;
    };

    explicit WorkSlicer(ProgressCallback onProgress) : m_onProgress(std::move(onProgress)) {}

    void beginRequest(size_t drawCallCount);
    void finishDrawCall() { ++m_finishedDrawCallCount; }
    /// Returns false if the progress callback or `drawSlice` returned false.
    bool runInSlices(const WorkRange& work, const std::function<bool(int first, int count)>& drawSlice);

private:
    using Clock = std::chrono::steady_clock;

    ProgressCallback m_onProgress;
    size_t m_drawCallCount = 0;
    size_t m_finishedDrawCallCount = 0;
    Clock::time_point m_lastProgressTime;
};

} // namespace lampwork::gl
