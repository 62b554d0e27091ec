#pragma once

// Finds the loop that makes an invocation exceed an iteration limit, with an instrumented copy of a program.

#include "core/glsl/Program.h"

namespace lampwork::glsl {

/// Just under the 65,535 iterations after which llvmpipe ends all the loops of an invocation.
inline constexpr int softwareIterationLimit = 65'000;
/// A stage whose computeMaxIterationCount() is at most this needs no check at run time.
inline constexpr int maxUncheckedIterationCount = 60'000;

/// The result of computeMaxIterationCount() for a stage; 0 if it is absent.
double computeMaxIterationCount(const Program& program, Stage stage);
/// The loops that have no constant bound, in source order. They are the likely causes of a crash or a timeout.
std::vector<Location> findUnboundedLoops(const Program& program, Stage stage);
/// The first loop with no constant bound, or else the one with the highest bound; `main` if there is no loop.
Location locateLongestLoop(const CompiledStage& stage);

/// Render it in place of the original, with the same values, to a floating-point surface that is cleared to zero,
/// without blending or multisampling. A red value n > 0 means that an invocation exceeded the limit or was
/// truncated by the driver, and that `loops[n - 1]` is the cause. A compute program writes n to the int in its
/// report block instead.
struct LoopCheckProgram {
    Program program;
    std::vector<Location> loops;
    bool drawsPoints = false; ///< Its vertices must be drawn as points, whatever the original topology.
};

/// Instruments `stage`. Earlier stages are unchanged, so check them in pipeline order. Later stages are replaced,
/// and the result is then a point at the center of the surface, which can be very small.
LoopCheckProgram createLoopCheckProgram(const Program& program, Stage stage,
                                        int iterationLimit = softwareIterationLimit);

} // namespace lampwork::glsl
