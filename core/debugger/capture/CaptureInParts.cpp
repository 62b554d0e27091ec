#include "core/debugger/capture/CaptureInParts.h"

namespace lampwork::debugger {

Result<void> captureInParts(DebugSession& session, const StageCapturer& capturer, int drawIndex,
                            const std::function<void(const StageCapture&)>& visitPart)
{
    constexpr size_t targetWordCount = 4'000'000;
    constexpr size_t maxGrowthFactor = 4;
    const DrawCall& call = session.getDrawCall(drawIndex);
    const quint32 totalCount = countInputPrimitives(call);
    // One patch can generate thousands of triangles.
    size_t partSize = !canSplitBatches(session.plan().draws[drawIndex].activeBuild->program) ? totalCount
                      : call.assembly.topology == Topology::Patches                          ? 32
                                                                                             : 8192;
    for (quint32 first = 0; first < totalCount;) {
        const auto count = quint32(std::min<size_t>(partSize, totalCount - first));
        const Result<StageCapture> part = capturer.captureRange(session, drawIndex, {first, count});
        if (!part)
            return std::unexpected(part.error());
        visitPart(*part);
        first += count;
        partSize =
            std::clamp<size_t>(count * targetWordCount / (part->words.size() + 1), 1, count * maxGrowthFactor);
    }
    return {};
}

} // namespace lampwork::debugger
