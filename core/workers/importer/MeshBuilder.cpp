#include "core/workers/importer/MeshBuilder.h"

#include "core/assets/mesh/MissingAttributes.h"
#include "core/base/Limits.h"
#include "core/base/Translate.h"
#include "core/workers/importer/MorphTargets.h"
#include "core/workers/importer/SubmeshReader.h"

namespace lampwork {
namespace {

/// One MeshInstance in model space.
struct TransformedInstance {
    const MeshInstance* instance = nullptr;
    std::optional<SourceMesh> morphedSource; ///< Set if a default morph weight is not 0.
    glm::mat4 toModel{1};
    Mesh submesh;
    std::vector<quint32> sourceIndices; ///< See readSubmesh(); empty unless a clip animates a morph target.
};

class MeshBuilder {
public:
    MeshBuilder(ImportContext& context, SourceScene scene) : m_context(context), m_scene(std::move(scene)) {}

    Result<Mesh> build() &&
    {
        selectPrimitiveType();
        for (const MeshInstance& instance : m_scene.instances)
            m_primitiveCount += countPrimitives(instance);
        if (m_primitiveCount == 0)
            return makeImportFailure(Tr::tr("the file contains no triangles: it is corrupt, in another format, "
                                            "or has only points and lines"));
        if (m_primitiveCount > limits::maxMeshTriangles)
            return makeImportFailure((m_mesh.primitiveType == PrimitiveType::Triangles
                                          ? Tr::tr("the model has %1 triangles, over the limit of %2")
                                          : Tr::tr("the model has %1 points or lines, over the limit of %2"))
                                         .arg(m_primitiveCount)
                                         .arg(limits::maxMeshTriangles));

        SkeletonBuilder skeletonBuilder(m_scene);
        std::vector<TransformedInstance> transformedInstances;
        std::vector<glm::vec4> boundsCorners;
        for (const MeshInstance& instance : m_scene.instances) {
            TransformedInstance transformed = transformInstance(instance, skeletonBuilder);
            advanceProgress(instance);
            if (transformed.submesh.indices.empty())
                continue;
            const Bounds bounds = computeBounds(transformed.submesh.positions);
            boundsCorners.insert(boundsCorners.end(), {glm::vec4(bounds.min, 1), glm::vec4(bounds.max, 1)});
            transformedInstances.push_back(std::move(transformed));
        }
        if (boundsCorners.empty())
            return makeImportFailure(Tr::tr("the model is corrupt: no triangle has three finite vertices"));
        m_mesh.bounds = computeBounds(boundsCorners);
        m_mesh.skeleton = skeletonBuilder.buildSkeleton(std::move(m_scene.clips));
        if (constexpr size_t maxBoneCount = 1 << 16; m_mesh.skeleton.bones.size() > maxBoneCount)
            return makeImportFailure(Tr::tr("the model has %1 bones, over the limit of %2")
                                         .arg(m_mesh.skeleton.bones.size())
                                         .arg(maxBoneCount));

        m_mesh.morphTargets.resize(m_scene.animatedMorphTargets.size());
        for (TransformedInstance& transformed : transformedInstances)
            appendInstance(std::move(transformed));
        if (const qint64 droppedCount = m_primitiveCount - std::ssize(m_mesh.indices) / int(m_mesh.primitiveType);
            droppedCount > 0)
            m_context.addWarning(
                Tr::tr("triangles with a non-finite vertex position are skipped: %1").arg(droppedCount));
        m_mesh.materials = std::move(m_scene.materials);
        m_mesh.images = std::move(m_scene.images);
        return std::move(m_mesh);
    }

private:
    std::unexpected<Diagnostic> makeImportFailure(const QString& message) const
    {
        return makeFailure({m_context.modelPath()}, message);
    }

    qint64 countPrimitives(const MeshInstance& instance) const
    {
        const SourceMesh& source = m_scene.meshes[instance.meshIndex];
        return std::ssize(source.indices) / int(source.primitiveType);
    }

