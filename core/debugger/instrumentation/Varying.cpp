#include "core/debugger/instrumentation/Varying.h"

#include "core/glsl/reflection/StageInterface.h"
#include "core/glsl/semantic/BuiltIns.h"

#include <set>

namespace lampwork::debugger {

using namespace glsl;

namespace {

/// Locates a variable at its declaration, or at its first use if the user did not declare it.
class GlobalWatcher {
public:
    explicit GlobalWatcher(const TranslationUnit& unit) : m_unit(unit)
    {
        for (const Node& node : unit.tree.nodes)
            if (node.kind == NodeKind::Identifier && node.symbol && !unit.isGenerated(node))
                m_firstUses.try_emplace(node.symbol, node.token());
    }

    /// Returns one watch, or for a block with no instance name one for each member.
    std::vector<WatchExpression> createWatches(const Symbol& variable, ValueRole role) const
    {
        std::vector<WatchExpression> watches;
        for (const Symbol* part :
             variable.name.empty() ? variable.type->structure->members : std::vector{&variable}) {
            const auto use = m_firstUses.find(part);
            const bool isAtUse = use != m_firstUses.end() && m_unit.isGenerated(*part->declaration);
            watches.push_back(
                watchVariable(m_unit, *part, isAtUse ? use->second : part->declaration->token(), role));
        }
        return watches;
    }

private:
    const TranslationUnit& m_unit;
    std::unordered_map<const Symbol*, size_t> m_firstUses;
};

/// Returns `gl_in` for the member of `gl_in[i].gl_Position`, or null if `member` is not of a built-in array.
const Node* findVertexArray(const Node& member)
{
    const Node& element = skipParentheses(*member.firstChild());
    const Node* array = element.kind == NodeKind::Index ? &skipParentheses(*element.firstChild()) : nullptr;
    return array && isOneOf(array->text, {"gl_in", "gl_out"}) ? array : nullptr;
}

/// Returns Storage::None unless `node` names a built-in variable, or a member of `gl_in` or `gl_out`.
Storage getBuiltInStorage(const Node& node)
{
    if (!node.symbol || !node.text.starts_with("gl_") || isOneOf(node.text, {"gl_in", "gl_out"}))
        return Storage::None;
    if (node.kind == NodeKind::Member) {
        const Node* array = findVertexArray(node);
        return !array ? Storage::None : array->text == "gl_in" ? Storage::In : Storage::Out;
    }
    const BuiltIn* builtIn = node.symbol->builtIn;
    const bool isInVertexArray = node.symbol->owner && node.symbol->scope.empty();
    return builtIn && builtIn->kind == SymbolKind::Variable && !isInVertexArray
               ? builtIn->getSymbols().front()->storage
               : Storage::None;
}

/// Each variable is located at its first use or redeclaration.
void appendBuiltInVaryings(const TranslationUnit& unit, Storage storage, ValueRole role,
                           std::vector<Varying>& varyings)
{
    std::set<std::string_view> names;
    for (const Node& node : unit.tree.nodes) {
        if (getBuiltInStorage(node) != storage || !names.insert(node.text).second)
            continue;
        const bool isMember = node.kind == NodeKind::Member;
        Varying varying{.watch = watchVariable(unit, *node.symbol, node.token(), role),
                        .vertexArray = isMember ? toBytes(findVertexArray(node)->text) : QByteArray(),
                        .isPerVertex = isMember,
                        .isPatch = node.text.starts_with("gl_TessLevel"),
                        .linkKeys = {toBytes(node.text)}};
        if (Type& type = varying.watch.type; type.isArray())
            type.arraySize = std::max(type.arraySize, 1);
        varyings.push_back(std::move(varying));
    }
}

} // namespace

WatchExpression Varying::selectVertex(const QByteArray& index) const
{
    WatchExpression selected = watch;
    if (!isPerVertex)
        return selected;
    const auto addSubscript = [&](const auto& name, const QByteArray& subscript) {
        return vertexArray.isEmpty() ? name + subscript : vertexArray + subscript + '.' + name;
    };
    bool isLiteral = false;
    std::ignore = index.toInt(&isLiteral);
    selected.expression = addSubscript(watch.expression, '[' + index + ']');
    selected.name = addSubscript(watch.name.toUtf8(), isLiteral ? '[' + index + ']' : "[]");
    if (!isLiteral)
        selected.indices = {index};
    return selected;
}

std::vector<Varying> findVaryings(const TranslationUnit& unit, Stage stage, Storage storage)
{
    const ValueRole role = storage == Storage::In ? ValueRole::Input : ValueRole::Output;
    const GlobalWatcher watcher(unit);
    std::vector<Varying> varyings;
    for (const Symbol* variable : findInterfaceVariables(unit, storage)) {
        const Type& perVertexType = getPerVertexType(*variable, stage);
        const bool isPerVertex = &perVertexType != variable->type;
        for (WatchExpression& watch : watcher.createWatches(*variable, role)) {
            const QByteArray member = variable->name.empty() ? '.' + watch.expression : QByteArray();
            QByteArrayList linkKeys{toBytes(getLinkName(*variable)) + member};
            if (variable->location)
                linkKeys << QByteArray::number(*variable->location) + member;
            if (isPerVertex)
                watch.type = perVertexType;
            varyings.push_back({std::move(watch), {}, isPerVertex, variable->isPatch, linkKeys});
        }
    }
    appendBuiltInVaryings(unit, storage, role, varyings);
    return varyings;
}

std::vector<WatchExpression> watchUniforms(const TranslationUnit& unit)
{
    const GlobalWatcher watcher(unit);
    std::vector<WatchExpression> watches;
    for (const Symbol* variable : unit.globalVariables)
        if (variable->storage == Storage::Uniform)
            watches.append_range(watcher.createWatches(*variable, ValueRole::Uniform));
    return watches;
}

} // namespace lampwork::debugger
