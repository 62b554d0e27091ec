#include "core/engine/graph/DrawCallBuilder.h"

#include "core/engine/bindings/ResolvedUniform.h"
#include "core/engine/bindings/SamplerResolver.h"
#include "core/engine/bindings/SubroutineResolver.h"
#include "core/engine/bindings/TargetBindings.h"
#include "core/engine/graph/GeometrySetup.h"
#include "core/engine/graph/OutputValidation.h"

namespace lampwork {
namespace {

class DrawCallBuilder {
public:
    DrawCallBuilder(const RenderJob& job, int drawIndex, FramePlan& plan, AssetCache& assetCache,
                    FileReader& reader)
        : m_job(job), m_drawIndex(drawIndex), m_drawConfig(job.project.preset.draws[drawIndex]), m_plan(plan),
          m_plannedDraw(plan.draws[drawIndex]), m_assetCache(assetCache), m_reader(reader)
    {
    }

    Diagnostics buildCall();

private:
    /// An error among `diagnostics` makes the draw call invalid.
    void addDiagnostics(const Diagnostics& diagnostics);
    void addFaceUniforms(const glsl::Program& program);

    const RenderJob& m_job;
    int m_drawIndex;
    const DrawConfig& m_drawConfig;
    FramePlan& m_plan;
    PlannedDraw& m_plannedDraw;
    AssetCache& m_assetCache;
    FileReader& m_reader;
    DrawCall m_call;
    std::vector<const Material*> m_materials; ///< Indexed by batch.
    Diagnostics m_diagnostics;
    bool m_hasFailed = false;
};

bool isMaterialUniform(const ResolvedUniform& resolved)
{
    return resolved.source == UniformSource::Bound && isMaterialSemantic(resolved.binding->semantic);
}

Diagnostics DrawCallBuilder::buildCall()
{
    const Build& build = *(m_plannedDraw.activeBuild ? m_plannedDraw.activeBuild : m_plannedDraw.latestBuild);
    const glsl::Program& program = build.program;
    if (!program.isFullScreen && !program.isCompute() && !m_plannedDraw.mesh)
        return {};
    m_call.program = build.text;
    for (const glsl::HiddenUniform& literals : build.hoistedLiterals)
        m_call.uniforms.push_back({literals.driverName, literals.values});
    m_call.state = m_drawConfig.state;
    m_call.subroutines = resolveSubroutines(program, m_plannedDraw.overrides);
    addDiagnostics(setUpGeometry(m_job, m_drawIndex, m_plan, m_call, m_materials));
    // The reflection of an invalid program may be incomplete.
    if (m_plannedDraw.activeBuild) {
        addDiagnostics(connectFragmentOutputs(m_plannedDraw, m_call));
        addDiagnostics(bindStorage(m_job.project, m_drawIndex, m_plan, m_call));
    }

    SamplerResolver samplerResolver(m_job, m_plan, m_drawIndex, m_assetCache, m_reader);
    for (size_t i = 0; i < m_call.batches.size(); ++i)
        samplerResolver.bindSamplers(program, m_materials[i], m_call.batches[i]);
    mergeDiagnostics(m_diagnostics, samplerResolver.diagnostics());
    m_hasFailed |= samplerResolver.hasFailed();

    const Material defaultMaterial{.ambient = glm::vec3(0.25F)};
    SceneState& scene = m_plannedDraw.scene;
    for (const auto& [name, sampler] : m_plannedDraw.samplers)
        scene.textureSizes[name] = sampler.size;
    for (const glsl::Uniform& uniform : program.uniforms) {
        if (uniform.type.isOpaque())
            continue;
        ResolvedUniform resolved = resolveUniform(uniform, m_plannedDraw.overrides, scene);
        if (!isMaterialUniform(resolved)) {
            m_call.uniforms.push_back({uniform.driverName.toUtf8(), std::move(resolved.numbers)});
            continue;
        }
        // Iterate in reverse, so that `scene` ends with the first submesh's material, which the inspector shows.
        for (size_t i = m_call.batches.size(); i-- > 0;) {
            scene.material = m_materials[i] ? *m_materials[i] : defaultMaterial;
            m_call.batches[i].uniforms.push_back(
                {uniform.driverName.toUtf8(), resolveUniform(uniform, m_plannedDraw.overrides, scene).numbers});
        }
    }
    if (scene.cubeCenter)
        addFaceUniforms(program);
    if (m_plannedDraw.activeBuild && !m_hasFailed)
        m_plannedDraw.call = std::move(m_call);
    return m_diagnostics;
}

void DrawCallBuilder::addDiagnostics(const Diagnostics& diagnostics)
{
    mergeDiagnostics(m_diagnostics, diagnostics);
    m_hasFailed |= hasErrors(diagnostics);
}

void DrawCallBuilder::addFaceUniforms(const glsl::Program& program)
{
    SceneState faceScene = m_plannedDraw.scene;
    for (int face = 0; face < cubeFaceCount; ++face) {
        faceScene.selectCubeFace(face);
        std::vector<UniformData>& uniforms = m_call.faceUniforms.emplace_back();
        for (const glsl::Uniform& uniform : program.uniforms) {
            if (uniform.type.isOpaque())
                continue;
            ResolvedUniform resolved = resolveUniform(uniform, m_plannedDraw.overrides, faceScene);
            if (resolved.source == UniformSource::Bound && !isMaterialUniform(resolved))
                uniforms.push_back({uniform.driverName.toUtf8(), std::move(resolved.numbers)});
        }
    }
}

} // namespace

Diagnostics buildDrawCall(const RenderJob& job, int drawIndex, FramePlan& plan, AssetCache& assetCache,
                          FileReader& reader)
{
    return DrawCallBuilder(job, drawIndex, plan, assetCache, reader).buildCall();
}

} // namespace lampwork
