#include "tests/support/ShaderGeneratorState.h"

#include <algorithm>
#include <span>

namespace lampwork::test::generator {
namespace {

constexpr char alternativeSeparator = '`';

/// Splitting at the separator gives common text, an original and a reference in rotation.
QByteArray removeAlternative(const QByteArray& text, int removedIndex)
{
    QByteArray result;
    for (int index = 0; const QByteArray& part : text.split(alternativeSeparator))
        if (index++ % 3 != removedIndex)
            result += part;
    return result;
}

} // namespace

QByteArray formatAlternatives(const QByteArray& original, const QByteArray& reference)
{
    return QByteArrayList{"", original, reference, ""}.join(alternativeSeparator);
}

QByteArray extractOriginal(const QByteArray& text)
{
    return removeAlternative(text, 2);
}

QByteArray extractReference(const QByteArray& text)
{
    return removeAlternative(text, 1);
}

ValueType ValueType::withArraySize(int size) const
{
    ValueType type = *this;
    type.arraySize = size;
    return type;
}

ValueType createBasicType(const QByteArray& scalarName, int rows, int columns)
{
    QByteArray name = scalarName;
    if (columns > 1)
        name = "mat" + QByteArray::number(columns) + (rows == columns ? "" : 'x' + QByteArray::number(rows));
    else if (rows > 1)
        name = (scalarName == "float" ? "" : scalarName.first(1)) + "vec" + QByteArray::number(rows);
    return {.name = name, .scalarName = scalarName, .rows = rows, .columns = columns};
}

/// Returns a name that the innermost scope does not have. In a function, it often hides another.
QByteArray Generator::pickName()
{
    QByteArrayList names{"a", "b", "count", "light", "tint", "Size", "normal", "viewMatrix", "iFrame"};
    if (m_version < 430)
        names << "buffer";
    if (m_version < 400 && m_version != 300)
        names << "sample" << "patch";
    if (!isModern())
        names << "layout" << "smooth" << "shared" << "uint" << "texture" << "inverse" << "round";
    if (m_isInFunction) {
        names << "max" << "step" << "dot" << "length" << "texture";
        if (pickPercent(50))
            names = {m_symbols[pickNumber(0, int(m_symbols.size()) - 1)].originalName};
    }
    QByteArray name = pickText(names);
    const QByteArray number = QByteArray::number(++m_nameCount);
    if (isDeclared(name, m_scopeStart))
        name += '_' + number;
    return formatAlternatives(name, "name" + number);
}

ValueType Generator::pickBasicType(bool allowsDouble)
{
    if (pickPercent(10))
        return createBasicType("float", m_version == 100 ? 2 : pickNumber(2, 3), 2);
    QByteArrayList scalarNames{"float", "float", "float", "int", "int", "bool"};
    if (isModern())
        scalarNames << "uint";
    if (allowsDouble && m_version >= 400)
        scalarNames << "double";
    const QByteArray scalarName = pickText(scalarNames);
    return createBasicType(scalarName, pickPercent(55) ? 1 : pickNumber(2, 4));
}

ValueType Generator::pickType(bool allowsDouble)
{
    const QList<Symbol> structs = findVisibleSymbols({SymbolKind::Struct});
    return !structs.isEmpty() && pickPercent(30) ? pickItem(structs).type : pickBasicType(allowsDouble);
}

bool Generator::isDeclared(const QByteArray& originalName, size_t firstSymbol) const
{
    return std::ranges::contains(std::span(m_symbols).subspan(firstSymbol), originalName, &Symbol::originalName);
}

QList<Symbol> Generator::findVisibleSymbols(std::initializer_list<SymbolKind> kinds) const
{
    QList<Symbol> visible;
    for (size_t i = 0; i < m_symbols.size(); ++i) {
        const auto hidesSymbol = [&](const Symbol& later) {
            return later.kind != SymbolKind::Function && later.originalName == m_symbols[i].originalName;
        };
        const bool isProtected = m_symbols[i].kind == SymbolKind::Writable && i < m_firstWritableSymbol;
        if (std::ranges::contains(kinds, isProtected ? SymbolKind::ReadOnly : m_symbols[i].kind) &&
            std::ranges::none_of(std::span(m_symbols).subspan(i + 1), hidesSymbol))
            visible.append(m_symbols[i]);
    }
    return visible;
}

/// GLSL ES 1.00 has no array values, and the constructor of a struct can be hidden.
bool Generator::canConstruct(const ValueType& type) const
{
    if (type.isBlock || (type.arraySize > 0 && m_version == 100))
        return false;
    const auto canConstructMember = [this](const Variable& member) { return canConstruct(member.type); };
    return type.members.empty() ||
           (std::ranges::contains(findVisibleSymbols({SymbolKind::Struct}), type.name, &Symbol::text) &&
            std::ranges::all_of(type.members, canConstructMember));
}

/// Appends `variable`, its members, and one random element, column or swizzle, recursively.
void Generator::collectParts(const Variable& variable, bool allowsDynamicIndex, QList<Variable>& parts)
{
    const auto& [text, type] = variable;
    parts.append(variable);
    if (const int count = type.arraySize > 0 ? type.arraySize : type.columns; count > 1 || type.arraySize > 0) {
        const QByteArray index = allowsDynamicIndex && !type.isBlock && pickPercent(30)
                                     ? "int(min(gl_FragCoord.y, " + QByteArray::number(count - 1) + ".0))"
                                     : QByteArray::number(pickNumber(0, count - 1));
        const ValueType element = type.arraySize > 0 ? type.withArraySize(0) : createBasicType("float", type.rows);
        collectParts({text + '[' + index + ']', element}, allowsDynamicIndex, parts);
    } else if (type.rows > 1) {
        QByteArray letters = pickText({"xyzw", "rgba", "stpq"}).first(type.rows);
        std::ranges::rotate(letters, letters.begin() + pickNumber(0, type.rows - 1));
        const int rows = pickNumber(1, type.rows - 1);
        collectParts({text + '.' + letters.first(rows), createBasicType(type.scalarName, rows)}, false, parts);
    } else {
        for (const Variable& member : type.members)
            collectParts({text + '.' + member.text, member.type}, allowsDynamicIndex, parts);
    }
}

QList<Variable> Generator::findParts(std::initializer_list<SymbolKind> kinds, bool allowsDynamicIndex)
{
    QList<Variable> parts;
    for (const Symbol& symbol : findVisibleSymbols(kinds))
        collectParts(symbol, allowsDynamicIndex, parts);
    return parts;
}

/// Appends one random component of every element and member of `variable`.
void Generator::collectScalars(const Variable& variable, QByteArrayList& scalars)
{
    const auto& [text, type] = variable;
    if (type.arraySize > 0) {
        for (int i = 0; i < type.arraySize; ++i)
            collectScalars({text + '[' + QByteArray::number(i) + ']', type.withArraySize(0)}, scalars);
    } else if (type.isBasic()) {
        QByteArray scalar = text;
        for (const int count : {type.columns, type.rows})
            if (count > 1)
                scalar += '[' + QByteArray::number(pickNumber(0, count - 1)) + ']';
        scalars.append(scalar);
    } else {
        for (const Variable& member : type.members)
            collectScalars({text + '.' + member.text, member.type}, scalars);
    }
}

} // namespace lampwork::test::generator
