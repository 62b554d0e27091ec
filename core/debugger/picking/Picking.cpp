#include "core/debugger/picking/Picking.h"

#include "core/debugger/capture/PrimitiveRange.h"

namespace lampwork::debugger {
namespace {

constexpr quint32 rangesPerPass = 80;

GraphDrawCall createUnblendedCall(GraphDrawCall call, const ProgramText& program)
{
    call.program = program;
    call.state.blendMode = BlendMode::None;
    return call;
}

/// Divides the batches of one draw call, down to single primitives where its program allows that.
class BatchSplitter {
public:
    BatchSplitter(const DebugSession& session, int drawIndex)
        : m_call(session.getDrawCall(drawIndex)), m_primitiveSize(m_call.assembly.countVerticesPerPrimitive()),
          m_canSplitPrimitives(canSplitBatches(session.plan().draws[drawIndex].activeBuild->program))
    {
    }

    bool canSplit(const Batch& batch) const { return countParts(batch) > 1; }

    /// Returns about `rangesPerPass` ranges, in the order of drawing.
    std::vector<Batch> split(std::span<const Batch> batches) const
    {
        qint64 partCount = 0;
        for (const Batch& batch : batches)
            partCount += countParts(batch);
        // The longest of `batches` is always split, so repeated splitting terminates.
        const qint64 rangeLength = partCount / std::max<qint64>(rangesPerPass, 4 * std::ssize(batches)) + 1;
        std::vector<Batch> ranges;
        for (const Batch& batch : batches)
            for (qint64 first = 0; first < countParts(batch); first += rangeLength)
                ranges.push_back(
                    selectParts(batch, int(first), int(std::min(rangeLength, countParts(batch) - first))));
        return ranges;
    }

private:
    /// The parts of a batch are its instances, or the primitives of its only instance.
    qint64 countParts(const Batch& batch) const
    {
        const int instanceCount = m_call.getInstances(batch).count;
        return instanceCount == 1 && m_canSplitPrimitives ? batch.vertexCount / m_primitiveSize : instanceCount;
    }

    Batch selectParts(Batch batch, int first, int count) const
    {
        if (const InstanceRange instances = m_call.getInstances(batch); instances.count > 1) {
            batch.instances = {instances.first + first, count};
        } else if (m_canSplitPrimitives) {
            batch.firstVertex += first * m_primitiveSize;
            batch.vertexCount = count * m_primitiveSize;
        }
        return batch;
    }

    const DrawCall& m_call;
    quint32 m_primitiveSize;
    bool m_canSplitPrimitives;
};

/// Returns a call that writes the depth and stencil values of `draw`, and no color.
GraphDrawCall createOccluderCall(const DebugSession& session, const InputCaptureDraw& draw)
{
    GraphDrawCall call = createUnblendedCall(session.getDrawCall(draw.drawIndex), draw.program);
    call.uniforms.push_back({"lw_reading", {-1}});
    call.state.writesColor = false;
    return call;
}

struct Candidate {
    const InputCaptureDraw* draw = nullptr;
    Batch batch;
    std::vector<Batch> earlierRanges; ///< Those of the same call; set only for the selected candidate.
};

/// Renders each range with its ID as the color, so that the fixed-function tests select the visible one.
class DepthPicker {
public:
    DepthPicker(DebugSession& session, std::vector<GraphDrawCall> precedingCalls)
        : m_session(session), m_calls(std::move(precedingCalls))
    {
    }

    void addDraw(const InputCaptureDraw& draw, std::span<const Batch> batches)
    {
        GraphDrawCall& call = m_calls.emplace_back(createOccluderCall(m_session, draw));
        if (!draw.isCandidate)
            return;
        call.state.writesColor = true;
        call.batches = BatchSplitter(m_session, draw.drawIndex).split(batches);
        for (Batch& range : call.batches) {
            m_candidates.push_back({&draw, range});
            range.uniforms.push_back({"lw_candidateId", {double(m_candidates.size())}});
        }
    }

