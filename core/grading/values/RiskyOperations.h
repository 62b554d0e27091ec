#pragma once

#include "core/grading/values/TaskScope.h"

namespace lampwork {

/// An operation that is undefined for some operands.
struct RiskyOperation {
    int drawIndex = 0;
    Stage stage = Stage::Fragment;
    Location location;
    /// It reads something that may be unwritten, so it depends on which writes happen rather than on their values.
    bool dependsOnControlFlow = false;
    /// A hash of the operation and of all the code that it depends on. If two programs share it, the operation is
    /// undefined in both or in neither.
    size_t fingerprint = 0;
};

/// The risky operations in the stages of `plan` that have code of `scope`.
std::vector<RiskyOperation> findRiskyOperations(const FramePlan& plan, const TaskScope& scope);

} // namespace lampwork
