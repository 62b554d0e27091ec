#include "core/debugger/storage/MemoryUse.h"

#include "core/base/Translate.h"
#include "core/glsl/reflection/StageInterface.h"
#include "core/glsl/semantic/ReachableCode.h"

namespace lampwork::debugger {

using namespace glsl;

namespace {

bool isBuiltInCallWithPrefix(const Node& node, std::string_view prefix)
{
    return node.kind == NodeKind::Call && node.symbol && node.symbol->builtIn &&
           node.symbol->name.starts_with(prefix);
}

bool isAtomicCall(const Node& node)
{
    return isBuiltInCallWithPrefix(node, "atomic") || isBuiltInCallWithPrefix(node, "imageAtomic");
}

bool isResultUsed(const Node& call)
{
    return call.parent()->kind != NodeKind::ExpressionStatement;
}

bool isWrittenBeforeStage(const Program& program, Stage stage, std::string_view linkName)
{
    for (const Stage earlier : graphicsStages) {
        if (earlier >= stage || !program.stages[earlier])
            continue;
        const SharedUnit unit = program.stages[earlier]->getUnit();
        for (const Symbol* variable : findMemoryVariables(*unit))
            if (getLinkName(*variable) == linkName &&
                isWritten(ReachableCode(*unit).computeMemoryAccess(*variable)))
                return true;
    }
    return false;
}

/// The result of an atomic function on a buffer is recorded even if the code does not use it.
bool isRecordedAtomicOperand(const Node* reference)
{
    const Node& call = *findOutermostAccess(*reference).parent();
    return isAtomicCall(call) && &getMemoryOperand(call) == reference &&
           (!isImageWrite(call) || isResultUsed(call));
}

} // namespace

bool isImageWrite(const Node& node)
{
    return isBuiltInCallWithPrefix(node, "imageStore") || isBuiltInCallWithPrefix(node, "imageAtomic");
}

const Node& getMemoryOperand(const Node& call)
{
    const Node* operand = &call.child(1);
    while (operand->firstChild())
        operand = operand->firstChild();
    return *operand;
}

bool usesAtomicResult(const TranslationUnit& unit)
{
    return std::ranges::any_of(unit.tree.nodes,
                               [](const Node& node) { return isAtomicCall(node) && isResultUsed(node); });
}

void makeBuffersReadable(const TranslationUnit& unit, Rewrite& rewrite)
{
    for (const Symbol* variable : unit.globalVariables)
        if (variable->storage == Storage::Buffer)
            for (const Node& node : findAncestor(*variable->declaration, NodeKind::Declaration)->subtree())
                if (node.kind == NodeKind::Qualifier && node.text == "writeonly")
                    rewrite.replace(node.token(), {});
}

Diagnostics findOrderDependencies(const Program& program, Stage stage)
{
    const SharedUnit unit = program.stages[stage].value().getUnit();
    Diagnostics warnings;
    for (const Symbol* variable : findMemoryVariables(*unit)) {
        const ReachableCode code(*unit);
        const std::vector<const Node*> references = code.findReferences(*variable);
        const QString name = unit->tokens.getUserName(getLinkName(*variable));
        if (isRead(code.computeMemoryAccess(*variable)) &&
            isWrittenBeforeStage(program, stage, getLinkName(*variable)))
            warnings.push_back(makeWarning(
                unit->locate(*references.front()),
                Tr::tr(
                    "the trace reads %1 as it was before this draw call, without the writes of its earlier stages")
                    .arg(name)));
        else if (const auto operand = std::ranges::find_if(references, isRecordedAtomicOperand);
                 operand != references.end())
            warnings.push_back(
                makeWarning(unit->locate(**operand),
                            (stage == Stage::Compute ? Tr::tr("the values of %1 depend on the order of execution; "
                                                              "this work group is traced as the first")
                                                     : Tr::tr("the values of %1 depend on the order of execution; "
                                                              "this invocation is traced as the first"))
                                .arg(name)));
    }
    return warnings;
}

} // namespace lampwork::debugger
