#include "core/session/draws/LightReads.h"

#include "core/glsl/reflection/StageInterface.h"
#include "core/glsl/semantic/ConstantEvaluator.h"
#include "core/glsl/semantic/ReachableCode.h"

#include <set>

namespace lampwork {
namespace {

using glsl::Node;
using glsl::NodeKind;

bool isVariableWithStorage(const Node& node, glsl::Storage storage)
{
    return node.kind == NodeKind::Identifier && node.symbol && node.symbol->kind != glsl::SymbolKind::Parameter &&
           node.symbol->storage == storage;
}

/// The members and elements that are applied to a uniform's name, down to a scalar, vector or matrix.
struct UniformAccess {
    const Node* expression = nullptr;
    const Node* elementIndex = nullptr; ///< Into an array of scalars, vectors or matrices.
    QString path;                       ///< Without `elementIndex`. It ends before any other variable index.
    bool isComplete = true;             ///< `path` is the name of one glsl::Uniform.
};

UniformAccess resolveUniformAccess(const glsl::TranslationUnit& unit, const Node& identifier)
{
    UniformAccess access{.expression = &identifier, .path = unit.tokens.getUserName(identifier.text)};
    while (access.isComplete && !access.expression->type->isBasic()) {
        const Node& parent = *access.expression->parent();
        const bool isIndexed = parent.kind == NodeKind::Index && parent.firstChild() == access.expression;
        if (parent.kind == NodeKind::Member && !parent.isCallee())
            access.path += '.' + unit.tokens.getUserName(parent.text);
        else if (isIndexed && parent.type->isBasic())
            access.elementIndex = parent.lastChild();
        else if (const auto index =
                     isIndexed ? glsl::ConstantEvaluator().evaluateScalar(*parent.lastChild()) : std::nullopt)
            access.path += QString("[%1]").arg(*index);
        else
            access.isComplete = false;
        access.expression = &parent;
    }
    return access;
}

/// Tracks the uniforms of one semantic through a program.
class LightTracker {
public:
    LightTracker(const glsl::Program& program, const UniformOverrides& overrides, UniformSemantic semantic)
    {
        for (const glsl::Uniform& uniform : program.uniforms)
            if (const UniformBinding* binding = findBinding(uniform, overrides);
                binding && binding->semantic == semantic && uniform.automaticBinding.lightIndex == 0)
                m_uniformNames << uniform.name;
    }

    /// Returns the access that starts at `node`, if it can read a tracked uniform.
    std::optional<UniformAccess> findAccess(const glsl::TranslationUnit& unit, const Node& node) const
    {
        if (!isVariableWithStorage(node, glsl::Storage::Uniform))
            return std::nullopt;
        const UniformAccess access = resolveUniformAccess(unit, node);
        const auto isAccessed = [&](const QString& name) {
            return name == access.path || name.startsWith(access.path + '.') || name.startsWith(access.path + '[');
        };
        const bool isOtherLight =
            access.elementIndex && glsl::ConstantEvaluator().evaluateScalar(*access.elementIndex).value_or(0) != 0;
        return !isOtherLight && std::ranges::any_of(m_uniformNames, isAccessed) ? std::optional(access)
                                                                                : std::nullopt;
    }

    /// Returns the names of the outputs of `unit` that can depend on a tracked uniform. The analysis ignores the
    /// order of statements, and merges all calls of a function.
    std::set<std::string_view> findDependentOutputs(const glsl::TranslationUnit& unit) const
    {
        std::set<const glsl::Symbol*> dependents;
        const auto isDependent = [&](const Node& node) {
            return dependents.contains(node.symbol) || findAccess(unit, node);
        };
        for (size_t previousCount = 1; std::exchange(previousCount, dependents.size()) != dependents.size();)
            for (const Node& node : unit.tree.nodes)
                if (const auto [target, source] = findDataFlow(node);
                    target && std::ranges::any_of(source->subtree(), isDependent))
                    dependents.insert(target);
        std::set<std::string_view> names;
        for (const glsl::Symbol* output : glsl::findInterfaceVariables(unit, glsl::Storage::Out))
            if (dependents.contains(output))
                names.insert(glsl::getLinkName(*output));
        return names;
    }

private:
    /// Returns the variable or function result that `node` stores a value in, or null, and the node of that value.
    static std::pair<const glsl::Symbol*, const Node*> findDataFlow(const Node& node)
    {
        if (node.kind == NodeKind::Declarator)
            return {node.symbol, &node};
        if (node.kind == NodeKind::Return)
            return {findAncestor(node, NodeKind::Function)->symbol, &node};
        if (node.kind != NodeKind::Identifier || !isWritten(node.access))
            return {};
        // An assignment; or a call with an output argument, which can depend on anything in the function.
        const Node* operation = glsl::findOutermostAccess(node).parent();
        const bool isUserCall =
            operation->kind == NodeKind::Call && operation->symbol && operation->symbol->isDefinedFunction();
        return {node.symbol, isUserCall ? operation->symbol->declaration : operation};
    }

    QStringList m_uniformNames;
};

bool isColorType(const glsl::Type& type)
{
    return type.base == glsl::BaseType::Float && !type.isMatrix();
}

} // namespace

std::vector<LightRead> findLightReads(const glsl::Program& program, const UniformOverrides& overrides,
                                      UniformSemantic semantic)
{
    const Stage previousStage = program.stages[Stage::Geometry]         ? Stage::Geometry
                                : program.stages[Stage::TessEvaluation] ? Stage::TessEvaluation
                                                                        : Stage::Vertex;
    const glsl::SharedUnit previous = program.stages[previousStage]->getUnit();
    const glsl::SharedUnit fragment = program.stages[Stage::Fragment]->getUnit();
    const LightTracker light(program, overrides, semantic);
    const std::set<std::string_view> litInputs = light.findDependentOutputs(*previous);
    const std::set<std::string_view> ambientInputs =
        LightTracker(program, overrides, UniformSemantic::AmbientColor).findDependentOutputs(*previous);

    std::vector<LightRead> reads;
    for (const Node& node : fragment->tree.nodes) {
        if (const std::optional<UniformAccess> access = light.findAccess(*fragment, node)) {
            const Node* index =
                access->elementIndex && !access->elementIndex->isConstant ? access->elementIndex : nullptr;
            if (!access->isComplete || !isColorType(*access->expression->type) ||
                (index && index->kind != NodeKind::Identifier))
                return {};
            reads.push_back({access->expression, index});
        } else if (isVariableWithStorage(node, glsl::Storage::In)) {
            const bool isBlockMember = node.symbol->kind == glsl::SymbolKind::Member;
            const std::string_view name =
                isBlockMember ? node.symbol->owner->name : glsl::getLinkName(*node.symbol);
            if (!litInputs.contains(name))
                continue;
            if (isBlockMember || !isColorType(*node.type) || (ambientInputs.contains(name) && node.type->rows != 3))
                return {};
            reads.push_back({.expression = &node, .includesAmbient = ambientInputs.contains(name)});
        }
    }
    return reads;
}

} // namespace lampwork
