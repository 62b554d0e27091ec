#include "core/glsl/diagnostics/UndefinedInputs.h"

#include "core/base/Translate.h"
#include "core/glsl/diagnostics/InterfaceFields.h"
#include "core/glsl/semantic/ConstantEvaluator.h"

#include <set>

namespace lampwork::glsl {
namespace {

/// The first write to each output field.
std::vector<FieldAccess> findWrittenFields(const TranslationUnit& unit, Stage stage)
{
    std::vector<FieldAccess> writes = findFieldAccesses(unit, stage, Storage::Out);
    std::set<const Symbol*> fields;
    std::erase_if(writes, [&](const FieldAccess& access) {
        return !isWritten(access.expression->access) || !fields.insert(access.field).second;
    });
    return writes;
}

void checkStageInputs(const TranslationUnit& writer, Stage writerStage, const TranslationUnit& reader,
                      Stage readerStage, Diagnostics& diagnostics)
{
    std::optional<std::vector<FieldAccess>> writes;
    std::set<const Symbol*> checkedFields;
    for (const FieldAccess& read : findFieldAccesses(reader, readerStage, Storage::In)) {
        const Symbol& field = *read.field;
        // A geometry shader replaces the gl_PrimitiveID that the fragment shader would otherwise be given.
        const bool isForwarded = field.owner || (field.name == "gl_PrimitiveID" && writerStage == Stage::Geometry);
        if (!isForwarded || reader.isGenerated(*read.expression) || !checkedFields.insert(&field).second)
            continue;
        if (!writes)
            writes = findWrittenFields(writer, writerStage);
        const bool isBlockUnwritten =
            !field.name.starts_with("gl_") && std::ranges::none_of(*writes, [&](const FieldAccess& write) {
                return write.field->owner && write.field->owner->name == field.owner->name;
            });
        if (isBlockUnwritten ||
            std::ranges::any_of(*writes, [&](const FieldAccess& write) { return isSameField(write, read); }))
            continue;
        const QString name =
            (read.variable->name == "gl_in" ? "gl_in[]." : "") + reader.tokens.getUserName(field.name);
        Diagnostic warning =
            makeWarning(reader.locate(*read.expression),
                        Tr::tr("the %1 reads '%2', but the %3 never writes it")
                            .arg(getStageDisplayName(readerStage), name, getStageDisplayName(writerStage)));
        if (writerStage == Stage::TessControl && read.variable->name == "gl_in")
            warning.suggestion = Tr::tr("assign gl_out[gl_InvocationID].%1 there").arg(toString(field.name));
        diagnostics.push_back(warning);
    }
}

/// The calls of barrier(), which are all in `main`, divide an invocation into phases, numbered from 0.
class BarrierPhases {
public:
    explicit BarrierPhases(const TranslationUnit& unit) : m_main(unit.findFunction("main"))
    {
        std::multimap<const Symbol*, const Symbol*> callees;
        std::vector<std::pair<const Symbol*, size_t>> pendingCalls;
        for (const Symbol* function : unit.functions) {
            for (const Node& node : function->declaration->subtree()) {
                if (node.kind != NodeKind::Call || !node.symbol)
                    continue;
                if (function != m_main)
                    callees.emplace(function, node.symbol);
                else if (node.symbol->builtIn && node.symbol->name == "barrier")
                    m_barrierTokens.push_back(node.token());
                else
                    pendingCalls.emplace_back(node.symbol, m_barrierTokens.size());
            }
        }
        while (!pendingCalls.empty()) {
            const auto [function, phase] = pendingCalls.back();
            pendingCalls.pop_back();
            if (m_functionPhases[function].insert(phase).second)
                for (auto [callee, end] = callees.equal_range(function); callee != end; ++callee)
                    pendingCalls.emplace_back(callee->second, phase);
        }
    }

