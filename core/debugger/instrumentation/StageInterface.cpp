#include "core/debugger/instrumentation/StageInterface.h"

#include "core/debugger/instrumentation/LeafMember.h"
#include "core/glsl/reflection/StageInterface.h"

namespace lampwork::debugger {

using namespace glsl;

namespace {

/// Omits inputs that the previous stage does not output: they can be declared, but reading one fails to link.
std::vector<Varying> findConnectedInputs(const Program& program, Stage stage, const TranslationUnit& unit)
{
    std::vector<Varying> inputs = findVaryings(unit, stage, Storage::In);
    if (stage == Stage::Vertex)
        return inputs;
    const SharedUnit previous = program.stages[findPreviousStage(program, stage)]->getUnit();
    QSet<QByteArray> outputKeys;
    for (const Symbol* output : findInterfaceVariables(*previous, Storage::Out))
        outputKeys << toBytes(getLinkName(*output)) << QByteArray::number(output->location.value_or(-1));
    std::erase_if(inputs, [&](const Varying& input) {
        return !input.isBuiltIn() && std::ranges::none_of(input.linkKeys, [&](const QByteArray& key) {
            return outputKeys.contains(key.split('.').front());
        });
    });
    return inputs;
}

void addInput(const StageTokens& tokens, const Varying& input, int vertexIndex, StageInterface& stageInterface)
{
    const WatchExpression& watch =
        stageInterface.inputs.emplace_back(input.selectVertex(QByteArray::number(vertexIndex)));
    const int remainingCount = maxInterfaceElementCount - int(stageInterface.packedInputs.size());
    if (watch.expression == "gl_FragCoord" || remainingCount <= 0)
        return;
    for (const LeafMember& leaf : findLeafMembers(watch.type, tokens, remainingCount)) {
        for (const QByteArray& path : leaf.formatColumns({})) {
            QByteArrayList linkKeys = input.linkKeys;
            for (QByteArray& key : linkKeys)
                key += path;
            stageInterface.packedInputs.push_back({watch.expression + path, leaf.getColumnType(),
                                                   stageInterface.countFloats(), linkKeys, vertexIndex});
        }
    }
}

} // namespace

StageInterface findStageInterface(const Program& program, Stage stage, const TranslationUnit& unit,
                                  int inputVertexCount)
{
    StageInterface stageInterface{.outputs = findVaryings(unit, stage, Storage::Out)};
    if (stage == Stage::Compute) {
        for (const Varying& input : findVaryings(unit, stage, Storage::In))
            stageInterface.inputs.push_back(input.watch);
        for (const char* name : {"gl_WorkGroupID", "gl_NumWorkGroups", "gl_GlobalInvocationID"})
            stageInterface.packedInputs.push_back({name, {BaseType::Uint, 3}, stageInterface.countFloats()});
        return stageInterface;
    }
    if (stage == Stage::Fragment) {
        stageInterface.packedInputs.push_back({"gl_FragCoord", {BaseType::Float, 4}});
        for (const Symbol* output : findInterfaceVariables(unit, Storage::Out))
            if (output->location.value_or(0) == 0 && stageInterface.resultName.isEmpty())
                stageInterface.resultName = unit.tokens.getUserName(output->name);
    } else {
        stageInterface.resultName = "gl_Position";
    }
    for (const Varying& input : findConnectedInputs(program, stage, unit))
        for (int i = 0; i < (input.isPerVertex ? inputVertexCount : 1); ++i)
            addInput(unit.tokens, input, i, stageInterface);
    return stageInterface;
}

bool isVertexStageLast(const Program& program)
{
    return findPreviousStage(program, Stage::Fragment) == Stage::Vertex;
}

} // namespace lampwork::debugger
