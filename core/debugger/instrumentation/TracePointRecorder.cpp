#include "core/debugger/instrumentation/TracePointRecorder.h"

#include "core/base/Limits.h"
#include "core/base/Translate.h"
#include "core/debugger/instrumentation/LeafMember.h"
#include "core/debugger/instrumentation/StageVariant.h"
#include "core/debugger/trace/TraceLog.h"

namespace lampwork::debugger {

using namespace glsl;

namespace {

/// A cell has 16 bits for the piece.
constexpr size_t maxPieceCount = 1 << 16;

constexpr auto recordingVariables = R"(
int lw_stepCount = 0, lw_target = -1, lw_recordedStep = 0, lw_recordedPiece = 0;
uvec4 lw_recordedBits = uvec4(0u);
bool lw_isRecording = true;)";

// These functions are inlined at every trace point, so they have no branch: Mesa's link time is quadratic in the
// number of branches. An increment that is not a constant keeps LLVM's constant pool small, for the same reason.
constexpr auto keepStepByNumber = R"(
void lw_record(int lw_piece, uvec4 lw_bits) {
    lw_stepCount += int(lw_isRecording);
    int lw_mask = -int(lw_stepCount == lw_target AND_RECORDING);
    lw_recordedPiece |= lw_piece & lw_mask;
    lw_recordedBits |= lw_bits & uint(lw_mask);
})";

constexpr auto keepLastStepOfPiece = R"(
void lw_record(int lw_piece, uvec4 lw_bits) {
    lw_stepCount += int(lw_isRecording);
    int lw_mask = -int(lw_piece == lw_target AND_RECORDING);
    lw_recordedStep = lw_recordedStep & ~lw_mask | lw_stepCount & lw_mask;
    lw_recordedBits = lw_recordedBits & ~uint(lw_mask) | lw_bits & uint(lw_mask);
})";

constexpr auto keepFirstNonFiniteStep = R"(
uniform bool lw_findsNan;
void lw_record(int lw_piece, uvec4 lw_bits) { lw_stepCount += int(lw_isRecording); }
void lw_recordFloats(int lw_piece, vec4 lw_value) {
    lw_stepCount += int(lw_isRecording);
    uvec4 lw_bits = floatBitsToUint(lw_value);
    uvec4 lw_magnitudes = lw_bits & 0x7fffffffu, lw_infinity = uvec4(0x7f800000u);
    bool lw_isMatch = lw_findsNan && any(greaterThan(lw_magnitudes, lw_infinity)) ||
                      !lw_findsNan && any(equal(lw_magnitudes, lw_infinity));
    int lw_mask = -int(lw_isMatch && lw_piece == lw_target && lw_recordedStep == 0 AND_RECORDING);
    lw_recordedStep |= lw_stepCount & lw_mask;
    lw_recordedBits |= lw_bits & uint(lw_mask);
})";

constexpr auto eventFunction = "void lw_record(int lw_piece) { lw_record(lw_piece, uvec4(0u)); }";
constexpr auto intFunction =
    "void lw_recordInts(int lw_piece, ivec4 lw_value) { lw_record(lw_piece, uvec4(lw_value)); }";
constexpr auto floatFunction =
    "void lw_recordFloats(int lw_piece, vec4 lw_value) { lw_record(lw_piece, floatBitsToUint(lw_value)); }";

QByteArray generateKeepingFunctions(const Replay& replay, ReplayVariant variant)
{
    if (replay.isLogged)
        return generateLoggingFunctions() + floatFunction;
    if (variant == ReplayVariant::FirstNonFinite)
        return QByteArray(keepFirstNonFiniteStep) + eventFunction;
    return QByteArray(variant == ReplayVariant::LastSteps ? keepLastStepOfPiece : keepStepByNumber) +
           eventFunction + floatFunction;
}

/// Returns nullopt unless stepping stops at `node`. A function's body stops at its closing brace.
std::optional<TokenRange> findStatementRange(const Node& node)
{
    const Node* parent = node.parent();
    if (!parent || node.range().empty())
        return std::nullopt;
    if (node.kind == NodeKind::Block)
        return parent->kind == NodeKind::Function
                   ? std::optional(TokenRange{node.range().end - 1, node.range().end})
                   : std::nullopt;
    const bool isStatement = parent->kind == NodeKind::Block || (parent->isLoop() && &getBody(*parent) == &node) ||
                             (parent->kind == NodeKind::If && parent->firstChild() != &node);
    return isStatement ? std::optional(node.range()) : std::nullopt;
}

LineSpan locateStatement(const StageTokens& tokens, TokenRange range)
{
    auto userTokens = range.sliceTokens(tokens.code) |
                      std::views::filter([](const CodeToken& token) { return !token.origin.isGenerated(); });
    if (userTokens.empty())
        return {};
    const TokenOrigin& first = userTokens.front().origin;
    const TokenOrigin& last = userTokens.back().origin;
    return {tokens.files[first.file].name, first.line, last.file == first.file ? last.line : first.line};
}

