#include "app/gizmos/BoneGizmo.h"

#include "core/base/Translate.h"

namespace lampwork {
namespace {

constexpr double boneRingRadius = 52;

/// Returns a kite-shaped polygon along `bone`, widest near its start point.
QPolygonF createBonePolygon(const QLineF& bone)
{
    const QLineF normal = bone.normalVector();
    const QPointF sideOffset = (normal.p2() - normal.p1()) * std::min(0.1, 5 / std::max(bone.length(), 1.0));
    return {bone.p1(), bone.pointAt(0.2) + sideOffset, bone.p2(), bone.pointAt(0.2) - sideOffset};
}

} // namespace

bool BoneGizmo::isApplicable() const
{
    return getPlannedDraw().mesh && !getPlannedDraw().mesh->mesh().skeleton.bones.empty() &&
           (isEnabled() || getSelectedJoint()) &&
           getPlannedDraw().scene.skeleton.jointToModel.size() ==
               getPlannedDraw().mesh->mesh().skeleton.joints.size();
}

std::optional<int> BoneGizmo::getSelectedJoint() const
{
    // The viewport may receive a new mesh before the inspector model does.
    return inspectorModel().mesh() == getPlannedDraw().mesh ? inspectorModel().getSelectedJoint() : std::nullopt;
}

std::vector<bool> BoneGizmo::computeJointVisibility() const
{
    const Skeleton& skeleton = getPlannedDraw().mesh->mesh().skeleton;
    std::vector<bool> isJointVisible(skeleton.joints.size());
    for (const Bone& bone : skeleton.bones)
        isJointVisible[bone.jointIndex] = true;
    for (size_t i = 0; i < isJointVisible.size(); ++i)
        if (const int parentIndex = skeleton.joints[i].parentIndex; parentIndex >= 0 && isJointVisible[parentIndex])
            isJointVisible[i] = true;
    return isJointVisible;
}

std::optional<QPointF> BoneGizmo::projectToScreen(int jointIndex, const ViewGeometry& view) const
{
    const SceneState& scene = getPlannedDraw().scene;
    return view.projectToScreen(scene.transformPoint(scene.skeleton.jointToModel[jointIndex][3],
                                                     CoordinateSpace::Model, CoordinateSpace::World));
}

std::optional<RotationHandles> BoneGizmo::createRotationHandles(const ViewGeometry& view) const
{
    const auto jointIndex = getSelectedJoint();
    if (!jointIndex)
        return std::nullopt;
    const glm::mat4 toWorld =
        glm::mat4(getPlannedDraw().scene.model) * getPlannedDraw().scene.skeleton.jointToModel[*jointIndex];
    return RotationHandles(view, toWorld[3], glm::mat3(toWorld), boneRingRadius);
}

std::optional<int> BoneGizmo::findHandle(QPointF point, const ViewGeometry& view) const
{
    const auto handles = createRotationHandles(view);
    return handles ? handles->findAxis(point) : std::nullopt;
}

Gizmo::DragCallback BoneGizmo::beginDrag(int handle, QPointF point, const ViewGeometry& view)
{
    const auto jointIndex = getSelectedJoint();
    const auto handles = createRotationHandles(view);
    if (!jointIndex || !handles)
        return {};
    // Pause the animation, so that the bone does not move during the drag.
    inspectorModel().preview().setPlaying(false);
    const QString name = inspectorModel().getSkeleton().joints[*jointIndex].name;
    const auto& joints = inspectorModel().getModel().pose.joints;
    const Transform initialOffset = joints.contains(name) ? joints.at(name).offset : Transform{};
    return [this, handle, point, name, initialOffset, initialHandles = *handles](QPointF delta,
                                                                                 Qt::KeyboardModifiers modifiers) {
        Transform newOffset = initialOffset;
        newOffset.rotation = glm::normalize(initialOffset.rotation *
                                            initialHandles.computeRotation(handle, point, delta, modifiers));
        modifyPreset(Tr::tr("Pose %1").arg(name), [&](Preset& preset) {
            preset.getModel(inspectorModel().getDrawIndex()).pose.joints[name] = {newOffset};
        });
    };
}

bool BoneGizmo::handleMouseClick(const QMouseEvent& event, const ViewGeometry& view)
{
    if (event.button() != Qt::LeftButton || !hasOverlay(view) || inspectorModel().mesh() != getPlannedDraw().mesh)
        return false;
    const std::vector<Joint>& joints = inspectorModel().getSkeleton().joints;
    const std::vector<bool> isJointVisible = computeJointVisibility();
    std::optional<int> pickedJoint;
    double minDistance = handlePickRadius;
    const auto updateNearestJoint = [&](int jointIndex, double distance) {
        if (distance < minDistance) {
            minDistance = distance;
            pickedJoint = jointIndex;
        }
    };
    for (int jointIndex = 0; jointIndex < std::ssize(joints); ++jointIndex) {
        const auto position = isJointVisible[jointIndex] ? projectToScreen(jointIndex, view) : std::nullopt;
        if (!position)
            continue;
        // The 4 px bias gives a joint priority over the bones that end at it.
        updateNearestJoint(jointIndex, QLineF(event.position(), *position).length() - 4);
        if (const int parentIndex = joints[jointIndex].parentIndex; parentIndex >= 0 && isJointVisible[parentIndex])
            if (const auto from = projectToScreen(parentIndex, view))
                updateNearestJoint(parentIndex, computeDistanceToSegment(event.position(), {*from, *position}));
    }
    const bool isHandled = pickedJoint || getSelectedJoint();
    inspectorModel().selectJoint(pickedJoint);
    return isHandled;
}

void BoneGizmo::paint(QPainter& painter, const ViewGeometry& view)
{
    const std::vector<Joint>& joints = getPlannedDraw().mesh->mesh().skeleton.joints;
    const std::vector<bool> isJointVisible = computeJointVisibility();
    const std::optional<int> selectedJoint = getSelectedJoint();
    const auto getJointColor = [&](int jointIndex) {
        return jointIndex == selectedJoint ? QColor(gizmoAccentColor) : QColor(225, 230, 240, 210);
    };
    std::vector<std::optional<QPointF>> screenPositions;
    screenPositions.reserve(joints.size());
    for (int jointIndex = 0; jointIndex < std::ssize(joints); ++jointIndex)
        screenPositions.push_back(isJointVisible[jointIndex] || jointIndex == selectedJoint
                                      ? projectToScreen(jointIndex, view)
                                      : std::nullopt);

    painter.setPen(QPen(QColor(20, 22, 26, 200), 1));
    for (int jointIndex = 0; jointIndex < std::ssize(joints); ++jointIndex) {
        const int parentIndex = joints[jointIndex].parentIndex;
        const std::optional<QPointF> from = parentIndex >= 0 ? screenPositions[parentIndex] : std::nullopt;
        if (const std::optional<QPointF> to = screenPositions[jointIndex]; from && to) {
            painter.setBrush(getJointColor(parentIndex));
            painter.drawPolygon(createBonePolygon({*from, *to}));
        }
    }
    for (int jointIndex = 0; jointIndex < std::ssize(joints); ++jointIndex) {
        if (const std::optional<QPointF> position = screenPositions[jointIndex]) {
            painter.setBrush(getJointColor(jointIndex));
            painter.drawEllipse(*position, 3, 3);
        }
    }
    if (const auto handles = createRotationHandles(view); handles && selectedJoint) {
        handles->paint(painter, [this](int axis) { return isHighlighted(axis); });
        QRectF box = computeLabelRect(painter.fontMetrics(), joints[*selectedJoint].name);
        box.moveCenter(screenPositions[*selectedJoint].value_or(QPointF(-1e4, 0)) +
                       QPointF(0, boneRingRadius + 16));
        paintLabel(painter, box, joints[*selectedJoint].name);
    }
}

} // namespace lampwork
