#include "core/debugger/instrumentation/StageVariant.h"

#include "core/base/Translate.h"
#include "core/glsl/reflection/StageInterface.h"

namespace lampwork::debugger {

using namespace glsl;

namespace {

void removeQualifiers(const Node& declaration, Rewrite& rewrite)
{
    rewrite.replace(getQualifiers(declaration).range(), {});
}

/// A block with an instance name becomes a struct, and the members of any other become variables.
void demoteBlock(const Node& declaration, const Node& block, Rewrite& rewrite)
{
    for (const Node& member : block.children())
        removeQualifiers(member, rewrite);
    if (getDeclarators(declaration).empty()) {
        rewrite.replace({declaration.range().begin, block.token() + 2}, {});
        rewrite.replace({block.range().end - 1, declaration.range().end}, {});
    } else {
        rewrite.replace({declaration.range().begin, block.token() + 1},
                        "struct lw_block" + QByteArray::number(block.token()));
    }
}

} // namespace

Result<SharedUnit> getInstrumentableUnit(const Program& program, Stage stage)
{
    const auto& compiled = program.stages[stage];
    if (!compiled)
        return makeFailure({}, Tr::tr("there is no %1 to probe").arg(getStageDisplayName(stage)));
    SharedUnit unit = compiled->getUnit();
    if (!unit->tree.errors.empty())
        return makeFailure(
            compiled->locateLine(int(unit->tokens.directives.size() + unit->tree.errors.front().token) + 1),
            Tr::tr("this line cannot be probed: its syntax is not standard GLSL"));
    if (!unit->findFunction("main"))
        return makeFailure(unit->locateMain(),
                           Tr::tr("the %1 has no main function").arg(getStageDisplayName(stage)));
    return unit;
}

void demoteInterface(const TranslationUnit& unit, Storage storage, Rewrite& rewrite)
{
    const Node* previous = nullptr;
    for (const Symbol* variable : findInterfaceVariables(unit, storage)) {
        const Node& declaration = *findAncestor(*variable->declaration, NodeKind::Declaration);
        if (std::exchange(previous, &declaration) == &declaration)
            continue;
        const Node* definition = getTypeSpecifier(declaration).firstChild();
        if (definition && definition->kind == NodeKind::BlockSpecifier)
            demoteBlock(declaration, *definition, rewrite);
        else
            removeQualifiers(declaration, rewrite);
    }
    // Only an output can be named in `invariant name;`.
    for (const Node& node : unit.tree.root().children())
        if (storage == Storage::Out && node.kind == NodeKind::QualifierDeclaration &&
            node.lastChild()->isExpression())
            rewrite.replace(node.range(), {});
}

void removeRedeclarations(const TranslationUnit& unit, Storage storage, Rewrite& rewrite)
{
    for (const Symbol* variable : unit.globalVariables)
        if (variable->storage == storage && getLinkName(*variable).starts_with("gl_"))
            rewrite.replace(findAncestor(*variable->declaration, NodeKind::Declaration)->range(), {});
}

StageTokens wrapStage(const TranslationUnit& unit, Rewrite& rewrite, const QByteArray& prologue,
                      const QByteArray& epilogue)
{
    renameSymbols(unit, {{unit.findFunction("main"), "lw_userMain"}}, rewrite);
    rewrite.insertBefore(0, prologue);
    rewrite.insertBefore(unit.tokens.code.size(), epilogue);
    StageTokens tokens = unit.tokens;
    rewrite.applyTo(tokens);
    return tokens;
}

Result<CompiledStage> finishVariant(const TranslationUnit& unit, StageTokens tokens)
{
    if (std::ranges::none_of(unit.tree.nodes,
                             [](const Node& node) { return node.isLoop() || node.kind == NodeKind::Switch; }))
        return CompiledStage(std::move(tokens));
    // The truncation check needs this analysis too, and leaves out a stage that does not parse.
    const SharedUnit analyzed = analyzeTokens(std::move(tokens));
    CompiledStage variant(analyzed);
    const std::vector<SyntaxError>& errors = analyzed->tree.errors;
    if (!errors.empty() && errors.front().kind == SyntaxErrorKind::NestingTooDeep)
        return makeFailure(variant.locateLine(int(analyzed->tokens.directives.size() + errors.front().token) + 1),
                           Tr::tr("this line cannot be probed: it is nested too deeply"));
    return variant;
}

bool isStageControlCall(const Node& node)
{
    return node.isCallee() && node.parent()->symbol && node.parent()->symbol->builtIn &&
           isOneOf(node.text, {"barrier", "EmitVertex", "EndPrimitive", "EmitStreamVertex", "EndStreamPrimitive"});
}

QByteArray formatAsVector4(const QByteArray& expression, const Type& type)
{
    const char* constructor = type.isReal() ? "vec4(" : type.base == BaseType::Int ? "ivec4(" : "uvec4(";
    return constructor + expression + QByteArray(", 0").repeated(4 - type.rows) + ')';
}

} // namespace lampwork::debugger
