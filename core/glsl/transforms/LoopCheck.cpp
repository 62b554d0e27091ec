#include "core/glsl/transforms/LoopCheck.h"

#include "core/glsl/semantic/LoopBounds.h"
#include "core/glsl/transforms/ReportBlock.h"
#include "core/glsl/transforms/Rewrite.h"

#include <unordered_set>

namespace lampwork::glsl {
namespace {

// The reported loop is the innermost one whose single execution has most of the iterations: an outer loop replaces
// it only with twice as many. The loop in lw_getFailedLoop() ends early if the driver's own limit has been reached.
constexpr const char* counterSource = R"(
    int lw_iterationCount = 0, lw_maxLoopLength = 0, lw_longestLoop = 1;
    bool lw_isDiscarded = false;
    bool lw_mustStop(int loop, int start) {
        if (lw_isDiscarded || lw_iterationCount > LIMIT) return true;
        int loopLength = ++lw_iterationCount - start;
        if (loopLength > (loop == lw_longestLoop ? 1 : 2) * lw_maxLoopLength) {
            lw_maxLoopLength = loopLength;
            lw_longestLoop = loop;
        }
        return false;
    }
    int lw_getFailedLoop() {
        int count = 0;
        while (count < 2 + (DYNAMIC_INTEGER & 1)) ++count;
        return lw_iterationCount > LIMIT || count < 2 ? lw_longestLoop : 0;
    }
    void lw_ignore() {}
    void lw_ignore(int stream) {}
    void lw_report();
)";

// All the invocations of a work group must leave a loop with a barrier together, so such loops stop by a count that
// excludes the others. Once a loop has failed, the remaining work groups are skipped.
constexpr const char* workGroupCounterSource = R"(
    int lw_barrierIterationCount = 0;
    shared bool lw_isSkipped;
    bool lw_mustStopGroup(int loop, int start) {
        lw_mustStop(loop, start);
        return ++lw_barrierIterationCount > LIMIT + 1;
    }
)";
constexpr const char* workGroupEntry =
    "if (gl_LocalInvocationIndex == 0u) lw_isSkipped = lw_failedLoop != 0; barrier(); if (lw_isSkipped) return;";

/// For each stage, an int whose value the compiler cannot know.
constexpr PerStage<const char*> dynamicIntegers{{"gl_VertexID", "gl_PrimitiveID", "gl_PrimitiveID",
                                                 "gl_PrimitiveIDIn", "int(gl_FragCoord.x)",
                                                 "int(gl_WorkGroupID.x)"}};

/// Defines lw_report(), which outputs a point that is inside the viewport only if `failedLoop` is positive.
QByteArray createPointReport(const QByteArray& failedLoop, const char* finalStatement = "")
{
    return "flat out int lw_failedLoop; void lw_report() { int loop = " + failedLoop +
           "; lw_failedLoop = loop; gl_PointSize = 2.0; gl_Position = vec4(loop > 0 ? 0.0 : 9.0, 0.0, 0.0, 1.0);" +
           finalStatement + '}';
}

QByteArray createReportFunction(Stage stage)
{
    switch (stage) {
    case Stage::Vertex: return createPointReport("lw_getFailedLoop()");
    case Stage::TessControl:
        return "out int lw_failedLoops[]; void lw_report() { lw_failedLoops[gl_InvocationID] = lw_getFailedLoop();"
               "gl_TessLevelOuter[0] = 1.0; gl_TessLevelOuter[1] = 1.0; }";
    case Stage::TessEvaluation: return "layout(point_mode) in;" + createPointReport("lw_getFailedLoop()");
    case Stage::Geometry: return createPointReport("lw_getFailedLoop()", "if (loop > 0) EmitVertex();");
    case Stage::Fragment:
        return "out vec4 lw_failedLoop; void lw_report() { int loop = lw_getFailedLoop();"
               "if (lw_isDiscarded && loop == 0) discard; lw_failedLoop = vec4(loop, 0.0, 0.0, 1.0); }";
    case Stage::Compute:
        return "void lw_report() { int loop = lw_getFailedLoop(); if (loop > 0) lw_failedLoop = loop; }";
    }
    return {};
}

