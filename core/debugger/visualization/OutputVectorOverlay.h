#pragma once

#include "core/debugger/capture/StageCapturer.h"

namespace lampwork::debugger {

struct OutputVectorOptions {
    bool showsNormals = false;
    bool showsTangents = false; ///< Includes the bitangents.
};

/// Draws lines for the normals and tangents that the last stage before the rasterizer outputs, at its vertices.
class OutputVectorOverlay {
public:
    explicit OutputVectorOverlay(OutputVectorOptions options) : m_options(options) {}

    /// Adds the overlay to the draw at `drawIndex` of `plan`, or else a warning that says why it cannot.
    void addToPlan(Engine& engine, const RenderJob& job, FramePlan& plan, int drawIndex,
                   const WaitOptions& waitOptions);

private:
    OutputVectorOptions m_options;
    CacheOwner m_cacheOwner;
    SharedBuild m_build;
    std::optional<StageCapturer> m_capturer; ///< Of `m_build`.
};

} // namespace lampwork::debugger