    /// Removes the instances that are empty, or have fewer vertices per primitive than another.
    void selectPrimitiveType()
    {
        std::erase_if(m_scene.instances,
                      [&](const MeshInstance& instance) { return countPrimitives(instance) == 0; });
        if (m_scene.instances.empty())
            return;
        const auto getType = [&](const MeshInstance& instance) {
            return m_scene.meshes[instance.meshIndex].primitiveType;
        };
        m_mesh.primitiveType = std::ranges::max(m_scene.instances | std::views::transform(getType));
        if (std::erase_if(m_scene.instances,
                          [&](const MeshInstance& instance) { return getType(instance) != m_mesh.primitiveType; }))
            m_context.addWarning(m_mesh.primitiveType == PrimitiveType::Triangles
                                     ? Tr::tr("a draw call has one primitive type, so only the model's triangles "
                                              "are drawn, not its lines or points")
                                     : Tr::tr("a draw call has one primitive type, so only the model's lines are "
                                              "drawn, not its points"));
    }

    /// Each instance takes three steps: the transform, its normals, and its other attributes.
    void advanceProgress(const MeshInstance& instance)
    {
        m_completedWork += countPrimitives(instance);
        m_context.setProgress(
            std::lerp(ImportContext::parseEndFraction, 1.0F, float(m_completedWork) / float(3 * m_primitiveCount)));
    }

    auto findAnimatedTargets(const MeshInstance& instance) const
    {
        return std::ranges::subrange(m_scene.animatedMorphTargets.lower_bound({instance.nodeIndex, 0}),
                                     m_scene.animatedMorphTargets.lower_bound({instance.nodeIndex + 1, 0}));
    }

    const SourceMesh& getSource(const TransformedInstance& transformed) const
    {
        return transformed.morphedSource ? *transformed.morphedSource
                                         : m_scene.meshes[transformed.instance->meshIndex];
    }

    TransformedInstance transformInstance(const MeshInstance& instance, SkeletonBuilder& skeletonBuilder)
    {
        TransformedInstance transformed{&instance};
        if (std::ranges::any_of(instance.morphWeights, [](float weight) { return weight != 0; }))
            transformed.morphedSource =
                applyMorphTargets(m_scene.meshes[instance.meshIndex], instance.morphWeights);
        const MeshBinding binding = skeletonBuilder.bindMesh(getSource(transformed), instance);
        transformed.toModel = binding.toModel;
        transformed.submesh =
            readSubmesh(getSource(transformed), binding,
                        findAnimatedTargets(instance).empty() ? nullptr : &transformed.sourceIndices);
        return transformed;
    }

    void appendInstance(TransformedInstance transformed)
    {
        const MeshInstance& instance = *transformed.instance;
        const SourceMesh& source = getSource(transformed);
        Mesh& submesh = transformed.submesh;
        if (submesh.primitiveType == PrimitiveType::Triangles) {
            generateMissingNormals(submesh);
            advanceProgress(instance);
            generateMissingUvs(submesh, m_mesh.bounds);
            generateMissingTangents(submesh);
        } else {
            generateMissingPlanarAttributes(submesh, m_mesh.bounds);
            advanceProgress(instance);
        }
        for (const auto& [key, meshTargetIndex] : findAnimatedTargets(instance)) {
            const int sourceTargetIndex = key.second;
            if (sourceTargetIndex >= std::ssize(source.morphTargets))
                continue;
            MorphTarget& target = m_mesh.morphTargets[meshTargetIndex];
            target.defaultWeight = instance.morphWeights[sourceTargetIndex];
            for (MorphDelta delta : computeMorphDeltas(source, source.morphTargets[sourceTargetIndex],
                                                       transformed.toModel, submesh, transformed.sourceIndices)) {
                delta.vertexIndex += quint32(m_mesh.positions.size());
                target.deltas.push_back(delta);
            }
        }
        appendSubmesh(m_mesh, std::move(submesh), source.materialIndex);
        advanceProgress(instance);
    }

    ImportContext& m_context;
    SourceScene m_scene;
    Mesh m_mesh;
    qint64 m_primitiveCount = 0;
    qint64 m_completedWork = 0; ///< In primitives, summed over the steps.
};

} // namespace

Result<Mesh> buildMesh(ImportContext& context, SourceScene scene)
{
    return MeshBuilder(context, std::move(scene)).build();
}

} // namespace lampwork
