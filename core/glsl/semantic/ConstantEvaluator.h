#pragma once

#include "core/glsl/semantic/Symbol.h"

namespace lampwork::glsl {

/// Evaluates constant expressions that have been analyzed, with the driver's precision and integer wrapping.
class ConstantEvaluator {
public:
    /// Returns null if `expression` is not constant, has an error, or depends on the driver.
    SharedConstant evaluate(const Node& expression);
    /// Returns nullopt unless `expression` has a known scalar value.
    std::optional<double> evaluateScalar(const Node& expression);
    /// Applies an implicit conversion. Returns null if `value` is null or does not fit `type`.
    SharedConstant convert(const SharedConstant& value, const Type& type);

private:
    SharedConstant evaluateNode(const Node& node, std::span<const SharedConstant> operands);
    SharedConstant createConstant(const Type& type, std::vector<double> scalars);
    std::vector<double> evaluateCall(const Node& call, std::span<const SharedConstant> arguments);
    std::vector<double> evaluateAggregate(const Type& type, std::span<const SharedConstant> parts);

    /// Constants that are built from each other can grow exponentially, so the total size is limited.
    qint64 m_remainingScalars = 4'000'000;
};

/// Whether GLSL requires `expression` to be constant, or to be part of a constant expression.
bool requiresConstant(const Node& expression);

} // namespace lampwork::glsl
