#include "core/debugger/instrumentation/Watches.h"

#include "core/base/Translate.h"
#include "core/debugger/instrumentation/StageVariant.h"
#include "core/debugger/instrumentation/StatementInstrumenter.h"
#include "core/debugger/storage/MemoryUse.h"

namespace lampwork::debugger {

using namespace glsl;

namespace {

/// Inserts each watch before each statement at which a trace has a stop.
class WatchInserter : public Recorder {
public:
    WatchInserter(const TranslationUnit& unit, QByteArrayList statements)
        : m_unit(unit), m_statements(std::move(statements))
    {
    }

    QByteArrayList recordValue(const WatchExpression& /*watch*/, int /*loopDepth*/) override { return {}; }

    QByteArrayList recordStatement(const Node& statement, int /*loopDepth*/) override
    {
        const auto isInitialized = [&](const Node& declarator) { return findUserInitializer(m_unit, declarator); };
        const bool isSkipped = m_unit.tokens.code[statement.range().end - 1].origin.isGenerated() ||
                               (statement.kind == NodeKind::Declaration &&
                                std::ranges::none_of(getDeclarators(statement), isInitialized));
        return isSkipped ? QByteArrayList() : m_statements;
    }

private:
    const TranslationUnit& m_unit;
    QByteArrayList m_statements;
};

bool isWatchStatement(const TranslationUnit& unit, const Node& statement)
{
    if (statement.kind != NodeKind::ExpressionStatement)
        return false;
    const CodeToken& first = unit.tokens.code[statement.range().begin];
    return first == "false" && first.origin.isGenerated();
}

const Symbol* findCalledFunction(const Node& node)
{
    return node.kind == NodeKind::Call && node.symbol && node.symbol->isDefinedFunction() ? node.symbol : nullptr;
}

/// Whether evaluating code changes the invocation, through the functions that it calls too.
class EffectAnalyzer {
public:
    bool hasEffects(const Node& code)
    {
        return std::ranges::any_of(code.subtree(), [&](const Node& node) {
            if (const Symbol* function = findCalledFunction(node)) {
                // GLSL has no recursion, but the entry also bounds the search in invalid code.
                const auto [entry, isNew] = m_hasEffectsByFunction.try_emplace(function, false);
                if (isNew)
                    entry->second = hasEffects(*function->declaration);
                return entry->second;
            }
            const bool isOuterWrite =
                node.kind == NodeKind::Identifier && isWritten(node.access) &&
                !(node.symbol && node.symbol->declaration && code.contains(*node.symbol->declaration));
            return isOuterWrite || isImageWrite(node) || isStageControlCall(node) ||
                   (node.kind == NodeKind::Jump && node.text == "discard");
        });
    }

private:
    std::map<const Symbol*, bool> m_hasEffectsByFunction;
};

/// Returns why `expression` cannot be evaluated where it is, or an empty text.
QString checkWatch(const TranslationUnit& unit, const Node& expression, EffectAnalyzer& effects)
{
    for (const Node& node : expression.subtree()) {
        if (node.kind == NodeKind::Identifier && !node.symbol && (!node.isCallee() || !node.parent()->symbol))
            return Tr::tr("%1 is not declared in this shader").arg(unit.tokens.getUserName(node.text));
        // A call of the enclosing function, or of one that may call it, would be recursion.
        if (const Symbol* function = findCalledFunction(node); function && function->declaration > &node)
            return Tr::tr("%1 is defined after every statement").arg(unit.tokens.getUserName(function->name));
        if (node.isExpression() && !node.isCallee() && node.type->isUnknown())
            return Tr::tr("the types in this expression do not match");
    }
    if (countScalars(*expression.type) == 0)
        return Tr::tr("a value of type %1 has no numbers to show").arg(unit.formatType(*expression.type));
    return effects.hasEffects(expression) ? Tr::tr("a watch must not change a variable, discard or emit")
                                          : QString();
}

/// Returns nullopt if `expression` is not one expression.
std::optional<QByteArray> translateNames(const StageTokens& stageTokens, const QByteArray& expression)
{
    StageTokens storage;
    std::vector<CodeToken> tokens = storage.createTokens(expression);
    if (!parseExpression(tokens).errors.empty())
        return std::nullopt;
    for (CodeToken& token : tokens)
        for (const auto& [compiledName, userName] : stageTokens.userNames)
            if (token.text == userName)
                token.text = compiledName;
    return formatTokens(tokens);
}

} // namespace

WatchedStage insertWatches(const SharedUnit& unit, const QByteArrayList& expressions)
{
    QStringList errors(expressions.size());
    QByteArrayList statements;
    for (int i = 0; i < expressions.size(); ++i) {
        if (const std::optional<QByteArray> text = translateNames(unit->tokens, expressions[i]))
            statements << "false && (" + QByteArray::number(i) + ", (" + *text + "), true)";
        else
            errors[i] = Tr::tr("this is not a GLSL expression");
    }
    WatchInserter inserter(*unit, statements);
    Rewrite rewrite;
    if (statements.isEmpty() || !instrumentFunctions(*unit, inserter, rewrite))
        return {unit, errors};

    const SharedUnit candidate = applyRewrite(unit, rewrite);
    std::vector<bool> isInserted(expressions.size());
    EffectAnalyzer effects;
    for (const Node& node : candidate->tree.nodes) {
        const std::optional<WatchStatement> statement = parseWatchStatement(*candidate, node);
        if (!statement)
            continue;
        // The last statement has the most names in scope, so its error is the one to report.
        QString& error = errors[statement->watchIndex] = checkWatch(*candidate, *statement->expression, effects);
        if (error.isEmpty())
            isInserted[statement->watchIndex] = true;
        else
            rewrite.replace(node.range(), {});
    }
    for (int i = 0; i < errors.size(); ++i)
        if (isInserted[i])
            errors[i].clear();
    return {applyRewrite(candidate, rewrite), errors};
}

std::optional<WatchStatement> parseWatchStatement(const TranslationUnit& unit, const Node& statement)
{
    if (!isWatchStatement(unit, statement))
        return std::nullopt;
    const Node& indexAndExpression = *statement.firstChild()->lastChild()->firstChild()->firstChild();
    const Node& expression = *indexAndExpression.lastChild();
    const Node* site = statement.nextSibling();
    while (site && isWatchStatement(unit, *site))
        site = site->nextSibling();
    return WatchStatement{toBytes(indexAndExpression.firstChild()->text).toInt(), &expression,
                          site ? site->range().begin : statement.parent()->range().end - 1,
                          std::ranges::any_of(expression.subtree(), findCalledFunction)};
}

} // namespace lampwork::debugger
