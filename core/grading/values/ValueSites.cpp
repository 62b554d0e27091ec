#include "core/grading/values/ValueSites.h"

#include "core/debugger/instrumentation/StageLayout.h"
#include "core/debugger/storage/MemoryUse.h"
#include "core/glsl/reflection/StageInterface.h"
#include "core/glsl/semantic/ReachableCode.h"
#include "core/grading/matching/SupportCode.h"

#include <QCryptographicHash>

#include <unordered_set>

namespace lampwork {
namespace {

using glsl::Node;
using glsl::NodeKind;
using glsl::Symbol;
using glsl::TranslationUnit;

constexpr std::string_view checkKeyPrefix = "lampworkCheck";
constexpr std::string_view testKeyPrefix = "lampworkTest";

QByteArray computeSiteKey(const QByteArray& text)
{
    return QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex().left(16);
}

bool isBuiltInCall(const Node& node, std::string_view namePrefix)
{
    return node.kind == NodeKind::Call && node.symbol && node.symbol->builtIn &&
           node.symbol->name.starts_with(namePrefix);
}

bool isInitializer(const Node& value)
{
    return value.parent()->kind == NodeKind::Declarator;
}

/// The user's tokens in `range` that are not in `scope`.
QByteArray formatSurroundingCode(const TranslationUnit& unit, glsl::TokenRange range, const TaskScope& scope)
{
    QByteArray text;
    for (size_t index = range.begin; index < range.end; ++index) {
        const glsl::CodeToken& token = unit.tokens.code[index];
        if (!token.origin.isGenerated() && !scope.containsToken(unit.tokens, index))
            text += glsl::toBytes(token.text.substr(0, token.text.find(privateNameSuffix))) + ' ';
    }
    return text;
}

class SiteFinder {
public:
    SiteFinder(const glsl::Program& program, Stage stage, const TaskScope& scope)
        : m_program(program), m_stage(stage), m_unit(*program.stages[stage]->getUnit()), m_scope(scope)
    {
    }

    std::vector<ValueSite> findSites()
    {
        findComputedSymbols();
        for (const Node& node : m_unit.tree.nodes)
            if (node.kind == NodeKind::Declarator &&
                (node.text.starts_with(checkKeyPrefix) || node.text.starts_with(testKeyPrefix)))
                addAssertion(node);
        for (const Symbol* function : m_unit.functions)
            addReads(*function->declaration);
        if (m_stage == Stage::Compute)
            addWrittenBuffers();
        else
            m_stage == Stage::Fragment ? addFragmentOutputs() : addVaryingOutputs();
        // Such values differ between two runs of the same code.
        if (debugger::usesAtomicResult(m_unit))
            for (ValueSite& site : m_sites)
                site.isPassedOn = site.isPassedOn && site.channel.isAssertion();
        return std::move(m_sites);
    }

private:
    bool isInScope(const Node& node) const { return m_scope.containsToken(m_unit.tokens, node.token()); }

    /// The variable that `node` names, or the function of the user's that it calls; otherwise null.
    static const Symbol* findSource(const Node& node)
    {
        const bool isVariable = node.kind == NodeKind::Identifier && !node.isCallee();
        const bool isCall = node.kind == NodeKind::Call && node.symbol && node.symbol->isDefinedFunction();
        return isVariable || isCall ? node.symbol : nullptr;
    }

    void findComputedSymbols()
    {
        for (const Node& node : m_unit.tree.nodes) {
            const bool isWrite = node.kind == NodeKind::Identifier && glsl::isWritten(node.access);
            if ((isWrite || node.kind == NodeKind::Declarator || node.kind == NodeKind::Return) && isInScope(node))
                addWrittenSymbol(node);
        }
        // A value is recorded where it is used, which may be after it was copied.
        for (size_t previousCount = 0; std::exchange(previousCount, m_computed.size()) != m_computed.size();)
            for (const Node& node : m_unit.tree.nodes)
                if (m_computed.contains(findSource(node)))
                    if (const Node& value = findOutermostAccess(node);
                        !value.type->isBasic() || isInitializer(value))
                        addCopy(value);
    }