QByteArray formatRecord(int piece, const QByteArray& expression, const Type& type)
{
    const char* function = type.isReal()                ? "lw_recordFloats("
                           : type.base == BaseType::Int ? "lw_recordInts("
                                                        : "lw_record(";
    return function + QByteArray::number(piece) + ", " + formatAsVector4(expression, type) + ')';
}

} // namespace

QByteArray generateRecordingFunctions(const Replay& replay, ReplayVariant variant, bool canPause)
{
    return QByteArray(recordingVariables + generateKeepingFunctions(replay, variant) + intFunction)
        .replace("AND_RECORDING", canPause ? "&& lw_isRecording" : "");
}

TracePointRecorder::TracePointRecorder(const TranslationUnit& unit, Replay& replay, ReplayVariant variant)
    : m_unit(unit), m_replay(replay), m_variant(variant), m_statementByToken(unit.tokens.code.size(), -1)
{
    // In reverse post-order, so that an inner statement overwrites the one that contains it.
    for (const Node& node : unit.tree.nodes | std::views::reverse) {
        const std::optional<TokenRange> range = findStatementRange(node);
        if (!range)
            continue;
        std::fill(&m_statementByToken[range->begin], &m_statementByToken[range->end - 1] + 1,
                  int(replay.statements.size()));
        const bool isCompound = node.isLoop() || node.kind == NodeKind::If || node.kind == NodeKind::Switch;
        const size_t end = !isCompound                      ? range->end
                           : node.kind == NodeKind::DoWhile ? range->begin + 1
                           : node.kind == NodeKind::If      ? node.firstChild()->range().end
                                                            : node.lastChild()->range().begin;
        replay.statements.push_back(locateStatement(unit.tokens, {range->begin, end}));
    }
}

QByteArrayList TracePointRecorder::recordValue(const WatchExpression& watch, int loopDepth)
{
    // A generated output is recorded because it can be the result.
    const CodeToken& token = m_unit.tokens.code[watch.tokens.begin];
    if (m_overLimitLocation || (token.origin.isGenerated() && watch.role < ValueRole::Output))
        return {};
    const Location location = m_unit.tokens.locate(token);
    const int indexCount = int(watch.indices.size());
    QByteArrayList records;
    for (const LeafMember& leaf : findLeafMembers(watch.type, m_unit.tokens, maxTracedElements)) {
        const QByteArrayList columns = leaf.formatColumns(watch.expression);
        int piece = addPoint({.value = {.role = watch.role,
                                        .location = location,
                                        .name = watch.name + leaf.userPath,
                                        .type = leaf.type,
                                        .elementCount = leaf.elementCount,
                                        .identifier = m_unit.tokens.getUserName(token.text),
                                        .member = leaf.userPath,
                                        .tokenIndex = watch.tokens.begin},
                              .indexCount = indexCount,
                              .loopDepth = loopDepth,
                              .pieceCount = int(columns.size()) + (indexCount > 0)},
                             watch.tokens.begin);
        if (indexCount > 0)
            records << formatRecord(piece++, '(' + watch.indices.join("), (") + ')', {BaseType::Int, indexCount});
        for (const QByteArray& column : columns)
            records << formatRecord(piece++, column, leaf.type);
    }
    for (const QByteArray& record : std::as_const(records))
        m_byteCount += record.size();
    return records;
}

QByteArrayList TracePointRecorder::recordEvent(ControlFlowEvent event, size_t tokenIndex, int loopDepth)
{
    if (m_overLimitLocation)
        return {};
    // An iteration is shown at the header of its loop.
    const size_t shownIndex = tokenIndex - (event == ControlFlowEvent::Iteration);
    const CodeToken& token = m_unit.tokens.code[shownIndex];
    const int piece =
        addPoint({.event = event,
                  .value = {.location = m_unit.tokens.locate(token), .name = m_unit.tokens.getUserName(token.text)},
                  .loopDepth = loopDepth},
                 shownIndex);
    if (event != ControlFlowEvent::Leave && event <= ControlFlowEvent::Branch)
        m_eventPieces[tokenIndex] = piece;
    QByteArrayList records{"lw_record(" + QByteArray::number(piece) + ')'};
    if (event == ControlFlowEvent::Iteration && m_variant == ReplayVariant::FirstSteps)
        records << "if (lw_stepCount > " + QByteArray::number(maxTracedSteps) + ") break";
    return records;
}

