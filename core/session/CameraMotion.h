#pragma once

#include "core/engine/bindings/SceneState.h"

#include <QPointF>

namespace lampwork {

// Each function returns the modified camera.

/// `delta` is in logical pixels.
Camera orbitCamera(Camera camera, QPointF delta);
/// Positive `steps` move the camera toward its target.
Camera zoomCamera(Camera camera, double steps, const SceneState& scene);

} // namespace lampwork
