#include "core/engine/FrameExport.h"

#include "core/engine/Engine.h"
#include "core/engine/InputFiles.h"
#include "core/engine/export/ImageFileWriter.h"
#include "core/engine/export/VideoWriter.h"
#include "core/engine/graph/FramePasses.h"

#include <glm/gtx/rotate_vector.hpp>

namespace lampwork {
namespace {

/// Orbits the camera and the lights of `project` together, by `degrees` about the vertical axis through the camera
/// target. `scene` is the state of `project` before the rotation.
void applyTurntableRotation(Project& project, const SceneState& scene, float degrees)
{
    const float radians = glm::radians(degrees);
    Lights& lights = project.preset.lights;
    project.view.camera.yaw += degrees;
    lights.point.position = scene.cameraTarget + glm::rotateY(scene.lightPosition - scene.cameraTarget, radians);
    for (DirectionalLight& light : lights.directional)
        light.direction = glm::rotateY(light.direction, radians);
}

std::unique_ptr<FrameWriter> createFrameWriter(const ExportOptions& options, glm::ivec2 size)
{
    if (isVideoFormat(options.getFormat()))
        return std::make_unique<VideoWriter>(options, size);
    return std::make_unique<ImageFileWriter>(options);
}

class FrameExporter {
public:
    FrameExporter(Engine& engine, RenderJob job, const ExportOptions& options, const WaitOptions& waitOptions)
        : m_engine(engine), m_options(options), m_waitOptions(waitOptions), m_firstProject(job.project),
          m_writer(createFrameWriter(options, job.size)), m_job(std::move(job))
    {
    }

    FrameResult exportAllFrames(const FrameValidator& validateFrame)
    {
        Result<void> writeResult = m_writer->open();
        const float frameFraction = (1 - m_writer->getCommitTimeFraction()) / float(m_options.frameCount);
        for (int frameIndex = 0; frameIndex < m_options.frameCount && writeResult; ++frameIndex) {
            if (m_waitOptions.isStopRequested())
                return {FramePlan{.isCancelled = true}};
            const WaitOptions waitOptions = mapProgress(float(frameIndex) * frameFraction, frameFraction);
            renderFrame(frameIndex, waitOptions);
            const bool hasFailed = m_frameResult.image.isNull() || hasErrors(m_frameResult.diagnostics);
            if (!hasFailed)
                writeResult = writeFrame();
            if (validateFrame && writeResult && (isLastFrame() || m_frameResult.image.isNull()))
                validateFrame(m_job, m_frameResult);
            if (hasFailed || hasErrors(m_frameResult.diagnostics))
                return m_frameResult;
            if (m_options.frameCount > 1)
                waitOptions.onProgress(1);
        }
        if (writeResult)
            writeResult = m_writer->commit(
                mapProgress(1 - m_writer->getCommitTimeFraction(), m_writer->getCommitTimeFraction()));
        if (!writeResult && m_waitOptions.isStopRequested())
            return {FramePlan{.isCancelled = true}};
        if (!writeResult)
            m_frameResult.diagnostics.push_back(writeResult.error());
        return m_frameResult;
    }

private:
    bool isLastFrame() const { return m_job.frameIndex == m_options.frameCount - 1; }

    /// Returns options for a step whose progress covers `length` of the export's progress, from `start`.
    WaitOptions mapProgress(float start, float length) const
    {
        WaitOptions waitOptions = m_waitOptions;
        waitOptions.onProgress = [this, start, length](float fraction) {
            if (m_waitOptions.onProgress)
                m_waitOptions.onProgress(start + fraction * length);
        };
        return waitOptions;
    }

