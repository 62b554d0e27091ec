#pragma once

#include "core/engine/OptimizedRenderer.h"
#include "core/engine/RenderJob.h"
#include "core/engine/cache/BuildHistory.h"
#include "core/engine/graph/GraphExecutor.h"

namespace lampwork {

/// Renders a Project to an image and diagnostics, using its own renderer process. Every call blocks, and must be
/// made on the thread that constructed the Engine.
class Engine {
public:
    Engine() = default;

    /// Waits for the renderer to start.
    RenderResult<std::shared_ptr<const DriverInfo>> getDriverInfo();
    /// For a long export. Call it before the first frame, because it can discard all rendered resources.
    void enableCodeOptimization() { m_renderer.setOptimization(CodeOptimization::On); }

    /// Plans and renders `job`. A crash, timeout or infinite loop is reported as a diagnostic.
    FrameResult renderFrame(const RenderJob& job, const WaitOptions& waitOptions = {});
    /// Loads assets, compiles programs and resolves draw calls. Does not render or apply `job.planModifiers`. Pass
    /// the result to addFramePasses() to build a graph on it.
    FramePlan planFrame(const RenderJob& job, const WaitOptions& waitOptions = {});
    /// Compiles and renders `graph`. The plans that its draw calls come from must be alive.
    RenderResult<GraphResults> executeGraph(const FrameGraph& graph, const ExecutionOptions& options = {},
                                            const WaitOptions& waitOptions = {});
    /// Frees the surfaces of every destroyed CacheOwner now, instead of with the next graph.
    void releaseSurfaces(const WaitOptions& waitOptions = {});

    /// Compiles an already preprocessed `program`, such as an instrumented one. Returns null only if cancelled.
    SharedBuild compileProgram(glsl::Program program, const WaitOptions& waitOptions = {},
                               LoopTruncationCheck check = LoopTruncationCheck::On);
    /// Compiles a program in which some stages are replaced. A link failure is a value, not an error.
    RenderResult<CompiledVariant> compileVariant(ProgramVariant variant, const WaitOptions& waitOptions = {});

    /// The result is cached for later frames.
    AssetLoadResult<MeshAsset> loadMesh(const MeshConfig& config, const FileScope& scope,
                                        const WaitOptions& waitOptions = {});
    AssetLoadResult<TextureAsset> loadTexture(const ImageSource& source, TextureType type,
                                              const SamplingOptions& sampling, const FileScope& scope);
    /// Removes the cached assets that depend on `path`.
    void invalidateFile(const QString& path);

private:
    RenderResult<void> executePlan(const RenderJob& job, FrameResult& frameResult, const WaitOptions& waitOptions);

    RendererProcess m_renderer;
    ProgramCache m_programCache{m_renderer};
    GraphExecutor m_executor{m_renderer};
    OptimizedRenderer m_optimizedRenderer;
    AssetCache m_assetCache;
    BuildHistory m_buildHistory;
    CacheOwner m_loopCheckCacheOwner;
};

} // namespace lampwork
