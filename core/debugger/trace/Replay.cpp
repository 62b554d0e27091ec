#include "core/debugger/trace/Replay.h"

#include "core/base/Translate.h"
#include "core/debugger/instrumentation/GlobalInitializers.h"
#include "core/debugger/instrumentation/LeafMember.h"
#include "core/debugger/instrumentation/StageVariant.h"
#include "core/debugger/instrumentation/StatementInstrumenter.h"
#include "core/debugger/instrumentation/TracePointRecorder.h"
#include "core/debugger/instrumentation/Watches.h"
#include "core/debugger/storage/MemoryUse.h"
#include "core/debugger/trace/BarrierEmulation.h"
#include "core/debugger/trace/ReplayInterface.h"
#include "core/debugger/trace/TraceLog.h"
#include "core/debugger/undefined/Instrumenters.h"
#include "core/glsl/preprocessor/Version.h"
#include "core/glsl/semantic/ReachableCode.h"

namespace lampwork::debugger {

using namespace glsl;

namespace {

// A float holds 24 bits exactly, whatever the driver does with NaN or with denormal numbers. `lw_isRecording`
// starts as true, but not as a constant; see TracePointRecorder.cpp.
constexpr auto replayMain = R"(
uniform int lw_firstCell;
layout(location = 0) out vec4 lw_cell;
void main() {
    ivec2 lw_pixel = ivec2(gl_FragCoord.xy);
    int lw_number = lw_firstCell + (lw_pixel.x / SIDE + lw_pixel.y / SIDE * ROW) / 2;
    lw_isRecording = lw_firstCell >= 0;
    RUN
    uvec4 lw_lowBytes = lw_recordedBits & 255u;
    lw_cell = (lw_pixel.x / SIDE & 1) == 0 ? vec4(lw_recordedBits >> 8)
        : vec4(lw_lowBytes.x << 16 | lw_lowBytes.y << 8 | lw_lowBytes.z, uint(lw_recordedPiece) << 8 | lw_lowBytes.w, lw_recordedStep, lw_stepCount);
})";

bool callsBuiltIn(const Node& node)
{
    return node.isCallee() && (!node.symbol || node.symbol->builtIn);
}

bool takesDerivatives(const Node& node)
{
    return callsBuiltIn(node) && (node.text.starts_with("dFd") || node.text.starts_with("fwidth") ||
                                  isOneOf(node.text, {"texture", "textureOffset", "textureProj",
                                                      "textureProjOffset", "textureQueryLod"}));
}

/// A discarded invocation runs on without recording, as a helper invocation does, so that it can be traced too.
bool replaceDiscards(const TranslationUnit& unit, Rewrite& rewrite)
{
    bool hasDiscard = false;
    for (const Node& node : unit.tree.nodes) {
        if (node.kind != NodeKind::Jump || node.text != "discard")
            continue;
        const Node* loop = node.parent();
        while (loop && !loop->isLoop())
            loop = loop->parent();
        rewrite.replace(node.range(), loop ? "{ lw_isRecording = false; break; }" : "lw_isRecording = false;");
        hasDiscard = true;
    }
    return hasDiscard;
}

/// Returns the statements that run the invocation for the cell with the number `lw_number`.
const char* getCellRun(ReplayVariant variant)
{
    switch (variant) {
    case ReplayVariant::UndefinedBehavior: return "lw_lastReportedCheck = lw_number; lw_run(lw_pixel & 1);";
    case ReplayVariant::LastSteps:
    case ReplayVariant::FirstNonFinite:
        return "lw_target = lw_number; lw_run(lw_pixel & 1); lw_recordedPiece = lw_recordedStep > 0 ? lw_target : "
               "0;";
    default:
        return "lw_target = lw_number + 1; lw_run(lw_pixel & 1);"
               "lw_recordedStep = lw_target <= lw_stepCount ? lw_target : 0;";
    }
}

/// Returns the prologue of the checks. The watches are not part of the invocation, so they are removed.
QByteArray addReplayChecks(const Program& program, Replay& replay, Rewrite& rewrite)
{
    const TranslationUnit& unit = *replay.originalUnit;
    for (const Node& node : unit.tree.nodes)
        if (parseWatchStatement(unit, node))
            rewrite.replace(node.range(), ";");
    const CheckList checks = instrumentChecks(program, replay.stage, unit, rewrite, replay.layout.inputVertexCount);
    replay.checks = checks.checks();
    return checks.generatePrologue();
}

QByteArray generateReplayMain(const Replay& replay, ReplayVariant variant)
{
    if (replay.isLogged)
        return generateLoggingMain(replay, variant);
    return QByteArray(replayMain)
        .replace("RUN", getCellRun(variant))
        .replace("SIDE", QByteArray::number(replay.cellSize))
        .replace("ROW", QByteArray::number(Replay::cellsPerRow));
}

Result<void> checkReplayable(const TranslationUnit& unit, Stage stage)
{
    for (const Node& node : unit.tree.nodes) {
        if (node.text.starts_with("interpolateAt") && callsBuiltIn(node))
            return makeFailure(
                unit.locate(node),
                Tr::tr("this line cannot be probed: %1 interpolates an input at a different position in the pixel")
                    .arg(toString(node.text)));
        if (stage == Stage::TessControl && isStageControlCall(node) && writesMemory(unit))
            return makeFailure(unit.locate(node),
                               Tr::tr("this line cannot be probed: tracing past barrier() runs the control shader "
                                      "several times, which would repeat its writes to buffers or images"));
    }
    return {};
}

Result<Replay> instrumentStage(const Program& program, Replay replay, ReplayVariant variant)
{
    const TranslationUnit& unit = *replay.originalUnit;
    const StageInterface& stageInterface = replay.stageInterface;
    TracePointRecorder recorder(unit, replay, variant);
    Rewrite rewrite;
    const bool hasChecks = variant == ReplayVariant::UndefinedBehavior;
    const QByteArray checkPrologue = hasChecks ? addReplayChecks(program, replay, rewrite) : QByteArray();
    if (variant != ReplayVariant::OutputsOnly && !hasChecks)
        if (const Result<void> instrumented = instrumentFunctions(unit, recorder, rewrite); !instrumented)
            return std::unexpected(instrumented.error());

    QByteArray invocation = hasChecks ? "lw_resetChecks();" : "";
    for (const WatchExpression& output : listOutputVertices(replay))
        invocation += generateZeroing(output.expression, output.type, unit.tokens);
    const BarrierEmulation barriers(replay, rewrite);
    invocation += barriers.generateEntry();
    for (const WatchExpression& input : stageInterface.inputs)
        invocation += formatStatements(recorder.recordValue(input, 0));
    invocation += deferGlobalInitializers(unit, recorder, rewrite) + "lw_userMain();";

    QByteArray epilogue = barriers.generateDefinitions() + declareInputUniform(replay);
    epilogue +=
        "void lw_run(ivec2 lw_parity) {" + generateInputAssignments(replay) + barriers.wrapInvocation(invocation);
    // A geometry stage's outputs are undefined at its end, and other invocations can write a patch output.
    for (const Varying& output : stageInterface.outputs)
        if (replay.stage != Stage::Geometry && !output.isPatch)
            epilogue += formatStatements(recorder.recordValue(output.selectVertex("gl_InvocationID"), 0));
    epilogue += hasChecks ? "lw_recordedBits = floatBitsToUint(lw_finding); }" : "}";
    if (const Result<void> sizeCheck = recorder.checkSize(); !sizeCheck)
        return std::unexpected(sizeCheck.error());
    replay.lineCoverage = recorder.computeLineCoverage();

    const bool hasDiscard = replaceDiscards(unit, rewrite);
    const bool hasWatches = std::ranges::contains(replay.points, ValueRole::Watch,
                                                  [](const TracePoint& point) { return point.value.role; });
    const BuiltInDeclarations builtIns = detachFromPipeline(replay, rewrite);
    makeBuffersReadable(unit, rewrite);
    if (replay.isLogged && unit.tokens.version < minComputeVersion)
        rewrite.enableExtension("GL_ARB_shader_storage_buffer_object");
    QByteArray prologue =
        generateRecordingFunctions(replay, variant, hasDiscard || hasWatches || barriers.hasBarriers()) +
        barriers.generateDeclarations() + checkPrologue;
    for (const QByteArray& declaration : builtIns | std::views::values)
        prologue += declaration;
    StageTokens tokens = wrapStage(unit, rewrite, prologue, epilogue);
    renameBuiltIns(builtIns, tokens);
    tokens.stages = StageSet(replay.getHostStage());
    tokens.code.append_range(tokens.createTokens(generateReplayMain(replay, variant)));
    return finishVariant(unit, std::move(tokens)).transform([&](CompiledStage compiledStage) {
        replay.compiledStage = std::move(compiledStage);
        return std::move(replay);
    });
}

} // namespace

