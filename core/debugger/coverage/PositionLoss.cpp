#include "core/base/Translate.h"
#include "core/debugger/capture/CaptureInParts.h"
#include "core/debugger/coverage/LossAnalysis.h"
#include "core/debugger/instrumentation/StageLayout.h"

namespace lampwork::debugger {
namespace {

/// The primitives that are lost for one cause.
struct LossTally {
    size_t primitiveCount = 0;
    std::vector<glm::vec4> examplePositions; ///< Of one primitive.
    int exampleClipIndex = 0;
};

/// A bit for each plane of the view volume that `position` is outside of.
int computeOutcode(const glm::vec4& position)
{
    int code = position.w <= 0;
    for (int axis = 0; axis < 3; ++axis)
        code = code << 2 | int(position[axis] < -position.w) << 1 | int(position[axis] > position.w);
    return code;
}

bool isFinitePosition(const glm::vec4& position)
{
    return !glm::any(glm::isnan(position)) && !glm::any(glm::isinf(position));
}

bool isDegenerate(std::span<const glm::vec4> positions)
{
    if (positions.size() < 2)
        return false;
    const auto getEdge = [&](size_t i) {
        return glm::dvec2(positions[i]) / double(positions[i].w) -
               glm::dvec2(positions[0]) / double(positions[0].w);
    };
    const glm::dvec2 first = getEdge(1);
    const glm::dvec2 second = getEdge(positions.size() - 1);
    constexpr double maxSine = 1e-4;
    return positions.size() == 2 ? first == glm::dvec2(0)
                                 : std::abs(first.x * second.y - first.y * second.x) <=
                                       maxSine * glm::length(first) * glm::length(second);
}

/// For a primitive that is known to have no fragment.
LossCause classifyPrimitive(std::span<const glm::vec4> positions)
{
    if (!std::ranges::all_of(positions, isFinitePosition))
        return LossCause::NonFinitePosition;
    if (std::ranges::all_of(positions, computeOutcode))
        return LossCause::Clipped;
    return isDegenerate(positions) ? LossCause::Degenerate : LossCause::TooSmall;
}

/// Returns the index of a clip distance that is negative at every vertex of the primitive at `firstRow`.
std::optional<int> findClippingDistance(const StageCapture& capture, size_t firstRow, const CapturedOutput& output,
                                        unsigned enabledMask)
{
    for (int vertex = 0; vertex < capture.verticesPerPrimitive; ++vertex) {
        const std::vector<double> distances = capture.getValue(firstRow + vertex, output).numbers;
        for (size_t i = 0; i < distances.size(); ++i)
            enabledMask &= ~(unsigned(distances[i] >= 0) << i);
    }
    return enabledMask == 0 ? std::nullopt : std::optional(std::countr_zero(enabledMask));
}

QString explainOutside(const glm::vec4& position)
{
    if (position == glm::vec4(0))
        return Tr::tr("a matrix or an input may be all zeros");
    if (position.w == 0)
        return Tr::tr("w is 0; a position needs w = 1 before it is transformed");
    if (position.w < 0)
        return Tr::tr(
            "w is negative, which is behind the camera; the usual order is projection * view * model * position");
    return Tr::tr("x, y and z must be between -w and w; the usual order is projection * view * model * position");
}

EmptyDraw describeLoss(const glsl::Program& program, LossCause cause, const LossTally& tally, size_t totalCount)
{
    const Stage stage = findLastStage(program);
    const std::vector<glm::vec4>& positions = tally.examplePositions;
    const auto formatPosition = [](const glm::vec4& position) { return formatNumbers({&position.x, 4}); };
    const QString allPositions =
        (positions | std::views::transform(formatPosition) | std::ranges::to<QStringList>()).join(", ");
    const QString stageName = getStageDisplayName(stage);
    Location location = locateOutputWrite(program, stage, "gl_Position");
    QString reason;
    QString suggestion;
    if (cause == LossCause::NonFinitePosition) {
        reason = Tr::tr("the %1 outputs a gl_Position that is not finite, such as %2")
                     .arg(stageName, formatPosition(*std::ranges::find_if_not(positions, isFinitePosition)));
    } else if (cause == LossCause::Clipped) {
        reason = (tally.primitiveCount == totalCount
                      ? Tr::tr("every vertex is clipped; a typical gl_Position from the %1 is %2")
                      : Tr::tr("vertices are clipped; a typical gl_Position from the %1 is %2"))
                     .arg(stageName, formatPosition(positions[0]));
        suggestion = explainOutside(positions[0]);
    } else if (cause == LossCause::ClipDistance) {
        location = locateOutputWrite(program, stage, "gl_ClipDistance", tally.exampleClipIndex);
        reason = Tr::tr("the %1 clips its primitives with a negative gl_ClipDistance[%2]")
                     .arg(stageName)
                     .arg(tally.exampleClipIndex);
    } else if (cause == LossCause::Degenerate) {
        reason = Tr::tr("the primitives from the %1 are degenerate, with no extent on screen; in a typical one "
                        "gl_Position is %2")
                     .arg(stageName, allPositions);
    } else {
        reason = Tr::tr("the primitives from the %1 are too small to cover the center of a pixel; in a typical one "
                        "gl_Position is %2")
                     .arg(stageName, allPositions);
    }
    if (tally.primitiveCount < totalCount)
        reason = Tr::tr("in %1 of %2 primitives, %3").arg(tally.primitiveCount).arg(totalCount).arg(reason);
    return makeEmptyDraw(cause, location, reason, suggestion);
}

} // namespace

LossResult explainPositions(DebugSession& session, int drawIndex)
{
    const Build& build = *session.plan().draws[drawIndex].activeBuild;
    std::map<LossCause, LossTally> tallies;
    size_t totalCount = 0;
    const auto visitPart = [&](const StageCapture& part) {
        const CapturedOutput* position = part.layout->findOutput("gl_Position");
        const CapturedOutput* distances = part.layout->findOutput("gl_ClipDistance");
        std::vector<glm::vec4> positions(part.verticesPerPrimitive);
        for (size_t row = 0; position && row < part.countRows(); row += positions.size(), ++totalCount) {
            for (size_t i = 0; i < positions.size(); ++i)
                positions[i] = part.getVector(row + i, *position);
            const std::optional<int> clipIndex =
                distances ? findClippingDistance(part, row, *distances, build.program.clipDistanceMask)
                          : std::nullopt;
            LossTally& tally = tallies[clipIndex ? LossCause::ClipDistance : classifyPrimitive(positions)];
            // The example ends up in the second half, away from the poles and corners at which meshes start.
            if (std::has_single_bit(++tally.primitiveCount))
                tally = {tally.primitiveCount, positions, clipIndex.value_or(0)};
        }
    };
    return StageCapturer::create(session, build, findLastStage(build.program))
        .and_then(
            [&](const StageCapturer& capturer) { return captureInParts(session, capturer, drawIndex, visitPart); })
        .transform([&]() -> std::optional<EmptyDraw> {
            if (tallies.empty())
                return std::nullopt;
            const auto& [cause, tally] = *std::ranges::max_element(
                tallies, {}, [](const auto& entry) { return entry.second.primitiveCount; });
            return describeLoss(build.program, cause, tally, totalCount);
        });
}

} // namespace lampwork::debugger
