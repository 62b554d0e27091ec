#include "core/grading/evaluation/ViewComparison.h"

#include "core/base/Translate.h"
#include "core/grading/values/ValueSites.h"

namespace lampwork {
namespace {

QRgb getBackgroundRgb(const Preset& preset)
{
    const glm::ivec4 color = glm::round(glm::clamp(preset.backgroundColor, 0.0F, 1.0F) * 255.0F);
    return qRgb(color.r, color.g, color.b);
}

EvaluationResult compareAllImages(const GradingReference& reference, const RenderedViews& solution,
                                  const RenderedViews& renderedViews, Tolerance tolerance)
{
    const QRgb background = getBackgroundRgb(reference.project.preset);
    EvaluationResult evaluation{GradeStatus::Pass};
    QString firstDifference;
    for (size_t viewIndex = 0; viewIndex < renderedViews.size(); ++viewIndex) {
        const RenderedView& expected = solution[viewIndex];
        const RenderedView& actual = renderedViews[viewIndex];
        ViewResult result{expected.image, actual.image,
                          compareImages(expected.image, actual.image, background, tolerance)};
        QString difference = result.comparison.isMatch() ? QString() : Tr::tr("the image differs");
        // The triangulation of a patch's interior is implementation-defined in OpenGL.
        if (difference.isEmpty() && !expected.wireframe.isNull() && !actual.wireframe.isNull()) {
            const ImageComparison wireframeComparison =
                compareImages(expected.wireframe, actual.wireframe, background, tolerance);
            const double primitiveCountTolerance =
                tolerance == Tolerance::SameDriver ? 0 : 0.03 * double(expected.primitiveCount);
            if (std::abs(double(actual.primitiveCount) - double(expected.primitiveCount)) > primitiveCountTolerance)
                difference = Tr::tr("the primitive count differs");
            else if (tolerance == Tolerance::SameDriver && !wireframeComparison.isMatch())
                difference = Tr::tr("the wireframe differs");
            if (!difference.isEmpty())
                result = {expected.wireframe, actual.wireframe, wireframeComparison};
        }
        result.isMatch = difference.isEmpty();
        firstDifference = firstDifference.isEmpty() ? difference : firstDifference;
        evaluation.matchingFraction += result.comparison.matchingFraction / double(renderedViews.size());
        evaluation.views.push_back(result);
    }
    const auto mismatchCount = std::ranges::count(evaluation.views, false, &ViewResult::isMatch);
    if (mismatchCount > 0) {
        evaluation.status = GradeStatus::Differs;
        evaluation.message =
            Tr::tr("%1 in %2 of %3 views").arg(firstDifference).arg(mismatchCount).arg(renderedViews.size());
    }
    return evaluation;
}

QString describeFailedAssertions(std::span<const AssertionResult> assertions)
{
    QStringList names;
    for (const AssertionResult& assertion : assertions)
        if (!assertion.holds)
            names << assertion.name;
    const QString count =
        Tr::tr("%1 of %2 checks and tests hold").arg(std::ssize(assertions) - names.size()).arg(assertions.size());
    return names.isEmpty() ? count : Tr::tr("%1; failed: %2").arg(count, names.join(", "));
}

} // namespace

EvaluationResult compareViewImages(const GradingReference& reference, const TaskExpectation& expectation,
                                   const RenderedViews& solution, const RenderedViews& actual, Tolerance tolerance)
{
    if (expectation.task.gradingMode == GradingMode::Automatic) {
        EvaluationResult evaluation = compareAllImages(reference, solution, actual, tolerance);
        evaluation.hasMatchingImages = evaluation.status == GradeStatus::Pass;
        return evaluation;
    }
    EvaluationResult evaluation{GradeStatus::Pass};
    for (const RenderedView& view : actual)
        evaluation.views.push_back({.actual = view.image, .isMatch = true});
    return evaluation;
}

void compareViewValues(const GradingReference& reference, const TaskExpectation& expectation,
                       const RenderedViews& solution, const RenderedViews& actual, Tolerance tolerance,
                       EvaluationResult& evaluation)
{
    const auto countMismatches = [&](size_t index) {
        return std::ranges::count_if(std::views::iota(0, int(actual.size())), [&](int view) {
            return !matchSamples(expectation.channels[index], solution[view].values[index],
                                 actual[view].values[index], reference.getValueTolerance(), tolerance);
        });
    };
    for (const RegionCheck& check : expectation.checks)
        if (const CheckState state = getCheckState(expectation, check, actual);
            state == CheckState::Fails || getCheckState(expectation, check, solution) != CheckState::NotReached)
            evaluation.assertions.push_back({check.name, state == CheckState::Holds});
    for (const auto& [testIndex, test] : std::views::enumerate(expectation.task.tests))
        if (const auto channel = std::ranges::find(expectation.channels, getTestKey(testIndex), &ValueChannel::key);
            channel != expectation.channels.end())
            evaluation.assertions.push_back({test, countMismatches(channel - expectation.channels.begin()) == 0});
    if (expectation.task.gradingMode != GradingMode::Automatic)
        return scoreAssertions(evaluation);

    for (size_t index = 0; index < expectation.channels.size() && evaluation.status == GradeStatus::Pass; ++index) {
        const ValueChannel& channel = expectation.channels[index];
        const int mismatchCount = !channel.isAssertion() ? countMismatches(index) : 0;
        if (mismatchCount == 0)
            continue;
        evaluation.status = GradeStatus::Differs;
        const QString difference = channel.name.isEmpty() ? Tr::tr("a value that the task passes on differs")
                                                          : Tr::tr("the value of %1 differs").arg(channel.name);
        evaluation.message = Tr::tr("%1 in %2 of %3 views").arg(difference).arg(mismatchCount).arg(actual.size());
    }
    if (!std::ranges::all_of(evaluation.assertions, &AssertionResult::holds)) {
        evaluation.status = GradeStatus::Differs;
        evaluation.appendMessage(describeFailedAssertions(evaluation.assertions));
    }
}

void scoreAssertions(EvaluationResult& evaluation)
{
    const std::vector<AssertionResult>& assertions = evaluation.assertions;
    const auto holdingCount = std::ranges::count(assertions, true, &AssertionResult::holds);
    evaluation.status = holdingCount == std::ssize(assertions) ? GradeStatus::Pass : GradeStatus::Differs;
    evaluation.matchingFraction = assertions.empty() ? 1 : double(holdingCount) / double(assertions.size());
    evaluation.message = assertions.empty() ? QString() : describeFailedAssertions(assertions);
}

CheckState getCheckState(const TaskExpectation& expectation, const RegionCheck& check, const RenderedViews& views)
{
    const QByteArray key = getCheckKey(check);
    CheckState state = CheckState::NotReached;
    for (const RenderedView& view : views)
        for (const auto& [channel, samples] : std::views::zip(expectation.channels, view.values))
            if (channel.key == key && !samples.empty())
                state = std::max(state, samples.front() > 1.5F   ? CheckState::Fails
                                        : samples.front() > 0.5F ? CheckState::Holds
                                                                 : CheckState::NotReached);
    return state;
}

} // namespace lampwork
