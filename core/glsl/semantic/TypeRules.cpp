#include "core/glsl/semantic/TypeRules.h"

namespace lampwork::glsl {
namespace {

bool haveSameShape(const Type& left, const Type& right)
{
    return left.rows == right.rows && left.columns == right.columns;
}

const Type* findArithmeticResultType(std::string_view symbol, const Type& left, const Type& right, BaseType base)
{
    if (left.isScalar())
        return getBasicType(base, right.rows, right.columns);
    if (symbol != "*" || !isMatrixProduct(left, right))
        return right.isScalar() || haveSameShape(left, right) ? getBasicType(base, left.rows, left.columns)
                                                              : nullptr;
    if (left.isVector())
        return left.rows == right.rows ? getBasicType(base, right.columns) : nullptr;
    return left.columns == right.rows ? getBasicType(base, left.rows, right.columns) : nullptr;
}

/// Orders conversions as section 6.1 of the GLSL 4.00 specification does.
int getConversionCost(const Type& from, const Type& to)
{
    if (to.base != BaseType::Double)
        return 2;
    return from.base == BaseType::Float ? 1 : 3;
}

} // namespace

std::optional<int> findConversionVersion(const Type& from, const Type& to)
{
    if (&from == &to)
        return 0;
    if (!from.isNumeric() || !to.isNumeric() || from.base == to.base)
        return from == to ? std::optional(0) : std::nullopt;
    if (!haveSameShape(from, to))
        return {};
    if (to.base == BaseType::Float && from.isInteger())
        return 120;
    if (to.base == BaseType::Double || (to.base == BaseType::Uint && from.base == BaseType::Int))
        return 400;
    return {};
}

std::optional<BaseType> findCommonBase(const Type& left, const Type& right)
{
    if (left.base == right.base)
        return left.base;
    if (!left.isNumeric() || !right.isNumeric())
        return {};
    for (const BaseType base : {BaseType::Double, BaseType::Float})
        if (left.base == base || right.base == base)
            return base;
    return BaseType::Uint;
}

bool isMatrixProduct(const Type& left, const Type& right)
{
    return !left.isScalar() && !right.isScalar() && (left.isMatrix() || right.isMatrix());
}

const Type* findUnaryResultType(std::string_view symbol, const Type& operand)
{
    const bool isValid = symbol == "!"   ? operand.base == BaseType::Bool && operand.isScalar()
                         : symbol == "~" ? operand.isInteger()
                                         : operand.isNumeric();
    return isValid ? &operand : nullptr;
}

const Type* findBinaryResultType(std::string_view symbol, const Type& left, const Type& right)
{
    if (symbol == ",")
        return &right;
    const std::optional<BaseType> base = findCommonBase(left, right);
    if (!base)
        return nullptr;
    const bool areScalars = left.isScalar() && right.isScalar();
    const auto getBoolIf = [](bool isValid) { return isValid ? getBasicType(BaseType::Bool) : nullptr; };
    if (isOneOf(symbol, {"+", "-", "*", "/"}))
        return left.isNumeric() ? findArithmeticResultType(symbol, left, right, *base) : nullptr;
    if (isOneOf(symbol, {"<", ">", "<=", ">="}))
        return getBoolIf(areScalars && left.isNumeric());
    if (isOneOf(symbol, {"&&", "||", "^^"}))
        return getBoolIf(areScalars && base == BaseType::Bool);
    if (isOneOf(symbol, {"==", "!="}))
        return getBoolIf(left.isBasic() ? haveSameShape(left, right) : left == right && !left.isOpaque());
    if (!left.isInteger() || !right.isInteger())
        return nullptr;
    if (isOneOf(symbol, {"<<", ">>"}))
        return right.isScalar() || haveSameShape(left, right) ? &left : nullptr;
    return findArithmeticResultType(symbol, left, right, *base);
}

const Type* getPartType(const Type& type, size_t index)
{
    if (type.isArray())
        return type.element;
    if (type.isStruct() && index < type.structure->members.size())
        return type.structure->members[index]->type;
    if (type.isMatrix() || type.isVector())
        return getBasicType(type.base, type.isMatrix() ? type.rows : 1);
    return getUnknownType();
}

int getLength(const Type& type)
{
    return type.isArray() ? type.arraySize : type.isMatrix() ? type.columns : type.isVector() ? type.rows : 0;
}

std::optional<int> findSwizzleComponent(char letter)
{
    const size_t index = std::string_view("xyzwrgbastpq").find(letter);
    return index == std::string_view::npos ? std::nullopt : std::optional(int(index % 4));
}

const Type* findSwizzleType(const Type& operand, std::string_view letters)
{
    if (!operand.isBasic() || operand.isMatrix() || letters.empty() || letters.size() > 4)
        return nullptr;
    for (const std::string_view set : {"xyzw", "rgba", "stpq"})
        if (std::ranges::all_of(letters, [&](char letter) { return set.substr(0, operand.rows).contains(letter); }))
            return getBasicType(operand.base, int(letters.size()));
    return nullptr;
}

void OverloadResolver::consider(const Symbol& function)
{
    constexpr int unavailableCost = 1000;
    if (function.parameters.size() != m_argumentTypes.size())
        return;
    int cost = function.version > m_version ? unavailableCost : 0;
    bool hasUnknownArgument = false;
    for (size_t i = 0; i < m_argumentTypes.size(); ++i) {
        const Symbol& parameter = *function.parameters[i];
        const Type* from = m_argumentTypes[i];
        const Type* to = parameter.type;
        if (from == to)
            continue;
        if (from->isUnknown() || to->isUnknown()) {
            hasUnknownArgument = true;
            continue;
        }
        if (parameter.storage == Storage::Out)
            std::swap(from, to);
        const std::optional<int> version = findConversionVersion(*from, *to);
        if (!version || (*version > 0 && parameter.storage == Storage::InOut))
            return;
        if (*version > 0)
            cost += getConversionCost(*from, *to) + (*version > m_version ? unavailableCost : 0);
    }
    m_matchCount += cost < unavailableCost;
    if (hasUnknownArgument && m_selected && *m_selected->type != *function.type)
        m_isReturnTypeAmbiguous = true;
    if (!m_selected || cost < m_cost) {
        m_selected = &function;
        m_cost = cost;
    }
}

} // namespace lampwork::glsl
