#pragma once

#include "core/engine/RenderJob.h"

namespace lampwork {

/// Selects and loads the texture for each sampler of one draw call, and stores it in PlannedDraw::samplers. In
/// order of precedence: the user's image, a render target, the mesh's image, the lesson's image, a placeholder.
class SamplerResolver {
public:
    SamplerResolver(const RenderJob& job, FramePlan& plan, int drawIndex, AssetCache& assetCache,
                    FileReader& reader)
        : m_job(job), m_plan(plan), m_drawIndex(drawIndex), m_plannedDraw(plan.draws[drawIndex]),
          m_assetCache(assetCache), m_reader(reader)
    {
    }

    /// Adds a texture to `batch` for each sampler of `program`. `material` is the submesh's, and may be null.
    void bindSamplers(const glsl::Program& program, const Material* material, Batch& batch);

    const Diagnostics& diagnostics() const { return m_diagnostics; }
    /// Whether the draw call is invalid. An image that fails to load is an error, but gets a placeholder instead.
    bool hasFailed() const { return m_hasFailed; }

private:
    void bindSampler(const glsl::Uniform& uniform, const QString& name, const Material* material, Batch& batch);
    ResolvedSampler resolveTexture(const glsl::Uniform& uniform, const QString& name, TextureType type,
                                   const Material* material);
    std::optional<ResolvedSampler> resolveRenderTarget(const glsl::Uniform& uniform, const QString& name,
                                                       const std::optional<SamplingOptions>& sampling);
    void reportMissingMedia(const glsl::Uniform& uniform, const QString& mediaName, ResolvedSampler& sampler);
    void checkDriverLimits(const glsl::Uniform& uniform, const ResolvedSampler& sampler);
    void reportIfUsed(const glsl::Uniform& uniform, const Diagnostic& warning);
    void reportError(const Location& location, const QString& message);

    const RenderJob& m_job;
    const FramePlan& m_plan;
    int m_drawIndex;
    PlannedDraw& m_plannedDraw;
    AssetCache& m_assetCache;
    FileReader& m_reader;
    Diagnostics m_diagnostics;
    bool m_hasFailed = false;
};

/// Loads the built-in material textures of `project` into `assetCache` before the draw calls are built.
void preloadTextures(const Project& project, AssetCache& assetCache, FileReader& reader);

} // namespace lampwork
