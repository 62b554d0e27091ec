#include "core/debugger/instrumentation/ExpressionInstrumenter.h"

#include "core/debugger/storage/MemoryUse.h"

namespace lampwork::debugger {

using namespace glsl;

namespace {

bool isValueUnused(const Node& expression)
{
    const Node& parent = *expression.parent();
    return expression.type->base == BaseType::Void || parent.kind == NodeKind::ExpressionStatement ||
           (parent.kind == NodeKind::For && &parent.child(2) == &expression) ||
           (parent.kind == NodeKind::Binary && parent.text == "," && parent.firstChild() == &expression);
}

} // namespace

void ExpressionInstrumenter::instrumentExpression(const Node& expression, int loopDepth)
{
    for (const Node& node : expression.subtree()) {
        if (node.kind == NodeKind::Call)
            if (const QByteArrayList records = m_recorder.recordCall(node, loopDepth); !records.isEmpty())
                m_rewrite.wrap(node.range(), '(' + records.join(", ") + ',', ")");
        if (isImageWrite(node) && node.symbol->name == "imageStore")
            instrumentImageStore(node, loopDepth);
        if (!m_excludedWrites.contains(&node))
            instrumentWrite(node, loopDepth);
    }
}

QByteArrayList ExpressionInstrumenter::instrumentDeclaration(const Node& declaration, int loopDepth)
{
    QByteArrayList records;
    for (const Node& declarator : getDeclarators(declaration)) {
        const Node* initializer = findUserInitializer(m_unit, declarator);
        if (!initializer)
            continue;
        instrumentExpression(*initializer, loopDepth);
        // This initializer can change the earlier variables, or record values of its own.
        if (!records.isEmpty() && m_writeAnalyzer.hasSideEffects(*initializer)) {
            while (initializer->kind == NodeKind::InitializerList)
                initializer = initializer->firstChild();
            m_rewrite.wrap(initializer->range(), '(' + std::exchange(records, {}).join(", ") + ',', ")");
        }
        if (!m_excludedWrites.contains(&declarator))
            records +=
                m_recorder.recordValue(watchVariable(m_unit, *declarator.symbol, declarator.token()), loopDepth);
    }
    return records;
}

bool ExpressionInstrumenter::recordResult(const Node& expression, const Type& type,
                                          const RecordGenerator& generateRecords)
{
    const Symbol* structure = type.getInnermostElement().structure;
    const bool hasGlobalName =
        !structure || (structure->kind == SymbolKind::Struct && !structure->name.empty() && structure->isGlobal &&
                       structure->scope.contains(m_temporaryPosition));
    if (!hasGlobalName || countScalars(type) == 0)
        return false;
    const QByteArray temporary = getNextTemporaryName();
    if (const QByteArrayList records = generateRecords(temporary); !records.isEmpty())
        m_rewrite.wrap(expression.range(), '(' + declareTemporary(type) + " = (",
                       "), " + records.join(", ") + ", " + temporary + ')');
    return true;
}

QByteArray ExpressionInstrumenter::declareTemporary(const Type& type)
{
    QByteArray name = getNextTemporaryName();
    ++m_temporaryCount;
    m_rewrite.insertBefore(m_temporaryPosition, type.name().toUtf8() + ' ' + name + ';');
    return name;
}

void ExpressionInstrumenter::instrumentImageStore(const Node& call, int loopDepth)
{
    const Node& image = getMemoryOperand(call);
    const Node& coordinates = call.child(2);
    const Node& data = *call.lastChild();
    const Type& type = *call.symbol->parameters.back()->type;
    WatchExpression watch{ValueRole::Texel, image.range(), {}, m_unit.tokens.getUserName(image.text), type};
    const QByteArray temporary = "lw_coordinates" + QByteArray::number(call.token());
    for (int row = 0; row < coordinates.type->rows; ++row)
        watch.indices << temporary + '.' + "xyz"[row];
    watch.name += '[' + QString(", ").repeated(coordinates.type->rows - 1) + ']';
    recordResult(data, type, [&](const QByteArray& value) {
        watch.expression = value;
        QByteArrayList records = m_recorder.recordValue(watch, loopDepth);
        if (!records.isEmpty()) {
            m_rewrite.insertBefore(m_temporaryPosition, coordinates.type->name().toUtf8() + ' ' + temporary + ';');
            m_rewrite.wrap(coordinates.range(), '(' + temporary + " = (", "))");
        }
        return records;
    });
}

void ExpressionInstrumenter::instrumentWrite(const Node& write, int loopDepth)
{
    std::vector<WatchExpression> watches;
    for (const Node* target : findWriteTargets(write))
        if (std::optional<WatchExpression> watch = m_writeAnalyzer.watchTarget(write, *target))
            watches.push_back(std::move(*watch));
    if (watches.empty())
        return;
    const auto generateRecords = [&](const QByteArray&) {
        QByteArrayList records;
        for (const WatchExpression& watch : watches)
            records += m_recorder.recordValue(watch, loopDepth);
        return records;
    };
    const bool isUnused = isValueUnused(write);
    if (!isUnused && recordResult(write, *write.type, generateRecords))
        return;
    // A local struct has no temporary, but the value of an assignment can be read from its target.
    if (!isUnused && (write.kind != NodeKind::Assignment || watches.front().type != *write.type))
        return;
    if (const QByteArrayList records = generateRecords({}); !records.isEmpty())
        m_rewrite.wrap(write.range(), "(",
                       ", " + records.join(", ") + (isUnused ? QByteArray() : ", " + watches.front().expression) +
                           ')');
}

} // namespace lampwork::debugger
