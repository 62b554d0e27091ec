#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <vector>

namespace lampwork {

enum class Interpolation { Linear, Step, CubicSpline };

template <class T>
struct Keyframe {
    float seconds = 0;
    T value{};
    Interpolation interpolation = Interpolation::Linear; ///< From this keyframe to the next.
    T inTangent{};  ///< The derivative per second before the keyframe; used only by CubicSpline.
    T outTangent{}; ///< The derivative per second after it.
};

/// Returns the value at `seconds` of `keyframes`, which are sorted by time, or `defaultValue` if there are none.
/// The first and last values extend to all earlier and later times. A quaternion result is not normalized.
template <class T>
T sampleKeyframes(const std::vector<Keyframe<T>>& keyframes, float seconds, const T& defaultValue)
{
    if (keyframes.empty())
        return defaultValue;
    const auto next = std::ranges::upper_bound(keyframes, seconds, {}, &Keyframe<T>::seconds);
    if (next == keyframes.begin())
        return next->value;
    const Keyframe<T>& previous = *std::prev(next);
    if (next == keyframes.end() || previous.interpolation == Interpolation::Step)
        return previous.value;

    const float duration = next->seconds - previous.seconds;
    const float t = (seconds - previous.seconds) / duration;
    if (previous.interpolation == Interpolation::CubicSpline) {
        const float nextWeight = t * t * (3 - 2 * t);
        return previous.value * (1 - nextWeight) + next->value * nextWeight +
               previous.outTangent * (duration * t * (t - 1) * (t - 1)) +
               next->inTangent * (duration * t * t * (t - 1));
    }
    if constexpr (std::is_same_v<T, glm::quat>)
        return glm::slerp(previous.value, next->value, t);
    else
        return glm::mix(previous.value, next->value, t);
}

} // namespace lampwork
