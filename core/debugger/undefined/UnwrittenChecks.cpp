#include "core/debugger/instrumentation/StageLayout.h"
#include "core/debugger/undefined/Instrumenters.h"
#include "core/debugger/undefined/ShadowVariable.h"
#include "core/glsl/diagnostics/InterfaceFields.h"

namespace lampwork::debugger {

using namespace glsl;

namespace {

/// Returns the parameter that `argument` is passed to, or null if it is not an argument of a user's function.
const Symbol* findUserParameter(const Node& argument)
{
    const Node& call = *argument.parent();
    if (call.kind == NodeKind::Call && call.symbol && call.symbol->isDefinedFunction())
        for (const auto& [candidate, parameter] : std::views::zip(getArguments(call), call.symbol->parameters))
            if (&candidate == &argument)
                return parameter;
    return nullptr;
}

/// The bits of the components of `output` that the pipeline reads after `stage`; 0 if it reads none.
int findConsumedComponents(const FieldAccess& output, Stage stage, Stage nextStage,
                           std::span<const FieldAccess> nextInputs)
{
    constexpr int allComponents = 15;
    constexpr int colorComponents = 7; // Alpha is often unused.
    const std::string_view name = output.field->name;
    if (stage == Stage::Fragment)
        return name == "gl_SampleMask" ? 0 : colorComponents;
    if (nextStage == Stage::Fragment && isOneOf(name, {"gl_Position", "gl_ClipDistance"}))
        return allComponents;
    int mask = 0;
    for (const FieldAccess& input : nextInputs)
        if (isSameField(output, input))
            mask |= input.expression->type->isVector() ? findSelectedComponents(*input.expression) : allComponents;
    return mask;
}

class UnwrittenChecker {
public:
    UnwrittenChecker(const TranslationUnit& unit, CheckList& checks, Rewrite& rewrite)
        : m_unit(unit), m_checks(checks), m_rewrite(rewrite)
    {
    }

    /// Declares the shadows of the parameters and variables that can be unwritten, and instruments their uses.
    void instrumentVariables()
    {
        for (const Symbol* function : m_unit.functions) {
            for (const Symbol* parameter : function->parameters) {
                if (parameter->storage != Storage::Out && parameter->storage != Storage::InOut)
                    continue;
                const ShadowRange* shadow = addShadow(*parameter, *parameter->type, true);
                if (shadow && parameter->storage == Storage::Out)
                    insertAtEntry(*function->declaration, shadow->formatReset(false) + ';', m_rewrite);
            }
        }
        for (const Symbol& symbol : m_unit.symbols)
            if (symbol.kind == SymbolKind::Variable && symbol.storage == Storage::None &&
                !findInitializer(*symbol.declaration))
                addVariable(symbol);
        // An `out` parameter that the function leaves unwritten makes an initialized argument undefined too.
        for (const Node& node : m_unit.tree.nodes)
            if (node.kind == NodeKind::Identifier && node.access == Access::Write && findUserParameter(node) &&
                node.symbol && node.symbol->kind == SymbolKind::Variable && node.symbol->storage == Storage::None &&
                !m_shadows.contains(node.symbol))
                addVariable(*node.symbol);
        for (const Node& node : m_unit.tree.nodes)
            if (const auto shadow = m_shadows.find(node.symbol);
                shadow != m_shadows.end() && node.kind == NodeKind::Identifier)
                m_pendingAccesses.emplace_back(&node, &shadow->second);
    }

