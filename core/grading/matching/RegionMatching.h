#pragma once

#include "core/grading/evaluation/Submission.h"

namespace lampwork {

/// Whether `submittedFile` has the markers of every region of `referenceFile`.
bool hasAllMarkers(const ShaderFile& referenceFile, const ShaderFile& submittedFile);

/// Returns `submittedFile` with the regions of `referenceFile` whose markers it lacks. A top-level region is
/// matched by the names that it declares. One in a function is matched by that function's name, then by the
/// unchanged statements around it, and then by the variables that it assigns.
///
/// Only ShaderFile::markedText and ShaderFile::inseparableTasks change. A region that cannot be found stays absent,
/// and one whose statements are not consecutive becomes several with the same TaskRegion::regionIndex.
ShaderFile matchRegions(const ShaderFile& referenceFile, ShaderFile submittedFile);

/// The code of every part of the region in `markedText` that corresponds to `referenceRegion`.
CodeLines collectRegionCode(const TaskSource& markedText, const TaskRegion& referenceRegion);

} // namespace lampwork