    void addWrittenSymbol(const Node& node)
    {
        const Node* function = glsl::findAncestor(node, NodeKind::Function);
        const Symbol* symbol = node.kind != NodeKind::Return ? node.symbol : function ? function->symbol : nullptr;
        // Another invocation of a control stage may be writing its output.
        if (!symbol || symbol->storage == glsl::Storage::Uniform ||
            (symbol->isGlobal && symbol->storage == glsl::Storage::In) ||
            (m_stage == Stage::TessControl && symbol->storage == glsl::Storage::Out && symbol->isGlobal))
            return;
        m_computed.insert(symbol);
        if (symbol->kind != glsl::SymbolKind::Parameter || symbol->storage == glsl::Storage::In || !function)
            return;
        for (const Node& call : m_unit.tree.nodes)
            if (call.kind == NodeKind::Call && call.symbol && call.symbol == function->symbol)
                for (const auto& [argument, parameter] :
                     std::views::zip(glsl::getArguments(call), call.symbol->parameters))
                    if (const Symbol* variable = findAccessRoot(argument).symbol; parameter == symbol && variable)
                        m_computed.insert(variable);
    }

    void addCopy(const Node& value)
    {
        const Node& parent = *value.parent();
        if (parent.kind == NodeKind::Declarator || parent.kind == NodeKind::Return)
            addWrittenSymbol(parent);
        else if (parent.kind == NodeKind::Assignment)
            addWrittenSymbol(findAccessRoot(*parent.firstChild()));
        else if (parent.kind == NodeKind::Call && findSource(parent))
            for (const auto& [argument, parameter] :
                 std::views::zip(glsl::getArguments(parent), parent.symbol->parameters))
                if (&argument == &value)
                    m_computed.insert(parameter);
    }

    void addAssertion(const Node& declarator)
    {
        const Node* expression = glsl::findInitializer(declarator);
        const bool isCheck = declarator.text.starts_with(checkKeyPrefix);
        const bool isValid =
            expression &&
            (isCheck ? *expression->type == glsl::Type{glsl::BaseType::Bool} : expression->type->isBasic()) &&
            std::ranges::none_of(m_unit.errors, [&](const glsl::SemanticError& error) {
                return error.node != expression && expression->contains(*error.node);
            });
        m_sites.push_back({{.kind = isCheck ? ChannelKind::Check : ChannelKind::Test,
                            .stage = m_stage,
                            .key = glsl::toBytes(declarator.text),
                            .componentCount = isValid ? expression->type->getComponentCount() : 0},
                           &declarator,
                           isValid,
                           isValid});
    }

    void addReads(const Node& function)
    {
        const QByteArray functionKey = computeSiteKey(formatSurroundingCode(m_unit, function.range(), m_scope));
        for (const Node& node : glsl::getBody(function).subtree()) {
            const Symbol* source = findSource(node);
            if (!source || node.access != glsl::Access::Read || m_unit.isGenerated(node) || isInScope(node))
                continue;
            const Node* value = &findOutermostAccess(node);
            // Only a direction matters here, or only the result of a comparison, as for a ray that misses.
            if (isBuiltInCall(*value->parent(), "normalize") ||
                glsl::isOneOf(value->parent()->text, {"<", "<=", ">", ">=", "==", "!="}))
                value = value->parent();
            if (!value->type->isBasic() || value->isConstant || isBuiltInCall(*value->parent(), "interpolateAt"))
                continue;
            const bool isHidden = m_scope.isHiddenToken(m_unit.tokens, node.token());
            m_sites.push_back(
                {{.stage = m_stage,
                  .key = computeSiteKey(functionKey + formatSurroundingCode(m_unit, value->range(), m_scope)),
                  .name = isHidden ? QString() : m_unit.tokens.getUserName(source->name),
                  .componentCount = value->type->getComponentCount()},
                 value,
                 m_computed.contains(source) && !isInitializer(findOutermostAccess(node))});
        }
    }

