#pragma once

#include "app/viewport/ViewportTool.h"
#include "core/session/inspector/InspectorModel.h"

#include <QColor>
#include <QPolygonF>

namespace lampwork {

class Viewport;

/// Viewport handles that edit the Document. Each drag is one undo step.
class Gizmo : public QObject, public ViewportTool {
public:
    /// `viewport` takes ownership of the gizmo.
    Gizmo(InspectorModel& inspectorModel, Viewport& viewport);

    void setEnabled(bool enabled);

    bool handleMousePress(const QMouseEvent& event, const ViewGeometry& view) final;
    void handleMouseDrag(const QMouseEvent& event, const ViewGeometry& view) final;
    void handleMouseRelease(const QMouseEvent& event, const ViewGeometry& view) final;
    std::optional<Qt::CursorShape> handleMouseHover(QPointF point, const ViewGeometry& view) final;
    bool hasOverlay(const ViewGeometry& view) const final;

protected:
    /// `delta` is the mouse position relative to the press position.
    using DragCallback = std::function<void(QPointF delta, Qt::KeyboardModifiers modifiers)>;

    /// Whether the scene contains an object for this gizmo to edit. The other virtual functions require it.
    virtual bool isApplicable() const = 0;
    virtual std::optional<int> findHandle(QPointF point, const ViewGeometry& view) const = 0;
    /// `view` remains valid and unchanged until the drag ends.
    virtual DragCallback beginDrag(int handle, QPointF point, const ViewGeometry& view) = 0;

    bool isEnabled() const { return m_isEnabled; }
    /// Whether `handle` is hovered or being dragged.
    bool isHighlighted(int handle) const { return m_highlightedHandle == handle; }
    InspectorModel& inspectorModel() const { return m_inspectorModel; }
    Viewport& viewport() const { return m_viewport; }
    /// Returns the selected draw call of the displayed frame.
    const PlannedDraw& getPlannedDraw() const { return *m_inspectorModel.preview().findSelectedDraw(); }
    void modifyPreset(const QString& undoText, const std::function<void(Preset&)>& modify) const;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setHighlightedHandle(std::optional<int> handle);
    void endDrag();

    InspectorModel& m_inspectorModel;
    Viewport& m_viewport;
    bool m_isEnabled = false;
    std::optional<int> m_highlightedHandle;
    DragCallback m_dragCallback;
    std::optional<ScopedUndoGroup> m_undoGroup;
    QPointF m_pressPosition;
    bool m_hasMoved = false;
    SceneState m_dragStartScene;
    ViewGeometry m_dragStartView;
};

/// Maximum distance from the mouse to a handle for a hit, in pixels.
inline constexpr double handlePickRadius = 9;
inline constexpr QRgb gizmoAccentColor = 0xffe8a33d;

/// Returns the active uniforms of `draw` that are bound to one of `semantics` and are not overridden.
std::vector<const glsl::Uniform*> findBoundUniforms(const PlannedDraw& draw,
                                                    std::initializer_list<UniformSemantic> semantics);
double computeDistanceToSegment(QPointF point, const QLineF& line);
/// Clamps `point` to the viewport rectangle inset by `margin`.
QPointF clampToViewport(QPointF point, const ViewGeometry& view, double margin);

// These functions paint a dark outline or background, for contrast on any image.
void paintStroke(QPainter& painter, const QPolygonF& line, const QColor& color, double width);
void paintHandle(QPainter& painter, QPointF center, double radius, const QColor& color);
/// Returns the rectangle of a label for `text`, with its top left corner at the origin.
QRectF computeLabelRect(const QFontMetrics& metrics, const QString& text);
void paintLabel(QPainter& painter, const QRectF& box, const QString& text, const QColor& color = Qt::white);

} // namespace lampwork
