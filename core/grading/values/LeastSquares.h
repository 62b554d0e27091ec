#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace lampwork {

using Residuals = std::vector<float>;
/// Returns the same number of residuals at every position, or nullopt if it cannot be evaluated.
using ResidualFunction = std::function<std::optional<Residuals>(std::span<const double> position)>;

/// One coordinate of the search. All its values are from 0 to 1.
struct FitParameter {
    double initialValue = 0;
    std::vector<double> seeds; ///< Likely values, which are tried exactly.
};

/// The position in the unit cube with the least sum of squared residuals that the search finds. It tries the seeds
/// and a grid along each axis, which copes with thresholds, and refines the best by the Gauss-Newton method.
std::vector<double> minimizeResiduals(std::span<const FitParameter> parameters,
                                      const ResidualFunction& computeResiduals);

} // namespace lampwork
