#include "core/debugger/instrumentation/StatementInstrumenter.h"

#include "core/base/Limits.h"
#include "core/base/Translate.h"
#include "core/debugger/instrumentation/ExpressionInstrumenter.h"
#include "core/debugger/instrumentation/LoopCounters.h"

#include <QScopedValueRollback>

namespace lampwork::debugger {

using namespace glsl;

namespace {

/// Each statement is edited after its children, so that its own prefix and suffix are outside theirs.
class StatementInstrumenter {
public:
    StatementInstrumenter(const TranslationUnit& unit, Recorder& recorder, Rewrite& rewrite)
        : m_unit(unit), m_recorder(recorder), m_rewrite(rewrite), m_expressions(unit, recorder, rewrite)
    {
    }

    /// The first statement that is nested deeper than limits::nestingDepth, or null.
    const Node* getTooDeepStatement() const { return m_tooDeepStatement; }

    void instrumentFunction(const Symbol& function)
    {
        const Node& definition = *function.declaration;
        m_returnType = function.type;
        m_expressions.beginFunction(definition);
        QByteArrayList entry = recordEvent(ControlFlowEvent::Enter, definition.token());
        for (const Symbol* parameter : function.parameters)
            if (parameter->storage != Storage::Out && !parameter->name.empty())
                entry += recordValue(
                    watchVariable(m_unit, *parameter, parameter->declaration->token(), ValueRole::Parameter));
        instrumentBody(getBody(definition), entry);
        const size_t closingBrace = definition.range().end - 1;
        QByteArrayList exit = m_recorder.recordStatement(getBody(definition), 0);
        exit += recordEvent(ControlFlowEvent::Leave, closingBrace);
        m_rewrite.insertBefore(closingBrace, formatStatements(exit));
    }

private:
    QByteArrayList recordEvent(ControlFlowEvent event, size_t tokenIndex)
    {
        return m_recorder.recordEvent(event, tokenIndex, m_loopDepth);
    }

    QByteArrayList recordValue(const WatchExpression& watch) { return m_recorder.recordValue(watch, m_loopDepth); }

    void wrapStatement(const Node& statement, const QByteArrayList& prefix, const QByteArrayList& suffix)
    {
        if (!prefix.isEmpty() || !suffix.isEmpty())
            m_rewrite.wrap(statement.range(), formatStatements(prefix), formatStatements(suffix));
    }

    /// Returns whether the code after `statement` needs a Branch event, because it may not run when this does.
    bool instrumentStatement(const Node& statement)
    {
        const QScopedValueRollback depth(m_statementDepth, m_statementDepth + 1);
        if (m_statementDepth > limits::maxNestingDepth && !m_tooDeepStatement)
            m_tooDeepStatement = &statement;
        if (m_tooDeepStatement)
            return false;
        const bool isExecutable = statement.kind != NodeKind::Block && statement.kind != NodeKind::CaseLabel &&
                                  statement.kind != NodeKind::Empty;
        const QByteArrayList prefix =
            isExecutable ? m_recorder.recordStatement(statement, m_loopDepth) : QByteArrayList();
        const bool needsEvent = instrumentContents(statement);
        wrapStatement(statement, prefix, {});
        return needsEvent;
    }

    bool instrumentContents(const Node& statement)
    {
        switch (statement.kind) {
        case NodeKind::Block: return instrumentBlock(statement);
        case NodeKind::Declaration:
            wrapStatement(statement, {}, m_expressions.instrumentDeclaration(statement, m_loopDepth));
            return false;
        case NodeKind::ExpressionStatement:
            m_expressions.instrumentExpression(statement, m_loopDepth);
            return false;
        case NodeKind::CaseLabel:
            wrapStatement(statement, {}, recordEvent(ControlFlowEvent::Branch, statement.token()));
            return false;
        case NodeKind::Switch:
            m_expressions.instrumentExpression(*statement.firstChild(), m_loopDepth);
            instrumentBlock(*statement.lastChild());
            return true;
        case NodeKind::If: instrumentIf(statement); return true;
        case NodeKind::For:
        case NodeKind::While: instrumentLoop(statement); return true;
        case NodeKind::DoWhile: instrumentDoWhile(statement); return true;
        case NodeKind::Return: instrumentReturn(statement); return true;
        default: return statement.kind == NodeKind::Jump;
        }
    }

    bool instrumentBlock(const Node& block)
    {
        bool needsEvent = false;
        for (const Node& statement : block.children()) {
            const QByteArrayList event = needsEvent && statement.kind != NodeKind::CaseLabel
                                             ? recordEvent(ControlFlowEvent::Branch, statement.range().begin)
                                             : QByteArrayList();
            needsEvent = instrumentStatement(statement);
            wrapStatement(statement, event, {});
        }
        return needsEvent;
    }

    /// Makes `entry` run first in the body of a function, branch or loop.
    void instrumentBody(const Node& body, const QByteArrayList& entry)
    {
        instrumentStatement(body);
        if (body.kind == NodeKind::Block)
            m_rewrite.insertBefore(body.range().begin + 1, formatStatements(entry));
        else
            m_rewrite.wrap(body.range(), '{' + formatStatements(entry), "}");
    }

