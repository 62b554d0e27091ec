#pragma once

// The transforms that exist only because of a driver's behavior. They are the last step before the driver, and
// apply to every program and every variant of one.

#include "core/glsl/Program.h"
#include "core/glsl/transforms/Rewrite.h"

namespace lampwork::glsl {

struct DriverWorkarounds {
    /// llvmpipe, also under zink, silently ends all loops after 65,535 iterations of a group of invocations. Which
    /// loops count depends on what it unrolls, so only the program that renders the frame can tell. With this, a
    /// truncated invocation sets the int in the storage block `lw_LoopTruncation`, and the renderer reports it.
    bool detectsLoopTruncation = false;
    /// llvmpipe 22.3 ignores a write to a tessellation level whose index is not constant.
    bool needsConstantTessLevelIndex = false;
    /// llvmpipe 22.3 restarts gl_PrimitiveID in the tessellation stages every 1,023 vertices. With this, they add
    /// the uniform `lw_patchBase`, and the renderer draws fewer vertices at a time and sets it.
    bool needsPatchBase = false;
    /// No driver can start gl_InstanceID above 0. With this, the vertex stage adds the uniform `lw_firstInstance`,
    /// so that the debugger can draw one instance alone.
    bool needsFirstInstance = false;
};

/// Returns `stage` itself if it needs none of `workarounds`.
CompiledStage applyDriverWorkarounds(const CompiledStage& stage, const DriverWorkarounds& workarounds);

void addLoopTruncationCheck(const TranslationUnit& unit, Rewrite& rewrite);
/// Adds the int uniform `uniformName` to each use of the built-in variable `builtInName`.
void addIndexOffset(const TranslationUnit& unit, std::string_view builtInName, const QByteArray& uniformName,
                    Rewrite& rewrite);
void makeTessLevelIndicesConstant(const TranslationUnit& unit, Rewrite& rewrite);

} // namespace lampwork::glsl
