#include "core/engine/graph/GeometrySetup.h"

#include "core/base/Limits.h"
#include "core/base/Translate.h"
#include "core/document/model/PresetEnumNames.h"
#include "core/engine/bindings/ResolvedUniform.h"
#include "core/engine/graph/FramePlanner.h"

namespace lampwork {
namespace {

InputTopology toInputTopology(glsl::InputPrimitive primitive)
{
    using enum InputTopology;
    return std::array{Points, Lines, LinesAdjacency, Triangles, TrianglesAdjacency}.at(size_t(primitive));
}

InputTopology toInputTopology(PrimitiveType type)
{
    using enum InputTopology;
    return type == PrimitiveType::Points ? Points : type == PrimitiveType::Lines ? Lines : Triangles;
}

Topology toTopology(InputTopology topology)
{
    switch (countPrimitiveVertices(topology)) {
    case 1: return Topology::Points;
    case 2: return Topology::Lines;
    case 3: return Topology::Triangles;
    case 4: return Topology::LinesAdjacency;
    default: return Topology::TrianglesAdjacency;
    }
}

class GeometrySetup {
public:
    GeometrySetup(const RenderJob& job, int drawIndex, FramePlan& plan, DrawCall& call,
                  std::vector<const Material*>& materials)
        : m_project(job.project), m_drawIndex(drawIndex), m_config(job.project.preset.draws[drawIndex]),
          m_driver(*plan.driver), m_draw(plan.draws[drawIndex]), m_program(m_draw.getProgram()), m_call(call),
          m_materials(materials)
    {
    }

    Diagnostics run()
    {
        if (m_program.isCompute()) {
            setUpDispatch();
        } else if (m_program.isFullScreen) {
            addBatch({0, 3}, nullptr);
            m_draw.inputPrimitiveCount = 1;
        } else {
            setUpAttributes();
            checkVertexCount(setUpPrimitives());
        }
        m_call.instanceCount = m_config.instanceCount;
        checkInstanceCount();
        checkIgnoredSettings();
        return m_diagnostics;
    }

private:
    void addBatch(const Batch& batch, const Material* material)
    {
        m_call.batches.push_back(batch);
        m_materials.push_back(material);
    }

    Location locateSetting(Stage stage) const
    {
        return m_project.path.isEmpty() ? getStageLocation(m_project, m_drawIndex, stage)
                                        : Location{m_project.path};
    }

    void setUpDispatch()
    {
        addBatch({}, nullptr);
        glm::ivec3 invocationCounts(1);
        if (const RenderTarget* image = m_draw.findPrimaryTarget())
            invocationCounts = {image->size.value(), image->isCube() ? cubeFaceCount : 1};
        const glm::ivec3 groupSize = glm::max(m_program.workGroupSize.value_or(glm::ivec3(1)), 1);
        m_call.dispatch = m_config.dispatch.value_or((invocationCounts - 1) / groupSize + 1);
    }

    void setUpAttributes()
    {
        for (const glsl::Attribute& attribute : m_program.attributes) {
            const auto semantic = findAttributeSemantic(attribute, m_draw.overrides);
            const QByteArray name = attribute.driverName.toUtf8();
            m_call.attributes.push_back(
                semantic ? m_draw.mesh->getAttributeData(name, *semantic, attribute.type.rows)
                         : VertexAttributeData{.name = name,
                                               .constantValue = computeDefaultValue(attribute, m_program)});
        }
    }

    InputTopology selectTopology(bool usesPatches)
    {
        if (usesPatches || !m_program.geometryInput)
            return m_config.topology.value_or(toInputTopology(m_draw.mesh->mesh().primitiveType));
        const InputTopology expected = toInputTopology(*m_program.geometryInput);
        if (m_config.topology && toTopology(*m_config.topology) != toTopology(expected))
            m_diagnostics.push_back(
                makeError(getStageLocation(m_project, m_drawIndex, Stage::Geometry),
                          Tr::tr("the draw call's topology is %1, but the geometry shader takes %2")
                              .arg(getEnumKey(*m_config.topology), getEnumKey(expected))));
        return m_config.topology.value_or(expected);
    }

