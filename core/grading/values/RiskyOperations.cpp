#include "core/grading/values/RiskyOperations.h"

#include "core/debugger/instrumentation/StageVariant.h"
#include "core/debugger/undefined/Instrumenters.h"

namespace lampwork {
namespace {

size_t hashTokens(glsl::TokenSpan tokens, size_t seed)
{
    for (const glsl::CodeToken& token : tokens)
        seed = qHashMulti(seed, std::hash<std::string_view>()(token.text));
    return seed;
}

/// The variables that `main` assigns as a whole before it can return.
QSet<QString> findAlwaysWrittenNames(const glsl::TranslationUnit& unit)
{
    QSet<QString> names;
    for (const glsl::Node& statement : glsl::getBody(*unit.findFunction("main")->declaration).children()) {
        if (std::ranges::contains(statement.subtree(), glsl::NodeKind::Return, &glsl::Node::kind))
            break;
        const glsl::Node* assignment =
            statement.kind == glsl::NodeKind::ExpressionStatement ? statement.firstChild() : nullptr;
        const glsl::Node* target = assignment && assignment->text == "=" ? assignment->firstChild() : nullptr;
        if (target && target->kind == glsl::NodeKind::Identifier && target->symbol && target->symbol->isGlobal)
            names << unit.tokens.getUserName(target->text);
    }
    return names;
}

/// Hashes backward slices of a stage, whose parts are its globals and the outermost statements of its functions.
class SliceHasher {
public:
    explicit SliceHasher(const glsl::TranslationUnit& unit) : m_unit(unit)
    {
        for (const glsl::Node& item : unit.tree.root().children()) {
            if (item.kind != glsl::NodeKind::Function) {
                addPart(item, nullptr);
                continue;
            }
            addPart(item.child(2), item.symbol);
            for (const glsl::Node& statement : glsl::getBody(item).children())
                addPart(statement, item.symbol);
        }
    }

    /// Hashes the parts on the line of `location`, and those that determine their values or whether they run.
    size_t hashSlice(const Location& location) const
    {
        std::set<size_t> slice;
        std::set<const glsl::Symbol*> visitedSymbols;
        std::vector<size_t> pending;
        for (size_t index = 0; index < m_parts.size(); ++index)
            if (std::ranges::any_of(m_parts[index].node->range().sliceTokens(m_unit.tokens.code),
                                    [&](const auto& token) {
                                        return token.origin.line == location.line &&
                                               m_unit.tokens.files[token.origin.file].name == location.file;
                                    }))
                pending.push_back(index);
        for (size_t next = 0; next < pending.size(); ++next)
            for (size_t index = 0; index < m_parts.size(); ++index)
                if (controlsPart(index, pending[next]) && !std::ranges::contains(pending, index))
                    pending.push_back(index);
        while (!pending.empty()) {
            const size_t index = pending.back();
            pending.pop_back();
            if (!slice.insert(index).second)
                continue;
            for (const glsl::Symbol* symbol : m_parts[index].symbols)
                if (const auto writers = m_writers.find(symbol);
                    writers != m_writers.end() && visitedSymbols.insert(symbol).second)
                    pending.append_range(writers->second);
        }
        size_t hash = 0;
        for (const size_t index : slice)
            hash = hashTokens(m_parts[index].node->range().sliceTokens(m_unit.tokens.code), hash);
        return hash;
    }

private:
    struct Part {
        const glsl::Node* node = nullptr;
        const glsl::Symbol* function = nullptr;
        std::set<const glsl::Symbol*> symbols;
        bool canExit = false;
    };

    void addPart(const glsl::Node& node, const glsl::Symbol* function)
    {
        const size_t index = m_parts.size();
        Part& part = m_parts.emplace_back(&node, function);
        if (function)
            m_writers[function].push_back(index);
        for (const glsl::Node& child : node.subtree()) {
            part.canExit |= child.kind == glsl::NodeKind::Return || child.text == "discard";
            if (child.symbol)
                part.symbols.insert(child.symbol);
            if (child.symbol && (child.kind == glsl::NodeKind::Declarator || glsl::isWritten(child.access)))
                m_writers[child.symbol].push_back(index);
            // A write to a global happens only if a call runs it.
            if (child.symbol && child.symbol->isGlobal && glsl::isWritten(child.access) && function &&
                function->name != "main")
                part.symbols.insert(m_unit.findFunction("main"));
        }
    }

    /// Whether the part at `index` calls the function of the part at `controlledIndex`, or can exit before it.
    bool controlsPart(size_t index, size_t controlledIndex) const
    {
        const Part& part = m_parts[index];
        const glsl::Symbol* function = m_parts[controlledIndex].function;
        return function && (part.symbols.contains(function) ||
                            (part.function == function && part.canExit && index < controlledIndex));
    }

    const glsl::TranslationUnit& m_unit;
    std::vector<Part> m_parts;
    std::map<const glsl::Symbol*, std::vector<size_t>> m_writers; ///< For a function, all of its parts.
};

} // namespace

std::vector<RiskyOperation> findRiskyOperations(const FramePlan& plan, const TaskScope& scope)
{
    std::vector<RiskyOperation> operations;
    for (const auto& [drawIndex, draw] : std::views::enumerate(plan.draws)) {
        size_t earlierStagesHash = drawIndex;
        for (const Stage stage : draw.call ? std::span<const Stage>(allStages) : std::span<const Stage>()) {
            const glsl::Program& program = draw.activeBuild->program;
            const glsl::SharedUnit unit = debugger::getInstrumentableUnit(program, stage).value_or(nullptr);
            if (!unit)
                continue;
            const size_t seed = std::exchange(earlierStagesHash, hashTokens(unit->tokens.code, earlierStagesHash));
            if (!scope.containsAnyToken(unit->tokens))
                continue;
            glsl::Rewrite unusedRewrite;
            const debugger::CheckList checks = debugger::instrumentChecks(program, stage, *unit, unusedRewrite);
            const SliceHasher hasher(*unit);
            // Each slice takes linear time, so a large stage is hashed as a whole.
            constexpr size_t maxSlicingCost = 2'000'000;
            const bool isSliced = checks.checks().size() * unit->tokens.code.size() <= maxSlicingCost;
            const QSet<QString> writtenNames = findAlwaysWrittenNames(*unit);
            for (const debugger::Check& check : checks.checks()) {
                if (check.kind == debugger::CheckKind::UnwrittenOutput && writtenNames.contains(check.code))
                    continue;
                const bool dependsOnControlFlow = check.kind >= debugger::CheckKind::UnwrittenVariable;
                const size_t codeHash =
                    isSliced && !dependsOnControlFlow ? hasher.hashSlice(check.location) : earlierStagesHash;
                operations.push_back({int(drawIndex), stage, check.location, dependsOnControlFlow,
                                      qHashMulti(seed, int(check.kind), check.code, codeHash)});
            }
        }
    }
    return operations;
}

} // namespace lampwork