Result<Replay> createReplay(const Program& program, Stage stage, ReplayVariant variant, int primitiveSize)
{
    const Result<SharedUnit> unit = getInstrumentableUnit(program, stage);
    if (!unit)
        return std::unexpected(unit.error());
    if (const Result<void> checked = checkReplayable(**unit, stage); !checked)
        return std::unexpected(checked.error());
    const StageLayout layout = computeStageLayout(program, stage, primitiveSize);
    return instrumentStage(
        program,
        {.stage = stage,
         .originalUnit = *unit,
         .layout = layout,
         .stageInterface = findStageInterface(program, stage, **unit, layout.inputVertexCount),
         .cellSize = stage == Stage::Fragment && std::ranges::any_of((*unit)->tree.nodes, takesDerivatives) ? 2 : 1,
         .isLogged = variant == ReplayVariant::Logged || stage == Stage::Compute || writesMemory(**unit)},
        variant);
}

TraceStep decodeStep(const glm::vec4& firstCell, const glm::vec4& secondCell)
{
    const glm::uvec4 second(secondCell);
    const glm::uvec4 low = glm::uvec4(second.x >> 16, second.x >> 8, second.x, second.y) & 255U;
    return {int(second.y >> 8), glm::uvec4(firstCell) << 8U | low, second.z, second.w};
}

} // namespace lampwork::debugger