    void addFragmentOutputs()
    {
        for (const Symbol* output : glsl::findInterfaceVariables(m_unit, glsl::Storage::Out)) {
            const QString name = m_unit.tokens.getUserName(output->name);
            for (const glsl::FragmentOutput& element : m_program.fragmentOutputs) {
                if (element.name.section('[', 0, 0) != name || !output->type->getInnermostElement().isBasic())
                    continue;
                const QByteArray expression = glsl::toBytes(output->name) + element.name.mid(name.size()).toUtf8();
                m_sites.push_back(
                    {.channel = {.kind = ChannelKind::Output,
                                 .key = expression,
                                 .name = element.name,
                                 .componentCount = output->type->getInnermostElement().getComponentCount()},
                     .node = output->declaration,
                     .isPassedOn = true,
                     .outputExpression = expression,
                     .outputLocation = element.layoutLocation});
            }
        }
    }

    /// An image shows in the views, but a buffer may affect only later frames.
    void addWrittenBuffers()
    {
        for (const glsl::StorageBlock& block : m_program.storageBlocks)
            m_sites.push_back(
                {{.kind = ChannelKind::Buffer, .stage = m_stage, .key = block.name.toUtf8(), .name = block.name},
                 nullptr,
                 block.access.isWritten});
    }

    /// The tessellation levels are left to the primitive counts and wireframes, because the tessellator rounds
    /// them.
    void addVaryingOutputs()
    {
        const Stage nextStage = debugger::findNextStage(m_program, m_stage);
        const TranslationUnit& next = *m_program.stages[nextStage]->getUnit();
        const QByteArray nextCode = formatSurroundingCode(next, {0, next.tokens.code.size()}, m_scope);
        for (const Node& node : m_unit.tree.nodes) {
            const Symbol* symbol = node.isExpression() && glsl::isWritten(node.access) ? node.symbol : nullptr;
            if (!symbol || symbol->storage != glsl::Storage::Out || symbol->kind == glsl::SymbolKind::Parameter ||
                !symbol->type->getInnermostElement().isBasic() || symbol->name.starts_with("gl_TessLevel"))
                continue;
            const auto reads = next.tree.nodes | std::views::filter([&](const Node& use) {
                                   return use.isExpression() && use.symbol && use.text == symbol->name &&
                                          !m_scope.containsToken(next.tokens, use.token());
                               }) |
                               std::views::transform([](const Node& use) { return &findOutermostAccess(use); }) |
                               std::ranges::to<std::vector>();
            const auto isNormalized = [&](const Node* read) {
                return isBuiltInCall(*read->parent(), "normalize") && *read->type == *symbol->type;
            };
            m_sites.push_back({{.kind = ChannelKind::Output,
                                .stage = m_stage,
                                .key = computeSiteKey(glsl::toBytes(symbol->name) + ' ' + nextCode),
                                .name = m_unit.tokens.getUserName(symbol->name),
                                .isDirection = !reads.empty() && std::ranges::all_of(reads, isNormalized)},
                               &node,
                               isInScope(node) && (symbol->name.starts_with("gl_") || !reads.empty())});
        }
    }

    const glsl::Program& m_program;
    Stage m_stage;
    const TranslationUnit& m_unit;
    const TaskScope& m_scope;
    std::unordered_set<const Symbol*> m_computed; ///< Variables and functions whose values the regions determine.
    std::vector<ValueSite> m_sites;
};

} // namespace

QByteArray getCheckKey(const RegionCheck& check)
{
    return glsl::toBytes(checkKeyPrefix) + computeSiteKey(check.name.toUtf8());
}

QByteArray getTestKey(qsizetype testIndex)
{
    return glsl::toBytes(testKeyPrefix) + QByteArray::number(testIndex);
}

std::vector<ValueSite> findValueSites(const glsl::Program& program, Stage stage, const TaskScope& scope)
{
    return SiteFinder(program, stage, scope).findSites();
}

} // namespace lampwork
