#include "core/grading/values/LeastSquares.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace lampwork {
namespace {

using Position = std::vector<double>;

double computeDotProduct(const Residuals& first, const Residuals& second)
{
    double sum = 0;
    for (size_t index = 0; index < std::min(first.size(), second.size()); ++index)
        sum += double(first[index]) * second[index];
    return sum;
}

/// The step that minimizes the linearized residuals, by Gauss-Jordan elimination of the normal equations.
Position solveNormalEquations(const std::vector<Residuals>& derivatives, const Residuals& residuals)
{
    std::vector<std::vector<double>> rows;
    for (const Residuals& derivative : derivatives) {
        std::vector<double>& row = rows.emplace_back();
        for (const Residuals& other : derivatives)
            row.push_back(computeDotProduct(derivative, other));
        row.push_back(-computeDotProduct(derivative, residuals));
        // The damping keeps the matrix positive definite, also if a parameter has no effect.
        row[rows.size() - 1] = row[rows.size() - 1] * 1.0001 + 1e-12;
    }
    Position step(rows.size());
    for (size_t pivot = 0; pivot < rows.size(); ++pivot)
        for (size_t index = 0; index < rows.size(); ++index) {
            const double factor = index == pivot ? 0 : rows[index][pivot] / rows[pivot][pivot];
            for (size_t column = 0; column <= rows.size(); ++column)
                rows[index][column] -= factor * rows[pivot][column];
        }
    for (size_t index = 0; index < rows.size(); ++index)
        step[index] = rows[index].back() / rows[index][index];
    return step;
}

class ResidualMinimizer {
public:
    ResidualMinimizer(std::span<const FitParameter> parameters, const ResidualFunction& computeResiduals)
        : m_parameters(parameters), m_computeResiduals(computeResiduals)
    {
        for (const FitParameter& parameter : parameters)
            m_position.push_back(parameter.initialValue);
    }

    Position minimize()
    {
        constexpr int maxIterationCount = 16;
        constexpr int gridStepCount = 8;
        tryPosition(m_position);
        trySeeds();
        for (size_t axis = 0; axis < m_position.size(); ++axis)
            for (int step = 0; step <= gridStepCount; ++step)
                tryCoordinate(axis, double(step) / gridStepCount);
        for (int iteration = 0; iteration < maxIterationCount && !isFinished(); ++iteration) {
            const double previousCost = m_cost;
            takeGaussNewtonStep();
            if (m_cost > 0.98 * previousCost)
                break;
        }
        trySeeds();
        return m_position;
    }

private:
    /// Below this mean squared residual, only rounding is left.
    bool isFinished() const { return m_hasFailed || m_cost < 1e-10 * double(m_residuals.size()); }

    std::optional<Residuals> evaluate(const Position& position)
    {
        std::optional<Residuals> residuals = isFinished() ? std::nullopt : m_computeResiduals(position);
        m_hasFailed = !residuals;
        return residuals;
    }

    bool tryPosition(const Position& position)
    {
        std::optional<Residuals> residuals = evaluate(position);
        const double cost = residuals ? computeDotProduct(*residuals, *residuals) : INFINITY;
        if (cost >= m_cost)
            return false;
        m_cost = cost;
        m_position = position;
        m_residuals = std::move(*residuals);
        return true;
    }

    Position replaceCoordinate(size_t axis, double value) const
    {
        Position position = m_position;
        position[axis] = std::clamp(value, 0.0, 1.0);
        return position;
    }

    void tryCoordinate(size_t axis, double value) { tryPosition(replaceCoordinate(axis, value)); }

    void trySeeds()
    {
        for (size_t axis = 0; axis < m_position.size(); ++axis)
            for (const double seed : m_parameters[axis].seeds)
                tryCoordinate(axis, seed);
    }

    void takeGaussNewtonStep()
    {
        // Large enough to change 8-bit colors, and to move the edge of a threshold.
        constexpr double differenceStep = 0.02;
        std::vector<Residuals> derivatives;
        for (size_t axis = 0; axis < m_position.size(); ++axis) {
            const Position above = replaceCoordinate(axis, m_position[axis] + differenceStep);
            const Position below = replaceCoordinate(axis, m_position[axis] - differenceStep);
            Residuals& derivative = derivatives.emplace_back(evaluate(above).value_or(Residuals()));
            const Residuals lower = evaluate(below).value_or(Residuals());
            for (auto [slope, value] : std::views::zip(derivative, lower))
                slope = float((slope - value) / (above[axis] - below[axis]));
        }
        const Position step = solveNormalEquations(derivatives, m_residuals);
        for (const double fraction : {1.0, 0.5, 0.2}) {
            Position position = m_position;
            for (auto [coordinate, change] : std::views::zip(position, step))
                coordinate = std::clamp(coordinate + fraction * change, 0.0, 1.0);
            if (tryPosition(position))
                return;
        }
    }

    std::span<const FitParameter> m_parameters;
    const ResidualFunction& m_computeResiduals;
    Position m_position;
    Residuals m_residuals;
    double m_cost = INFINITY;
    bool m_hasFailed = false;
};

} // namespace

std::vector<double> minimizeResiduals(std::span<const FitParameter> parameters,
                                      const ResidualFunction& computeResiduals)
{
    return ResidualMinimizer(parameters, computeResiduals).minimize();
}

} // namespace lampwork