    void renderFrame(int frameIndex, const WaitOptions& waitOptions)
    {
        const double secondsPerFrame = m_options.computeSecondsPerFrame();
        m_job.frameIndex = frameIndex;
        // Never 0, because shaders divide by it.
        m_job.timeStep = secondsPerFrame > 0 ? secondsPerFrame : 1 / m_options.framesPerSecond;
        m_job.previousTargets = m_frameResult.targets;
        m_job.project = m_firstProject;
        m_job.project.view.timeSeconds += frameIndex * secondsPerFrame;
        if (m_options.isTurntable && frameIndex > 0)
            applyTurntableRotation(m_job.project, m_firstScene,
                                   -360.0F * float(frameIndex) / float(m_options.frameCount));
        m_frameResult = m_engine.renderFrame(m_job, waitOptions);
        if (frameIndex == 0 && !m_frameResult.image.isNull())
            m_firstScene = m_frameResult.draws[m_job.project.preset.getMainDrawIndex()].scene;
    }

    Result<void> writeFrame()
    {
        const ExportFormat format = m_options.getFormat();
        if (m_job.frameIndex == 0)
            if (Result<void> result = checkOutputsAreNotInputs(m_options.listOutputPaths(),
                                                               listFrameInputs(m_job.project, m_frameResult));
                !result)
                return result;
        if (!isLastFrame() && !isVideoFormat(format) && !m_options.isImageSequence())
            return {};
        if (format != ExportFormat::Exr)
            return m_writer->addFrame(m_frameResult.image, m_waitOptions);
        return renderFloatImage().and_then(
            [this](const FloatImage& image) { return m_writer->addFrame(image, m_waitOptions); });
    }

    /// Renders the current frame again, to a float framebuffer and without the plan modifiers, which can replace
    /// alpha. The passes into render targets are cached.
    Result<FloatImage> renderFloatImage()
    {
        WaitOptions waitOptions = m_waitOptions;
        waitOptions.onProgress = {};
        const FramePlan plan = m_engine.planFrame(m_job, waitOptions);
        if (const Diagnostic* error = findFirstError(plan.diagnostics))
            return std::unexpected(*error);
        if (!plan.isRenderable)
            return makeFailure({m_options.path}, Tr::tr("the export was cancelled"));
        FrameGraph graph;
        const auto readback =
            graph.readFloats(addFramePasses(graph, m_job, plan, PixelFormat::RgbaFloat).framebuffer);
        const RenderResult<GraphResults> results = m_engine.executeGraph(
            graph, {.cacheOwner = m_floatCacheOwner.getRef(), .rendersInStrips = true}, waitOptions);
        if (!results)
            return makeFailure({m_options.path}, results.error().message);
        return results->getValue(readback);
    }

    Engine& m_engine;
    const ExportOptions& m_options;
    const WaitOptions& m_waitOptions;
    const Project m_firstProject;
    std::unique_ptr<FrameWriter> m_writer;
    RenderJob m_job;
    FrameResult m_frameResult;
    SceneState m_firstScene;
    CacheOwner m_floatCacheOwner;
};

} // namespace

QStringList listFrameInputs(const Project& project, const FramePlan& framePlan)
{
    QStringList inputPaths = listInputFiles(project) + framePlan.requestedPaths;
    for (const PlannedDraw& draw : framePlan.draws)
        if (draw.mesh)
            for (const MeshImage& image : draw.mesh->mesh().images)
                inputPaths << image.path;
    return inputPaths;
}

FrameResult exportFrames(Engine& engine, RenderJob job, const ExportOptions& options,
                         const WaitOptions& waitOptions, const FrameValidator& validateFrame)
{
    const QStringList adjustments = listFormatAdjustments(options.getFormat(), job.size, options.framesPerSecond);
    // A rule on the size, and not on a measured time, so that a command always writes the same pixels.
    constexpr qint64 minOptimizedPixelCount = 10'000'000;
    if (options.frameCount > 1 && qint64(job.size.x) * job.size.y * options.frameCount >= minOptimizedPixelCount)
        engine.enableCodeOptimization();
    FrameResult frameResult =
        FrameExporter(engine, std::move(job), options, waitOptions).exportAllFrames(validateFrame);
    if (!frameResult.isCancelled && !hasErrors(frameResult.diagnostics))
        for (const QString& message : adjustments)
            frameResult.diagnostics.push_back(makeWarning({options.path}, message));
    return frameResult;
}

} // namespace lampwork
