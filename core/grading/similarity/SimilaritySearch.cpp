#include "core/grading/similarity/SimilaritySearch.h"

#include <QHash>

namespace lampwork {
namespace {

using FeatureSet = std::vector<quint32>;

constexpr double minSimilarity = 0.75;
/// A feature is distinctive if no solution has it and few students do. A one-line answer has about 7 features.
constexpr int minDistinctiveFeatureCount = 10;
constexpr double minDistinctiveSimilarity = 0.6;
/// An answer with this many features is flagged however many share it, unless most of a class does.
constexpr int minLongFeatureCount = 60;
constexpr int minClassSizeForMajority = 10;
/// An answer is compared with the latest predecessors that have each of its rarest features.
constexpr size_t probedFeatureCount = 12;
constexpr size_t predecessorsPerFeature = 8;

FeatureSet subtractFeatures(const FeatureSet& features, const FeatureSet& removed)
{
    FeatureSet result;
    std::ranges::set_difference(features, removed, std::back_inserter(result));
    return result;
}

FeatureSet intersectFeatures(const FeatureSet& first, const FeatureSet& second)
{
    FeatureSet result;
    std::ranges::set_intersection(first, second, std::back_inserter(result));
    return result;
}

double computeDiceCoefficient(size_t sharedCount, size_t totalCount)
{
    return totalCount > 0 ? 2.0 * double(sharedCount) / double(totalCount) : 0;
}

/// Compares the answers to one task.
class AnswerMatcher {
public:
    /// Long answers are evidence only within a task: many short ones, all right, also add up to a long one.
    AnswerMatcher(const TaskAnswers& task, bool flagsLongAnswers)
        : m_task(task), m_flagsLongAnswers(flagsLongAnswers)
    {
        for (const SyntaxFingerprint& answer : task.answers)
            for (const quint32 feature :
                 m_features.emplace_back(subtractFeatures(answer.features, task.starterFeatures)))
                m_submissionsByFeature[feature].push_back(m_features.size() - 1);
    }

    /// The closest earlier submission that is to be flagged with the one at `index`.
    std::optional<size_t> findMatch(size_t index) const
    {
        FeatureSet probes = m_features[index];
        std::erase_if(probes, [&](quint32 feature) { return m_submissionsByFeature.at(feature).front() == index; });
        std::ranges::stable_sort(probes, {}, [&](quint32 feature) { return countSubmissions(feature); });
        std::set<size_t> predecessors;
        for (const quint32 feature : probes | std::views::take(probedFeatureCount)) {
            const std::vector<size_t>& indices = m_submissionsByFeature.at(feature);
            const std::span earlier(indices.begin(), std::ranges::lower_bound(indices, index));
            predecessors.insert_range(earlier.last(std::min(earlier.size(), predecessorsPerFeature)));
        }
        std::optional<size_t> match;
        double bestSimilarity = 0;
        for (const size_t other : predecessors) {
            const FeatureSet shared = intersectFeatures(m_features[index], m_features[other]);
            const double similarity =
                computeDiceCoefficient(shared.size(), m_features[index].size() + m_features[other].size());
            if (similarity >= minSimilarity && similarity > bestSimilarity && isEvidence(shared, index, other)) {
                match = other;
                bestSimilarity = similarity;
            }
        }
        return match;
    }

private:
    size_t countSubmissions(quint32 feature) const { return m_submissionsByFeature.at(feature).size(); }

    size_t countDistinctive(const FeatureSet& features) const
    {
        const size_t maxSubmissionCount = std::clamp<size_t>(m_features.size() / 5, 3, 8);
        return std::ranges::count_if(features, [&](quint32 feature) {
            return countSubmissions(feature) <= maxSubmissionCount &&
                   !std::ranges::binary_search(m_task.solutionFeatures, feature);
        });
    }

