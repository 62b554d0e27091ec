#include "tests/support/ShaderGeneratorState.h"

#include <QScopedValueRollback>

namespace lampwork::test::generator {

/// Returns a primary or postfix expression of exactly this `type`, which canConstruct() must accept.
QByteArray Generator::generateExpression(const ValueType& type, int depth)
{
    if (depth > 0 && pickPercent(10)) {
        const QByteArray condition = generateCondition(depth - 1);
        if (!type.isBasic())
            return generateConstructor(type, depth);
        if (pickPercent(40))
            return concatenate({"SELECT(", condition, ", ", generateExpression(type, depth - 1), ", ",
                                generateExpression(type, 0), ")"});
        return concatenate(
            {"(", condition, " ? ", generateConvertible(type, depth - 1), " : ", generateExpression(type, 0), ")"});
    }
    if (depth > 0 && type.isArithmetic() && pickPercent(80))
        return generateArithmetic(type, depth - 1);
    if (depth > 0 && type.format() == "bool" && pickPercent(80))
        return '(' + generateCondition(depth - 1) + ')';
    QList<Variable> parts =
        m_isConstantContext ? findParts({SymbolKind::Constant}, false)
                            : findParts({SymbolKind::Constant, SymbolKind::ReadOnly, SymbolKind::Writable}, true);
    parts.removeIf([&](const Variable& part) { return part.type.format() != type.format(); });
    return !parts.isEmpty() && pickPercent(70) ? pickItem(parts).text : generateConstructor(type, depth);
}

/// Returns an expression that converts to `type` implicitly, in a position where GLSL does from `minVersion` on.
QByteArray Generator::generateConvertible(const ValueType& type, int depth, int minVersion)
{
    const int version = m_usesLaterConversions ? 420 : isEs() ? 100 : m_version;
    QByteArrayList sources;
    if (version >= 120 && type.scalarName == "float")
        sources = isModern() ? QByteArrayList{"int", "int", "uint"} : QByteArrayList{"int"};
    else if (version >= 400 && type.scalarName == "uint")
        sources = {"int"};
    else if (type.scalarName == "double")
        sources = {"int", "uint", "float"};
    if (sources.isEmpty() || version < minVersion || !type.isArithmetic() || pickPercent(60))
        return generateExpression(type, depth);
    return formatAlternatives("", type.name + '(') +
           generateExpression(createBasicType(pickText(sources), type.rows), depth) + formatAlternatives("", ")");
}

QByteArray Generator::generateConstantExpression(const ValueType& type)
{
    const QScopedValueRollback isConstant(m_isConstantContext, true);
    return generateConvertible(type, 2);
}

/// Returns a constant expression of type `int` that has this nonnegative `value`.
QByteArray Generator::generateIntegerConstant(int value)
{
    const QByteArray number = QByteArray::number(value);
    QByteArrayList forms{number, "LIMIT - 15 + " + number, "int(floor(" + number + ".5))",
                         "ivec2(7, " + number + ").y", "(2 * " + number + " + 1) / 2"};
    if (!isDeclared("length"))
        forms << "int(length(vec2(0.25, " + number + ")))";
    if (!isDeclared("max"))
        forms << "int(max(-1.0, " + number + ".0))";
    for (const Symbol& constant : findVisibleSymbols({SymbolKind::Constant}))
        if (constant.value)
            forms << QByteArrayList(4,
                                    constant.text + " + " + number + " - " + QByteArray::number(*constant.value));
    if (m_version > 100)
        for (const Symbol& array : findVisibleSymbols({SymbolKind::Constant, SymbolKind::Writable}))
            if (array.type.arraySize > 0)
                forms << array.text + ".length() + " + number + " - " + QByteArray::number(array.type.arraySize);
    return pickText(forms);
}

QByteArray Generator::generateLiteral(const QByteArray& scalarName, int value)
{
    const QByteArray number = QByteArray::number(value);
    if (scalarName == "bool")
        return value % 2 == 0 ? "false" : "true";
    if (scalarName == "double")
        return number + ".0lf";
    if (scalarName == "float")
        return number + pickText({".0", ".0", ".", "0e-1", m_version > 100 ? ".0f" : ".00"});
    return pickText({number, number, "0x" + QByteArray::number(value, 16), '0' + QByteArray::number(value, 8)}) +
           (scalarName == "uint" ? "u" : "");
}

QByteArray Generator::generateConstructor(const ValueType& type, int depth)
{
    QByteArrayList arguments;
    if (type.arraySize > 0) {
        for (int i = 0; i < type.arraySize; ++i)
            arguments << generateConvertible(type.withArraySize(0), depth - 1);
        return (pickPercent(50) ? type.format() : type.name + "[]") + '(' + arguments.join(", ") + ')';
    }
    if (!type.isBasic()) {
        for (const Variable& member : type.members)
            arguments << generateConvertible(member.type, depth - 1);
    } else if (type.rows == 1) {
        return generateLiteral(type.scalarName, pickNumber(0, 15));
    } else {
        for (int count = pickPercent(25) ? 1 : type.rows * type.columns; count > 0; --count) {
            const ValueType scalar = createBasicType(pickText({type.scalarName, type.scalarName, "int"}));
            arguments << (depth > 0 ? generateExpression(scalar, 0) : generateConstructor(scalar, 0));
        }
    }
    return type.name + '(' + arguments.join(", ") + ')';
}

/// The result has no enclosing parentheses.
QByteArray Generator::generateCondition(int depth)
{
    const ValueType boolean = createBasicType("bool");
    const ValueType vector = createBasicType("float", pickNumber(2, 4));
    switch (pickNumber(0, 5)) {
    case 0:
        return concatenate({generateExpression(boolean, depth), pickText({" && ", " || ", " ^^ ", " || !"}),
                            generateExpression(boolean, depth)});
    case 1:
        return concatenate({pickText({"any", "all"}), "(lessThan(", generateExpression(vector, depth), ", ",
                            generateExpression(vector, 0), "))"});
    case 2:
        if (const ValueType type = pickType(true); canConstruct(type))
            return concatenate(
                {generateExpression(type, 0), pickText({" == ", " != "}), generateExpression(type, 0)});
        [[fallthrough]];
    default:
        const ValueType scalar = createBasicType(pickText({"float", "int"}));
        return concatenate({generateExpression(scalar, depth),
                            pickText({" < ", " >= ", " + 2 * 3 > "})
                                .replace("2 * 3", scalar.name == "int" ? "2 * 3" : "2.0 * 1.5"),
                            generateConvertible(scalar, 0)});
    }
}

QByteArray Generator::generateArithmetic(const ValueType& type, int depth)
{
    switch (pickNumber(0, 7)) {
    case 0:
        return type.name + '(' +
               generateExpression(createBasicType(pickText({"float", "int", "bool"}), type.rows), depth) + ')';
    case 1:
        return generateExpression(createBasicType(type.scalarName, 4), depth) + '.' +
               QByteArray("wxzz").first(type.rows);
    case 2:
    case 3:
        if (type.scalarName == "float")
            return generateBuiltInCall(type, depth);
        if (isModern() && type.scalarName != "double")
            return concatenate({"(", generateExpression(type, depth), pickText({" ^ ", " | ", " & "}),
                                generateExpression(type, 0), " >> 1)"});
        break;
    case 4:
    case 5:
        if (m_isConstantContext)
            break;
        for (const Symbol& function : findVisibleSymbols({SymbolKind::Function}))
            if (function.type.name == type.name && pickPercent(60))
                if (const QByteArray call = generateCall(function, depth); !call.isEmpty())
                    return call;
        if (pickPercent(20))
            return concatenate(
                {"(", generateExpression(pickBasicType(true), 0), ", ", generateExpression(type, depth), ")"});
        break;
    default: break;
    }
    const ValueType factor = pickPercent(50) ? type : createBasicType(type.scalarName);
    return generateModulo(type, concatenate({generateConvertible(type, depth), " + ", generateExpression(factor, 0),
                                             " * ", generateConvertible(type, 0)}));
}

/// `type` is `float` or a vector of it.
QByteArray Generator::generateBuiltInCall(const ValueType& type, int depth)
{
    const QByteArray operand = generateExpression(type, depth);
    const QByteArray name = pickText({"max", "step", "dot", "texture", "abs", "floor"});
    if (name == "texture" && !m_isConstantContext && !(isModern() && isDeclared(name)))
        return "floor(" + formatAlternatives(isModern() ? "texture" : "texture2D", "texture") + '(' +
               generatedSamplerName + ", vec2(" + operand + "))." + QByteArray("gbra").first(type.rows) +
               " * 15.5)";
    if (name == "texture" || name == "floor" || isDeclared(name))
        return "floor(" + operand + " * .5)";
    if (name == "abs")
        return "abs(-" + operand + " + " + generateConvertible(type, 0) + ')';
    if (name != "dot")
        return name + '(' + operand + ", " + generateConvertible(type, 0) + ')';
    if (type.rows == 1)
        return generateModulo(type, concatenate({"dot(vec3(", operand, "), ",
                                                 generateExpression(createBasicType("float", 3), 0), ")"}));
    const int columns = m_version == 100 ? type.rows : pickNumber(2, 3);
    return generateModulo(
        type, concatenate({operand, " + ", generateExpression(createBasicType("float", type.rows, columns), 0),
                           " * ", generateExpression(createBasicType("float", columns), 0)}));
}

/// Returns an empty text if an argument cannot be constructed in this scope.
QByteArray Generator::generateCall(const Symbol& function, int depth, const QByteArray& outputArgument)
{
    QByteArrayList arguments;
    for (const Variable& parameter : function.parameters) {
        if (!outputArgument.isEmpty() && &parameter == &function.parameters.back())
            arguments << outputArgument;
        else if (!canConstruct(parameter.type))
            return {};
        else
            arguments << (function.needsExactTypes ? generateExpression(parameter.type, depth)
                                                   : generateConvertible(parameter.type, depth));
    }
    return function.text + '(' + arguments.join(", ") + ')';
}

/// Reduces the nonnegative `operand` modulo 16.
QByteArray Generator::generateModulo(const ValueType& type, const QByteArray& operand)
{
    if (type.scalarName == "float" || type.scalarName == "double")
        return "mod(" + operand + ", 16.0)";
    if (!isModern())
        return type.name + "(mod(" + createBasicType("float", type.rows).name + '(' + operand + "), 16.0))";
    return pickPercent(50) ? "((" + operand + ") % " + generateLiteral(type.scalarName, 16) + ')'
                           : '(' + operand + " & " + generateLiteral(type.scalarName, 15) + ')';
}

/// The result is for the reference, and has no alternatives.
QByteArray Generator::formatZero(const ValueType& type)
{
    QByteArrayList arguments;
    if (type.arraySize > 0)
        arguments = QByteArrayList(type.arraySize, formatZero(type.withArraySize(0)));
    else
        for (const Variable& member : type.members)
            arguments << formatZero(member.type);
    return extractReference(type.format()) + '(' + (type.isBasic() ? "0" : arguments.join(", ")) + ')';
}

} // namespace lampwork::test::generator
