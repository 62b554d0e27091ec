#include "app/gizmos/MeshOverlays.h"

#include "app/gizmos/Gizmo.h"
#include "core/debugger/visualization/OutputVectorOverlay.h"

#include <QResource>

#include <glm/gtc/type_ptr.hpp>

namespace lampwork {
namespace {

/// A mesh with more vertices gets markers on only a subset of them.
constexpr size_t maxMarkerCount = 20'000;

QByteArray loadOverlayShader(const char* file, const QByteArray& definitions = {})
{
    return "#version 330 core\n" + definitions +
           QResource(QString(":/resources/overlays/") + file).uncompressedData();
}

/// Creates a draw call with the skinning vertex shader that all overlays share.
DrawCall createSkinnedCall(const PlannedDraw& draw, const NumberList& selectedBones)
{
    const MeshAsset& asset = *draw.mesh;
    const glm::dmat4 toClip = draw.scene.computeMatrix(CoordinateSpace::Model, CoordinateSpace::Clip);
    const glm::vec3 cameraPosition =
        draw.scene.transformPoint({0, 0, 0}, CoordinateSpace::View, CoordinateSpace::Model);
    DrawCall call{.uniforms = {{"modelToClip", NumberList(glm::value_ptr(toClip), glm::value_ptr(toClip) + 16)},
                               {"viewPos", toNumbers(cameraPosition)}},
                  .state = {DepthMode::ReadOnly, CullMode::None, BlendMode::Alpha}};
    for (const auto& [name, semantic] :
         {std::pair("position", AttributeSemantic::Position), std::pair("normal", AttributeSemantic::Normal),
          std::pair("tangentDet", AttributeSemantic::Tangent), std::pair("bones", AttributeSemantic::Bones),
          std::pair("weight", AttributeSemantic::Weights)})
        call.attributes.push_back(asset.getAttributeData(name, semantic));

    size_t boneCount = 0;
    if (const auto boneUniforms = findBoundUniforms(draw, {UniformSemantic::Bones});
        !boneUniforms.empty() && !asset.mesh().bones.empty()) {
        const NumberList boneComponents = resolveUniform(*boneUniforms[0], draw.overrides, draw.scene).numbers;
        const size_t rowCount = boneUniforms[0]->type.rows;
        boneCount = std::min<size_t>(boneUniforms[0]->arraySize, asset.mesh().skeleton.bones.size());
        NumberList& matrices = call.uniforms.emplace_back(UniformData{"boneMatrix"}).values;
        for (size_t i = 0; i < boneCount * 4 * rowCount; ++i)
            if (i % rowCount < 3)
                matrices.push_back(boneComponents[i]);
    }
    if (!selectedBones.empty())
        call.uniforms.push_back({"selectedBones", selectedBones});
    call.program[Stage::Vertex] =
        loadOverlayShader("skinning.vert", QString("#define BONE_COUNT %1\n#define SELECTED_BONE_COUNT %2\n")
                                               .arg(boneCount)
                                               .arg(selectedBones.size())
                                               .toUtf8());
    return call;
}

DrawCall createMarkerCall(const PlannedDraw& draw, const QByteArray& definitions)
{
    const size_t vertexCount = draw.mesh->mesh().positions.size();
    const double radius = draw.mesh->boundingSphere().radius;
    DrawCall call = createSkinnedCall(draw, {});
    call.program[Stage::Geometry] = loadOverlayShader("markers.geom", definitions);
    call.program[Stage::Fragment] = loadOverlayShader("markers.frag");
    call.assembly.topology = Topology::Points;
    call.assembly.usesPointSize = true;
    call.batches = {{0, quint32(vertexCount)}};
    call.uniforms.push_back({"lineLength", {radius * std::clamp(3 / std::sqrt(double(vertexCount)), 0.04, 0.2)}});
    call.uniforms.push_back({"stride", {std::ceil(double(vertexCount) / maxMarkerCount)}});
    return call;
}

std::optional<DrawCall> createWeightsCall(const PlannedDraw& draw, const QString& jointName)
{
    const Mesh& mesh = draw.mesh->mesh();
    NumberList bones;
    for (size_t i = 0; i < mesh.skeleton.bones.size(); ++i)
        if (mesh.skeleton.joints[mesh.skeleton.bones[i].jointIndex].name == jointName)
            bones.push_back(double(i));
    if (bones.empty())
        return std::nullopt;
    DrawCall call = createSkinnedCall(draw, bones);
    call.program[Stage::Fragment] = loadOverlayShader("weights.frag");
    call.indices = draw.mesh->getIndexBuffer(false);
    call.batches = {{0, quint32(mesh.indices.size())}};
    return call;
}

} // namespace

PlanModifier MeshOverlays::createPlanModifier() const
{
    if (!showsNormals && !showsTangents && !showsPatchVertices && weightsJointName.isEmpty())
        return {};
    const auto outputOverlay =
        std::make_shared<debugger::OutputVectorOverlay>(debugger::OutputVectorOptions{showsNormals, showsTangents});
    return [*this, outputOverlay](Engine& engine, const RenderJob& job, FramePlan& plan,
                                  const WaitOptions& waitOptions) {
        // A shadow map draw call has no color output, so use the draw call that owns its model.
        const Preset& preset = job.project.preset;
        const int index = preset.draws[job.selectedDrawIndex].viewpoint == Viewpoint::Camera
                              ? job.selectedDrawIndex
                              : preset.getModelOwnerIndex(job.selectedDrawIndex);
        PlannedDraw& draw = plan.draws[index];
        if (!draw.call || !draw.mesh || !draw.acceptsOverlays())
            return;
        if (const auto weights =
                weightsJointName.isEmpty() ? std::nullopt : createWeightsCall(draw, weightsJointName))
            draw.overlays.push_back(*weights);
        if ((showsNormals || showsTangents) && followsShader)
            outputOverlay->addToPlan(engine, job, plan, index, waitOptions);
        else if (showsNormals || showsTangents)
            draw.overlays.push_back(createMarkerCall(draw, QByteArray(showsNormals ? "#define NORMALS\n" : "") +
                                                               (showsTangents ? "#define TANGENTS\n" : "")));
        if (showsPatchVertices && draw.call->assembly.topology == Topology::Patches &&
            !std::holds_alternative<PointsMesh>(preset.getModel(index).mesh.source)) {
            // No depth test: a convex tessellated surface would occlude its control points.
            DrawCall& pointsCall = draw.overlays.emplace_back(createMarkerCall(draw, "#define POINTS\n"));
            pointsCall.state.depthMode = DepthMode::Off;
        }
    };
}

} // namespace lampwork
