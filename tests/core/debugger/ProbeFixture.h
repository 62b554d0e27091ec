#pragma once

#include "core/debugger/Prober.h"
#include "core/debugger/capture/StageCapturer.h"
#include "tests/support/Failure.h"
#include "tests/support/Rendering.h"

namespace lampwork::test {

/// Fails the test on an error.
template <class T>
T unwrapResult(const Result<T>& result)
{
    if (!result)
        failTest(result.error().toString());
    return *result;
}

/// A job with its plan, session and prober. Fails the test if the job cannot be rendered.
struct ProbeFixture {
    explicit ProbeFixture(RenderJob renderJob);

    /// Fails the test on an error. If no primitive covers `pixel`, the result has no `hit`.
    debugger::ProbeResult probePixel(glm::ivec2 pixel, std::optional<int> drawIndex = {});
    debugger::ProbeResult probeVertex(quint32 index);
    /// Fails the test if no primitive covers `pixel`.
    debugger::PipelinePath pickPath(glm::ivec2 pixel);
    /// Sets the draw of `path` to the main draw call.
    debugger::ProbeResult probePath(debugger::PipelinePath path, Stage stage);
    debugger::PathDetails describePath(const debugger::PipelinePath& path);
    debugger::PixelHistory listFragments(glm::ivec2 pixel);
    /// Captures all of the main draw call.
    debugger::StageCapture captureStage(Stage stage);
    /// Returns the unclamped output of the uninstrumented program, top row first.
    std::vector<glm::vec4> renderFloatPixels();

    RenderJob job;
    FramePlan plan;
    WaitOptions waitOptions;
    debugger::DebugSession session;
    debugger::Prober prober;
};

/// Returns a job with only a fragment shader. `text` begins on line 2, after `out vec4 color;`.
RenderJob createFragmentJob(const TestDirectory& scratch, const QByteArray& text, glm::ivec2 size = {16, 16});

/// Formats each value that has one of `roles` as "line name = value [scope path]".
QStringList formatTraceValues(const debugger::Trace& trace,
                              std::initializer_list<debugger::ValueRole> roles = {debugger::ValueRole::Variable});
/// Returns the last value called `name`, or NaN if there is none.
glm::dvec4 getLastValue(const debugger::Trace& trace, const QString& name);

} // namespace lampwork::test
