#pragma once

#include "core/engine/bindings/SceneState.h"

#include <QPointF>
#include <QSizeF>

class QImage;
class QMouseEvent;
class QPainter;

namespace lampwork {

class OverlayLayout;

struct Ray {
    glm::vec3 origin{0};
    glm::vec3 direction{0, 0, -1}; ///< Normalized.
};

/// Maps between widget coordinates, image pixels and world space.
struct ViewGeometry {
    QSizeF size;
    double pixelRatio = 1;
    /// Of the selected draw call, or of the main one if the viewpoint is a light. Null while nothing is rendered.
    const SceneState* scene = nullptr;
    OverlayLayout* overlayLayout = nullptr; ///< Set only for ViewportTool::reserveAreas() and paint().

    /// Returns the pixel of the full-size image at `point`. The origin is at the top left.
    glm::ivec2 mapToPixel(QPointF point) const;
    QPointF mapFromPixel(glm::ivec2 pixel) const;
    // The following functions require `scene`.
    /// Returns nullopt if `worldPosition` is behind the camera.
    std::optional<QPointF> projectToScreen(const glm::vec3& worldPosition) const;
    Ray computeRay(QPointF point) const;
    /// Intersects the ray through `point` with the plane that contains `anchor` and is parallel to the view plane.
    glm::vec3 unprojectToPlane(const glm::vec3& anchor, QPointF point) const;
};

/// Handles mouse input in the viewport or paints an overlay. Call Viewport::refresh() if the overlay changes
/// without a new frame.
class ViewportTool {
public:
    virtual ~ViewportTool() = default;

    /// Returns true to grab the mouse and receive the drag and release events. Otherwise a drag moves the camera.
    virtual bool handleMousePress(const QMouseEvent& /*event*/, const ViewGeometry& /*view*/) { return false; }
    virtual void handleMouseDrag(const QMouseEvent& /*event*/, const ViewGeometry& /*view*/) {}
    virtual void handleMouseRelease(const QMouseEvent& /*event*/, const ViewGeometry& /*view*/) {}
    /// Returns the cursor shape if the tool would accept a press at `point`.
    virtual std::optional<Qt::CursorShape> handleMouseHover(QPointF /*point*/, const ViewGeometry& /*view*/)
    {
        return {};
    }
    /// Called for an unaccepted press that is released without a drag. Returns true to stop propagation.
    virtual bool handleMouseClick(const QMouseEvent& /*event*/, const ViewGeometry& /*view*/) { return false; }

    /// May replace `image`, which is smaller than the viewport in a preview frame.
    virtual void processImage(QImage& /*image*/) {}
    /// True while processImage() displaces pixels, which invalidates the other tools' overlays and hit tests.
    virtual bool transformsImage() const { return false; }
    /// Painting requires a copy of the image, so return false if there is nothing to paint.
    virtual bool hasOverlay(const ViewGeometry& /*view*/) const { return false; }
    /// Called on every tool before any paints. Reserves in `view.overlayLayout` what no banner may cover.
    virtual void reserveAreas(const ViewGeometry& /*view*/) const {}
    virtual void paint(QPainter& /*painter*/, const ViewGeometry& /*view*/) {}
};

} // namespace lampwork