/// A stage with the `directives` of another and the given `code`.
CompiledStage createReportStage(Stage stage, const StageTokens& other, size_t directiveCount,
                                const QByteArray& code)
{
    StageTokens tokens = other;
    tokens.stages = StageSet(stage);
    tokens.directives.resize(directiveCount);
    tokens.code = tokens.createTokens(code);
    return CompiledStage(std::move(tokens));
}

/// `visited` bounds the search.
bool reachesBarrier(const Node& code, std::unordered_set<const Node*>& visited)
{
    return visited.insert(&code).second && std::ranges::any_of(code.subtree(), [&](const Node& node) {
               return node.kind == NodeKind::Call && node.symbol &&
                      (node.symbol->isDefinedFunction() ? reachesBarrier(*node.symbol->declaration, visited)
                                                        : node.symbol->name == "barrier");
           });
}

const char* getStopFunction(const TranslationUnit& unit, const Node& loop)
{
    std::unordered_set<const Node*> visited;
    return unit.workGroupSize && reachesBarrier(loop, visited) ? "lw_mustStopGroup" : "lw_mustStop";
}

/// Returns the locations of the instrumented loops.
std::vector<Location> addIterationCounters(const TranslationUnit& unit, Rewrite& rewrite)
{
    // A counter would keep the driver from unrolling a short loop. The check of the driver's limit covers these.
    constexpr double maxUnrolledCount = 32;
    std::vector<Location> locations;
    const Node* firstLoop = nullptr;
    for (const Node& loop : unit.tree.nodes | std::views::filter(&Node::isLoop)) {
        firstLoop = !firstLoop || loop.contains(*firstLoop) ? &loop : firstLoop;
        if (computeIterationBound(loop).value_or(maxUnrolledCount + 1) <= maxUnrolledCount)
            continue;
        locations.push_back(unit.locate(loop));
        rewrite.wrap(loop.range(), "{ int lw_start = lw_iterationCount;", "}");
    }
    // A loop's body can be another loop, so these braces are added later, to be outside that loop's.
    int number = 0;
    for (const Node& loop : unit.tree.nodes | std::views::filter(&Node::isLoop))
        if (computeIterationBound(loop).value_or(maxUnrolledCount + 1) > maxUnrolledCount)
            rewrite.wrap(getBody(loop).range(),
                         "{ if (" + QByteArray(getStopFunction(unit, loop)) + '(' + QByteArray::number(++number) +
                             ", lw_start)) break;",
                         "}");
    if (locations.empty())
        locations.push_back(firstLoop ? unit.locate(*firstLoop) : unit.locateMain());
    return locations;
}

/// Removes the stage's own outputs, so that only the report is left.
void removeOutputs(const TranslationUnit& unit, Stage stage, Rewrite& rewrite)
{
    for (const Node& node : unit.tree.nodes) {
        if (node.kind == NodeKind::Jump && node.text == "discard") {
            rewrite.replace(node.token(), "lw_isDiscarded = true");
        } else if (node.isCallee() && node.symbol && node.symbol->builtIn &&
                   isOneOf(node.text, {"EmitVertex", "EndPrimitive", "EmitStreamVertex", "EndStreamPrimitive"})) {
            rewrite.replace(node.token(), "lw_ignore");
        } else if (node.kind == NodeKind::QualifierDeclaration && stage == Stage::Geometry) {
            if (std::ranges::contains(getQualifiers(node).children(), "out", &Node::text))
                rewrite.replace(getQualifiers(node).range(), "layout(points, max_vertices = 1) out");
        } else if (node.kind == NodeKind::Declaration && stage == Stage::Fragment &&
                   !getDeclarators(node).empty()) {
            const Symbol* variable = node.child(2).symbol;
            if (variable->isGlobal && variable->storage == Storage::Out && !variable->builtIn)
                rewrite.replace(getQualifiers(node).range(), {});
        }
    }
}

} // namespace