    /// The phases in which `node` can execute.
    std::set<size_t> getPhases(const Node& node)
    {
        const Node* function = findAncestor(node, NodeKind::Function);
        if (function && function->symbol != m_main)
            return m_functionPhases[function->symbol];
        return {size_t(std::ranges::lower_bound(m_barrierTokens, node.token()) - m_barrierTokens.begin())};
    }

private:
    const Symbol* m_main;
    std::vector<size_t> m_barrierTokens;
    std::map<const Symbol*, std::set<size_t>> m_functionPhases;
};

/// Whether `expression` is gl_InvocationID, or a variable that is initialized with it.
bool holdsInvocationId(const Node& expression)
{
    const Node& inner = skipParentheses(expression);
    const Node* declarator =
        inner.kind == NodeKind::Identifier && inner.symbol ? inner.symbol->declaration : nullptr;
    const Node* initializer = declarator ? findInitializer(*declarator) : nullptr;
    return isInvocationId(initializer ? *initializer : inner);
}

/// Returns the innermost condition that depends on gl_InvocationID and encloses `node`, or null.
const Node* findInvocationCondition(const Node& node)
{
    for (const Node* branch = findAncestor(node, NodeKind::If); branch;
         branch = findAncestor(*branch, NodeKind::If))
        if (std::ranges::any_of(branch->firstChild()->subtree(), holdsInvocationId))
            return branch->firstChild();
    return nullptr;
}

/// Whether `index` is known to select the output vertex of the invocation that evaluates it.
bool selectsOwnVertex(const TranslationUnit& unit, const Node& index)
{
    // An index that is a parameter depends on the caller.
    if (holdsInvocationId(index) || (index.symbol && index.symbol->kind == SymbolKind::Parameter))
        return true;
    const Node* condition = findInvocationCondition(index);
    return condition && condition->text == "==" && condition->nextSibling()->contains(index) &&
           std::ranges::any_of(condition->children(),
                               [&](const Node& operand) { return unit.format(operand) == unit.format(index); });
}

} // namespace

void checkUnwrittenInputs(const StageUnits& units, Diagnostics& diagnostics)
{
    std::optional<Stage> previous;
    for (const Stage stage : graphicsStages) {
        if (!units[stage])
            continue;
        if (previous && !units[*previous]->tokens.name.isEmpty() && units[*previous]->tree.errors.empty())
            checkStageInputs(*units[*previous], *previous, *units[stage], stage, diagnostics);
        previous = stage;
    }
}

void checkBarriers(const TranslationUnit& control, Diagnostics& diagnostics)
{
    const std::vector<FieldAccess> accesses = findFieldAccesses(control, Stage::TessControl, Storage::Out);
    BarrierPhases phases(control);
    // For each field and phase with a write, whether every invocation executes one.
    std::map<std::pair<const Symbol*, size_t>, bool> isWrittenByAll;
    for (const FieldAccess& access : accesses)
        if (isWritten(access.expression->access))
            for (const size_t phase : phases.getPhases(*access.expression))
                isWrittenByAll[{access.field, phase}] |= !findInvocationCondition(*access.expression);

    std::set<const Symbol*> reportedFields;
    for (const FieldAccess& access : accesses) {
        const Node& read = *access.expression;
        if (!isRead(read.access) || control.isGenerated(read) ||
            (access.vertexIndex ? selectsOwnVertex(control, *access.vertexIndex)
                                : findInvocationCondition(read) != nullptr))
            continue;
        const auto isRacing = [&](size_t phase) {
            const auto write = isWrittenByAll.find({access.field, phase});
            return access.vertexIndex ? phase == 0 || write != isWrittenByAll.end()
                                      : write != isWrittenByAll.end() && !write->second;
        };
        if (!std::ranges::any_of(phases.getPhases(read), isRacing) || !reportedFields.insert(access.field).second)
            continue;
        Diagnostic warning =
            makeWarning(control.locate(read),
                        Tr::tr("'%1' is undefined here: another invocation writes it, with no barrier() in between")
                            .arg(QString::fromUtf8(control.format(read))));
        warning.suggestion = Tr::tr("call barrier() in main, after the write and before this read");
        diagnostics.push_back(warning);
    }
}

void checkUnwrittenLevels(const TranslationUnit& control, Domain domain, Diagnostics& diagnostics)
{
    const int outerCount = countOuterLevels(domain);
    const std::vector<FieldAccess> accesses = findFieldAccesses(control, Stage::TessControl, Storage::Out);
    for (const auto& [name, count] :
         {std::pair("gl_TessLevelOuter", outerCount), std::pair("gl_TessLevelInner", outerCount - 2)}) {
        std::vector<int> unwritten = std::views::iota(0, count) | std::ranges::to<std::vector>();
        const Node* lastWrite = nullptr;
        for (const FieldAccess& access : accesses) {
            if (access.field->name != name || !isWritten(access.expression->access))
                continue;
            lastWrite = access.expression;
            const Node& selector = *lastWrite->parent();
            const std::optional<double> index = selector.kind == NodeKind::Index
                                                    ? ConstantEvaluator().evaluateScalar(*selector.lastChild())
                                                    : std::nullopt;
            std::erase_if(unwritten, [&](int candidate) { return !index || candidate == *index; });
        }
        if (lastWrite && !unwritten.empty())
            diagnostics.push_back(makeWarning(
                control.locate(*lastWrite),
                Tr::tr("the tessellation control shader never writes %1[%2], which layout(%3) uses")
                    .arg(name, QString::number(unwritten.front()), toString(domainNames[size_t(domain)]))));
    }
}

int countOuterLevels(Domain domain)
{
    return domain == Domain::Quads ? 4 : domain == Domain::Triangles ? 3 : 2;
}

} // namespace lampwork::glsl
