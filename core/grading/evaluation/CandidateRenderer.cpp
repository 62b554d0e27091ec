#include "core/grading/evaluation/CandidateRenderer.h"

#include "core/base/Translate.h"
#include "core/engine/Wireframe.h"
#include "core/engine/bindings/ResolvedUniform.h"
#include "core/grading/matching/SyntaxErrorLocation.h"

namespace lampwork {
namespace {

/// Built-in lessons are readable from any file scope, and one of them may be the solution.
Result<void> rejectBuiltInIncludes(const FramePlan& plan)
{
    for (const PlannedDraw& draw : plan.draws)
        for (const QString& path : draw.latestBuild->includePaths)
            if (isBuiltIn(path))
                return makeFailure({}, Tr::tr("the submission includes %1, which was not submitted").arg(path));
    return {};
}

void applyInferredBindings(const GradingReference& reference, FramePlan& plan)
{
    for (auto [drawIndex, draw] : std::views::enumerate(plan.draws))
        for (const glsl::Uniform& uniform : draw.latestBuild->program.uniforms) {
            const auto inferred = reference.inferredBindings.find({int(drawIndex), uniform.name});
            if (!draw.call || inferred == reference.inferredBindings.end() ||
                inferred->second == InferredBinding{uniform.automaticBinding.space, uniform.automaticBinding.scale})
                continue;
            glsl::Uniform rebound = uniform;
            rebound.automaticBinding.space = inferred->second.space;
            rebound.automaticBinding.scale = inferred->second.scale;
            for (UniformData& data : draw.call->uniforms)
                if (data.name == uniform.driverName.toUtf8())
                    data.values = resolveUniform(rebound, draw.overrides, draw.scene).numbers;
        }
}

} // namespace

CandidateRenderer::CandidateRenderer(Engine& engine, const GradingReference& reference,
                                     const TaskExpectation& expectation, const Candidate& candidate,
                                     const WaitOptions& waitOptions)
    : m_engine(engine), m_reference(reference), m_candidate(candidate), m_waitOptions(waitOptions),
      m_recorder(engine, expectation, candidate, waitOptions)
{
}

Result<FrameResult> CandidateRenderer::renderFrame(const RenderJob& job)
{
    FrameResult frameResult = m_engine.renderFrame(job, m_waitOptions);
    // Copy, to release the shared memory.
    frameResult.image = frameResult.image.copy();
    const Result<void> checked =
        rejectBuiltInIncludes(frameResult).and_then([&] { return checkPlanErrors(frameResult); });
    if (checked)
        return frameResult;
    return std::unexpected(relocateSyntaxError(checked.error(), frameResult, m_candidate)
                               .value_or(mapToSubmittedLocation(checked.error(), m_candidate)));
}

Result<RenderedViews> CandidateRenderer::renderImages(size_t viewCount)
{
    m_plannedViews.clear();
    RenderedViews renderedViews;
    for (const TestView& view : m_reference.views | std::views::take(viewCount)) {
        RenderJob job = createViewJob(m_candidate, view);
        job.planModifiers.emplace_back(
            [this](Engine&, const RenderJob& viewJob, FramePlan& plan, const WaitOptions&) {
                applyInferredBindings(m_reference, plan);
                m_recorder.substitutePrograms(viewJob, plan);
            });
        const Result<FrameResult> frame = renderFrame(job);
        if (!frame)
            return std::unexpected(frame.error());
        RenderedView& renderedView = renderedViews.emplace_back(frame->image);
        m_plannedViews.push_back({job, static_cast<const FramePlan&>(*frame)});
        if (!m_reference.usesTessellation())
            continue;
        job.planModifiers.emplace_back(addWireframe);
        const Result<FrameResult> wireframe = renderFrame(job);
        if (!wireframe)
            return std::unexpected(wireframe.error());
        renderedView.wireframe = wireframe->image;
        renderedView.primitiveCount = frame->getPrimitiveCount();
    }
    return renderedViews;
}

Result<void> CandidateRenderer::recordValues(RenderedViews& views)
{
    for (auto [view, planned] : std::views::zip(views, m_plannedViews)) {
        Result<ViewValues> values = m_recorder.recordValues(planned.job, planned.plan);
        if (!values)
            return std::unexpected(values.error());
        view.values = std::move(*values);
    }
    return {};
}

Result<RenderedViews> CandidateRenderer::renderImagesAndValues(size_t viewCount)
{
    return renderImages(viewCount).and_then(
        [this](RenderedViews views) { return recordValues(views).transform([&] { return std::move(views); }); });
}

RenderJob createViewJob(const Candidate& candidate, const TestView& view)
{
    RenderJob job{candidate.project, testViewSize, 1};
    Preset& preset = job.project.preset;
    job.project.view = view.view;
    preset.lights = view.preset.lights;
    preset.uniforms = {};
    for (int drawIndex = 0; drawIndex < std::ssize(preset.draws); ++drawIndex) {
        preset.draws[drawIndex].model = view.preset.draws[drawIndex].model;
        preset.draws[drawIndex].viewpoint = view.preset.draws[drawIndex].viewpoint;
        UniformOverrides& overrides = preset.draws[drawIndex].uniforms = view.preset.getMergedOverrides(drawIndex);
        if (candidate.submittedOverrides.empty())
            continue;
        UniformOverrides submitted = candidate.submittedOverrides[drawIndex];
        overrides.overrides.merge(submitted.overrides);
        overrides.textures.merge(submitted.textures);
        overrides.subroutines.merge(submitted.subroutines);
        submitted.bindings.merge(overrides.bindings);
        overrides.bindings = submitted.bindings;
    }
    if (view.blendsFourBones)
        job.planModifiers.emplace_back(
            [](Engine&, const RenderJob&, FramePlan& plan, const WaitOptions&) { blendFourBones(plan); });
    return job;
}

Result<void> checkPlanErrors(const FramePlan& plan)
{
    if (const Diagnostic* error = findFirstError(plan.diagnostics))
        return std::unexpected(*error);
    if (!plan.isRenderable)
        return makeFailure({}, plan.isCancelled ? Tr::tr("rendering was cancelled")
                                                : Tr::tr("nothing can be rendered"));
    return {};
}

Diagnostic mapToSubmittedLocation(Diagnostic error, const Candidate& candidate)
{
    error.fixes.clear(); // They edit the candidate's text.
    const LineOrigin* origin = candidate.findLineOrigin(error.location);
    if (!origin)
        return error;
    if (origin->isSolution && candidate.hasHiddenCode)
        return makeError({}, Tr::tr("the code of another task is incompatible with this one: keep the names and "
                                    "types of the starter code"));
    error.suggestion = mapSuggestedLine(error, candidate);
    error.citations.clear();
    error.location = origin->location.file.isEmpty() ? Location() : origin->location;
    return error;
}

Result<RenderedViews> renderViews(Engine& engine, const GradingReference& reference, const Candidate& candidate,
                                  const WaitOptions& waitOptions)
{
    const TaskExpectation expectation;
    return CandidateRenderer(engine, reference, expectation, candidate, waitOptions).renderImages();
}

} // namespace lampwork
