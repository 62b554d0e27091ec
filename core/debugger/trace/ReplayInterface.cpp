#include "core/debugger/trace/ReplayInterface.h"

#include "core/debugger/instrumentation/StageVariant.h"
#include "core/glsl/reflection/StageInterface.h"

#include <set>

namespace lampwork::debugger {

using namespace glsl;

namespace {

int getVertexCount(const Replay& replay, Storage storage)
{
    return storage == Storage::In ? replay.layout.inputVertexCount : replay.layout.outputVertexCount;
}

/// A constant index past the last vertex is valid in a tessellation stage, so the array must include it.
QByteArray formatVertexArraySize(const Replay& replay, const Symbol& array, Storage storage)
{
    return QByteArray::number(
        std::max(getVertexCount(replay, storage), replay.originalUnit->computeArraySize(array)));
}

void sizeVertexArrays(const Replay& replay, Storage storage, Rewrite& rewrite)
{
    std::set<const Node*> filledSizes;
    for (const Symbol* variable : findInterfaceVariables(*replay.originalUnit, storage)) {
        if (&getPerVertexType(*variable, replay.stage) == variable->type)
            continue;
        const Node* size = variable->declaration->firstChild();
        if (!size) {
            const auto children = getTypeSpecifier(*variable->declaration->parent()).children();
            size = &*std::ranges::find(children, NodeKind::ArraySize, &Node::kind);
        }
        if (!size->firstChild() && filledSizes.insert(size).second)
            rewrite.insertBefore(size->range().end - 1, formatVertexArraySize(replay, *variable, storage));
    }
}

/// In a tessellation stage, the length of a per-vertex input is gl_MaxPatchVertices, whatever the patch size.
bool isPatchInputLength(const Node& node, Stage stage)
{
    if (node.kind != NodeKind::Member || node.text != "length" || !node.isCallee() || stage == Stage::Geometry)
        return false;
    const Symbol* array = skipParentheses(*node.firstChild()).symbol;
    return array && array->kind == SymbolKind::Variable && array->storage == Storage::In &&
           !array->name.starts_with("gl_TessLevel") && &getPerVertexType(*array, stage) != array->type;
}

void removePipelineConstructs(const Replay& replay, Rewrite& rewrite)
{
    for (const Node& node : replay.originalUnit->tree.nodes) {
        if (isStageControlCall(node))
            rewrite.replace(node.token(), "lw_ignoreCall");
        else if (isPatchInputLength(node, replay.stage))
            rewrite.replace(node.parent()->range(), "gl_MaxPatchVertices");
        else if (node.kind == NodeKind::QualifierDeclaration &&
                 std::ranges::any_of(getQualifiers(node).children(),
                                     [](const Node& qualifier) { return isOneOf(qualifier.text, {"in", "out"}); }))
            rewrite.replace(node.range(), {});
    }
}

QByteArray declareVariable(const WatchExpression& watch)
{
    return watch.type.name().toUtf8() + ' ' + watch.expression + ';';
}

void declareBuiltIns(const Replay& replay, Storage storage, BuiltInDeclarations& declarations)
{
    const TranslationUnit& unit = *replay.originalUnit;
    QByteArray members;
    for (const Varying& varying : findVaryings(unit, replay.stage, storage)) {
        if (!varying.vertexArray.isEmpty()) {
            members += declareVariable(varying.watch);
            declarations.try_emplace(varying.watch.expression);
        } else if (varying.isBuiltIn()) {
            declarations[varying.watch.expression] = declareVariable(varying.watch);
        }
    }
    const QByteArray arrayName = storage == Storage::In ? "gl_in" : "gl_out";
    const auto use = std::ranges::find_if(unit.tree.nodes, [&](const Node& node) {
        return node.kind == NodeKind::Identifier && node.symbol && node.text == arrayName.constData();
    });
    if (use != unit.tree.nodes.end())
        declarations[arrayName] = "struct lw_" + arrayName + " { int lw_unused;" + members + '}' + arrayName + '[' +
                                  formatVertexArraySize(replay, *use->symbol, storage) + "];";
}

} // namespace

BuiltInDeclarations detachFromPipeline(const Replay& replay, Rewrite& rewrite)
{
    // Only one work group is dispatched. Its invocations keep their local IDs, barriers and shared memory.
    if (replay.stage == Stage::Compute) {
        BuiltInDeclarations declarations;
        for (const QByteArray name : {"gl_WorkGroupID", "gl_NumWorkGroups", "gl_GlobalInvocationID"})
            declarations[name] = "uvec3 " + name + ';';
        return declarations;
    }
    BuiltInDeclarations declarations{{"gl_FragCoord", "vec4 gl_FragCoord;"}};
    if (replay.stage == Stage::TessControl)
        declarations["gl_InvocationID"] = "int gl_InvocationID = 0;";
    for (const Storage storage : {Storage::In, Storage::Out}) {
        removeRedeclarations(*replay.originalUnit, storage, rewrite);
        demoteInterface(*replay.originalUnit, storage, rewrite);
        sizeVertexArrays(replay, storage, rewrite);
        declareBuiltIns(replay, storage, declarations);
    }
    if (replay.stage != Stage::Vertex && replay.stage != Stage::Fragment) {
        removePipelineConstructs(replay, rewrite);
        declarations["lw_ignoreCall"] = "void lw_ignoreCall() {} void lw_ignoreCall(int lw_stream) {}";
    }
    return declarations;
}

void renameBuiltIns(const BuiltInDeclarations& declarations, StageTokens& tokens)
{
    for (CodeToken& token : tokens.code)
        if (token.text.starts_with("gl_") && declarations.contains(toBytes(token.text)))
            token.text = tokens.addAlias(token.text, "lw_builtIn" + toBytes(token.text.substr(2)));
}

QByteArray declareInputUniform(const Replay& replay)
{
    const int laneCount = replay.cellSize * replay.cellSize;
    return "uniform vec4 lw_inputs[" +
           QByteArray::number(std::max(replay.stageInterface.countSlots(), 1) * laneCount) + "];";
}

QByteArray generateInputAssignments(const Replay& replay)
{
    const int laneCount = replay.cellSize * replay.cellSize;
    QByteArray text;
    for (int slot = 0; slot < replay.stageInterface.countSlots(); ++slot) {
        const auto readLane = [&](int lane) {
            return "lw_inputs[" + QByteArray::number(slot * laneCount + lane) + ']';
        };
        const auto readRow = [&](int lane) {
            return "(lw_parity.x == 0 ? " + readLane(lane) + " : " + readLane(lane + 1) + ')';
        };
        text += "vec4 lw_slot" + QByteArray::number(slot) + " = " +
                (laneCount > 1 ? "lw_parity.y == 0 ? " + readRow(0) + " : " + readRow(2) : readLane(0)) + ";\n";
    }
    const auto readFloat = [](int index) {
        return "lw_slot" + QByteArray::number(index / 4) + '.' + "xyzw"[index % 4];
    };
    for (const PackedInput& input : replay.stageInterface.packedInputs) {
        const bool isInteger = input.type.isInteger();
        QByteArrayList components;
        for (int i = input.offset; i < input.offset + input.countFloats(); i += isInteger ? 2 : 1)
            components << (isInteger ? "uint(" + readFloat(i) + ") << 16 | uint(" + readFloat(i + 1) + ')'
                                     : readFloat(i));
        text += input.expression + " = " + input.type.name().toUtf8() + '(' + components.join(", ") + ");\n";
    }
    if (replay.stage == Stage::Compute)
        text += "lw_isRecording = gl_GlobalInvocationID % gl_WorkGroupSize == gl_LocalInvocationID;"
                "gl_GlobalInvocationID = gl_WorkGroupID * gl_WorkGroupSize + gl_LocalInvocationID;";
    return text;
}

std::vector<WatchExpression> listOutputVertices(const Replay& replay)
{
    std::vector<WatchExpression> watches;
    for (const Varying& output : replay.stageInterface.outputs)
        for (int i = 0; i < (output.isPerVertex ? replay.layout.outputVertexCount : 1); ++i)
            watches.push_back(output.selectVertex(QByteArray::number(i)));
    return watches;
}

} // namespace lampwork::debugger
