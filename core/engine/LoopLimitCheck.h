#pragma once

#include "core/engine/RenderJob.h"

namespace lampwork {

/// Finds a loop that does not terminate, or that exceeds the driver's iteration limit. Renders an instrumented copy
/// of each draw call whose loops could exceed the limit: at 32 pixels, and then, unless `job` is a preview frame,
/// at up to 2,048. `cacheOwner` retains the surfaces of the check.
RenderResult<std::optional<DrawError>> findLoopLimitViolation(Engine& engine, const RenderJob& job,
                                                              const FramePlan& plan,
                                                              const CacheOwnerRef& cacheOwner,
                                                              const WaitOptions& waitOptions);

/// Finds the loop that caused `error`, a ProcessError::LoopTruncated from rendering `plan`.
RenderResult<DrawError> locateTruncatedLoop(Engine& engine, const RenderJob& job, const FramePlan& plan,
                                            const CacheOwnerRef& cacheOwner, const RenderError& error,
                                            const WaitOptions& waitOptions);

} // namespace lampwork
