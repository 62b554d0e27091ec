#include "editors/probe/DiagramPainting.h"

#include "core/base/Translate.h"
#include "core/session/debugger/LiveProbe.h"
#include "editors/probe/OverlayLayout.h"
#include "editors/probe/OverlayPainting.h"

#include <QPainterPath>

namespace lampwork {
namespace {

using debugger::VectorRole;

QColor getRoleColor(VectorRole role)
{
    constexpr std::array<QRgb, 6> colors{0x6fb7ff, 0xffd24d, 0xf4f4f4, 0x6fe09a, 0xff8f6b, 0xe39bff};
    return colors[size_t(role)];
}

/// Projects a direction at `point` to a screen offset. A unit vector that is perpendicular to the view ray gets
/// `length` pixels.
class DirectionProjector {
public:
    DirectionProjector(const SceneState& scene, const glm::vec3& point, double length)
        : m_toView(scene.computeMatrix(CoordinateSpace::World, CoordinateSpace::View)),
          m_point(scene.transformPoint(point, CoordinateSpace::World, CoordinateSpace::View)), m_length(length)
    {
    }

    QPointF operator()(const glm::vec3& direction) const
    {
        const glm::dvec3 viewDirection = m_toView * glm::dvec3(direction);
        const glm::dvec3 projected =
            m_point.z < 0 ? viewDirection - m_point * (viewDirection.z / m_point.z) : viewDirection;
        return QPointF(projected.x, -projected.y) * m_length;
    }

private:
    glm::dmat3 m_toView;
    glm::dvec3 m_point;
    double m_length;
};

double computeOffsetLength(QPointF offset)
{
    return std::hypot(offset.x(), offset.y());
}

/// Returns the maximum length at which all `vectors` from `origin` end within `bounds`, but at least `minLength`.
double computeArrowLength(const QRectF& bounds, QPointF origin, std::span<const debugger::LightingVector> vectors,
                          const DirectionProjector& unitProjector)
{
    constexpr double minLength = 40;
    double length = std::clamp(std::min(bounds.width(), bounds.height()) * 0.34, 50.0, 170.0);
    const auto isTipInBounds = [&](const debugger::LightingVector& vector) {
        return bounds.contains(origin + unitProjector(vector.direction) * length);
    };
    while (length > minLength && !std::ranges::all_of(vectors, isTipInBounds))
        length -= 1;
    return length;
}

void paintArrow(QPainter& painter, QPointF start, QPointF offset, const QColor& color)
{
    const QPointF headOffset = offset / computeOffsetLength(offset) * -8;
    const QPointF headSideOffset(headOffset.y() * 0.42, -headOffset.x() * 0.42);
    QPainterPath path(start);
    path.lineTo(start + offset);
    path.moveTo(start + offset + headOffset + headSideOffset);
    path.lineTo(start + offset);
    path.lineTo(start + offset + headOffset - headSideOffset);
    paintOutlinedPath(painter, path, color, 2);
}

/// Paints `name` next to `anchor`, shifted along `direction` until it overlaps none of `occupiedRects`.
void paintVectorLabel(QPainter& painter, QPointF anchor, QPointF direction, const QString& name,
                      const QColor& color, std::vector<QRectF>& occupiedRects)
{
    QRectF rect(QPointF(), QFontMetricsF(painter.font()).size(0, name) + QSizeF(8, 0));
    rect.moveCenter(anchor +
                    QPointF(direction.x() * (rect.width() / 2 + 4), direction.y() * (rect.height() / 2 + 4)));
    while (std::ranges::any_of(occupiedRects,
                               [&](const QRectF& occupiedRect) { return occupiedRect.intersects(rect); }))
        rect.translate(direction * 4);
    paintOverlayBackground(painter, occupiedRects.emplace_back(rect));
    painter.setPen(color);
    painter.drawText(rect, Qt::AlignCenter, name);
}

/// Returns the bounding rectangle of the arrows and their labels.
QRectF paintArrows(QPainter& painter, QPointF origin, std::span<const debugger::LightingVector> vectors,
                   const DirectionProjector& projector)
{
    constexpr int arcSegmentCount = 16;
    float radius = 0.3F;
    for (const debugger::VectorAngle& angle : computeVectorAngles(vectors)) {
        const debugger::LightingVector& from =
            *std::ranges::find(vectors, angle.fromName, &debugger::LightingVector::name);
        const debugger::LightingVector& to =
            *std::ranges::find(vectors, angle.toName, &debugger::LightingVector::name);
        if (to.role == VectorRole::View || angle.degrees > 179)
            continue;
        QPainterPath arc(origin + projector(from.direction * radius));
        for (int step = 1; step <= arcSegmentCount; ++step)
            arc.lineTo(origin + projector(glm::normalize(glm::mix(from.direction, to.direction,
                                                                  float(step) / arcSegmentCount)) *
                                          radius));
        paintOutlinedPath(painter, arc, getRoleColor(to.role), 1);
        radius = std::min(radius + 0.14F, 0.9F);
    }
    // A vector along the view axis has no screen length, so it gets the "out of the page" symbol instead.
    const auto isAlongViewAxis = [](QPointF offset) { return computeOffsetLength(offset) < 9; };
    for (const debugger::LightingVector& vector : vectors)
        if (const QPointF offset = projector(vector.direction); !isAlongViewAxis(offset))
            paintArrow(painter, origin, offset, getRoleColor(vector.role));
    QPointF freeDirection(0.01, 0.01);
    for (const debugger::LightingVector& vector : vectors)
        freeDirection -= projector(vector.direction);
    std::vector<QRectF> occupiedRects;
    for (const debugger::LightingVector& vector : vectors) {
        const QPointF offset = projector(vector.direction);
        const QPointF tip =
            isAlongViewAxis(offset) ? freeDirection / computeOffsetLength(freeDirection) * 9 : offset;
        paintVectorLabel(painter, origin + tip, tip / computeOffsetLength(tip),
                         isAlongViewAxis(offset) ? vector.name + " ⊙" : vector.name, getRoleColor(vector.role),
                         occupiedRects);
    }
    return std::ranges::fold_left(occupiedRects, QRectF(origin, QSizeF(1, 1)), std::bit_or());
}

/// Paints a polar plot in which the surface is the baseline and the normal points up.
void paintResponseCurve(QPainter& painter, const QRectF& rect, const debugger::LightResponseCurve& response)
{
    const double lineHeight = painter.fontMetrics().height();
    const double radius = std::min(rect.width() / 2 - lineHeight * 0.7, rect.height() - lineHeight);
    const QPointF origin(rect.center().x(), rect.bottom());
    const auto getDirection = [](double degrees) {
        return QPointF(std::sin(glm::radians(degrees)), -std::cos(glm::radians(degrees)));
    };
    const auto computeLuminance = [](const glm::vec3& color) {
        const double luminance = glm::dot(color, {0.2126F, 0.7152F, 0.0722F});
        return std::isfinite(luminance) ? std::max(luminance, 0.0) : 0;
    };
    const double maxLuminance = computeLuminance(*std::ranges::max_element(response.colors, {}, computeLuminance));
    const double scale = radius / std::max(maxLuminance, 1e-6);

    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(255, 255, 255, 50), 1));
    for (const double ringRadius : {radius, radius / 2})
        painter.drawArc(QRectF(origin - QPointF(ringRadius, ringRadius), QSizeF(2 * ringRadius, 2 * ringRadius)), 0,
                        180 * 16);
    painter.drawLine(origin - QPointF(radius, 0), origin + QPointF(radius, 0));
    QPolygonF lobe{origin};
    for (size_t i = 0; i < response.colors.size(); ++i)
        lobe << origin + getDirection(response.getSampleDegrees(i)) * computeLuminance(response.colors[i]) * scale;
    painter.setPen(QPen(QColor(232, 163, 61), 1.4));
    painter.setBrush(QColor(232, 163, 61, 70));
    painter.drawPolygon(lobe);

