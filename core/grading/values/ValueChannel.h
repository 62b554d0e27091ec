#pragma once

#include "core/assets/image/ImageComparison.h"
#include "core/base/Stage.h"

#include <span>

namespace lampwork {

enum class ChannelKind {
    Read,   ///< An expression outside the task's regions that reads what they compute, summed over an invocation.
    Output, ///< An output of the stage.
    Test,   ///< One of ExerciseTask::tests.
    Check,  ///< A RegionCheck. Its only sample is a CheckState.
    Buffer, ///< The content of a storage block after a compute stage has written it.
};

/// A check's state in one invocation. The maximum over all invocations is its state in a view.
enum class CheckState { NotReached, Holds, Fails };

/// One value of one draw call that grading records as floats. It contains nothing of a solution's source.
struct ValueChannel {
    ChannelKind kind = ChannelKind::Read;
    int drawIndex = 0;
    Stage stage = Stage::Fragment;
    /// Identifies the value in a program. For a Read or Output it depends on the code that uses the value, so a
    /// submission that changes that code does not have the channel.
    QByteArray key;
    QString name;             ///< For messages; empty if only a solution has that name.
    int componentCount = 0;   ///< 0 for an Output before the rasterizer, and for a Buffer.
    bool isClamped = false;   ///< Its render target clamps it to [0, 1].
    bool isDirection = false; ///< The next stage normalizes it, so its length is irrelevant.

    bool isAssertion() const { return kind == ChannelKind::Check || kind == ChannelKind::Test; }
};

/// The values of one channel in one view, by pixel, vertex, invocation or buffer element. NaN means that there is
/// no sample, and infinity that the value is not finite. Empty if the program does not have the channel.
using ChannelSamples = std::vector<float>;
/// Parallel to the channels of a task.
using ViewValues = std::vector<ChannelSamples>;

/// The largest accepted difference, as a fraction of the value. See docs/grading.md.
inline constexpr float defaultValueTolerance = 0.002F;

/// Whether `actual` agrees with `expected`, samples of `channel`, which is not a Check.
bool matchSamples(const ValueChannel& channel, const ChannelSamples& expected, const ChannelSamples& actual,
                  float relativeTolerance, Tolerance driverTolerance);

} // namespace lampwork
