#pragma once

// Reads the samples of one channel from what an InstrumentedStage produced.

#include "core/debugger/capture/StageCapture.h"
#include "core/debugger/storage/BufferContents.h"
#include "core/grading/values/ValueChannel.h"

namespace lampwork {

/// `image` was rendered over white: with the selector `firstComponent` for a check, and otherwise interleaved among
/// `componentCount` components.
ChannelSamples decodeFragmentSamples(const QImage& image, const ValueChannel& channel, int firstComponent,
                                     int componentCount);
/// A large capture is subsampled, except for a check.
ChannelSamples decodeVertexSamples(const debugger::StageCapture& capture, const ValueChannel& channel,
                                   int firstComponent);
/// Odd, so that it reaches every vertex of a line or quad, and every column of an image.
size_t computeSampleStride(size_t count);
/// `report` is as `strideUniformName` describes, with `componentCount` components.
ChannelSamples decodeInvocationSamples(std::span<const float> report, const ValueChannel& channel,
                                       int firstComponent, int componentCount);
/// Long arrays are subsampled.
ChannelSamples decodeBufferSamples(const debugger::BufferContents& contents);

} // namespace lampwork
