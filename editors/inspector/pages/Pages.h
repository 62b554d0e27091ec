#pragma once

// Functions that create the row descriptions of the inspector's pages.

#include "core/session/inspector/AssetSelector.h"
#include "editors/inspector/rows/Row.h"

namespace lampwork {

Rows createUniformsPage(InspectorModel& inspectorModel, AssetSelector& assetSelector, bool isPresenting);
Rows createTessellationPage(InspectorModel& inspectorModel);
Rows createBonesPage(InspectorModel& inspectorModel);
Rows createScenePage(InspectorModel& inspectorModel, AssetSelector& assetSelector);

/// `uniform` must not be a sampler.
Row createUniformRow(InspectorModel& inspectorModel, const glsl::Uniform& uniform);
Row createSamplerRow(InspectorModel& inspectorModel, AssetSelector& assetSelector, const glsl::Uniform& uniform);
/// Creates a row for each subroutine uniform, or for each of its elements.
Rows createSubroutineRows(InspectorModel& inspectorModel);
Rows createMeshRows(InspectorModel& inspectorModel, AssetSelector& assetSelector);
/// Returns the row labels from the root to `jointIndex` on the Bones page.
QStringList getJointPath(const Skeleton& skeleton, int jointIndex);

} // namespace lampwork
