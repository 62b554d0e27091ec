#include "core/debugger/instrumentation/GlobalInitializers.h"

#include <unordered_set>

namespace lampwork::debugger {

using namespace glsl;

namespace {

/// Writes out the array sizes that the initializer of `declarator` implies. Declarators share those of their type.
void fillArraySizes(const Node& declarator, std::unordered_set<const Node*>& filledSizes, Rewrite& rewrite)
{
    const Type* type = declarator.type;
    for (const Node* owner : {&declarator, &getTypeSpecifier(*declarator.parent())})
        for (const Node& size : owner->children()) {
            if (size.kind != NodeKind::ArraySize || !type->isArray())
                continue;
            if (!size.firstChild() && filledSizes.insert(&size).second)
                rewrite.insertBefore(size.range().end - 1, QByteArray::number(type->arraySize));
            type = type->element;
        }
}

} // namespace

QByteArray deferGlobalInitializers(const TranslationUnit& unit, Recorder& recorder, Rewrite& rewrite)
{
    QByteArrayList statements;
    std::unordered_set<const Node*> filledSizes;
    for (const Symbol* variable : unit.globalVariables) {
        const Node& declarator = *variable->declaration;
        const Node* initializer =
            variable->storage == Storage::None ? findUserInitializer(unit, declarator) : nullptr;
        if (!initializer)
            continue;
        const Symbol* structure = variable->type->getInnermostElement().structure;
        const bool isList = initializer->kind == NodeKind::InitializerList;
        const bool hasTypeName = countScalars(*variable->type) > 0 && !(structure && structure->name.empty());
        if ((!initializer->isConstant || isWritten(unit.getAccess(*variable))) && (!isList || hasTypeName)) {
            const QByteArray call = "lw_initialize" + QByteArray::number(declarator.token()) + "()";
            const QByteArray name = toBytes(variable->name);
            const QByteArray value = unit.format(*initializer);
            const QByteArray body =
                isList ? variable->type->name().toUtf8() + " lw_list = " + value + ';' + name + " = lw_list;"
                       : name + " = " + value + ';';
            fillArraySizes(declarator, filledSizes, rewrite);
            rewrite.replace({initializer->range().begin - 1, initializer->range().end}, {});
            rewrite.insertBefore(declarator.parent()->range().end, "void " + call + '{' + body + '}');
            statements << call;
        }
        statements += recorder.recordValue(watchVariable(unit, *variable, declarator.token()), 0);
    }
    return formatStatements(statements);
}

} // namespace lampwork::debugger
