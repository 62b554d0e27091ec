#include "core/debugger/instrumentation/WriteAnalyzer.h"
#include "core/debugger/undefined/Instrumenters.h"
#include "core/glsl/diagnostics/InterfaceFields.h"
#include "core/glsl/semantic/TypeRules.h"

#include <unordered_set>

namespace lampwork::debugger {

using namespace glsl;

namespace {

constexpr auto clampIndexFunction = R"((int lw_number, int lw_index, int lw_length) {
    lw_check(lw_number, lw_number > 0 && (lw_index < 0 || lw_index >= lw_length), vec3(lw_index, lw_length, 0));
    return clamp(lw_index, 0, lw_length - 1);
})";

std::unordered_set<const Node*> findVertexIndices(const TranslationUnit& unit, Stage stage, Storage storage)
{
    std::unordered_set<const Node*> indices;
    for (const FieldAccess& access : findFieldAccesses(unit, stage, storage))
        if (access.vertexIndex && !access.variable->isPatch)
            indices.insert(access.vertexIndex);
    return indices;
}

} // namespace

void addIndexChecks(const TranslationUnit& unit, Stage stage, CheckList& checks, Rewrite& rewrite)
{
    const bool readsPatch = stage == Stage::TessControl || stage == Stage::TessEvaluation;
    const std::unordered_set<const Node*> inputIndices = findVertexIndices(unit, stage, Storage::In);
    const std::unordered_set<const Node*> outputIndices = findVertexIndices(unit, stage, Storage::Out);
    const WriteAnalyzer writeAnalyzer(unit);
    for (const Node& indexing : unit.tree.nodes) {
        if (indexing.kind != NodeKind::Index || !checks.canRewrite(indexing))
            continue;
        const Node& operand = *indexing.firstChild();
        const Node& index = *indexing.lastChild();
        // These arrays are declared with the maximum patch size, so the compiler accepts any constant index.
        const bool isPatchIndex = readsPatch && inputIndices.contains(&index);
        // An output vertex can only be written with exactly this index.
        if ((index.isConstant && !isPatchIndex) || (outputIndices.contains(&index) && isInvocationId(index)))
            continue;
        const int declaredLength = getLength(*operand.type);
        const QByteArray length = isPatchIndex                            ? checks.formatPatchSize()
                                  : declaredLength > 0                    ? QByteArray::number(declaredLength)
                                  : writeAnalyzer.hasSideEffects(operand) ? QByteArray("0x7fffffff")
                                                                          : unit.format(operand) + ".length()";
        const QByteArray number =
            unit.isGenerated(indexing) ? QByteArray("0") : checks.addCheck(CheckKind::IndexRange, indexing);
        const QByteArray function = checks.defineFunction({BaseType::Int}, clampIndexFunction);
        checks.declareGlobal("int", getIndexVariable(index) + " = 0");
        rewrite.wrap(index.range(),
                     index.type->name().toUtf8() + '(' + getIndexVariable(index) + " = " + function + '(' + number +
                         ", int((",
                     ")), " + length + "))");
    }
}

QByteArray getIndexVariable(const Node& index)
{
    return "lw_checkedIndex" + QByteArray::number(index.parent()->token());
}

} // namespace lampwork::debugger