    Result<std::optional<Candidate>> pickFrontMost(glm::ivec2 pixel)
    {
        if (m_candidates.empty())
            return std::nullopt;
        m_calls.push_back(m_calls.back());
        m_calls.back().batches = {{.recordsPixel = true}};
        return m_session.samplePixel(m_session.getSurfaceSize(m_candidates[0].draw->drawIndex), pixel, m_calls)
            .transform([&](const std::vector<glm::vec4>& colors) -> std::optional<Candidate> {
                const float candidateId = colors.back().x;
                if (std::isnan(candidateId) || candidateId < 1 || candidateId > float(m_candidates.size()))
                    return std::nullopt;
                Candidate selected = m_candidates[size_t(candidateId) - 1];
                for (const Candidate& earlier : std::span(m_candidates).first(size_t(candidateId) - 1))
                    if (earlier.draw == selected.draw)
                        selected.earlierRanges.push_back(earlier.batch);
                return selected;
            });
    }

private:
    DebugSession& m_session;
    std::vector<GraphDrawCall> m_calls;
    std::vector<Candidate> m_candidates;
};

/// Changes the state of `hit`, and its preceding calls, so that its batch can be rendered repeatedly.
void makeHitRepeatable(GraphDrawCall occluderCall, PickHit& hit)
{
    if (hit.state.stencil)
        hit.state.stencil->writeMask = 0;
    if (hit.state.depthMode != DepthMode::On || hit.state.depthFunction == CompareFunction::LessOrEqual)
        return;
    occluderCall.batches = {hit.batch};
    hit.precedingCalls.push_back(std::move(occluderCall));
    hit.state = {DepthMode::ReadOnly, hit.state.cullMode, BlendMode::None, CompareFunction::Equal};
}

} // namespace

bool hasDefaultTests(const DrawState& state)
{
    return !state.stencil &&
           (state.depthMode == DepthMode::Off || state.depthFunction == CompareFunction::LessOrEqual);
}

Result<std::optional<PickHit>> pickPrimitive(DebugSession& session, std::span<const InputCaptureDraw> draws,
                                             glm::ivec2 pixel)
{
    DepthPicker coarsePicker(session, {});
    for (const InputCaptureDraw& draw : draws)
        coarsePicker.addDraw(draw, session.getDrawCall(draw.drawIndex).batches);
    Result<std::optional<Candidate>> candidate = coarsePicker.pickFrontMost(pixel);
    if (!candidate || !*candidate)
        return candidate.transform([](const auto&) { return std::optional<PickHit>(); });

    const InputCaptureDraw& hitDraw = *(*candidate)->draw;
    const GraphDrawCall occluderCall = createOccluderCall(session, hitDraw);
    PickHit hit{.drawIndex = hitDraw.drawIndex, .pixel = pixel, .state = occluderCall.state};
    // With the default tests, the visible fragment also wins among those of its own range alone.
    const bool isIndependent = std::ranges::all_of(draws, [&](const InputCaptureDraw& draw) {
        return hasDefaultTests(session.getDrawCall(draw.drawIndex).state);
    });
    if (!isIndependent || hit.state.depthMode == DepthMode::ReadOnly)
        for (const InputCaptureDraw& earlier : std::span(draws.data(), &hitDraw))
            hit.precedingCalls.push_back(createOccluderCall(session, earlier));
    const BatchSplitter splitter(session, hitDraw.drawIndex);
    while (candidate && *candidate) {
        hit.batch = (*candidate)->batch;
        if (!isIndependent)
            hit.precedingCalls.emplace_back(occluderCall).batches = (*candidate)->earlierRanges;
        if (!splitter.canSplit(hit.batch)) {
            makeHitRepeatable(occluderCall, hit);
            hit.state.writesColor = true;
            return hit;
        }
        DepthPicker refiningPicker(session, hit.precedingCalls);
        refiningPicker.addDraw(hitDraw, {&hit.batch, 1});
        candidate = refiningPicker.pickFrontMost(pixel);
    }
    return candidate.transform([](const auto&) { return std::optional<PickHit>(); });
}

Result<std::vector<Batch>> findCoveringBatches(DebugSession& session, const InputCaptureDraw& draw,
                                               glm::ivec2 pixel, size_t maxCount)
{
    GraphDrawCall call = createUnblendedCall(session.getDrawCall(draw.drawIndex), draw.program);
    call.state = {DepthMode::Off, CullMode::None, BlendMode::None};
    call.uniforms.push_back({"lw_reading", {-1}});
    const BatchSplitter splitter(session, draw.drawIndex);
    std::vector<Batch> covering = call.batches;
    do {
        const std::vector<Batch> parts = splitter.split(covering);
        call.batches = parts;
        for (const auto& [index, batch] : std::views::enumerate(call.batches)) {
            batch.uniforms.push_back({"lw_candidateId", {double(index + 1)}});
            batch.recordsPixel = true;
        }
        const auto colors = session.samplePixel(session.getSurfaceSize(draw.drawIndex), pixel, {call});
        if (!colors)
            return std::unexpected(colors.error());
        covering.clear();
        for (size_t i = 0; i < parts.size() && covering.size() < maxCount; ++i)
            if (colors->at(i).x == float(i + 1))
                covering.push_back(parts[i]);
    } while (std::ranges::any_of(covering, [&](const Batch& part) { return splitter.canSplit(part); }));
    return covering;
}

Result<std::vector<glm::vec4>> readHitColors(DebugSession& session, const PickHit& hit, const ProgramText& program,
                                             std::span<const std::vector<UniformData>> uniformSets)
{
    std::vector<GraphDrawCall> calls = hit.precedingCalls;
    DrawCall& call = calls.emplace_back(createUnblendedCall(session.getDrawCall(hit.drawIndex), program));
    call.state = hit.state;
    call.batches.clear();
    for (const std::vector<UniformData>& uniforms : uniformSets) {
        Batch& batch = call.batches.emplace_back(hit.batch);
        batch.uniforms.insert(batch.uniforms.end(), uniforms.begin(), uniforms.end());
        batch.recordsPixel = true;
    }
    return session.samplePixel(session.getSurfaceSize(hit.drawIndex), hit.pixel, std::move(calls));
}

} // namespace lampwork::debugger