    std::vector<double> labeledAngles;
    for (const auto& [name, role, degrees] : {std::tuple("N", VectorRole::Normal, 0.0),
                                              {"V", VectorRole::View, response.viewDegrees},
                                              {"L", VectorRole::Light, response.lightDegrees}}) {
        if (std::abs(degrees) > 90)
            continue;
        painter.setPen(QPen(getRoleColor(role), 1, Qt::DotLine));
        painter.drawLine(origin, origin + getDirection(degrees) * radius);
        QRectF label(0, 0, lineHeight, lineHeight);
        label.moveCenter(origin + getDirection(degrees) * (radius + lineHeight * 0.5));
        if (std::ranges::none_of(labeledAngles, [labelDegrees = degrees](double otherDegrees) {
                return std::abs(otherDegrees - labelDegrees) < 8;
            }))
            painter.drawText(label, Qt::AlignCenter, name);
        labeledAngles.push_back(degrees);
    }
}

void paintAnglePanel(QPainter& painter, OverlayLayout& layout, const ProbeSnapshot& snapshot)
{
    const QRectF& area = layout.area();
    const std::vector<debugger::VectorAngle> angles = computeVectorAngles(snapshot.vectors);
    const QFontMetricsF metrics(painter.font());
    const double lineHeight = metrics.height();
    const double width = lineHeight * 10.5;
    const double plotHeight =
        snapshot.lightResponse && area.height() > lineHeight * 15 ? width / 2 + lineHeight * 1.5 : 0;
    const double height = plotHeight + lineHeight * double(angles.size() + !snapshot.vectors.empty());
    if (height == 0 || area.width() < 1.8 * width)
        return;
    const QRectF panelRect = layout.allocate({width + 12, height + 8}, Qt::AlignBottom | Qt::AlignLeft);
    paintOverlayBackground(painter, panelRect);
    QRectF row(panelRect.left() + 6, panelRect.top() + 4 + plotHeight, width, lineHeight);
    if (snapshot.lightResponse && plotHeight > 0) {
        paintResponseCurve(painter, {row.left(), panelRect.top() + 4, width, plotHeight - lineHeight - 3},
                           *snapshot.lightResponse);
        painter.setPen(QColor(overlaySecondaryTextColor));
        painter.drawText(row.translated(0, -lineHeight - 2), Qt::AlignHCenter, Tr::tr("by light angle"));
    }
    for (const debugger::VectorAngle& angle : angles) {
        painter.setPen(
            getRoleColor(std::ranges::find(snapshot.vectors, angle.toName, &debugger::LightingVector::name)->role));
        painter.drawText(row, Qt::AlignLeft,
                         metrics.elidedText(angle.fromName + "∠" + angle.toName, Qt::ElideMiddle, width * 0.3));
        painter.setPen(QColor(overlayTextColor));
        painter.drawText(row.adjusted(0, 0, -width * 0.45, 0), Qt::AlignRight,
                         QString::number(angle.degrees, 'f', 1) + "°");
        painter.drawText(row, Qt::AlignRight,
                         "cos " + QString::number(std::cos(glm::radians(angle.degrees)), 'f', 2));
        row.translate(0, lineHeight);
    }
    painter.setPen(QColor(overlaySecondaryTextColor));
    if (!snapshot.vectors.empty())
        painter.drawText(row, Qt::AlignHCenter,
                         Tr::tr("from %1").arg(getSpaceTitle(snapshot.vectors.front().space)));
}

} // namespace

