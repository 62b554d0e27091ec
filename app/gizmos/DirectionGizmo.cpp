#include "app/gizmos/DirectionGizmo.h"

#include "core/assets/mesh/VertexAttributes.h"
#include "core/base/Translate.h"
#include "editors/inspector/controls/ColorPopup.h"
#include "editors/probe/OverlayLayout.h"
#include "editors/probe/OverlayPainting.h"

namespace lampwork {
namespace {

double computeDialRadius(const ViewGeometry& view)
{
    return std::clamp(std::min(view.size.width(), view.size.height()) / 7, 36.0, 80.0);
}

QPointF computeDialCenter(const ViewGeometry& view)
{
    const double inset = computeDialRadius(view) + 10;
    return {view.size.width() - inset, view.size.height() - inset};
}

} // namespace

int DirectionGizmo::countUsedLights() const
{
    const Preset& preset = inspectorModel().preset();
    int count = std::ranges::any_of(preset.draws, [](const DrawConfig& draw) {
        return !draw.isDisabled && draw.viewpoint == Viewpoint::DirectionalLight;
    });
    for (const PlannedDraw& draw : inspectorModel().preview().frameResult().draws)
        for (const glsl::Uniform* uniform : findBoundUniforms(draw, {UniformSemantic::LightDirections}))
            count = std::max(count, uniform->getElementCount());
    return std::min(count, int(preset.lights.directional.size()));
}

bool DirectionGizmo::isApplicable() const
{
    return isEnabled() && countUsedLights() > 0;
}

QPointF DirectionGizmo::computeHandlePosition(int lightIndex, const ViewGeometry& view)
{
    const SceneState& scene = *view.scene;
    const glm::vec3 viewDirection =
        normalizeOr(scene.transformDirection(scene.lights.directional[lightIndex].direction, CoordinateSpace::World,
                                             CoordinateSpace::View),
                    {0, 0, 1});
    const glm::vec3 radialDirection = normalizeOr({viewDirection.x, -viewDirection.y, 0}, {0, -1, 0});
    const double radiusFraction = std::acos(std::clamp(viewDirection.z, -1.0F, 1.0F)) / glm::pi<double>();
    return computeDialCenter(view) +
           QPointF(radialDirection.x, radialDirection.y) * radiusFraction * computeDialRadius(view);
}

std::optional<int> DirectionGizmo::findHandle(QPointF point, const ViewGeometry& view) const
{
    for (int lightIndex = 0, count = countUsedLights(); lightIndex < count; ++lightIndex)
        if (QLineF(point, computeHandlePosition(lightIndex, view)).length() < handlePickRadius)
            return lightIndex;
    return std::nullopt;
}

Gizmo::DragCallback DirectionGizmo::beginDrag(int handle, QPointF /*point*/, const ViewGeometry& view)
{
    return [this, handle, &view](QPointF delta, Qt::KeyboardModifiers) {
        const QPointF dialPosition =
            (computeHandlePosition(handle, view) + delta - computeDialCenter(view)) / computeDialRadius(view);
        const glm::vec3 radialOffset(dialPosition.x(), -dialPosition.y(), 0);
        const float angle = std::min(glm::length(radialOffset), 0.99F) * glm::pi<float>();
        const glm::vec3 viewDirection =
            normalizeOr(radialOffset, {0, 1, 0}) * std::sin(angle) + glm::vec3(0, 0, std::cos(angle));
        modifyPreset(Tr::tr("Rotate light %1").arg(handle), [&](Preset& preset) {
            preset.lights.directional[handle].direction =
                view.scene->transformDirection(viewDirection, CoordinateSpace::View, CoordinateSpace::World);
        });
    };
}

void DirectionGizmo::reserveAreas(const ViewGeometry& view) const
{
    view.overlayLayout->reserve(QRectF(computeDialCenter(view), QSizeF(0, 0)) +
                                (QMarginsF() + computeDialRadius(view)));
}

void DirectionGizmo::paint(QPainter& painter, const ViewGeometry& view)
{
    const QPointF center = computeDialCenter(view);
    const double radius = computeDialRadius(view);
    painter.setPen(QPen(QColor(255, 255, 255, 60), 1));
    painter.setBrush(QColor(20, 22, 26, 130));
    painter.drawEllipse(center, radius, radius);
    painter.setBrush(QColor(255, 255, 255, 28));
    painter.drawEllipse(center, radius / 2, radius / 2);

    for (int lightIndex = countUsedLights(); lightIndex-- > 0;) {
        const QPointF position = computeHandlePosition(lightIndex, view);
        const glm::vec3 rgb = view.scene->lights.directional[lightIndex].color;
        const QColor color = splitIntensity(rgb / std::max({rgb.r, rgb.g, rgb.b, 1e-6F})).first;
        painter.setPen(QPen(color, 1));
        painter.drawLine(center, position);
        painter.setPen(QPen(color, 1.3, Qt::SolidLine, Qt::RoundCap));
        for (int degrees = 0; degrees < 360; degrees += 45)
            painter.drawLine(position + QLineF::fromPolar(10.5, degrees).p2(),
                             position + QLineF::fromPolar(13, degrees).p2());
        paintHandle(painter, position, isHighlighted(lightIndex) ? 9 : 8, color);
        painter.setPen(qGray(color.rgb()) > 110 ? Qt::black : Qt::white);
        painter.drawText(QRectF(position - QPointF(10, 10), QSizeF(20, 20)), Qt::AlignCenter,
                         QString::number(lightIndex));
        if (isHighlighted(lightIndex)) {
            const QString hint =
                Tr::tr("Direction to light %1. Outside the inner ring, the light is behind the model")
                    .arg(lightIndex);
            paintBanner(painter, *view.overlayLayout, Qt::AlignBottom | Qt::AlignRight, hint);
        }
    }
}

} // namespace lampwork
