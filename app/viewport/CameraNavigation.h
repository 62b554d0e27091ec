#pragma once

#include "app/viewport/ViewportTool.h"
#include "core/session/CameraMotion.h"

namespace lampwork {

// Each function returns the modified camera. `delta` is in logical pixels; `view.scene` must not be null.

Camera panCamera(Camera camera, QPointF delta, const ViewGeometry& view);
/// Fits the whole scene in the view and keeps the view direction.
Camera frameScene(const Camera& camera, const ViewGeometry& view);

} // namespace lampwork
