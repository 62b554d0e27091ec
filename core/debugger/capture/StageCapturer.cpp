#include "core/debugger/capture/StageCapturer.h"

#include "core/base/Limits.h"
#include "core/base/Translate.h"
#include "core/debugger/capture/CaptureStages.h"
#include "core/debugger/instrumentation/StageLayout.h"

namespace lampwork::debugger {
namespace {

/// Sets VertexOrigin::inputPrimitive for a stage that emits the same number of rows for each input primitive.
void numberPrimitives(StageCapture& capture, quint32 firstPrimitive)
{
    for (size_t row = 0; row < capture.countRows(); ++row)
        capture.words[row * capture.layout->wordCount] = firstPrimitive + row / capture.verticesPerPrimitive;
}

/// Orders the rows of each patch by control point, and removes the second row of a patch with one.
void sortControlPoints(StageCapture& capture)
{
    const size_t pointCount = std::max(capture.verticesPerPrimitive, 2);
    const size_t wordCount = capture.layout->wordCount;
    std::vector<quint32> sorted(capture.words.size() / pointCount * capture.verticesPerPrimitive);
    for (size_t row = 0; row < capture.countRows(); ++row) {
        const size_t controlPoint =
            std::min<size_t>(capture.getOrigin(row).vertexIndex, capture.verticesPerPrimitive - 1);
        std::ranges::copy(capture.getRow(row),
                          &sorted[(row / pointCount * capture.verticesPerPrimitive + controlPoint) * wordCount]);
    }
    capture.words = std::move(sorted);
}

} // namespace

Result<StageCapturer> StageCapturer::create(DebugSession& session, const Build& build, Stage stage,
                                            const std::optional<glsl::CompiledStage>& variant)
{
    glsl::Program program{.stages = build.program.stages, .tessLayout = build.program.tessLayout};
    if (variant)
        program.stages[stage].emplace(variant->getUnit());
    Result<CaptureStages> stages = createCaptureStages(program, stage);
    if (!stages)
        return std::unexpected(stages.error());
    ProgramText earlierStages;
    for (const Stage earlier : graphicsStages)
        if (earlier < stage)
            earlierStages[earlier] = build.text[earlier];
    return session.linkProgram(earlierStages, std::move(stages->variants)).transform([&](const ProgramText& text) {
        StageCapturer capturer;
        capturer.m_program = text;
        capturer.m_layout = std::make_shared<const CaptureLayout>(std::move(stages->layout));
        capturer.m_outputVertexCount = computeStageLayout(program, stage, 0).outputVertexCount;
        capturer.m_canSplitBatches = canSplitBatches(build.program);
        return capturer;
    });
}

Result<StageCapture> StageCapturer::captureDraw(DebugSession& session, int drawIndex) const
{
    return captureRange(session, drawIndex, {0, countInputPrimitives(session.getDrawCall(drawIndex))});
}

Result<StageCapture> StageCapturer::captureRange(DebugSession& session, int drawIndex, PrimitiveRange range) const
{
    const Stage stage = m_layout->stage;
    const GraphDrawCall& originalCall = session.getDrawCall(drawIndex);
    StageCapture capture{m_layout, stage == Stage::Vertex ? originalCall.assembly.countVerticesPerPrimitive()
                                                          : m_outputVertexCount};
    capture.numbering = getPrimitiveNumbering(originalCall);
    const bool recordsPoints = stage <= Stage::TessControl;
    const size_t rowsPerPrimitive = recordsPoints ? 1 : m_outputVertexCount;
    const size_t wordCount = m_layout->wordCount;
    const size_t chunkSize = std::min<size_t>(wordCount, maxWordsPerChunk);
    const qint64 maxPrimitiveCount =
        limits::maxCaptureBytes / qint64(rowsPerPrimitive * wordCount * sizeof(quint32));
    // Exact for points; otherwise an estimate, which the first attempt corrects.
    const qint64 expectedCount =
        recordsPoints ? qint64(range.count) * std::max(capture.verticesPerPrimitive, 2) : qint64(range.count) * 2;

    const auto makeLimitFailure = [&](qint64 primitiveCount) {
        return makeFailure({}, Tr::tr("the %1 emits %2 vertices, whose outputs exceed the capture limit of %3 MiB")
                                   .arg(getStageDisplayName(stage))
                                   .arg(primitiveCount * rowsPerPrimitive)
                                   .arg(limits::maxCaptureBytes / limits::mebibyte));
    };
    if (const qint64 pointCount = qint64(range.count) * capture.verticesPerPrimitive;
        recordsPoints && pointCount > maxPrimitiveCount)
        return makeLimitFailure(pointCount);

    GraphDrawCall call = createCall(originalCall, range);
    call.feedback = {std::array{Topology::Points, Topology::Lines, Topology::Triangles}[rowsPerPrimitive - 1],
                     qint64(rowsPerPrimitive * chunkSize * sizeof(quint32)),
                     std::min(std::max<qint64>(expectedCount, 1024), maxPrimitiveCount)};
    call.uniforms.push_back({"lw_chunk"});
    for (size_t firstWord = 0; firstWord < wordCount;) {
        const size_t chunkIndex = firstWord / chunkSize;
        call.uniforms.back().values = {double(chunkIndex)};
        const Result<FeedbackData> data = session.recordFeedback(call);
        if (!data)
            return std::unexpected(data.error());
        const auto primitiveCount = qint64(data->primitiveCount);
        if (primitiveCount > maxPrimitiveCount)
            return makeLimitFailure(primitiveCount);
        if (primitiveCount > call.feedback->maxPrimitiveCount) {
            call.feedback->maxPrimitiveCount = primitiveCount;
            continue;
        }
        capture.words.resize(primitiveCount * rowsPerPrimitive * wordCount);
        const auto* recordedWords = reinterpret_cast<const quint32*>(data->memory->data());
        for (size_t row = 0; row < capture.countRows(); ++row)
            std::copy_n(recordedWords + row * chunkSize, chunkSize, &capture.words[row * wordCount + firstWord]);
        firstWord += chunkSize;
    }
    if (stage == Stage::TessControl)
        sortControlPoints(capture);
    if (recordsPoints)
        numberPrimitives(capture, range.first);
    return capture;
}

GraphDrawCall StageCapturer::createCall(const GraphDrawCall& originalCall, PrimitiveRange range) const
{
    GraphDrawCall call = originalCall;
    call.program = m_program;
    call.uniforms.append_range(m_uniforms);
    call.assembly.clipDistanceMask = 0;
    // A later stage has no gl_InstanceID, so it learns its instance from the batch.
    call.batches = selectBatches(
        originalCall, range, m_layout->stage <= Stage::TessControl ? InstanceMerging::On : InstanceMerging::Off);
    for (Batch& batch : call.batches)
        batch.uniforms.push_back({"lw_firstPrimitive", {double(findPrimitiveRange(originalCall, batch).first)}});
    if (m_layout->stage == Stage::Vertex)
        call.assembly.topology = Topology::Points;
    return call;
}

} // namespace lampwork::debugger