double computeMaxIterationCount(const Program& program, Stage stage)
{
    const auto& compiled = program.stages[stage];
    return compiled ? computeMaxIterationCount(*compiled->getUnit()) : 0;
}

std::vector<Location> findUnboundedLoops(const Program& program, Stage stage)
{
    const auto& compiled = program.stages[stage];
    if (!compiled)
        return {};
    const SharedUnit unit = compiled->getUnit();
    std::map<size_t, Location> locationsByToken;
    for (const Node& node : unit->tree.nodes)
        if (node.isLoop() && !computeIterationBound(node))
            locationsByToken[node.token()] = unit->locate(node);
    return locationsByToken | std::views::values | std::ranges::to<std::vector>();
}

Location locateLongestLoop(const CompiledStage& stage)
{
    const SharedUnit unit = stage.getUnit();
    auto loops = unit->tree.nodes | std::views::filter(&Node::isLoop);
    const auto longest = std::ranges::max_element(loops, {}, [](const Node& loop) {
        return computeIterationBound(loop).value_or(std::numeric_limits<double>::infinity());
    });
    return longest == loops.end() ? unit->locateMain() : unit->locate(*longest);
}

LoopCheckProgram createLoopCheckProgram(const Program& program, Stage stage, int iterationLimit)
{
    LoopCheckProgram check{program, {}, stage == Stage::Vertex};
    const auto& original = program.stages[stage];
    if (!original)
        return check;
    const SharedUnit unit = original->getUnit();
    Rewrite rewrite;
    const bool isCompute = stage == Stage::Compute;
    rewrite.insertBefore(
        0, QByteArray(counterSource)
               .append(isCompute ? declareReportBlock("int lw_failedLoop;") + workGroupCounterSource : QByteArray())
               .replace("LIMIT", QByteArray::number(iterationLimit))
               .replace("DYNAMIC_INTEGER", dynamicIntegers[stage]));
    // `main` is not wrapped, because barrier() is allowed only there.
    if (const Symbol* main = unit->findFunction("main")) {
        if (isCompute)
            insertAtEntry(*main->declaration, workGroupEntry, rewrite);
        insertAtExits(*main->declaration, "lw_report();", rewrite);
    }
    check.loops = addIterationCounters(*unit, rewrite);
    removeOutputs(*unit, stage, rewrite);
    rewrite.insertBefore(unit->tokens.code.size(), createReportFunction(stage));
    StageTokens tokens = unit->tokens;
    rewrite.applyTo(tokens);

    auto& stages = check.program.stages;
    for (const Stage later : graphicsStages)
        if (later > stage)
            stages[later].reset();
    if (stage == Stage::TessControl)
        stages[Stage::TessEvaluation] = createReportStage(
            Stage::TessEvaluation, tokens, tokens.directives.size(),
            "layout(isolines, point_mode) in; in int lw_failedLoops[];"
            "int lw_getFailedLoop() { int loop = 0;"
            "    for (int i = 0; i < gl_PatchVerticesIn; ++i) loop = max(loop, lw_failedLoops[i]);"
            "    return loop; }" +
                createPointReport("lw_getFailedLoop()") + "void main() { lw_report(); }");
    if (stage < Stage::Fragment)
        stages[Stage::Fragment] = createReportStage(Stage::Fragment, tokens, 1,
                                                    "flat in int lw_failedLoop; out vec4 color;"
                                                    "void main() { color = vec4(lw_failedLoop, 0.0, 0.0, 1.0); }");
    if (stage == Stage::Vertex)
        check.program.tessLayout.reset();
    stages[stage].emplace(std::move(tokens));
    return check;
}

} // namespace lampwork::glsl
