#pragma once

// Detects pixels whose color is NaN or infinite. An 8-bit image loses them, and a float image is slow to read. So
// the unused alpha channel flags whether any exist, and only then are they counted.

#include "core/debugger/DebugSession.h"

namespace lampwork::debugger {

struct NonFinitePixelStats {
    enum Kind : uchar { Finite, Nan, Infinite };

    qint64 nanCount = 0;
    qint64 infinityCount = 0;   ///< Excludes pixels that also have a NaN.
    glm::ivec2 examplePixel{0}; ///< The center of the longest horizontal run of them, from the top left.
    QImage mask;                ///< Format_Indexed8, with the Kind of each pixel.

    qint64 getTotalCount() const { return nanCount + infinityCount; }
    /// Returns a text such as "12 pixels are NaN and 3 pixels are infinite".
    QString formatSummary() const;
};

/// The fragment stage of `program`, with an alpha of 1 if its color is finite, 0 if it has a NaN, and otherwise
/// 0.5. Returns nullopt unless its only output is a vec4.
std::optional<glsl::CompiledStage> createNonFiniteDetectionStage(const glsl::Program& program);
/// A PlanModifier that changes only alpha. It skips single-sample preview frames, so it adds no edit latency.
void enableNonFiniteDetection(Engine& engine, const RenderJob& job, FramePlan& plan,
                              const WaitOptions& waitOptions);
/// Returns false if `frameResult`, rendered with enableNonFiniteDetection(), proves that all pixels are finite,
/// or has a draw call that writes no color.
bool mayHaveNonFinite(const FrameResult& frameResult);
/// Counts the non-finite pixels in the framebuffer of `session`, whose job must have one sample.
Result<NonFinitePixelStats> countNonFinitePixels(DebugSession& session);

/// If `frameResult` has non-finite pixels, returns a warning at the line that produced the value of one such
/// pixel.
std::optional<Diagnostic> diagnoseNonFinitePixels(Engine& engine, RenderJob job, const FrameResult& frameResult,
                                                  const WaitOptions& waitOptions);

} // namespace lampwork::debugger
