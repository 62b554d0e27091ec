#include "core/glsl/diagnostics/SpellingSuggestion.h"

namespace lampwork::glsl {
namespace {

constexpr int editCost = 4;

/// The cost of the insertions, deletions, substitutions and transpositions that turn `a` into `b`. A substitution
/// that changes only the case costs 1.
int computeEditDistance(const QString& a, const QString& b)
{
    const qsizetype width = b.size() + 1;
    std::vector<int> costs((a.size() + 1) * width);
    for (qsizetype i = 0; i <= a.size(); ++i) {
        for (qsizetype j = 0; j < width; ++j) {
            const qsizetype cellIndex = i * width + j;
            if (i == 0 || j == 0) {
                costs[cellIndex] = int(i + j) * editCost;
                continue;
            }
            const int substitutionCost = a[i - 1] == b[j - 1]                       ? 0
                                         : a[i - 1].toLower() == b[j - 1].toLower() ? 1
                                                                                    : editCost;
            costs[cellIndex] = std::min(std::min(costs[cellIndex - 1], costs[cellIndex - width]) + editCost,
                                        costs[cellIndex - width - 1] + substitutionCost);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                costs[cellIndex] = std::min(costs[cellIndex], costs[cellIndex - 2 * width - 2] + editCost - 1);
        }
    }
    return costs.back();
}

} // namespace

QString findClosestName(const QString& name, const QStringList& candidates)
{
    constexpr int maxNameSize = 64;
    if (name.size() > maxNameSize)
        return {};
    const int maxEditCount = std::min(int(name.size()) / 3, 3);
    int bestDistance = maxEditCount * editCost + editCost - 1;
    QString closestName;
    for (const QString& candidate : candidates) {
        if (std::abs(candidate.size() - name.size()) > maxEditCount || candidate == name)
            continue;
        if (const int distance = computeEditDistance(name, candidate); distance < bestDistance) {
            bestDistance = distance;
            closestName = candidate;
        }
    }
    return closestName;
}

} // namespace lampwork::glsl
