#include "core/debugger/pipeline/PixelHistory.h"

#include "core/base/Translate.h"
#include "core/debugger/picking/Picking.h"
#include "core/debugger/pipeline/IsolatedFragment.h"
#include "core/debugger/pipeline/PrimitiveCoverage.h"

#include <QFileInfo>

namespace lampwork::debugger {
namespace {

/// The depth buffer has 24 bits.
qint64 quantizeDepth(float depth)
{
    return std::llround(std::clamp<double>(depth, 0, 1) * 0xffffff);
}

bool passesTest(CompareFunction function, qint64 incoming, qint64 stored)
{
    // As in OpenGL's constants, the bits of the function accept less, equal and greater.
    return (std::to_underlying(function) & (incoming < stored ? 1 : incoming == stored ? 2 : 4)) != 0;
}

int applyStencilOperation(StencilOperation operation, const StencilState& state, int value)
{
    constexpr int maxValue = 0xff;
    const int result = std::array{
        value,     0,     state.reference, std::min(value + 1, maxValue), value + 1, std::max(value - 1, 0),
        value - 1, ~value}[std::to_underlying(operation)];
    return ((result & state.writeMask) | (value & ~state.writeMask)) & maxValue;
}

/// Updates the depth and stencil values of `history` for its last fragment. Returns its fate if it fails a test.
std::optional<FragmentFate> applyTests(const DrawState& state, PixelHistory& history)
{
    PixelFragment& fragment = history.fragments.back();
    const StencilState stencil = state.stencil.value_or(StencilState());
    const StencilOperations operations = fragment.isBackFacing && stencil.backFace ? *stencil.backFace : stencil;
    fragment.stencilValue = history.stencilValue;
    const bool passesStencil =
        passesTest(stencil.function, stencil.reference & stencil.readMask, history.stencilValue & stencil.readMask);
    const bool passesDepth =
        state.depthMode == DepthMode::Off ||
        passesTest(state.depthFunction, quantizeDepth(fragment.depth), quantizeDepth(history.depth.value()));
    history.stencilValue = applyStencilOperation(!passesStencil ? operations.onFail
                                                 : !passesDepth ? operations.onDepthFail
                                                                : operations.onPass,
                                                 stencil, history.stencilValue);
    if (!passesStencil)
        return FragmentFate::StencilTestFailed;
    if (!passesDepth) {
        fragment.winnerIndex = history.depthWriterIndex;
        return FragmentFate::DepthTestFailed;
    }
    if (state.depthMode == DepthMode::On) {
        history.depth = fragment.depth;
        history.depthWriterIndex = history.fragments.size() - 1;
    }
    return std::nullopt;
}

/// Applies the fixed-function operations to the last fragment of `history`.
void decideFate(const DrawState& state, PixelHistory& history)
{
    PixelFragment& fragment = history.fragments.back();
    const std::span earlier(history.fragments.begin(), history.fragments.end() - 1);
    if (const std::optional<FragmentFate> failure = applyTests(state, history)) {
        fragment.fate = *failure;
    } else if (!state.writesColor) {
        fragment.fate = FragmentFate::ColorMasked;
    } else if (state.blendMode != BlendMode::None) {
        fragment.fate = FragmentFate::Blended;
    } else {
        for (PixelFragment& other : earlier) {
            if (other.fate <= FragmentFate::Blended) {
                other.fate = FragmentFate::Overwritten;
                other.winnerIndex = earlier.size();
            }
        }
    }
}

Result<void> appendFragment(DrawDebugger& draw, const StageCapture& capture, const CoveringPrimitive& primitive,
                            glm::ivec2 pixel, PixelHistory& history)
{
    const Result<std::optional<TraceInput>> input = rasterizePrimitive(draw, capture, primitive.index, pixel);
    if (!input || !*input)
        return input.transform([](const auto&) {});
    if (history.fragments.size() == maxHistoryFragments) {
        history.isTruncated = true;
        return {};
    }
    const Result<PipelinePath> path = findPathToPrimitive(draw, capture, primitive.index, pixel);
    return path.and_then([&](const PipelinePath&) { return draw.getTracer(Stage::Fragment); })
        .and_then([&](Tracer* tracer) { return tracer->traceInvocation(draw.session(), **input); })
        .transform([&](const Trace& trace) {
            const TraceValue* writtenDepth = trace.findLastValue("gl_FragDepth");
            PixelFragment& fragment = history.fragments.emplace_back(PixelFragment{
                .drawIndex = draw.drawIndex(),
                .path = *path,
                .isBackFacing = primitive.isBackFacing,
                .depth = writtenDepth ? float(writtenDepth->numbers.front()) : (*input)->quads[0][getLane(pixel)].z,
                .color = trace.hasResult ? std::optional(trace.result) : std::nullopt,
                .discardLocation = trace.discardLocation.value_or(Location()),
                .numbering = getPrimitiveNumbering(draw.getCall())});
            if (capture.verticesPerPrimitive == 3 &&
                draw.getCall().state.cullMode == (primitive.isBackFacing ? CullMode::Back : CullMode::Front))
                fragment.fate = FragmentFate::Culled;
            else if (trace.discardLocation)
                fragment.fate = FragmentFate::Discarded;
            else
                decideFate(draw.getCall().state, history);
        });
}

} // namespace

QString PixelHistory::describeFate(size_t index) const
{
    const PixelFragment& fragment = fragments[index];
    const size_t winnerNumber = fragment.winnerIndex.value_or(0) + 1;
    switch (fragment.fate) {
    case FragmentFate::Visible: return Tr::tr("visible");
    case FragmentFate::Blended: return Tr::tr("blended");
    case FragmentFate::Culled:
        return fragment.isBackFacing ? Tr::tr("culled as a back face") : Tr::tr("culled as a front face");
    case FragmentFate::Discarded:
        return Tr::tr("discarded at %1:%2")
            .arg(QFileInfo(fragment.discardLocation.file).fileName(),
                 QString::number(fragment.discardLocation.line));
    case FragmentFate::DepthTestFailed:
        return fragment.winnerIndex ? Tr::tr("failed the depth test against fragment %1").arg(winnerNumber)
                                    : Tr::tr("failed the depth test against the initial depth");
    case FragmentFate::StencilTestFailed:
        return Tr::tr("failed the stencil test against the value %1").arg(fragment.stencilValue);
    case FragmentFate::ColorMasked: return Tr::tr("passed, but the draw call writes no color");
    case FragmentFate::Overwritten: break;
    }
    return Tr::tr("overwritten by fragment %1").arg(winnerNumber);
}

Result<void> appendFragments(DrawDebugger& draw, glm::ivec2 pixel, PixelHistory& history)
{
    DebugSession& session = draw.session();
    history.depth = history.depth.value_or(draw.getCall().state.getClearDepth());
    const Result<std::vector<Batch>> parts =
        draw.getInputProgram(Coverage::Rasterized).and_then([&](const ProgramText& program) {
            return findCoveringBatches(session, {draw.drawIndex(), program}, pixel, maxHistoryFragments + 1);
        });
    if (!parts)
        return std::unexpected(parts.error());
    for (const Batch& part : *parts) {
        const Result<StageCapture> capture =
            draw.captureRange(draw.getLastStage(), findPrimitiveRange(draw.getCall(), part));
        if (!capture)
            return std::unexpected(capture.error());
        for (const CoveringPrimitive& primitive :
             findCoveringPrimitives(*capture, pixel, session.getSurfaceSize(draw.drawIndex())))
            if (Result<void> appended = appendFragment(draw, *capture, primitive, pixel, history);
                !appended || history.isTruncated)
                return appended;
    }
    return {};
}

} // namespace lampwork::debugger