QByteArrayList TracePointRecorder::recordCall(const Node& call, int loopDepth)
{
    const Node& callee = *call.firstChild();
    if (m_unit.isGenerated(callee) || !call.symbol || call.symbol->kind != SymbolKind::Function)
        return {};
    if (!call.symbol->builtIn)
        return recordEvent(ControlFlowEvent::Statement, callee.token(), loopDepth);
    if (!isStageControlCall(callee))
        return {};
    QByteArrayList records = recordEvent(ControlFlowEvent::BuiltInCall, callee.token(), loopDepth);
    if (!callee.text.starts_with("Emit"))
        return records;
    for (const Varying& output : m_replay.stageInterface.outputs) {
        WatchExpression watch = output.watch;
        watch.role = ValueRole::Emitted;
        watch.tokens = callee.range();
        records += recordValue(watch, loopDepth);
    }
    return records;
}

QByteArrayList TracePointRecorder::recordStatement(const Node& statement, int loopDepth)
{
    if (const std::optional<WatchStatement> watchStatement = parseWatchStatement(m_unit, statement))
        return recordWatch(*watchStatement, loopDepth);
    if (m_unit.isGenerated(statement) ||
        (!statement.isLoop() && statement.kind != NodeKind::Switch && statement.kind != NodeKind::Jump))
        return {};
    return recordEvent(statement.text == "discard" ? ControlFlowEvent::Discard : ControlFlowEvent::Statement,
                       statement.token(), loopDepth);
}

QByteArrayList TracePointRecorder::recordWatch(const WatchStatement& watchStatement, int loopDepth)
{
    const Node& expression = *watchStatement.expression;
    const size_t firstPoint = m_replay.points.size();
    const TokenRange site{watchStatement.siteToken, watchStatement.siteToken + 1};
    const QByteArray text = m_unit.format(expression);
    QByteArrayList records = recordValue(
        {ValueRole::Watch, site, watchStatement.hasUserCall ? "lw_watched" : text, {}, *expression.type},
        loopDepth);
    for (TracePoint& point : std::span(m_replay.points).subspan(firstPoint))
        point.watchIndex = watchStatement.watchIndex;
    if (!watchStatement.hasUserCall)
        return records;
    // The steps of the functions that a watch calls are not part of the invocation.
    return {"{ bool lw_wasRecording = lw_isRecording; lw_isRecording = false;" + expression.type->name().toUtf8() +
            " lw_watched = " + text + "; lw_isRecording = lw_wasRecording;" + formatStatements(records) + '}'};
}

Result<void> TracePointRecorder::checkSize() const
{
    if (!m_overLimitLocation)
        return {};
    return makeFailure(
        *m_overLimitLocation,
        Tr::tr("this line cannot be probed: the shader exceeds the limit of %1 traced values or %2 MiB of names")
            .arg(maxPieceCount)
            .arg(limits::maxExpandedSourceBytes / limits::mebibyte));
}

std::vector<LineCoverage> TracePointRecorder::computeLineCoverage() const
{
    // A closing brace has the same coverage as its opening brace.
    std::unordered_map<size_t, size_t> openingBraces;
    for (const Node& node : m_unit.tree.nodes)
        if (node.kind == NodeKind::Block)
            openingBraces[node.range().end - 1] = node.range().begin;

    std::vector<LineCoverage> coverage;
    std::vector<int> pieceByToken(m_unit.tokens.code.size());
    for (const Symbol* function : m_unit.functions) {
        const Node& definition = *function->declaration;
        if (!m_eventPieces.contains(definition.token()))
            continue;
        int piece = 0;
        for (size_t i = definition.token(); i < definition.range().end; ++i) {
            if (const auto event = m_eventPieces.find(i); event != m_eventPieces.end())
                piece = event->second;
            const auto opening = openingBraces.find(i);
            pieceByToken[i] = opening == openingBraces.end() ? piece : pieceByToken[opening->second];
            const TokenOrigin& origin = m_unit.tokens.code[i].origin;
            const LineCoverage entry{origin.file, origin.line, pieceByToken[i]};
            if (!origin.isGenerated() && (coverage.empty() || coverage.back() != entry))
                coverage.push_back(entry);
        }
    }
    return coverage;
}

int TracePointRecorder::addPoint(TracePoint point, size_t tokenIndex)
{
    point.statementIndex = m_statementByToken[tokenIndex];
    std::vector<int>& pointByPiece = m_replay.pointByPiece;
    point.firstPiece = int(pointByPiece.size());
    pointByPiece.insert(pointByPiece.end(), point.pieceCount, int(m_replay.points.size()));
    if (!m_overLimitLocation &&
        (pointByPiece.size() > maxPieceCount || m_byteCount > limits::maxExpandedSourceBytes))
        m_overLimitLocation = point.value.location;
    return m_replay.points.emplace_back(std::move(point)).firstPiece;
}

} // namespace lampwork::debugger
