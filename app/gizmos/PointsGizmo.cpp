#include "app/gizmos/PointsGizmo.h"

#include "core/base/Translate.h"

namespace lampwork {
namespace {

/// More handles would obscure the image.
constexpr int maxVisiblePointCount = 4000;
constexpr int maxLabeledPointCount = 32;

} // namespace

const PointsMesh* PointsGizmo::findPointsMesh() const
{
    return std::get_if<PointsMesh>(&inspectorModel().getModel().mesh.source);
}

bool PointsGizmo::isApplicable() const
{
    return isEnabled() && findPointsMesh() && std::ssize(findPointsMesh()->points) <= maxVisiblePointCount &&
           getPlannedDraw().mesh;
}

std::optional<QPointF> PointsGizmo::projectToScreen(int pointIndex, const ViewGeometry& view) const
{
    const glm::vec3 position = findPointsMesh()->points[pointIndex];
    return view.projectToScreen(
        getPlannedDraw().scene.transformPoint(position, CoordinateSpace::Model, CoordinateSpace::World));
}

std::optional<int> PointsGizmo::findHandle(QPointF point, const ViewGeometry& view) const
{
    std::optional<int> nearest;
    double minDistance = handlePickRadius;
    for (int i = 0; i < std::ssize(findPointsMesh()->points); ++i) {
        if (const auto screenPosition = projectToScreen(i, view);
            screenPosition && QLineF(point, *screenPosition).length() < minDistance) {
            minDistance = QLineF(point, *screenPosition).length();
            nearest = i;
        }
    }
    return nearest;
}

Gizmo::DragCallback PointsGizmo::beginDrag(int handle, QPointF /*point*/, const ViewGeometry& view)
{
    // Fix the camera's target and distance: automatic framing would move the camera during the drag.
    ViewState fixedView = inspectorModel().document().project().view;
    fixedView.camera.target = view.scene->cameraTarget;
    fixedView.camera.distance = view.scene->cameraDistance;
    inspectorModel().document().setView(fixedView);

    const glm::mat4 toWorld = getPlannedDraw().scene.model;
    return [this, handle, &view, toWorld, initialMesh = inspectorModel().getModel().mesh,
            from = projectToScreen(handle, view).value_or(QPointF())](QPointF delta, Qt::KeyboardModifiers) {
        MeshConfig newMesh = initialMesh;
        std::vector<glm::vec4>& points = std::get<PointsMesh>(newMesh.source).points;
        const glm::vec4 oldPoint = points[handle];
        const glm::vec3 worldPosition =
            view.unprojectToPlane(toWorld * glm::vec4(glm::vec3(oldPoint), 1), from + delta);
        const glm::vec4 newPoint(glm::vec3(glm::inverse(toWorld) * glm::vec4(worldPosition, 1)), oldPoint.w);
        // Adjacent patches duplicate a shared corner, so move every copy.
        std::ranges::replace(points, oldPoint, newPoint);
        if (std::isfinite(newPoint.x + newPoint.y + newPoint.z))
            modifyPreset(Tr::tr("Move control point"),
                         [&](Preset& preset) { preset.setMesh(inspectorModel().getDrawIndex(), newMesh); });
    };
}

void PointsGizmo::paintCage(QPainter& painter, const ViewGeometry& view) const
{
    const DrawConfig& draw = inspectorModel().document().getSelectedDraw();
    const int patchSize = draw.isStageEnabled(Stage::TessEvaluation) ? std::max(draw.patch.vertexCount, 1) : 3;
    const int gridSize = qRound(std::sqrt(patchSize));
    const bool isGrid = gridSize > 2 && gridSize * gridSize == patchSize;
    const auto paintEdge = [&](int fromIndex, int toIndex) {
        const auto from = projectToScreen(fromIndex, view);
        if (const auto to = projectToScreen(toIndex, view); from && to)
            painter.drawLine(*from, *to);
    };
    painter.setPen(QPen(QColor(255, 255, 255, 110), 1));
    for (int firstIndex = 0; patchSize <= std::ssize(findPointsMesh()->points) - firstIndex;
         firstIndex += patchSize) {
        for (int i = 0; i < patchSize; ++i) {
            if (isGrid ? i % gridSize + 1 < gridSize : i + 1 < patchSize)
                paintEdge(firstIndex + i, firstIndex + i + 1);
            if (isGrid && i + gridSize < patchSize)
                paintEdge(firstIndex + i, firstIndex + i + gridSize);
        }
        if (patchSize == 3)
            paintEdge(firstIndex + 2, firstIndex);
    }
}

void PointsGizmo::paintIndexLabel(QPainter& painter, int pointIndex, QPointF screenPosition) const
{
    // Coincident points share one label, which is painted for the lowest index.
    const std::vector<glm::vec4>& points = findPointsMesh()->points;
    QStringList indices;
    for (int i = 0; i < std::ssize(points); ++i)
        if (points[i] == points[pointIndex])
            indices.append(QString::number(i));
    if (indices.value(0) != QString::number(pointIndex))
        return;
    const QString text = indices.join(", ");
    paintLabel(painter,
               computeLabelRect(painter.fontMetrics(), text)
                   .adjusted(2, 1, -2, -1)
                   .translated(screenPosition + QPointF(4, 3)),
               text);
}

void PointsGizmo::paint(QPainter& painter, const ViewGeometry& view)
{
    const int pointCount = int(findPointsMesh()->points.size());
    paintCage(painter, view);
    // Reverse order: of coincident points, the lowest index is the highlighted one and must be on top.
    for (int i = pointCount; i-- > 0;) {
        const auto screenPosition = projectToScreen(i, view);
        if (!screenPosition)
            continue;
        paintHandle(painter, *screenPosition, isHighlighted(i) ? 6 : 4.5,
                    isHighlighted(i) ? QColor(Qt::white) : QColor(gizmoAccentColor));
        if (pointCount <= maxLabeledPointCount || isHighlighted(i))
            paintIndexLabel(painter, i, *screenPosition);
    }
}

} // namespace lampwork
