#pragma once

#include "core/session/inspector/InspectorModel.h"
#include "editors/inspector/rows/Row.h"

namespace lampwork {

/// Creates the rows of the draw call list. `populateAddMenu` adds the actions of the Add button's menu.
Rows createDrawsPage(InspectorModel& inspectorModel, const std::function<void(QMenu&)>& populateAddMenu);
/// Creates the rows for the selected draw call's name, render target, viewpoint, state and shared resources.
Rows createDrawSettingsRows(InspectorModel& inspectorModel);
/// Creates the rows for the selected draw call's render targets.
Rows createTargetRows(InspectorModel& inspectorModel);
/// Creates the rows for the selected draw call's depth, cull and blend modes.
Rows createRenderStateRows(InspectorModel& inspectorModel);
/// Creates the rows for the rest of its DrawState.
Rows createAdvancedStateRows(InspectorModel& inspectorModel);
/// Creates a row for each buffer of the preset, and for each storage block that has none.
Rows createBufferRows(InspectorModel& inspectorModel);

} // namespace lampwork
