#include "app/gizmos/Gizmo.h"

#include "app/viewport/Viewport.h"

namespace lampwork {
namespace {

constexpr QRgb gizmoOutlineColor = 0xa014161a;

} // namespace

Gizmo::Gizmo(InspectorModel& inspectorModel, Viewport& viewport)
    : QObject(&viewport), m_inspectorModel(inspectorModel), m_viewport(viewport)
{
    viewport.addTool(*this);
    viewport.installEventFilter(this);
    connect(&inspectorModel.document(), &Document::projectReplaced, this, &Gizmo::endDrag);
}

void Gizmo::setEnabled(bool enabled)
{
    m_isEnabled = enabled;
    if (m_viewport.isVisible())
        m_viewport.refresh();
}

bool Gizmo::hasOverlay(const ViewGeometry& view) const
{
    const LivePreview& preview = m_inspectorModel.preview();
    return view.scene && preview.findSelectedDraw() && preview.displayedTarget().isEmpty() && isApplicable();
}

bool Gizmo::handleMousePress(const QMouseEvent& event, const ViewGeometry& view)
{
    if (event.button() != Qt::LeftButton || !hasOverlay(view))
        return false;
    const std::optional<int> handle = findHandle(event.position(), view);
    if (!handle)
        return false;
    m_dragStartScene = *view.scene;
    m_dragStartView = {view.size, view.pixelRatio, &m_dragStartScene};
    m_pressPosition = event.position();
    m_hasMoved = false;
    m_undoGroup.emplace(m_inspectorModel.document());
    m_dragCallback = beginDrag(*handle, m_pressPosition, m_dragStartView);
    setHighlightedHandle(handle);
    return true;
}

void Gizmo::handleMouseDrag(const QMouseEvent& event, const ViewGeometry& /*view*/)
{
    const QPointF delta = event.position() - m_pressPosition;
    m_hasMoved = m_hasMoved || delta.manhattanLength() > 2;
    if (m_dragCallback && m_hasMoved)
        m_dragCallback(delta, event.modifiers());
}

void Gizmo::handleMouseRelease(const QMouseEvent& event, const ViewGeometry& view)
{
    endDrag();
    handleMouseHover(event.position(), view);
}

void Gizmo::endDrag()
{
    m_dragCallback = nullptr;
    m_undoGroup.reset();
}

std::optional<Qt::CursorShape> Gizmo::handleMouseHover(QPointF point, const ViewGeometry& view)
{
    setHighlightedHandle(hasOverlay(view) ? findHandle(point, view) : std::nullopt);
    return m_highlightedHandle ? std::optional(Qt::OpenHandCursor) : std::nullopt;
}

bool Gizmo::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Leave && !m_dragCallback)
        setHighlightedHandle(std::nullopt);
    return false;
}

void Gizmo::setHighlightedHandle(std::optional<int> handle)
{
    if (std::exchange(m_highlightedHandle, handle) != handle)
        m_viewport.refresh();
}

void Gizmo::modifyPreset(const QString& undoText, const std::function<void(Preset&)>& modify) const
{
    m_inspectorModel.document().changePreset(undoText, modify);
}

std::vector<const glsl::Uniform*> findBoundUniforms(const PlannedDraw& draw,
                                                    std::initializer_list<UniformSemantic> semantics)
{
    std::vector<const glsl::Uniform*> uniforms;
    if (!draw.call || !draw.activeBuild)
        return uniforms;
    for (const glsl::Uniform& uniform : draw.activeBuild->program.uniforms) {
        const UniformBinding* binding = findBinding(uniform, draw.overrides);
        if (binding && std::ranges::contains(semantics, binding->semantic) &&
            !draw.overrides.overrides.contains(uniform.name) && draw.activeBuild->usesUniform(uniform))
            uniforms.push_back(&uniform);
    }
    return uniforms;
}

double computeDistanceToSegment(QPointF point, const QLineF& line)
{
    const QPointF direction = line.p2() - line.p1();
    const double t = QPointF::dotProduct(point - line.p1(), direction) /
                     std::max(QPointF::dotProduct(direction, direction), 1e-9);
    return QLineF(point, line.pointAt(std::clamp(t, 0.0, 1.0))).length();
}

QPointF clampToViewport(QPointF point, const ViewGeometry& view, double margin)
{
    return {std::max(std::min(point.x(), view.size.width() - margin), margin),
            std::max(std::min(point.y(), view.size.height() - margin), margin)};
}

void paintStroke(QPainter& painter, const QPolygonF& line, const QColor& color, double width)
{
    QColor outlineColor = QColor::fromRgba(gizmoOutlineColor);
    outlineColor.setAlphaF(outlineColor.alphaF() * color.alphaF());
    for (const QPen& pen : {QPen(outlineColor, width + 2), QPen(color, width)}) {
        painter.setPen(pen);
        painter.drawPolyline(line);
    }
}

void paintHandle(QPainter& painter, QPointF center, double radius, const QColor& color)
{
    painter.setPen(QPen(QColor::fromRgba(gizmoOutlineColor), 1.5));
    painter.setBrush(color);
    painter.drawEllipse(center, radius, radius);
}

QRectF computeLabelRect(const QFontMetrics& metrics, const QString& text)
{
    return {QPointF(), QSizeF(metrics.size(0, text) + QSize(10, 2))};
}

void paintLabel(QPainter& painter, const QRectF& box, const QString& text, const QColor& color)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor::fromRgba(gizmoOutlineColor));
    painter.drawRoundedRect(box, 3, 3);
    painter.setPen(color);
    painter.drawText(box, Qt::AlignCenter, text);
}

} // namespace lampwork
