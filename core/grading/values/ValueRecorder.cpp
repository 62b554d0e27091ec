#include "core/grading/values/ValueRecorder.h"

#include "core/base/Translate.h"
#include "core/debugger/compute/ComputeInvocation.h"
#include "core/debugger/storage/BufferReading.h"
#include "core/engine/graph/AuxiliaryCalls.h"
#include "core/grading/values/AssertionProgram.h"
#include "core/grading/values/SampleDecoding.h"

namespace lampwork {
namespace {

/// Bounds the pixels that each component has to share, and the outputs that a stage needs.
constexpr int maxReadComponentCount = 64;

void setSelector(DrawCall& call, int selector)
{
    std::erase_if(call.uniforms, [](const UniformData& uniform) { return uniform.name == selectorUniformName; });
    call.uniforms.push_back({selectorUniformName, {double(selector)}});
}

bool isClampedLocation(const PlannedDraw& draw, int location)
{
    const RenderTarget* target = draw.findColorTarget(location);
    return target && getPixelFormatInfo(target->format.value()).encoding == ChannelEncoding::Unorm;
}

} // namespace

std::vector<ValueChannel> findValueChannels(const TaskExpectation& expectation, const Candidate& solution,
                                            const RenderJob& job, const FramePlan& plan)
{
    const TaskScope scope(solution, expectation);
    std::vector<ValueChannel> channels;
    for (const auto& [drawIndex, draw] : std::views::enumerate(plan.draws)) {
        if (!draw.call)
            continue;
        const glsl::Program program = createAssertionProgram(expectation, solution, job, plan, int(drawIndex));
        for (const Stage stage : allStages | std::views::reverse) {
            const auto unit = debugger::getInstrumentableUnit(program, stage);
            if (!unit || !scope.containsAnyToken((*unit)->tokens))
                continue;
            int readComponentCount = 0;
            for (ValueSite& site : findValueSites(program, stage, scope)) {
                ValueChannel& channel = site.channel;
                channel.drawIndex = int(drawIndex);
                channel.isClamped = channel.kind == ChannelKind::Output && stage == Stage::Fragment &&
                                    isClampedLocation(draw, site.outputLocation);
                const auto isDuplicate = [&](const ValueChannel& other) {
                    return other.key == channel.key && (channel.kind == ChannelKind::Test ||
                                                        (other.drawIndex == drawIndex && other.stage == stage));
                };
                if (!site.isPassedOn || std::ranges::any_of(channels, isDuplicate) ||
                    (!channel.isAssertion() && expectation.task.gradingMode != GradingMode::Automatic))
                    continue;
                readComponentCount += channel.kind == ChannelKind::Read ? channel.componentCount : 0;
                if (channel.kind != ChannelKind::Read || readComponentCount <= maxReadComponentCount)
                    channels.push_back(channel);
            }
        }
    }
    return channels;
}

ValueRecorder::ValueRecorder(Engine& engine, const TaskExpectation& expectation, const Candidate& candidate,
                             const WaitOptions& waitOptions)
    : m_engine(engine), m_expectation(expectation), m_candidate(candidate), m_waitOptions(waitOptions)
{
    for (const auto& [index, channel] : std::views::enumerate(expectation.channels)) {
        if (m_recorders.empty() || m_recorders.back().drawIndex != channel.drawIndex ||
            m_recorders.back().stage != channel.stage)
            m_recorders.push_back({channel.drawIndex, channel.stage});
        m_recorders.back().channelIndices.push_back(size_t(index));
    }
}

void ValueRecorder::instrumentStages(const RenderJob& job, const FramePlan& plan)
{
    if (std::exchange(m_isInstrumented, true))
        return;
    const TaskScope scope(m_candidate, m_expectation);
    for (StageRecorder& recorder : m_recorders) {
        const PlannedDraw& draw = plan.draws[recorder.drawIndex];
        if (!draw.call)
            continue;
        const glsl::Program program =
            createAssertionProgram(m_expectation, m_candidate, job, plan, recorder.drawIndex);
        Result<InstrumentedStage> instrumented =
            instrumentValues(program, recorder.stage, scope,
                             std::span(m_expectation.channels)
                                 .subspan(recorder.channelIndices.front(), recorder.channelIndices.size()));
        if (!instrumented)
            continue;
        recorder.instrumented = std::move(*instrumented);
        if (recorder.stage < Stage::Fragment)
            continue;
        ProgramVariant variant{.base = {draw.activeBuild->text}};
        variant.replacedStages[recorder.stage] = recorder.instrumented->stage;
        if (const auto compiled = m_engine.compileVariant(std::move(variant), m_waitOptions);
            compiled && compiled->response.isLinked)
            recorder.program = compiled->text;
    }
}

void ValueRecorder::substitutePrograms(const RenderJob& job, FramePlan& plan)
{
    instrumentStages(job, plan);
    for (const StageRecorder& recorder : m_recorders)
        if (std::optional<DrawCall>& call = plan.draws[recorder.drawIndex].call;
            call && recorder.program && recorder.instrumented->rendersUserColor) {
            call->program = *recorder.program;
            setSelector(*call, userColorSelector);
        }
}

Result<ViewValues> ValueRecorder::recordValues(const RenderJob& job, const FramePlan& plan)
{
    instrumentStages(job, plan);
    ViewValues values(m_expectation.channels.size());
    for (StageRecorder& recorder : m_recorders) {
        const Result<void> recorded =
            !recorder.instrumented              ? Result<void>()
            : recorder.stage == Stage::Compute  ? recordDispatch(recorder, job, plan, values)
            : recorder.stage == Stage::Fragment ? recordFragments(recorder, job, plan, values)
                                                : recordVertices(recorder, job, plan, values);
        if (!recorded)
            return std::unexpected(recorded.error());
    }
    return values;
}

Result<void> ValueRecorder::recordFragments(const StageRecorder& recorder, const RenderJob& job,
                                            const FramePlan& plan, ViewValues& values)
{
    if (!recorder.program)
        return {};
    FrameGraph graph;
    addFramePasses(graph, job, plan);
    GraphDrawCall call = createStandaloneCall(graph.getDrawCall(plan.draws[recorder.drawIndex].id));
    call.program = *recorder.program;
    // The surface has the format of the image, for which the driver has already generated code.
    std::map<int, std::vector<ReadbackHandle<QImage>>> faceImages;
    const auto getSelector = [&](size_t channelIndex, int firstComponent) {
        return m_expectation.channels[channelIndex].kind == ChannelKind::Check ? firstComponent
                                                                               : interleavedSelector;
    };
    const auto channels = std::views::zip(recorder.channelIndices, recorder.instrumented->firstComponents);
    for (const auto& [index, firstComponent] : channels) {
        const int selector = getSelector(index, firstComponent);
        if (firstComponent < 0 || faceImages.contains(selector))
            continue;
        setSelector(call, selector);
        for (GraphDrawCall& faceCall : splitCubeFaces(call)) {
            FrameGraph::PassBuilder pass = graph.addPass();
            pass.addDrawCall(std::move(faceCall));
            faceImages[selector].push_back(
                graph.readImage(pass.write(graph.createSurface({job.size}, glm::vec4(1)))));
        }
    }
    const auto results = m_engine.executeGraph(graph, {job.cacheOwner, plan.hasSlowFragments()}, m_waitOptions);
    if (!results)
        return makeFailure({}, results.error().message);
    for (const auto& [index, firstComponent] : channels) {
        if (firstComponent < 0)
            continue;
        const ValueChannel& channel = m_expectation.channels[index];
        for (const ReadbackHandle<QImage> image : faceImages.at(getSelector(index, firstComponent)))
            values[index].append_range(decodeFragmentSamples(results->getValue(image), channel, firstComponent,
                                                             recorder.instrumented->componentCount));
        if (channel.kind == ChannelKind::Check)
            values[index] = {std::ranges::max(values[index])};
    }
    return {};
}

Result<void> ValueRecorder::recordDispatch(const StageRecorder& recorder, const RenderJob& job,
                                           const FramePlan& plan, ViewValues& values)
{
    debugger::DebugSession session(m_engine, job, plan, m_waitOptions);
    const int componentCount = recorder.instrumented->componentCount;
    std::optional<BufferData> report;
    if (recorder.program && componentCount > 0) {
        const glm::ivec3 counts = debugger::getInvocationCounts(plan.draws[recorder.drawIndex]);
        const size_t invocationCount = size_t(counts.x) * counts.y * counts.z;
        const size_t stride = computeSampleStride(invocationCount);
        GraphDrawCall call = session.getDrawCall(recorder.drawIndex);
        call.program = *recorder.program;
        call.uniforms.push_back({strideUniformName, {double(stride)}});
        const size_t wordCount = ((invocationCount - 1) / stride + 2) * componentCount;
        const Result<BufferData> data =
            session.readReport(std::move(call), qint64(wordCount) * qint64(sizeof(float)));
        if (!data)
            return std::unexpected(data.error());
        report = *data;
    }
    for (const auto& [index, firstComponent] :
         std::views::zip(recorder.channelIndices, recorder.instrumented->firstComponents)) {
        const ValueChannel& channel = m_expectation.channels[index];
        if (channel.kind != ChannelKind::Buffer) {
            if (report && firstComponent >= 0)
                values[index] =
                    decodeInvocationSamples(report->getElements<float>(), channel, firstComponent, componentCount);
        } else if (const auto contents = debugger::readBufferContents(session, channel.name, recorder.drawIndex)) {
            values[index] = decodeBufferSamples(**contents);
        } else if (session.wasCancelled()) {
            return std::unexpected(contents.error());
        }
    }
    return {};
}

Result<void> ValueRecorder::recordVertices(StageRecorder& recorder, const RenderJob& job, const FramePlan& plan,
                                           ViewValues& values)
{
    debugger::DebugSession session(m_engine, job, plan, m_waitOptions);
    std::map<bool, std::optional<debugger::StageCapture>> captures;
    for (const auto& [index, firstComponent] :
         std::views::zip(recorder.channelIndices, recorder.instrumented->firstComponents)) {
        const ValueChannel& channel = m_expectation.channels[index];
        const bool isEmitted = channel.stage == Stage::Geometry && channel.kind == ChannelKind::Output;
        if (firstComponent < 0)
            continue;
        std::optional<debugger::StageCapturer>& capturer = isEmitted ? recorder.emittedCapturer : recorder.capturer;
        if (!capturer)
            if (auto created = debugger::StageCapturer::create(
                    session, *plan.draws[recorder.drawIndex].activeBuild, recorder.stage,
                    isEmitted ? std::nullopt : std::optional(recorder.instrumented->stage)))
                capturer = std::move(*created);
        if (const auto [entry, isNew] = captures.try_emplace(isEmitted); isNew && capturer)
            if (auto capture = capturer->captureDraw(session, recorder.drawIndex))
                entry->second = std::move(*capture);
        if (session.wasCancelled())
            return makeFailure({}, Tr::tr("rendering was cancelled"));
        if (captures[isEmitted])
            values[index] = decodeVertexSamples(*captures[isEmitted], channel, firstComponent);
    }
    return {};
}

} // namespace lampwork
