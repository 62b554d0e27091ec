#pragma once

#include "core/workers/renderer/DrawCallExecutor.h"

namespace lampwork::gl {

/// Executes requests on the current OpenGL context.
class Renderer {
public:
    explicit Renderer(WorkSlicer::ProgressCallback onProgress);

    Response handleRequest(const CompileRequest& request);
    Response handleRequest(const DrawRequest& request);

private:
    /// Returns true if it reads an image that has an alpha below 1.
    bool readResource(const Readback& readback, void* destination);

    WorkSlicer m_workSlicer;
    ResourceCache m_resources;
    ResourceStore m_store;
    DrawCallExecutor m_executor{m_resources, m_store, m_workSlicer};
};

} // namespace lampwork::gl
