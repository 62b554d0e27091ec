#include "app/gizmos/LightGizmo.h"

#include "app/viewport/Viewport.h"
#include "core/base/Translate.h"
#include "core/session/inspector/NumberScale.h"
#include "editors/inspector/controls/ColorPopup.h"
#include "editors/probe/OverlayLayout.h"
#include "editors/probe/OverlayPainting.h"

#include <QPainterPath>

namespace lampwork {
namespace {

enum LightHandle { PositionHandle, RadiusLabel, RadiusRing };

constexpr double edgeMargin = 30;
constexpr double badgeRadius = 16;

/// Returns the light's screen position, or nullopt if it is off screen or within `edgeMargin` of the edge.
std::optional<QPointF> findVisibleLightPosition(const ViewGeometry& view)
{
    const auto position = view.projectToScreen(view.scene->lightPosition);
    return position && clampToViewport(*position, view, edgeMargin) == *position ? position : std::nullopt;
}

/// Returns the light's radius as a screen-space line from its center, measured parallel to the view plane.
std::optional<QLineF> projectLightRadius(const ViewGeometry& view)
{
    const SceneState& scene = *view.scene;
    const auto center = view.projectToScreen(scene.lightPosition);
    const auto rim = view.projectToScreen(scene.lightPosition + scene.transformDirection({scene.lightRadius, 0, 0},
                                                                                         CoordinateSpace::View,
                                                                                         CoordinateSpace::World));
    return center && rim ? std::optional(QLineF(*center, *rim)) : std::nullopt;
}

QString formatLightRadius(const ViewGeometry& view)
{
    return Tr::tr("radius %1").arg(formatNumber(formatNumber(view.scene->lightRadius, 3).toDouble()));
}

/// Paints a light bulb of `color` on a disk.
void paintLightBadge(QPainter& painter, QPointF center, const QColor& color, const QColor& outlineColor)
{
    painter.save();
    painter.translate(center);
    painter.setPen(QPen(outlineColor, 1));
    painter.setBrush(QColor(20, 22, 26, 215));
    painter.drawEllipse(QPointF(), badgeRadius, badgeRadius);
    QPainterPath glass(QPointF(2.5, 5));
    glass.arcTo(QRectF(-5.5, -7.5, 11, 11), -45, 270);
    glass.lineTo(-2.5, 5);
    painter.fillPath(glass, color);
    painter.setPen(QPen(QColor(190, 194, 204), 1.5, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(QList<QLineF>{{-2, 7, 2, 7}, {-1.2, 9.5, 1.2, 9.5}});
    painter.setPen(QPen(color, 1.3, Qt::SolidLine, Qt::RoundCap));
    for (int degrees = 0; degrees <= 180; degrees += 45)
        painter.drawLine(
            QLineF(QLineF::fromPolar(8, degrees).p2(), QLineF::fromPolar(10.5, degrees).p2()).translated(0, -2));
    painter.restore();
}

} // namespace

void LightGizmo::frameLight()
{
    const SceneState* scene = viewport().getViewGeometry().scene;
    if (!scene)
        return;
    Document& document = inspectorModel().document();
    Camera camera = document.project().view.camera;
    BoundingSphere sphere = scene->bounds.transformed;
    sphere.radius = std::max(sphere.radius, 1.1F * glm::distance(sphere.center, scene->lightPosition));
    camera.target = sphere.center;
    camera.distance = computeFramingDistance(sphere, camera);
    document.setView({camera, document.project().view.timeSeconds});
}

bool LightGizmo::isApplicable() const
{
    const auto usesLightPosition = [](const PlannedDraw& draw) {
        return !findBoundUniforms(draw,
                                  {UniformSemantic::LightPosition, UniformSemantic::LightPositionAndInverseRadius})
                    .empty();
    };
    const auto usesLightViewpoint = [](const DrawConfig& draw) {
        return !draw.isDisabled && draw.viewpoint == Viewpoint::PointLight;
    };
    return isEnabled() && (std::ranges::any_of(inspectorModel().preview().frameResult().draws, usesLightPosition) ||
                           std::ranges::any_of(inspectorModel().preset().draws, usesLightViewpoint));
}

QPointF LightGizmo::computeHandlePosition(const ViewGeometry& view)
{
    if (const auto position = findVisibleLightPosition(view))
        return *position;
    const glm::vec3 viewPosition =
        view.scene->transformPoint(view.scene->lightPosition, CoordinateSpace::World, CoordinateSpace::View);
    const QPointF direction =
        viewPosition.x == 0 && viewPosition.y == 0 ? QPointF(0, -1) : QPointF(viewPosition.x, -viewPosition.y);
    const QPointF halfSize(view.size.width() / 2, view.size.height() / 2);
    return halfSize + direction / std::max(std::abs(direction.x()) / (halfSize.x() - edgeMargin),
                                           std::abs(direction.y()) / (halfSize.y() - edgeMargin));
}

QRectF LightGizmo::computeRadiusLabelRect(const ViewGeometry& view) const
{
    const QPointF position = computeHandlePosition(view);
    QRectF box = computeLabelRect(viewport().fontMetrics(), formatLightRadius(view));
    const double offset = badgeRadius + 4 + box.width() / 2;
    box.moveCenter(position +
                   QPointF(position.x() + offset + box.width() / 2 < view.size.width() ? offset : -offset, 0));
    return box;
}

std::optional<int> LightGizmo::findHandle(QPointF point, const ViewGeometry& view) const
{
    if (QLineF(point, computeHandlePosition(view)).length() < badgeRadius)
        return PositionHandle;
    if (computeRadiusLabelRect(view).contains(point))
        return RadiusLabel;
    const auto radius = projectLightRadius(view);
    if (radius && std::abs(QLineF(point, radius->p1()).length() - radius->length()) < handlePickRadius / 2)
        return RadiusRing;
    return std::nullopt;
}

Gizmo::DragCallback LightGizmo::beginDrag(int handle, QPointF point, const ViewGeometry& view)
{
    const SceneState& scene = *view.scene;
    if (handle != PositionHandle)
        return [this, handle, point, &view, &scene](QPointF delta, Qt::KeyboardModifiers) {
            const QPointF center = projectLightRadius(view).value_or(QLineF()).p1();
            const double factor = handle == RadiusLabel
                                      ? std::pow(1.01, delta.x())
                                      : QLineF(center, point + delta).length() / QLineF(center, point).length();
            modifyPreset(Tr::tr("Set light radius"), [&](Preset& preset) {
                preset.lights.point.radius = float(scene.lightRadius * std::max(factor, 1e-3));
            });
        };

    // An off-screen light may be behind the camera, so clamp its depth to get a valid drag plane.
    glm::vec3 viewPosition =
        scene.transformPoint(scene.lightPosition, CoordinateSpace::World, CoordinateSpace::View);
    if (!findVisibleLightPosition(view))
        viewPosition.z = std::min(viewPosition.z, -0.4F * scene.cameraDistance);
    return [this, viewPosition, from = computeHandlePosition(view), &view,
            &scene](QPointF delta, Qt::KeyboardModifiers modifiers) {
        const bool isDepthDrag = modifiers.testFlag(Qt::ShiftModifier);
        const float depth = viewPosition.z * float(isDepthDrag ? std::pow(1.005, -delta.y()) : 1);
        const glm::vec3 position = view.unprojectToPlane(
            scene.transformPoint({0, 0, depth}, CoordinateSpace::View, CoordinateSpace::World),
            isDepthDrag ? from : from + delta);
        modifyPreset(Tr::tr("Move light"), [&](Preset& preset) { preset.lights.point.position = position; });
    };
}

void LightGizmo::reserveAreas(const ViewGeometry& view) const
{
    view.overlayLayout->reserve(QRectF(computeHandlePosition(view), QSizeF(0, 0)) + (QMarginsF() + badgeRadius));
    view.overlayLayout->reserve(computeRadiusLabelRect(view));
}

void LightGizmo::paint(QPainter& painter, const ViewGeometry& view)
{
    const QPointF center(view.size.width() / 2, view.size.height() / 2);
    if (const auto radius = projectLightRadius(view);
        radius &&
        std::abs(QLineF(center, radius->p1()).length() - radius->length()) < QLineF({}, center).length()) {
        // 1 px lines rasterize many times faster than wider ones.
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(isHighlighted(RadiusRing) ? QColor(Qt::white) : QColor(gizmoAccentColor), 1));
        painter.drawEllipse(radius->p1(), radius->length(), radius->length());
    }

    const QPointF position = computeHandlePosition(view);
    const QColor color = splitIntensity(view.scene->lights.point.color).first;
    const auto getPolarPoint = [&](double degrees, double length) {
        return position + QLineF::fromPolar(length, degrees).p2();
    };
    const QColor strokeColor = isHighlighted(PositionHandle) ? QColor(Qt::white) : QColor(gizmoAccentColor);
    if (!findVisibleLightPosition(view)) {
        const double outwardAngle = QLineF(center, position).angle();
        paintStroke(painter,
                    {getPolarPoint(outwardAngle - 16, badgeRadius + 4),
                     getPolarPoint(outwardAngle, badgeRadius + 9),
                     getPolarPoint(outwardAngle + 16, badgeRadius + 4)},
                    strokeColor, 2);
    }
    paintLightBadge(painter, position, color, strokeColor);
    paintLabel(painter, computeRadiusLabelRect(view), formatLightRadius(view),
               isHighlighted(RadiusLabel) ? QColor(Qt::white) : QColor(190, 194, 204));
    if (isHighlighted(PositionHandle) || isHighlighted(RadiusLabel)) {
        const QString hint = isHighlighted(PositionHandle)
                                 ? Tr::tr("Drag to move the light; hold Shift to move it in depth")
                                 : Tr::tr("Drag horizontally to change the light radius");
        paintBanner(painter, *view.overlayLayout, Qt::AlignBottom | Qt::AlignLeft, hint);
    }
}

} // namespace lampwork