    void instrumentIf(const Node& statement)
    {
        const Node& condition = *statement.firstChild();
        m_expressions.instrumentExpression(condition, m_loopDepth);
        const Type& type = *getBasicType(BaseType::Bool);
        if (condition.isExpression())
            m_expressions.recordResult(condition, type, [&](const QByteArray& value) {
                return recordValue(
                    {ValueRole::Condition, {statement.token(), statement.token() + 1}, value, "if", type});
            });
        const Node& firstBranch = statement.child(1);
        instrumentBody(firstBranch, recordEvent(ControlFlowEvent::Branch, firstBranch.range().begin));
        if (const Node* elseBranch = firstBranch.nextSibling())
            instrumentBody(*elseBranch, recordEvent(ControlFlowEvent::Branch, firstBranch.range().end));
    }

    /// A counter is recorded at the start of each iteration, so that the iteration shows the value that it uses.
    void instrumentLoop(const Node& loop)
    {
        const std::vector<LoopCounter> counters = findLoopCounters(m_unit, loop);
        for (const LoopCounter& counter : counters) {
            m_expressions.excludeWrite(*counter.initialization);
            m_expressions.excludeWrite(*counter.increment);
        }
        const bool isFor = loop.kind == NodeKind::For;
        const QByteArrayList initialValues = isFor ? instrumentHeaderClause(loop.child(0)) : QByteArrayList();

        ++m_loopDepth;
        const Node& body = getBody(loop);
        QByteArrayList entry = recordEvent(ControlFlowEvent::Iteration, body.range().begin);
        for (const LoopCounter& counter : counters)
            entry += recordValue(counter.watch);
        entry += instrumentHeaderClause(loop.child(isFor ? 1 : 0));
        if (isFor)
            instrumentHeaderClause(loop.child(2));
        --m_loopDepth;

        // A counter that outlives the loop has a final value, unless a `break` came before the next increment.
        QByteArrayList finalValues;
        for (const LoopCounter& counter : counters)
            if (counter.initialization->kind != NodeKind::Declarator)
                finalValues += recordValue(counter.watch);
        QByteArray isPending;
        if (!finalValues.isEmpty()) {
            isPending = m_expressions.declareTemporary(*getBasicType(BaseType::Bool));
            entry.append(isPending + " = false");
            m_rewrite.wrap(loop.child(2).range(), isPending + " = true,", {});
        }
        ++m_loopDepth;
        instrumentBody(body, entry);
        --m_loopDepth;

        if (!initialValues.isEmpty()) {
            // The declaration moves ahead of the loop, so that statements can follow it.
            m_rewrite.replace({loop.range().begin, loop.child(0).range().begin}, {});
            m_rewrite.wrap(loop.child(0).range(), {}, formatStatements(initialValues) + "for (;");
            m_rewrite.wrap(loop.range(), "{", "}");
        } else if (!finalValues.isEmpty()) {
            m_rewrite.wrap(loop.range(), '{' + isPending + " = true;",
                           "if (" + isPending + ") {" + formatStatements(finalValues) + "}}");
        }
    }

    /// Returns the expressions that record the variables that `clause` declares.
    QByteArrayList instrumentHeaderClause(const Node& clause)
    {
        if (clause.kind == NodeKind::Declaration)
            return m_expressions.instrumentDeclaration(clause, m_loopDepth);
        m_expressions.instrumentExpression(clause, m_loopDepth);
        return {};
    }

    void instrumentDoWhile(const Node& loop)
    {
        const QScopedValueRollback depth(m_loopDepth, m_loopDepth + 1);
        const Node& body = getBody(loop);
        instrumentBody(body, recordEvent(ControlFlowEvent::Iteration, body.range().begin));
        const Node& condition = *loop.lastChild();
        m_expressions.instrumentExpression(condition, m_loopDepth);
        const QByteArrayList event = recordEvent(ControlFlowEvent::Branch, body.range().end);
        if (!event.isEmpty() && condition.isExpression())
            m_rewrite.wrap(condition.range(), event.join(", ") + ',', {});
    }

    void instrumentReturn(const Node& statement)
    {
        const size_t keyword = statement.token();
        if (const Node* value = statement.firstChild()) {
            m_expressions.instrumentExpression(*value, m_loopDepth);
            const auto generateRecords = [&](const QByteArray& result) {
                QByteArrayList records =
                    recordValue({ValueRole::Result, {keyword, keyword + 1}, result, "return", *m_returnType});
                return records += recordEvent(ControlFlowEvent::Leave, keyword);
            };
            if (m_expressions.recordResult(*value, *m_returnType, generateRecords))
                return;
        }
        wrapStatement(statement, recordEvent(ControlFlowEvent::Leave, keyword), {});
    }

    const TranslationUnit& m_unit;
    Recorder& m_recorder;
    Rewrite& m_rewrite;
    ExpressionInstrumenter m_expressions;
    const Type* m_returnType = nullptr;
    const Node* m_tooDeepStatement = nullptr;
    int m_loopDepth = 0;
    int m_statementDepth = 0;
};

} // namespace

Result<void> instrumentFunctions(const TranslationUnit& unit, Recorder& recorder, Rewrite& rewrite)
{
    StatementInstrumenter instrumenter(unit, recorder, rewrite);
    for (const Symbol* function : unit.functions)
        if (!unit.isGenerated(*function->declaration))
            instrumenter.instrumentFunction(*function);
    if (const Node* statement = instrumenter.getTooDeepStatement())
        return makeFailure(unit.locate(*statement),
                           Tr::tr("this line cannot be probed: it is nested more than %1 statements deep")
                               .arg(limits::maxNestingDepth));
    return {};
}

} // namespace lampwork::debugger
