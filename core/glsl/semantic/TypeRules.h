#pragma once

// GLSL's rules for implicit conversions, operators and overload selection.

#include "core/glsl/semantic/Symbol.h"

namespace lampwork::glsl {

/// The first desktop version that converts `from` to `to` implicitly: 0 if they are equal, nullopt if none does.
std::optional<int> findConversionVersion(const Type& from, const Type& to);
/// The base type to which both operands of a binary operator are converted.
std::optional<BaseType> findCommonBase(const Type& left, const Type& right);

bool isMatrixProduct(const Type& left, const Type& right);
/// Returns null if the operator does not accept the operands.
const Type* findUnaryResultType(std::string_view symbol, const Type& operand);
const Type* findBinaryResultType(std::string_view symbol, const Type& left, const Type& right);

/// The type of the element, member, column or component at `index`; Unknown if there is none.
const Type* getPartType(const Type& type, size_t index);
/// The result of `.length()`; 0 if it is not known at compile time.
int getLength(const Type& type);
/// The component from 0 to 3 that a swizzle letter selects.
std::optional<int> findSwizzleComponent(char letter);
/// Returns null if `letters` is not a valid swizzle of `operand`.
const Type* findSwizzleType(const Type& operand, std::string_view letters);

/// Selects the best of the overloads that are passed to consider().
class OverloadResolver {
public:
    /// An Unknown type in `argumentTypes` matches every parameter. An overload or conversion that GLSL `version`
    /// lacks is selected only if nothing else matches.
    OverloadResolver(std::span<const Type* const> argumentTypes, int version)
        : m_argumentTypes(argumentTypes), m_version(version)
    {
    }

    void consider(const Symbol& function);

    const Symbol* selected() const { return m_selected; }
    /// Whether an Unknown argument leaves more than one return type possible.
    bool isReturnTypeAmbiguous() const { return m_isReturnTypeAmbiguous; }
    /// Whether several overloads match through conversions, which is an error before GLSL 4.00.
    bool needsRanking() const { return m_cost > 0 && m_matchCount > 1; }

private:
    std::span<const Type* const> m_argumentTypes;
    int m_version;
    const Symbol* m_selected = nullptr;
    int m_cost = 0;
    int m_matchCount = 0;
    bool m_isReturnTypeAmbiguous = false;
};

} // namespace lampwork::glsl
