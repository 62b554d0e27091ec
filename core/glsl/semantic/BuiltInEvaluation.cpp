#include "core/glsl/semantic/BuiltInEvaluation.h"

#include <glm/glm.hpp>

#include <bit>
#include <cmath>
#include <unordered_map>

namespace lampwork::glsl {
namespace {

/// One component of each argument. Unused entries are 0.
struct Operands {
    double x, y, z;
    size_t count;
};

using ComponentFunction = double (*)(Operands);

quint32 toBits(double integer)
{
    return quint32(convertScalar(integer, BaseType::Uint));
}

const std::unordered_map<std::string_view, ComponentFunction>& getComponentFunctions()
{
    static const std::unordered_map<std::string_view, ComponentFunction> functions{
        {"radians", [](Operands a) { return glm::radians(a.x); }},
        {"degrees", [](Operands a) { return glm::degrees(a.x); }},
        {"sin", [](Operands a) { return std::sin(a.x); }},
        {"cos", [](Operands a) { return std::cos(a.x); }},
        {"tan", [](Operands a) { return std::tan(a.x); }},
        {"asin", [](Operands a) { return std::asin(a.x); }},
        {"acos", [](Operands a) { return std::acos(a.x); }},
        {"atan", [](Operands a) { return a.count == 1 ? std::atan(a.x) : std::atan2(a.x, a.y); }},
        {"sinh", [](Operands a) { return std::sinh(a.x); }},
        {"cosh", [](Operands a) { return std::cosh(a.x); }},
        {"tanh", [](Operands a) { return std::tanh(a.x); }},
        {"asinh", [](Operands a) { return std::asinh(a.x); }},
        {"acosh", [](Operands a) { return std::acosh(a.x); }},
        {"atanh", [](Operands a) { return std::atanh(a.x); }},
        {"pow", [](Operands a) { return std::pow(a.x, a.y); }},
        {"exp", [](Operands a) { return std::exp(a.x); }},
        {"exp2", [](Operands a) { return std::exp2(a.x); }},
        {"log", [](Operands a) { return std::log(a.x); }},
        {"log2", [](Operands a) { return std::log2(a.x); }},
        {"sqrt", [](Operands a) { return std::sqrt(a.x); }},
        {"inversesqrt", [](Operands a) { return 1 / std::sqrt(a.x); }},
        {"abs", [](Operands a) { return std::abs(a.x); }},
        {"sign", [](Operands a) { return glm::sign(a.x); }},
        {"floor", [](Operands a) { return std::floor(a.x); }},
        {"ceil", [](Operands a) { return std::ceil(a.x); }},
        {"trunc", [](Operands a) { return std::trunc(a.x); }},
        // GLSL lets the driver choose the direction of a half. Mesa rounds it to even.
        {"round", [](Operands a) { return std::nearbyint(a.x); }},
        {"roundEven", [](Operands a) { return std::nearbyint(a.x); }},
        {"fract", [](Operands a) { return a.x - std::floor(a.x); }},
        {"mod", [](Operands a) { return a.x - a.y * std::floor(a.x / a.y); }},
        {"min", [](Operands a) { return std::min(a.x, a.y); }},
        {"max", [](Operands a) { return std::max(a.x, a.y); }},
        {"clamp", [](Operands a) { return std::min(std::max(a.x, a.y), a.z); }},
        {"mix", [](Operands a) { return a.x * (1 - a.z) + a.y * a.z; }},
        {"step", [](Operands a) { return a.y < a.x ? 0.0 : 1.0; }},
        {"smoothstep", [](Operands a) { return glm::smoothstep(a.x, a.y, a.z); }},
        {"fma", [](Operands a) { return a.x * a.y + a.z; }},
        {"ldexp", [](Operands a) { return a.x * std::exp2(a.y); }},
        {"isnan", [](Operands a) { return double(std::isnan(a.x)); }},
        {"isinf", [](Operands a) { return double(std::isinf(a.x)); }},
        {"matrixCompMult", [](Operands a) { return a.x * a.y; }},
        {"lessThan", [](Operands a) { return double(a.x < a.y); }},
        {"lessThanEqual", [](Operands a) { return double(a.x <= a.y); }},
        {"greaterThan", [](Operands a) { return double(a.x > a.y); }},
        {"greaterThanEqual", [](Operands a) { return double(a.x >= a.y); }},
        {"equal", [](Operands a) { return double(a.x == a.y); }},
        {"notEqual", [](Operands a) { return double(a.x != a.y); }},
        {"not", [](Operands a) { return double(a.x == 0); }},
        {"floatBitsToInt", [](Operands a) { return double(std::bit_cast<qint32>(float(a.x))); }},
        {"floatBitsToUint", [](Operands a) { return double(std::bit_cast<quint32>(float(a.x))); }},
        {"intBitsToFloat", [](Operands a) { return double(std::bit_cast<float>(toBits(a.x))); }},
        {"uintBitsToFloat", [](Operands a) { return double(std::bit_cast<float>(toBits(a.x))); }},
        {"bitCount", [](Operands a) { return double(std::popcount(toBits(a.x))); }},
        {"findLSB", [](Operands a) { return a.x == 0 ? -1.0 : double(std::countr_zero(toBits(a.x))); }},
        {"findMSB", [](Operands a) { return double(std::bit_width(toBits(a.x < 0 ? -1 - a.x : a.x))) - 1; }},
    };
    return functions;
}

/// Pads with zeros, which changes no length or dot product.
glm::dvec4 toVector(std::span<const Constant> arguments, size_t index)
{
    glm::dvec4 vector(0);
    for (int i = 0; index < arguments.size() && i < arguments[index].type->rows; ++i)
        vector[i] = arguments[index].scalars[i];
    return vector;
}

std::optional<glm::dvec4> evaluateVectorFunction(std::string_view name, std::span<const Constant> arguments)
{
    const glm::dvec4 a = toVector(arguments, 0);
    const glm::dvec4 b = toVector(arguments, 1);
    const glm::dvec4 c = toVector(arguments, 2);
    if (name == "dot")
        return glm::dvec4(glm::dot(a, b));
    if (name == "length" || name == "distance")
        return glm::dvec4(glm::length(a - b));
    if (name == "normalize")
        return a / glm::length(a);
    if (name == "cross")
        return glm::dvec4(glm::cross(glm::dvec3(a), glm::dvec3(b)), 0);
    if (name == "reflect")
        return glm::reflect(a, b);
    if (name == "refract")
        return glm::refract(a, b, c.x);
    if (name == "faceforward")
        return glm::faceforward(a, b, c);
    if (name == "any" || name == "all")
        return glm::dvec4(glm::dot(a, a) >= (name == "any" ? 1 : arguments[0].type->rows) ? 1 : 0);
    return {};
}

std::vector<double> evaluateMatrixFunction(std::string_view name, const Constant& argument, const Type& resultType)
{
    // Padding with the identity changes neither the determinant nor the inverse of the upper left part.
    glm::dmat4 matrix(1);
    for (int i = 0; i < argument.type->getComponentCount(); ++i)
        matrix[i / argument.type->rows][i % argument.type->rows] = argument.scalars[i];
    if (name == "determinant")
        return {glm::determinant(matrix)};
    matrix = name == "transpose" ? glm::transpose(matrix) : glm::inverse(matrix);
    std::vector<double> result(resultType.getComponentCount());
    for (int i = 0; i < resultType.getComponentCount(); ++i)
        result[i] = matrix[i / resultType.rows][i % resultType.rows];
    return result;
}

} // namespace

std::vector<double> evaluateBuiltInCall(std::string_view name, std::span<const Constant> arguments,
                                        const Type& resultType)
{
    if (arguments.empty() || !resultType.isBasic())
        return {};
    if (name == "transpose" || name == "inverse" || name == "determinant")
        return evaluateMatrixFunction(name, arguments.front(), resultType);

    std::vector<double> result(resultType.getComponentCount());
    const auto getComponent = [&](size_t argument, size_t index) {
        return argument < arguments.size() ? arguments[argument].scalars[index % arguments[argument].scalars.size()]
                                           : 0;
    };
    const auto function = getComponentFunctions().find(name);
    const std::optional<glm::dvec4> vector = evaluateVectorFunction(name, arguments);
    for (int i = 0; i < resultType.getComponentCount(); ++i) {
        if (function != getComponentFunctions().end())
            result[i] =
                function->second({getComponent(0, i), getComponent(1, i), getComponent(2, i), arguments.size()});
        else if (name == "outerProduct")
            result[i] = getComponent(0, i) * getComponent(1, i / resultType.rows);
        else if (vector)
            result[i] = (*vector)[i];
        else
            return {};
    }
    return result;
}

std::vector<double> multiplyMatrices(const Constant& left, const Constant& right)
{
    const int rows = left.type->isMatrix() ? left.type->rows : 1;
    const int innerSize = right.type->rows;
    std::vector<double> product(size_t(rows) * right.type->columns);
    for (int i = 0; i < std::ssize(product); ++i)
        for (int k = 0; k < innerSize; ++k)
            product[i] += left.scalars[k * rows + i % rows] * right.scalars[i / rows * innerSize + k];
    return product;
}

} // namespace lampwork::glsl
