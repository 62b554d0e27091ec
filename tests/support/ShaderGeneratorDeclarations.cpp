#include "tests/support/ShaderGeneratorState.h"

#include <QRegularExpression>
#include <QScopedValueRollback>

#include <algorithm>
#include <span>

namespace lampwork::test::generator {

/// Returns a declarator list. A uniform is ReadOnly.
QByteArray Generator::generateDeclaration(SymbolKind kind)
{
    const bool isUniform = kind == SymbolKind::ReadOnly;
    const bool isConstant = kind == SymbolKind::Constant;
    const bool needsInitializer = isConstant || (!isUniform && !isEs());
    ValueType element = isConstant && pickPercent(50) ? createBasicType("int") : pickType(!isUniform);
    if (needsInitializer && !canConstruct(element))
        element = pickBasicType(true);
    QByteArrayList declarators;
    for (int count = pickNumber(1, 3); count > 0; --count) {
        ValueType type = element.withArraySize(pickPercent(25) ? pickNumber(1, 3) : 0);
        if (needsInitializer && !canConstruct(type))
            type = element;
        if (needsInitializer && !canConstruct(type))
            break; // The previous declarator hides a struct.
        Symbol symbol{{pickName(), type}, kind};
        // glslang 12 cannot parse the name of a struct after a comma.
        if (!declarators.isEmpty() && std::ranges::contains(findVisibleSymbols({SymbolKind::Struct}),
                                                            symbol.originalName, &Symbol::originalName))
            symbol = {{extractReference(symbol.text), type}, kind};
        const bool hasInitializer =
            needsInitializer || (canConstruct(type) && !(isUniform && isEs()) && pickPercent(50));
        QByteArray text = symbol.text;
        if (type.arraySize > 0)
            text += '[' + (hasInitializer && pickPercent(30) ? "" : generateIntegerConstant(type.arraySize)) + ']';
        if (isConstant && type.format() == "int") {
            symbol.value = pickNumber(0, 15);
            text += " = " + generateIntegerConstant(*symbol.value);
        } else if (hasInitializer) {
            text += " = " + generateInitializer(type, isConstant || !m_isInFunction);
        } else if (!isUniform) {
            text += formatAlternatives("", " = " + formatZero(type));
        }
        if (isUniform)
            addUniforms(symbol, symbol.text, hasInitializer);
        declarators << text;
        m_symbols.push_back(std::move(symbol));
    }
    const bool hasPrecision = isEs() && element.isArithmetic() && pickPercent(30);
    return (isUniform    ? "uniform "
            : isConstant ? "const "
                         : "") +
           formatAlternatives(hasPrecision ? "highp " : "", "") + element.name + ' ' + declarators.join(", ") +
           ";\n";
}

QByteArray Generator::generateInitializer(const ValueType& type, bool isConstant)
{
    if (m_version < 420 || type.isBasic() || pickPercent(40))
        return isConstant ? generateConstantExpression(type) : generateConvertible(type, 2);
    QByteArrayList values;
    for (int i = 0; i < (type.arraySize > 0 ? type.arraySize : std::ssize(type.members)); ++i)
        values << generateInitializer(type.arraySize > 0 ? type.withArraySize(0) : type.members[i].type,
                                      isConstant);
    return formatAlternatives("{", extractReference(type.format()) + '(') + values.join(", ") +
           formatAlternatives("}", ")");
}

/// Fills in the members of `owner`, and returns their braced declarations.
QByteArray Generator::generateMembers(ValueType& owner, bool areGlobalNames)
{
    QByteArray text = " {\n";
    for (int count = pickNumber(1, 2); count > 0; --count) {
        const ValueType element = pickType(false);
        QByteArrayList declarators;
        for (int nameCount = pickNumber(1, element.members.empty() ? 2 : 1); nameCount > 0; --nameCount) {
            const QByteArray name = pickName();
            // A member that has the name of a struct would hide it in some compilers only, and glslang 12 takes
            // every `.length` for the method.
            const auto hasName = [&](const Variable& other) {
                return extractOriginal(other.text) == extractOriginal(name);
            };
            const bool isTaken = extractOriginal(name) == "length" || isDeclared(extractOriginal(name)) ||
                                 std::ranges::any_of(owner.members, hasName);
            const Variable member{isTaken ? extractReference(name) : name,
                                  element.withArraySize(pickPercent(25) ? 2 : 0)};
            declarators << member.text + (member.type.arraySize > 0 ? '[' + generateIntegerConstant(2) + ']' : "");
            owner.members.push_back(member);
        }
        text += element.name + ' ' + declarators.join(", ") + ";\n";
    }
    if (areGlobalNames)
        for (const Variable& member : owner.members)
            m_symbols.push_back({member, SymbolKind::ReadOnly});
    return text + '}';
}

QByteArray Generator::generateStruct()
{
    ValueType type;
    const QByteArray members = generateMembers(type, false);
    type.name = pickName();
    // A member's type or size could otherwise refer to the name that the struct hides. glslang 12 cannot parse a
    // struct called `uint`.
    if (extractOriginal(type.name) == "uint" ||
        QString(extractOriginal(members)).contains(QRegularExpression("\\b" + extractOriginal(type.name) + "\\b")))
        type.name = extractReference(type.name);
    m_symbols.push_back({{type.name, type}, SymbolKind::Struct});
    return "struct " + type.name + members + ";\n";
}

void Generator::addUniforms(const Variable& variable, const QByteArray& interfaceName, bool hasInitializer)
{
    const auto& [text, type] = variable;
    if (type.members.empty()) {
        GeneratedUniform uniform{extractOriginal(text),
                                 extractOriginal(interfaceName),
                                 extractReference(interfaceName),
                                 type.name,
                                 type.arraySize,
                                 hasInitializer};
        for (int i = 0; !hasInitializer && i < std::max(type.arraySize, 1) * type.rows * type.columns; ++i)
            uniform.values.push_back(pickNumber(0, type.scalarName == "bool" ? 1 : 15));
        m_uniforms.push_back(std::move(uniform));
    } else if (type.arraySize > 0) {
        for (int i = 0; i < type.arraySize; ++i) {
            const QByteArray index = '[' + QByteArray::number(i) + ']';
            addUniforms({text + index, type.withArraySize(0)}, interfaceName + index, hasInitializer);
        }
    } else {
        for (const Variable& member : type.members)
            addUniforms({text + '.' + member.text, member.type}, interfaceName + '.' + member.text, hasInitializer);
    }
}

QByteArray Generator::generateUniformBlock()
{
    ValueType type{.name = "Block" + QByteArray::number(++m_nameCount), .isBlock = true};
    const bool hasInstanceName = pickPercent(70);
    QByteArray text = concatenate(
        {pickText({"", "layout(std140) "}), "uniform ", type.name, generateMembers(type, !hasInstanceName)});
    if (!hasInstanceName) {
        for (const Variable& member : type.members)
            addUniforms(member, member.text, false);
        return text + ";\n";
    }
    const Variable instance{pickName(), type.withArraySize(pickPercent(60) ? 2 : 0)};
    text += ' ' + instance.text + (instance.type.arraySize > 0 ? '[' + generateIntegerConstant(2) + ']' : "");
    m_symbols.push_back({instance, SymbolKind::ReadOnly});
    addUniforms(instance, type.name, false);
    return text + ";\n";
}

/// Declares one or two functions of one name. Some get a prototype, and are defined in `deferredDefinitions`.
QByteArray Generator::generateOverloads(QByteArray& deferredDefinitions)
{
    const QByteArray name = extractOriginal(pickName());
    std::vector<Symbol> overloads;
    for (int count = pickNumber(1, 2); count > 0; --count) {
        Symbol function{
            {formatAlternatives(name, "function" + QByteArray::number(++m_nameCount)), {.name = "void"}},
            SymbolKind::Function};
        if (pickPercent(35))
            function.lastQualifier = pickText({"out", "inout"});
        else
            function.type = createBasicType(pickText({"float", "float", "int"}), count == 1 ? 1 : 3);
        // Only the type of the first parameter is certain to distinguish the overloads.
        function.parameters = {{{},
                                count == 1
                                    ? createBasicType("float")
                                    : pickItem<ValueType>({createBasicType("int"), createBasicType("float", 2)})}};
        ValueType type = pickType(true);
        type.arraySize = pickPercent(20) ? 2 : 0;
        function.parameters.push_back({{}, canConstruct(type) ? type : pickBasicType(true)});
        overloads.push_back(std::move(function));
    }
    QByteArray text;
    const bool areAmbiguous = overloads.front().parameters.front().type.name == "int";
    for (Symbol& function : overloads) {
        function.needsExactTypes = areAmbiguous;
        m_symbols.push_back({function, SymbolKind::Unassigned}); // Reserves the name, and excludes recursion.
        const QByteArray definition = generateFunction(function);
        m_symbols.back() = function;
        if (pickPercent(50)) {
            text += definition;
            continue;
        }
        text += function.type.name + ' ' + function.text + '(' + function.parameters[0].type.name +
                pickText({"", " x"}) + ", " + function.lastQualifier + ' ' + function.parameters[1].type.format() +
                ");\n";
        deferredDefinitions += definition;
    }
    return text;
}

QByteArray Generator::generateFunction(const Symbol& function)
{
    const bool isVoid = !function.lastQualifier.isEmpty();
    const QScopedValueRollback isInFunction(m_isInFunction, true);
    const QScopedValueRollback returnType(m_returnType, isVoid ? std::nullopt : std::optional(function.type));
    const QScopedValueRollback firstWritable(m_firstWritableSymbol, isVoid ? 0 : m_symbols.size());
    const auto generateHeaderAndBody = [&] {
        QByteArray text = function.type.name + ' ' + function.text + '(';
        // The first parameter must not hide the type of the second.
        const ValueType& lastType = function.parameters[1].type;
        QByteArray first = pickName();
        if (extractOriginal(first) == extractOriginal(lastType.name))
            first = extractReference(first);
        m_symbols.push_back({{first, function.parameters[0].type}});
        const QByteArray last = pickName();
        text += function.parameters[0].type.name + ' ' + first + ", " + function.lastQualifier + ' ' +
                lastType.format() + ' ' + last + ")\n{\n";
        m_symbols.push_back({{last, lastType}});
        // Only WebGL defines the initial value of an `out` parameter.
        if (function.lastQualifier == "out" && isEs()) {
            text += formatAlternatives("", extractReference(last) + " = " + formatZero(lastType) + ";\n");
        } else if (function.lastQualifier == "out") {
            m_symbols.back().kind = SymbolKind::Unassigned;
            text += generateFullAssignment({last, lastType});
            m_symbols.back().kind = SymbolKind::Writable;
        }
        return text + (isVoid ? "" : "float checksum = 0.0;\n") + generateStatements(3, 1);
    };
    const QByteArray text = generateScope(generateHeaderAndBody);
    return text + (isVoid ? "" : "return " + function.type.name + "(mod(checksum, 16.0));\n") + "}\n";
}

/// Assigns every part of `variable`, also where the constructor of its type is hidden.
QByteArray Generator::generateFullAssignment(const Variable& variable)
{
    const auto& [target, type] = variable;
    if (canConstruct(type))
        return target + " = " + generateConvertible(type, 1) + ";\n";
    QByteArray text;
    for (int i = 0; i < type.arraySize; ++i)
        text += generateFullAssignment({target + '[' + QByteArray::number(i) + ']', type.withArraySize(0)});
    for (const Variable& member : std::span(type.members).first(type.arraySize > 0 ? 0 : type.members.size()))
        text += generateFullAssignment({target + '.' + member.text, member.type});
    return text;
}

} // namespace lampwork::test::generator