    void instrumentOutputs(const Program& program, Stage stage)
    {
        const Stage nextStage = findNextStage(program, stage);
        const SharedUnit nextUnit = program.stages[nextStage].value_or(CompiledStage()).getUnit();
        const std::vector<FieldAccess> nextInputs = findFieldAccesses(*nextUnit, nextStage, Storage::In);
        for (const FieldAccess& access : findFieldAccesses(m_unit, stage, Storage::Out)) {
            // An invocation cannot tell whether another one has written a shared output.
            if (stage == Stage::TessControl
                    ? access.variable->isPatch || !access.vertexIndex || !isInvocationId(*access.vertexIndex)
                    : access.vertexIndex != nullptr)
                continue;
            const bool isNew = !m_shadows.contains(access.field);
            const ShadowRange* shadow = addShadow(*access.field, *access.expression->type, false);
            if (!shadow)
                continue;
            m_pendingAccesses.emplace_back(access.expression, shadow);
            if (isNew)
                m_outputs.emplace_back(access.field, findConsumedComponents(access, stage, nextStage, nextInputs));
        }
        if (stage == Stage::Geometry) {
            checkEmittedVertices();
            m_outputs.clear();
        }
        checkExits();
    }

    void instrumentAccesses()
    {
        for (const auto& [variable, shadow] : m_pendingAccesses)
            if (const std::optional<ShadowRange> part = shadow->selectPart(m_unit, *variable);
                part && m_checks.canRewrite(*variable))
                instrumentAccess(*part);
        // The shadow of an `inout` parameter starts as that of the argument; a later wrap runs first.
        for (const Node& node : m_unit.tree.nodes)
            if (const ShadowRange* shadow = node.access == Access::ReadWrite && m_checks.canRewrite(node)
                                                ? findParameterShadow(node)
                                                : nullptr)
                m_rewrite.wrap(node.parent()->range(), '(' + shadow->formatReset(true) + ',', ")");
    }

private:
    const ShadowRange* addShadow(const Symbol& symbol, const Type& type, bool isInitialized)
    {
        if (const auto found = m_shadows.find(&symbol); found != m_shadows.end())
            return &found->second;
        const auto shadow = ShadowRange::create("lw_unwritten" + QByteArray::number(m_shadows.size()), type);
        if (!shadow)
            return nullptr;
        m_checks.declareGlobal("int[]", shadow->formatReset(isInitialized));
        return &m_shadows.emplace(&symbol, *shadow).first->second;
    }

    void addVariable(const Symbol& variable)
    {
        const bool isInitialized = findInitializer(*variable.declaration) != nullptr;
        const ShadowRange* shadow = addShadow(variable, *variable.type, isInitialized);
        if (!shadow || variable.isGlobal)
            return;
        const Node& declaration = *variable.declaration->parent();
        const QByteArray reset = shadow->formatReset(isInitialized) + ';';
        if (declaration.parent()->kind == NodeKind::Block)
            m_rewrite.insertBefore(declaration.range().begin, reset);
        else if (declaration.parent()->isLoop())
            m_rewrite.wrap(declaration.parent()->range(), '{' + reset, "}");
    }

    const ShadowRange* findParameterShadow(const Node& argument) const
    {
        const auto found = m_shadows.find(findUserParameter(argument));
        return found == m_shadows.end() ? nullptr : &found->second;
    }

    void instrumentAccess(const ShadowRange& part)
    {
        const Node& expression = *part.expression;
        const ShadowRange* parameter = part.selectsComponents ? nullptr : findParameterShadow(expression);
        if (!isWritten(expression.access) || (parameter && *parameter->type != *part.type))
            parameter = nullptr;
        if (parameter && isRead(expression.access))
            insertBeforeAccess(part, parameter->formatCopy(part));
        else if (isRead(expression.access) && !m_unit.isGenerated(expression) &&
                 (!isWritten(expression.access) || expression.parent()->kind != NodeKind::Call))
            insertBeforeAccess(part, part.formatCheck(m_checks.addCheck(CheckKind::UnwrittenVariable, expression,
                                                                        getNamedComponents(part))));
        if (!isWritten(expression.access))
            return;

        const Node& write = *expression.parent();
        const QByteArray update = parameter ? part.formatCopy(*parameter) : part.formatWrite();
        if (write.type->base == BaseType::Void || write.parent()->kind == NodeKind::ExpressionStatement) {
            m_rewrite.wrap(write.range(), "(", ", " + update + ", lw_ignore())");
        } else if (write.type->isBasic()) {
            const QByteArray keepFirst = m_checks.defineFunction(
                *write.type, '(' + write.type->name().toUtf8() + " lw_value, int lw_unused) { return lw_value; }");
            m_rewrite.wrap(write.range(), keepFirst + "((", "), (" + update + ", 0))");
        } else {
            // The prologue cannot name the type, so the update precedes the write.
            insertBeforeAccess(part, part.formatWrite());
        }
    }