    /// Returns the number of indices.
    quint32 setUpPrimitives()
    {
        const Mesh& mesh = m_draw.mesh->mesh();
        const auto& source = m_project.preset.getModel(m_drawIndex).mesh.source;
        const bool usesPatches = m_program.stages[Stage::TessEvaluation].has_value();
        const InputTopology topology = selectTopology(usesPatches);
        const PatchConfig& patch = m_config.patch;
        m_call.assembly =
            usesPatches
                ? PrimitiveAssemblyState{Topology::Patches, patch.vertexCount, patch.outerLevels, patch.innerLevels}
                : PrimitiveAssemblyState{toTopology(topology), countPrimitiveVertices(topology)};
        m_call.assembly.clipDistanceMask = m_program.clipDistanceMask;
        m_call.assembly.usesPointSize = m_program.writesPointSize;

        std::vector<Submesh> submeshes = mesh.submeshes;
        if (topology != toInputTopology(mesh.primitiveType)) {
            const bool isSurface =
                mesh.primitiveType == PrimitiveType::Triangles && !std::holds_alternative<PointsMesh>(source);
            const auto list = m_draw.mesh->getPrimitiveList(topology, isSurface);
            m_draw.primitiveList = list;
            submeshes = list->submeshes;
            if (list->indexBuffer)
                m_call.indices = list->indexBuffer->block();
        } else {
            const auto* shape = std::get_if<ShapeMesh>(&source);
            const bool usesQuads = usesPatches && shape && shape->useQuads && !mesh.quadIndices.empty();
            m_call.indices = m_draw.mesh->getIndexBuffer(usesQuads);
            if (usesQuads)
                submeshes = {{0, quint32(mesh.quadIndices.size())}};
        }
        quint32 indexCount = 0;
        for (const Submesh& submesh : submeshes) {
            addBatch({submesh.firstIndex, submesh.indexCount},
                     submesh.materialIndex ? &mesh.materials[*submesh.materialIndex] : nullptr);
            indexCount += submesh.indexCount;
        }
        if (m_draw.primitiveList && indexCount == 0)
            m_diagnostics.push_back(
                makeError(locateSetting(Stage::Vertex),
                          Tr::tr("the mesh has no primitive of the topology %1").arg(getEnumKey(topology))));
        return indexCount;
    }

    void checkVertexCount(quint32 vertexCount)
    {
        const bool usesPatches = m_call.assembly.topology == Topology::Patches;
        const int verticesPerPrimitive = m_call.assembly.countVerticesPerPrimitive();
        const Location location = locateSetting(Stage::TessEvaluation);
        if (usesPatches && m_driver.supportsTessellation &&
            (verticesPerPrimitive < 1 || verticesPerPrimitive > m_driver.maxPatchVertices)) {
            m_diagnostics.push_back(makeError(
                location, Tr::tr("the patch size is %1, but must be between 1 and this driver's maximum of %2")
                              .arg(verticesPerPrimitive)
                              .arg(m_driver.maxPatchVertices)));
            return;
        }
        m_draw.inputPrimitiveCount = vertexCount / std::max(verticesPerPrimitive, 1);
        const quint32 remainder = vertexCount % std::max(verticesPerPrimitive, 1);
        if (remainder == 0)
            return;
        const QString message =
            (usesPatches ? Tr::tr("the vertex count %1 is not a multiple of the patch size %2: the "
                                  "last %3 form an incomplete patch, which is not drawn")
                         : Tr::tr("the vertex count %1 is not a multiple of %2: the last %3 form "
                                  "an incomplete primitive, which is not drawn"))
                .arg(vertexCount)
                .arg(verticesPerPrimitive)
                .arg(remainder);
        m_diagnostics.push_back(remainder == vertexCount ? makeError(location, message)
                                                         : makeWarning(location, message));
    }

    void checkInstanceCount()
    {
        if (m_config.instanceCount > 1 &&
            qint64(m_draw.inputPrimitiveCount) * m_config.instanceCount > limits::maxInstancedPrimitives)
            m_diagnostics.push_back(
                makeError(locateSetting(Stage::Vertex),
                          Tr::tr("%1 instances of %2 primitives exceed the limit of %3 primitives in one draw call")
                              .arg(m_config.instanceCount)
                              .arg(m_draw.inputPrimitiveCount)
                              .arg(limits::maxInstancedPrimitives)));
    }

    void checkIgnoredSettings()
    {
        const Location location = locateSetting(m_program.isCompute() ? Stage::Compute : Stage::Fragment);
        if (m_config.dispatch && !m_program.isCompute())
            m_diagnostics.push_back(
                makeWarning(location, Tr::tr("\"dispatch\" has no effect without a compute shader")));
        if (m_config.topology && !m_draw.mesh)
            m_diagnostics.push_back(
                makeWarning(location, Tr::tr("\"topology\" has no effect without a vertex shader")));
        if (m_config.instanceCount != 1 && m_program.isCompute())
            m_diagnostics.push_back(
                makeWarning(location, Tr::tr("\"instances\" has no effect on a compute shader; set \"dispatch\"")));
    }

    const Project& m_project;
    int m_drawIndex;
    const DrawConfig& m_config;
    const DriverInfo& m_driver;
    PlannedDraw& m_draw;
    const glsl::Program& m_program;
    DrawCall& m_call;
    std::vector<const Material*>& m_materials;
    Diagnostics m_diagnostics;
};

} // namespace

Diagnostics setUpGeometry(const RenderJob& job, int drawIndex, FramePlan& plan, DrawCall& call,
                          std::vector<const Material*>& materials)
{
    return GeometrySetup(job, drawIndex, plan, call, materials).run();
}

} // namespace lampwork