    bool isEvidence(const FeatureSet& shared, size_t first, size_t second) const
    {
        const size_t distinctiveCount = countDistinctive(shared);
        if (distinctiveCount >= minDistinctiveFeatureCount &&
            computeDiceCoefficient(distinctiveCount,
                                   countDistinctive(m_features[first]) + countDistinctive(m_features[second])) >=
                minDistinctiveSimilarity)
            return true;
        const bool isIdentical = m_task.answers[first].treeHash == m_task.answers[second].treeHash;
        const auto isUncommon = [&](quint32 feature) {
            return m_features.size() < minClassSizeForMajority ||
                   2 * countSubmissions(feature) <= m_features.size();
        };
        return m_flagsLongAnswers &&
               std::ranges::count_if(isIdentical ? shared : subtractFeatures(shared, m_task.solutionFeatures),
                                     isUncommon) >= minLongFeatureCount;
    }

    const TaskAnswers& m_task;
    bool m_flagsLongAnswers;
    std::vector<FeatureSet> m_features; ///< By submission, without the starter code's.
    std::unordered_map<quint32, std::vector<size_t>> m_submissionsByFeature;
};

/// All of `tasks` as one, in which the features of different tasks are different.
TaskAnswers combineTasks(std::span<const TaskAnswers> tasks)
{
    const auto combineFeatures = [&](const auto& getFeatures) {
        FeatureSet combined;
        for (size_t taskIndex = 0; taskIndex < tasks.size(); ++taskIndex)
            for (const quint32 feature : getFeatures(tasks[taskIndex]))
                combined.push_back(quint32(qHashMulti(0, feature, taskIndex)));
        std::ranges::sort(combined);
        return combined;
    };
    TaskAnswers combined{.starterFeatures = combineFeatures(std::mem_fn(&TaskAnswers::starterFeatures)),
                         .solutionFeatures = combineFeatures(std::mem_fn(&TaskAnswers::solutionFeatures))};
    for (size_t index = 0; index < tasks.front().answers.size(); ++index)
        combined.answers.push_back(
            {0, combineFeatures([&](const TaskAnswers& task) { return task.answers[index].features; })});
    return combined;
}

/// Sets the similarity of `pair`, and removes the tasks in which its submissions share nothing of their own.
void measurePair(SimilarPair& pair, std::span<const TaskAnswers> tasks)
{
    size_t sharedCount = 0;
    size_t totalCount = 0;
    pair.isIdentical = true;
    std::erase_if(pair.taskIndices, [&](size_t taskIndex) {
        const TaskAnswers& task = tasks[taskIndex];
        const SyntaxFingerprint& first = task.answers[pair.firstIndex];
        const SyntaxFingerprint& second = task.answers[pair.secondIndex];
        const FeatureSet firstFeatures = subtractFeatures(first.features, task.starterFeatures);
        const FeatureSet secondFeatures = subtractFeatures(second.features, task.starterFeatures);
        const size_t count = intersectFeatures(firstFeatures, secondFeatures).size();
        if (count == 0)
            return true;
        sharedCount += count;
        totalCount += firstFeatures.size() + secondFeatures.size();
        pair.isIdentical = pair.isIdentical && first.treeHash == second.treeHash;
        return false;
    });
    pair.similarity = computeDiceCoefficient(sharedCount, totalCount);
}

} // namespace

std::vector<SimilarPair> findSimilarPairs(std::span<const TaskAnswers> tasks)
{
    std::map<std::pair<size_t, size_t>, std::set<size_t>> tasksByPair;
    const auto addMatches = [&](const TaskAnswers& task, size_t firstTaskIndex, size_t taskCount) {
        const AnswerMatcher matcher(task, taskCount == 1);
        for (size_t index = 0; index < task.answers.size(); ++index)
            if (const std::optional<size_t> match = matcher.findMatch(index))
                tasksByPair[{*match, index}].insert_range(
                    std::views::iota(firstTaskIndex, firstTaskIndex + taskCount));
    };
    for (size_t taskIndex = 0; taskIndex < tasks.size(); ++taskIndex)
        addMatches(tasks[taskIndex], taskIndex, 1);
    if (tasks.size() > 1)
        addMatches(combineTasks(tasks), 0, tasks.size());

    std::vector<SimilarPair> pairs;
    for (const auto& [indices, taskIndices] : tasksByPair)
        measurePair(pairs.emplace_back(indices.first, indices.second, std::ranges::to<std::vector>(taskIndices)),
                    tasks);
    std::ranges::stable_sort(pairs, std::greater(), &SimilarPair::similarity);
    return pairs;
}

} // namespace lampwork
