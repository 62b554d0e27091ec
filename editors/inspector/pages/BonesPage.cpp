#include "core/base/Translate.h"
#include "editors/inspector/pages/CommonRows.h"
#include "editors/inspector/pages/Pages.h"

#include <glm/gtc/type_ptr.hpp>

namespace lampwork {
namespace {

/// The skeleton's hierarchy, indexed for traversal from the roots.
struct JointTree {
    std::vector<int> roots;
    std::vector<std::vector<int>> children;
    std::vector<std::optional<int>> boneIndices;
    QString arrayName = "boneMatrix";
};

std::shared_ptr<const JointTree> buildJointTree(const InspectorModel& inspectorModel)
{
    const Skeleton& skeleton = inspectorModel.getSkeleton();
    const auto tree = std::make_shared<JointTree>();
    tree->children.resize(skeleton.joints.size());
    tree->boneIndices.resize(skeleton.joints.size());
    for (int i = 0; i < std::ssize(skeleton.joints); ++i)
        (skeleton.joints[i].parentIndex < 0 ? tree->roots : tree->children[skeleton.joints[i].parentIndex])
            .push_back(i);
    for (int i = int(skeleton.bones.size()); i-- > 0;)
        tree->boneIndices[skeleton.bones[i].jointIndex] = i;
    for (const glsl::Uniform& uniform : inspectorModel.build().program.uniforms)
        if (const UniformBinding* binding = findBinding(uniform, inspectorModel.overrides());
            binding && binding->semantic == UniformSemantic::Bones)
            tree->arrayName = uniform.name;
    return tree;
}

Accessor<JointPose> makeJointPoseAccessor(InspectorModel& inspectorModel, const QString& jointName)
{
    return {[&inspectorModel, jointName] {
                const auto& joints = inspectorModel.getModel().pose.joints;
                const auto found = joints.find(jointName);
                return found == joints.end() ? JointPose{} : found->second;
            },
            [&inspectorModel, jointName](const JointPose& pose) {
                inspectorModel.document().changePreset(Tr::tr("Pose %1").arg(jointName), [&](Preset& preset) {
                    auto& joints = preset.getModel(inspectorModel.getDrawIndex()).pose.joints;
                    joints[jointName] = pose;
                    if (pose == JointPose{})
                        joints.erase(jointName);
                });
            }};
}

Row createBoneMatrixRow(InspectorModel& inspectorModel, const Accessor<JointPose>& pose, int boneIndex,
                        const QString& label)
{
    const auto matrixOverride = makeMemberAccessor(pose, &JointPose::matrix);
    const auto matrix = makeFallbackAccessor<glm::mat4>(matrixOverride, [&inspectorModel, boneIndex] {
        const std::vector<glm::mat4>& boneMatrices = inspectorModel.scene().skeleton.boneMatrices;
        return boneIndex < std::ssize(boneMatrices) ? boneMatrices[boneIndex] : glm::mat4(1);
    });
    const Accessor<NumberList> numbers{
        [matrix] {
            const glm::mat4x3 affineMatrix = matrix.get();
            return NumberList(glm::value_ptr(affineMatrix), glm::value_ptr(affineMatrix) + 12);
        },
        [matrix](const NumberList& columns) { matrix.set(glm::mat4(glm::make_mat4x3(columns.data()))); }};
    return addResetAction<std::optional<glm::mat4>>(
        {.label = label,
         .tooltip = Tr::tr(
             "Transforms the bind pose to the current pose. Entering a matrix overrides it for this bone only."),
         .getStatus =
             [matrixOverride] {
                 return RowStatus{matrixOverride.get() ? Tr::tr("overridden") : Tr::tr("computed from the pose")};
             },
         .createChildren = [numbers,
                            label] { return createMatrixRows(numbers, 3, 4, label, [] { return false; }); },
         .isExpanded = true},
        matrixOverride, [] { return std::nullopt; });
}

Rows createJointRows(InspectorModel& inspectorModel, const std::shared_ptr<const JointTree>& tree,
                     const std::vector<int>& jointIndices)
{
    Rows rows;
    for (const int jointIndex : jointIndices) {
        const QString name = inspectorModel.getSkeleton().joints[jointIndex].name;
        const std::optional<int> boneIndex = tree->boneIndices[jointIndex];
        const Accessor<JointPose> pose = makeJointPoseAccessor(inspectorModel, name);
        Row row = addResetAction<JointPose>(
            {.label = name,
             .kind = RowKind::TreeItem,
             .layoutHash = qHashMulti(0, jointIndex, boneIndex.value_or(-1)),
             .getStatus =
                 [&inspectorModel, jointIndex, boneIndex] {
                     return RowStatus{
                         .note = boneIndex ? QString("[%1]").arg(*boneIndex) : QString(),
                         .explanation =
                             boneIndex
                                 ? QString()
                                 : Tr::tr("This node is a parent of other bones, and has no skinning matrix."),
                         .isDimmed = !boneIndex,
                         .isSelected = inspectorModel.getSelectedJoint() == jointIndex};
                 },
             .onSelected =
                 [&inspectorModel, jointIndex] {
                     inspectorModel.selectJoint(inspectorModel.getSelectedJoint() == jointIndex
                                                    ? std::nullopt
                                                    : std::optional(jointIndex));
                 },
             .isExpanded = true},
            pose, [] { return JointPose{}; });
        if (!tree->children[jointIndex].empty())
            row.createChildren = [&inspectorModel, tree, jointIndex] {
                return createJointRows(inspectorModel, tree, tree->children[jointIndex]);
            };
        row.createDetails = [&inspectorModel, tree, jointIndex, boneIndex, pose] {
            if (inspectorModel.getSelectedJoint() != jointIndex)
                return Rows{};
            Rows details = createTransformRows(makeMemberAccessor(pose, &JointPose::offset),
                                               computeLengthScale(inspectorModel), Tr::tr("Bone"));
            if (boneIndex)
                details.push_back(createBoneMatrixRow(inspectorModel, pose, *boneIndex,
                                                      QString("%1[%2]").arg(tree->arrayName).arg(*boneIndex)));
            return details;
        };
        rows.push_back(std::move(row));
    }
    return rows;
}

} // namespace

Rows createBonesPage(InspectorModel& inspectorModel)
{
    const auto tree = buildJointTree(inspectorModel);
    Rows rows = createJointRows(inspectorModel, tree, tree->roots);
    const auto isBoneArray = [&](const glsl::Uniform& uniform) { return uniform.name == tree->arrayName; };
    if (std::ranges::none_of(inspectorModel.build().program.uniforms, isBoneArray))
        rows.insert(rows.begin(),
                    createMessageRow(Tr::tr("This shader has no boneMatrix[], so the pose has no effect.")));
    return rows;
}

QStringList getJointPath(const Skeleton& skeleton, int jointIndex)
{
    QStringList path;
    for (; jointIndex >= 0; jointIndex = skeleton.joints[jointIndex].parentIndex)
        path.prepend(skeleton.joints[jointIndex].name);
    return path;
}

} // namespace lampwork