    /// Makes `code` run once the indices of `part` are known, and before `part` is read or written.
    void insertBeforeAccess(const ShadowRange& part, const QByteArray& code)
    {
        if (const Node* index = part.dynamicIndex)
            m_rewrite.wrap(index->range(), "(",
                           ", " + code + ", " + index->type->name().toUtf8() + '(' + getIndexVariable(*index) +
                               "))");
        else
            m_rewrite.wrap(
                (isWritten(part.expression->access) ? part.expression->parent() : part.expression)->range(),
                '(' + code + ',', ")");
    }

    static int getNamedComponents(const ShadowRange& part)
    {
        return part.type->isVector() && part.componentIndex.isEmpty() ? part.componentMask : 0;
    }

    /// Returns expressions, each followed by a comma, that check the consumed outputs at the token `tokenIndex`.
    QByteArray formatOutputChecks(CheckKind kind, size_t tokenIndex)
    {
        QByteArray text;
        for (const auto& [field, consumedMask] : m_outputs) {
            if (consumedMask == 0 || m_unit.tokens.code[tokenIndex].origin.isGenerated())
                continue;
            ShadowRange part = m_shadows.at(field);
            part.componentMask &= consumedMask;
            const QString name = m_unit.tokens.getUserName(field->name);
            text += part.formatCheck(m_checks.addCheck(kind, tokenIndex, name, getNamedComponents(part))) + ',';
        }
        return text;
    }

    void checkExits()
    {
        const Node& body = getBody(*m_unit.findFunction("main")->declaration);
        const auto formatChecks = [this](size_t tokenIndex) {
            return formatOutputChecks(CheckKind::UnwrittenOutput, tokenIndex) + "lw_ignore(); lw_finishChecks();";
        };
        for (const Node& node : body.subtree())
            if (node.kind == NodeKind::Return)
                m_rewrite.wrap(node.range(), '{' + formatChecks(node.token()), "}");
        m_rewrite.insertBefore(body.range().end - 1, formatChecks(body.range().end - 1));
    }

    void checkEmittedVertices()
    {
        for (const Node& node : m_unit.tree.nodes) {
            if (node.kind != NodeKind::Call || !node.symbol || !node.symbol->builtIn ||
                node.symbol->name != "EmitVertex")
                continue;
            QByteArray text = formatOutputChecks(CheckKind::UnwrittenAtEmit, node.range().begin);
            for (const Symbol* field : m_outputs | std::views::keys)
                text += m_shadows.at(field).formatReset(false) + ',';
            m_rewrite.wrap(node.range(), '(' + text, ")");
        }
    }

    const TranslationUnit& m_unit;
    CheckList& m_checks;
    Rewrite& m_rewrite;
    std::unordered_map<const Symbol*, ShadowRange> m_shadows;
    std::vector<std::pair<const Node*, const ShadowRange*>> m_pendingAccesses;
    std::vector<std::pair<const Symbol*, int>> m_outputs; ///< Each with the bits of its consumed components.
};

} // namespace

void addUnwrittenChecks(const Program& program, Stage stage, const TranslationUnit& unit, CheckList& checks,
                        Rewrite& rewrite)
{
    UnwrittenChecker checker(unit, checks, rewrite);
    checker.instrumentVariables();
    checker.instrumentOutputs(program, stage);
    checker.instrumentAccesses();
}

} // namespace lampwork::debugger
