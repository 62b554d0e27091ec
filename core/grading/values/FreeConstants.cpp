#include "core/grading/values/FreeConstants.h"

#include "core/base/NumberParsing.h"
#include "core/base/Translate.h"
#include "core/engine/bindings/ResolvedUniform.h"
#include "core/grading/evaluation/CandidateRenderer.h"
#include "core/grading/values/LeastSquares.h"

namespace lampwork {
namespace {

constexpr size_t fittedViewCount = 3;
constexpr size_t maxLiteralCount = 16;

QString getFittedName(const FreeConstant& constant)
{
    return "lampworkFitted" + constant.name;
}

std::optional<double> parseLiteral(const glsl::Token& token)
{
    const QString text = glsl::toString(token.text);
    return token.kind == glsl::TokenKind::Number ? parseNumber(text.endsWith('f') ? text.chopped(1) : text)
                                                 : std::nullopt;
}

/// The text of `path` in `solution`, in which `scope` reads a uniform of its own in place of `constant`.
QByteArray separateConstant(const Candidate& solution, const QString& path, const TaskScope& scope,
                            const FreeConstant& constant)
{
    const QByteArray text = solution.getFileText(path);
    const std::string name = constant.name.toStdString();
    std::vector<TextEdit> edits;
    bool isInUniform = false;
    bool isDeclared = false;
    std::string_view previous;
    for (const glsl::Token& token : glsl::tokenizeText(text)) {
        const qsizetype offset = glsl::getOffset(token, text);
        if (token == name && isInUniform)
            isDeclared = true;
        else if (token == name && previous != "." && scope.containsLine(path, token.line))
            edits.push_back({offset, constant.name.toUtf8(), getFittedName(constant).toUtf8()});
        else if (token == ";" && std::exchange(isDeclared, false))
            edits.push_back({offset, {}, "; uniform float " + getFittedName(constant).toUtf8()});
        isInUniform = token == "uniform" || (isInUniform && token != ";");
        previous = token.text;
    }
    QByteArray result = text;
    for (const TextEdit& edit : edits | std::views::reverse)
        edit.applyTo(result);
    return result;
}

/// Maps the range of a constant to [0, 1], logarithmically if it spans a large factor.
struct ParameterScale {
    glsl::Range range;

