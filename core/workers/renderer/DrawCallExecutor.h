#pragma once

#include "core/base/Diagnostic.h"
#include "core/workers/renderer/ResourceCache.h"
#include "core/workers/renderer/ResourceStore.h"
#include "core/workers/renderer/WorkSlicer.h"

namespace lampwork::gl {

Diagnostic makeCancelledError();
Diagnostic makeMappingError();

struct ExecutionContext {
    int sampleCount = 1;
    std::optional<int> cubeFace;       ///< Selects from DrawCall::faceUniforms.
    bool canSplit = false;             ///< Allows drawing a large batch in time slices.
    std::function<void()> recordPixel; ///< Called after each batch that sets Batch::recordsPixel.
};

/// Executes draw calls on the bound framebuffer and storage.
class DrawCallExecutor {
public:
    DrawCallExecutor(ResourceCache& resources, ResourceStore& store, WorkSlicer& workSlicer)
        : m_resources(resources), m_store(store), m_workSlicer(workSlicer)
    {
    }

    Result<void> execute(const DrawCall& call, const ExecutionContext& context);
    /// Whether a program has been used for the first time since the last call.
    bool takeUsedNewProgram() { return std::exchange(m_usedNewProgram, false); }

private:
    bool bindVertexArrays(const Program& program, const DrawCall& call, const VertexArray& vertexArray);
    bool drawVertices(Program& program, const DrawCall& call, const Batch& batch, bool canSplit);
    /// Gives each sampler a defined result in case no texture is bound to it.
    void resetTextureUnits(Program& program);
    bool bindTextures(Program& program, std::span<const TextureBinding> bindings);
    Texture& getZeroTexture(const SamplerType& type);

    ResourceCache& m_resources;
    ResourceStore& m_store;
    WorkSlicer& m_workSlicer;
    std::map<std::pair<TextureKind, PixelFormat>, Texture> m_zeroTextures;
    std::map<GLenum, Texture> m_farDepthTextures; ///< By texture target.
    bool m_usedNewProgram = false;
};

} // namespace lampwork::gl
