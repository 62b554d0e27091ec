#include "tests/support/ShaderGeneratorState.h"

#include <QScopedValueRollback>

#include <span>

namespace lampwork::test::generator {

QByteArray Generator::generateScope(const std::function<QByteArray()>& generate)
{
    const QScopedValueRollback scopeStart(m_scopeStart, m_symbols.size());
    const QByteArray text = concatenate({generate(), generateChecksumUpdate(m_scopeStart)});
    m_symbols.resize(m_scopeStart);
    return text;
}

/// The variables from `firstSymbol` on must be visible.
QByteArray Generator::generateChecksumUpdate(size_t firstSymbol)
{
    QByteArray text;
    for (const Symbol& symbol : std::span(m_symbols).subspan(firstSymbol)) {
        if (symbol.kind > SymbolKind::Constant)
            continue;
        QByteArrayList scalars;
        collectScalars(symbol, scalars);
        for (int weight = 1; const QByteArray& scalar : scalars)
            text += " + " + QByteArray::number(weight += 2) + ".0 * float(" + scalar + ')';
    }
    return text.isEmpty() ? text : "checksum = mod(checksum * 5.0" + text + ", 65536.0);\n";
}

QByteArray Generator::generateStatements(int count, int depth)
{
    QByteArray text;
    for (int i = 0; i < count; ++i)
        text += generateStatement(depth);
    return text;
}

QByteArray Generator::generateStatement(int depth)
{
    switch (pickNumber(0, depth > 0 ? 12 : 6)) {
    case 0: return pickPercent(30) ? generateStruct() : generateDeclaration(SymbolKind::Constant);
    case 1:
    case 2:
    case 3: return generateDeclaration(SymbolKind::Writable);
    case 4:
    case 5: return generateAssignment();
    case 6: return generateJump();
    case 7:
        return concatenate({"if (", generateCondition(1), ") ",
                            pickPercent(50) ? generateBlock(depth) : generateAssignment(),
                            pickPercent(50) ? "else " + generateBlock(depth) : ""});
    case 8: return isModern() ? generateSwitch(depth) : generateBlock(depth);
    case 9:
        if (const QList<Symbol> functions = findVisibleSymbols({SymbolKind::Function}); !functions.isEmpty())
            return generateCallStatement(pickItem(functions));
        return generateBlock(depth);
    default: return generateLoop(depth);
    }
}

QByteArray Generator::generateBlock(int depth)
{
    return "{\n" + generateScope([&] { return generateStatements(pickNumber(1, 2), depth - 1); }) + "}\n";
}

/// Returns one assignment statement.
QByteArray Generator::generateAssignment()
{
    QList<Variable> targets = findParts({SymbolKind::Writable}, true);
    targets.removeIf([this](const Variable& target) { return !canConstruct(target.type); });
    if (targets.isEmpty())
        return ";\n";
    const auto [target, type] = pickItem(targets);
    if (!type.isArithmetic() || pickPercent(60))
        return target + " = " + generateConvertible(type, 2) + ";\n";
    const QByteArray update =
        pickPercent(30) ? "++" : concatenate({pickText({" += ", " *= "}), generateConvertible(type, 1)});
    return target + update + ", " + target + " = " + generateModulo(type, target) + ";\n";
}

/// A `return` or `discard` applies to few pixels, so that the rest of the shader still matters.
QByteArray Generator::generateJump()
{
    const QByteArray condition = generateCondition(1);
    if (m_isInLoop && pickPercent(70))
        return "if (" + condition + ") " + pickText({"break", "continue"}) + ";\n";
    const QByteArray head =
        "if (floor(gl_FragCoord.x) == " + QByteArray::number(pickNumber(0, generatedImageSize - 1)) + ".0 && (" +
        condition + ")) ";
    return head +
           (m_returnType ? "return " + generateConvertible(*m_returnType, 1, 420)
                         : pickText({"return", "discard"})) +
           ";\n";
}

QByteArray Generator::generateLoop(int depth)
{
    const auto generateHeaderAndBody = [&] {
        const QByteArray i = pickName();
        const int form = pickNumber(0, m_usesOnlyCountedLoops ? 3 : 9);
        const QByteArray typeName = form == 1 ? "float" : "int";
        const QByteArray initial = form == 2 ? generateIntegerConstant(3) : QByteArray(form == 1 ? "0.0" : "0");
        const QByteArray declaration = typeName + ' ' + i + " = " + initial + ';';
        m_symbols.push_back({{i, createBasicType(typeName)}, SymbolKind::ReadOnly});
        const QByteArray limit = generateIntegerConstant(pickNumber(1, 3));
        QByteArray head;
        QByteArray tail = "}\n";
        switch (form) {
        case 0: head = "for (" + declaration + i + " < " + limit + "; " + i + "++) {"; break;
        case 1: head = "for (" + declaration + i + " <= 2.5; " + i + " += 1.0) {"; break;
        case 2: head = "for (" + declaration + " 0 < " + i + "; --" + i + ") {"; break;
        case 3: head = declaration + "for (" + i + " = 1; " + i + " <= " + limit + "; " + i + " += 2) {"; break;
        case 4: head = "for (int " + i + " = 0, last = 4; " + i + " < last; " + i + "++, last--) {"; break;
        case 5:
            head = "for (" + declaration + i + " < " + generateExpression(createBasicType("int"), 1) + " / 4; " +
                   i + "++) {";
            break;
        case 6: head = declaration + "while (" + i + "++ < " + limit + ") {"; break;
        case 7: head = declaration + "while (bool isRunning = " + i + "++ < " + limit + ") {"; break;
        case 8: head = declaration + "for (;;) { if (++" + i + " > " + limit + ") break;"; break;
        default: head = declaration + "do {"; tail = "} while (++" + i + " < " + limit + ");\n";
        }
        const QScopedValueRollback isInLoop(m_isInLoop, true);
        // A loop's body is in the scope of its header, so only a nested block can hide the counter.
        const QByteArray body =
            concatenate({generateStatements(pickNumber(1, 2), depth - 1), generateChecksumUpdate(m_scopeStart)});
        m_symbols.resize(m_scopeStart);
        return head + formatAlternatives("", "++iterationCount;") + '\n' + body + tail;
    };
    return "{ " + generateScope(generateHeaderAndBody) + "}\n";
}

QByteArray Generator::generateSwitch(int depth)
{
    QByteArray text = "switch (" + generateExpression(createBasicType("int"), 1) + " % 4) {\n";
    for (int label = 0; label < 2; ++label)
        text += concatenate(
            {"case ", generateIntegerConstant(label), ": ", generateAssignment(), pickText({"break;\n", ""})});
    return text + "default: " + generateBlock(depth) + "break;\n}\n";
}

QByteArray Generator::generateCallStatement(const Symbol& function)
{
    const bool isVoid = !function.lastQualifier.isEmpty();
    const ValueType type = isVoid ? function.parameters.back().type : function.type;
    const QByteArray call = generateCall(function, 1, isVoid ? "result" : "");
    if (call.isEmpty() || (isVoid && m_returnType) || !canConstruct(type))
        return generateAssignment();
    const auto generateCallAndResult = [&] {
        const QByteArray value = isVoid ? generateExpression(type, 0) + "; " + call : call;
        m_symbols.push_back({{"result", type}});
        return type.format() + " result = " + value + ";\n";
    };
    return "{ " + generateScope(generateCallAndResult) + "}\n";
}

} // namespace lampwork::test::generator