    bool isLogarithmic() const { return range.min > 0 && range.max >= 8 * range.min; }
    double toValue(double parameter) const
    {
        return isLogarithmic() ? range.min * std::pow(range.max / range.min, parameter)
                               : std::lerp(range.min, range.max, parameter);
    }
    double toParameter(double value) const
    {
        const double clamped = std::clamp(value, range.min, range.max);
        return isLogarithmic() ? std::log(clamped / range.min) / std::log(range.max / range.min)
                               : (clamped - range.min) / (range.max - range.min);
    }
};

/// The student's constant is usually one of the numbers in the student's code.
std::vector<double> collectSeeds(const Candidate& candidate, const TaskExpectation& expectation,
                                 const ParameterScale& scale)
{
    const TaskScope scope(candidate, expectation);
    QStringList paths = candidate.lineOrigins | std::views::keys | std::ranges::to<QStringList>();
    for (const ShaderSource& source : candidate.project.sources | std::views::values)
        paths << source.getName();
    std::vector<double> seeds;
    for (const QString& path : paths | std::views::reverse) {
        const QByteArray text = candidate.getFileText(path);
        for (const glsl::Token& token : glsl::tokenizeText(text))
            if (const auto value = parseLiteral(token);
                value && *value >= scale.range.min && *value <= scale.range.max && seeds.size() < maxLiteralCount &&
                scope.containsLine(path, token.line) && !std::ranges::contains(seeds, scale.toParameter(*value)))
                seeds.push_back(scale.toParameter(*value));
    }
    return seeds;
}

/// The differences between a subset of the colors and all of the values, each within [-1, 1].
Residuals computeResiduals(const TaskExpectation& expectation, const RenderedViews& expected,
                           const RenderedViews& actual)
{
    constexpr qsizetype byteStride = 7; // Coprime with the size of a pixel, so that it visits every channel.
    Residuals residuals;
    for (const auto& [expectedView, actualView] : std::views::zip(expected, actual)) {
        const uchar* expectedBytes = expectedView.image.constBits();
        const uchar* actualBytes = actualView.image.constBits();
        if (expectation.task.gradingMode == GradingMode::Automatic)
            for (qsizetype index = 0; index < actualView.image.sizeInBytes(); index += byteStride)
                residuals.push_back(float(expectedBytes[index] - actualBytes[index]) / 255);
        for (const auto& [targets, samples] : std::views::zip(expectedView.values, actualView.values))
            for (size_t index = 0; index < samples.size(); ++index) {
                const float difference = index < targets.size() ? targets[index] - samples[index] : 0;
                const float scale = std::max(std::abs(samples[index]), 1.0F);
                residuals.push_back(std::isfinite(difference) ? std::tanh(difference / scale) : 0);
            }
    }
    return residuals;
}

} // namespace

Result<std::vector<FreeConstant>> findFreeConstants(const FramePlan& plan)
{
    std::vector<FreeConstant> constants;
    for (const PlannedDraw& draw : plan.draws)
        for (const glsl::Uniform& uniform : draw.latestBuild->program.uniforms) {
            if (!uniform.annotations.freeRange ||
                std::ranges::contains(constants, uniform.name, &FreeConstant::name))
                continue;
            if (uniform.type != glsl::Type() || uniform.arraySize > 0 || uniform.name.contains('.') ||
                uniform.name != uniform.driverName)
                return makeFailure(uniform.location,
                                   Tr::tr("@free requires a float uniform that is not an array or a member, but %1 "
                                          "is not one")
                                       .arg(uniform.name));
            constants.push_back({uniform.name, *uniform.annotations.freeRange,
                                 resolveUniform(uniform, draw.overrides, draw.scene).numbers.front(),
                                 uniform.initializer.empty() ? 0 : uniform.initializer.front()});
        }
    return constants;
}

std::map<QString, double> collectUniformInitializers(const QByteArray& text)
{
    const std::vector<glsl::Token> tokens = glsl::tokenizeText(text);
    std::map<QString, double> values;
    bool isInUniform = false;
    for (size_t index = 0; index + 2 < tokens.size(); ++index) {
        isInUniform = tokens[index] == "uniform" || (isInUniform && tokens[index] != ";");
        if (!isInUniform || tokens[index + 1] != "=")
            continue;
        const bool isNegative = tokens[index + 2] == "-";
        const size_t numberIndex = index + 2 + isNegative;
        if (numberIndex + 1 < tokens.size() && glsl::isOneOf(tokens[numberIndex + 1].text, {";", ","}))
            if (const std::optional<double> value = parseLiteral(tokens[numberIndex]))
                values[glsl::toString(tokens[index].text)] = isNegative ? -*value : *value;
    }
    return values;
}

QString describeOutOfRangeConstant(const TaskExpectation& expectation, const Candidate& candidate,
                                   const FramePlan& plan)
{
    for (const FreeConstant& constant : expectation.freeConstants) {
        const auto chosen = candidate.chosenConstants.find(constant.name);
        const bool isUsed = std::ranges::any_of(plan.draws, [&](const PlannedDraw& draw) {
            return draw.latestBuild->activeUniforms.contains(constant.name.toUtf8());
        });
        if (chosen == candidate.chosenConstants.end() || !isUsed)
            continue;
        const double value = chosen->second;
        if ((value < constant.range.min || value > constant.range.max) &&
            float(value) != float(constant.initialValue) && float(value) != float(constant.savedValue))
            return Tr::tr("%1 is %2, but must be from %3 to %4")
                .arg(constant.name)
                .arg(value)
                .arg(constant.range.min)
                .arg(constant.range.max);
    }
    return {};
}

Result<FittedSolution> fitFreeConstants(Engine& engine, const GradingReference& reference,
                                        const TaskExpectation& expectation,
                                        const std::optional<QString>& acceptedName, const Candidate& candidate,
                                        const RenderedViews& actual, const WaitOptions& waitOptions)
{
    Candidate solution =
        createSolutionCandidate(reference, expectation.task.name, acceptedName, expectation.starterCodeTasks);
    std::vector<FitParameter> parameters;
    for (const FreeConstant& constant : expectation.freeConstants) {
        for (const ShaderFile& file : reference.files)
            solution.setFileText(file.path,
                                 separateConstant(solution, file.path, TaskScope(solution, expectation), constant));
        const ParameterScale scale{constant.range};
        parameters.push_back({scale.toParameter(constant.savedValue), collectSeeds(candidate, expectation, scale)});
    }
    CandidateRenderer renderer(engine, reference, expectation, solution, waitOptions);
    FittedSolution fitted;
    const auto renderWith = [&](std::span<const double> position, size_t viewCount) {
        UniformOverrides overrides;
        QStringList assignments;
        for (const auto& [constant, parameter] : std::views::zip(expectation.freeConstants, position)) {
            const double value = ParameterScale{constant.range}.toValue(parameter);
            overrides.overrides[getFittedName(constant)] = {value};
            assignments << constant.name + " = " + QString::number(value, 'g', 3);
        }
        solution.submittedOverrides.assign(reference.project.preset.draws.size(), overrides);
        fitted.description = assignments.join(", ");
        return renderer.renderImagesAndValues(viewCount);
    };
    const std::vector<double> position = minimizeResiduals(parameters, [&](std::span<const double> trial) {
        const Result<RenderedViews> views = renderWith(trial, fittedViewCount);
        return views ? std::optional(computeResiduals(expectation, *views, actual)) : std::nullopt;
    });
    return renderWith(position, testViewCount).transform([&](RenderedViews views) {
        fitted.views = std::move(views);
        return fitted;
    });
}

} // namespace lampwork
