#include "core/workers/renderer/Renderer.h"

#include "core/workers/renderer/PassRenderer.h"

namespace lampwork::gl {

Renderer::Renderer(WorkSlicer::ProgressCallback onProgress) : m_workSlicer(std::move(onProgress))
{
    for (const GLenum capability : {GL_SCISSOR_TEST, GL_TEXTURE_CUBE_MAP_SEAMLESS, GL_FRAMEBUFFER_SRGB})
        glEnable(capability);
}

Response Renderer::handleRequest(const CompileRequest& request)
{
    Program& program = m_resources.getOrCreateProgram(request.program);
    CompileResponse response = program.compileResponse();
    if (response.isLinked)
        for (const QByteArray& name : request.requestedInitialValues)
            response.initialValues.push_back({name, program.uniforms().readValues(name)});
    return response;
}

Response Renderer::handleRequest(const DrawRequest& request)
{
    const auto trimGuard = qScopeGuard([this] {
        m_store.endRequest();
        m_resources.trim();
    });
    m_store.beginRequest(request);
    DrawResponse response;
    const auto needsRendering = [&](const Pass& pass) {
        return request.measuresTime || !m_store.findPass(pass.id);
    };
    size_t drawCallCount = 0;
    for (const Pass& pass : request.passes)
        drawCallCount += needsRendering(pass) ? pass.drawCalls.size() : 0;
    m_workSlicer.beginRequest(drawCallCount);
    for (const Pass& pass : request.passes) {
        if (needsRendering(pass)) {
            DrawResult<RenderedPass> rendered =
                PassRenderer({m_resources, m_store, m_workSlicer, m_executor}, request, pass).render();
            if (!rendered)
                return rendered.error();
            response.passResults.push_back(rendered->result);
            m_store.insertPass(pass.id, std::move(*rendered));
            response.statistics.executedDrawCount += int(pass.drawCalls.size());
        } else {
            response.passResults.push_back(m_store.findPass(pass.id)->result);
        }
        for (const DrawCall& call : pass.drawCalls)
            m_resources.touchResources(call);
    }
    for (const Readback& readback : request.readbacks) {
        const std::shared_ptr<SharedMemory> destination = m_resources.mapDestination(readback);
        if (!destination)
            return ErrorResponse{makeMappingError().message};
        response.statistics.hasTranslucentPixels |= readResource(readback, destination->data());
    }
    response.statistics.usedNewProgram = m_executor.takeUsedNewProgram();
    response.statistics.uploadCount = m_resources.takeUploadCount();
    return response;
}

bool Renderer::readResource(const Readback& readback, void* destination)
{
    RenderedPass& pass = *m_store.findPass(readback.resource.passId);
    Resource& resource = pass.outputs.at(readback.resource.outputIndex);
    if (readback.format == ReadFormat::Feedback)
        pass.feedbackBuffer.value().readData(destination, pass.feedbackByteCount);
    else if (const auto* storage = std::get_if<StorageBuffer>(&resource))
        storage->buffer.readData(destination, storage->format.byteCount);
    else if (auto* surface = std::get_if<Surface>(&resource))
        return surface->readPixels({.size = surface->format().size}, readback.format, destination);
    return false;
}

} // namespace lampwork::gl