void paintProbeMarker(QPainter& painter, const QPointF& origin, bool isVertex)
{
    QPainterPath path;
    if (isVertex) {
        path.addPolygon(QPolygonF({{0, -7}, {7, 0}, {0, 7}, {-7, 0}, {0, -7}}).translated(origin));
    } else {
        path.addEllipse(origin, 5.5, 5.5);
    }
    paintOutlinedPath(painter, path, Qt::white, 1.5);
}

void paintLightingDiagram(QPainter& painter, OverlayLayout& layout, const QPointF& origin,
                          const ProbeSnapshot& snapshot)
{
    if (!snapshot.probeResult || !snapshot.probeResult->hasPoint())
        return;
    QFont font = painter.font();
    font.setPointSizeF(font.pointSizeF() * 0.9);
    painter.setFont(font);
    const glm::vec3& point = snapshot.probeResult->point.position;
    const QRectF arrowBounds = layout.area() - QMarginsF(18, 16, 18, 16);
    const double length = computeArrowLength(arrowBounds, origin, snapshot.vectors, {snapshot.scene, point, 1});
    layout.reserve(paintArrows(painter, origin, snapshot.vectors, {snapshot.scene, point, length}));
    paintAnglePanel(painter, layout, snapshot);
}

} // namespace lampwork
