#include "core/base/Translate.h"
#include "core/debugger/capture/CaptureInParts.h"
#include "core/debugger/coverage/LossAnalysis.h"
#include "core/glsl/diagnostics/GeometryOutput.h"
#include "core/glsl/diagnostics/UndefinedInputs.h"

namespace lampwork::debugger {

using namespace glsl;

namespace {

/// Returns the index of the first of `levels` that discards a patch, if there is one.
std::optional<int> findDiscardingLevel(std::span<const float> levels)
{
    const auto found = std::ranges::find_if(levels, [](float level) { return std::isnan(level) || level <= 0; });
    return found == levels.end() ? std::nullopt : std::optional(int(found - levels.begin()));
}

/// The outer levels of every patch.
Result<std::vector<glm::vec4>> captureOuterLevels(DebugSession& session, int drawIndex)
{
    std::vector<glm::vec4> levels;
    const auto visitPart = [&](const StageCapture& part) {
        const CapturedOutput* output = part.layout->findOutput("gl_TessLevelOuter");
        for (size_t row = 0; output && row < part.countRows(); row += part.verticesPerPrimitive)
            levels.push_back(part.getVector(row, *output));
    };
    return StageCapturer::create(session, *session.plan().draws[drawIndex].activeBuild, Stage::TessControl)
        .and_then(
            [&](const StageCapturer& capturer) { return captureInParts(session, capturer, drawIndex, visitPart); })
        .transform([&] { return std::move(levels); });
}

/// Counts the vertices of a geometry stage, which `stripItem` keeps from being points.
Result<size_t> countEmittedVertices(DebugSession& session, int drawIndex, const TranslationUnit& unit,
                                    const Node& stripItem)
{
    Rewrite rewrite;
    rewrite.replace(stripItem.token(), "points");
    StageTokens tokens = unit.tokens;
    rewrite.applyTo(tokens);
    size_t count = 0;
    return StageCapturer::create(session, *session.plan().draws[drawIndex].activeBuild, Stage::Geometry,
                                 CompiledStage(std::move(tokens)))
        .and_then([&](const StageCapturer& capturer) {
            return captureInParts(session, capturer, drawIndex,
                                  [&](const StageCapture& part) { count += part.countRows(); });
        })
        .transform([&] { return count; });
}

} // namespace

LossResult explainTessLevels(DebugSession& session, int drawIndex)
{
    const Program& program = session.plan().draws[drawIndex].activeBuild->program;
    if (!program.tessLayout)
        return std::nullopt;
    const bool hasControlStage = program.stages[Stage::TessControl].has_value();
    const Result<std::vector<glm::vec4>> patches =
        hasControlStage ? captureOuterLevels(session, drawIndex)
                        : std::vector{session.getDrawCall(drawIndex).assembly.outerTessLevels};
    if (!patches)
        return std::unexpected(patches.error());
    const auto getUsedLevels = [count = size_t(countOuterLevels(program.tessLayout->domain))](
                                   const glm::vec4& levels) { return std::span(&levels.x, count); };
    if (patches->empty() || !std::ranges::all_of(*patches, [&](const glm::vec4& levels) {
            return findDiscardingLevel(getUsedLevels(levels)).has_value();
        }))
        return std::nullopt;

    const std::span<const float> levels = getUsedLevels(patches->front());
    const QString suggestion = Tr::tr("an outer level that is 0, negative or NaN discards its patch");
    if (!hasControlStage)
        return makeEmptyDraw(
            LossCause::ZeroTessLevel, {session.job().project.path},
            Tr::tr("every patch is discarded, because the default outer tessellation levels are %1")
                .arg(formatNumbers(levels)),
            suggestion);
    return makeEmptyDraw(
        LossCause::ZeroTessLevel,
        locateOutputWrite(program, Stage::TessControl, "gl_TessLevelOuter", findDiscardingLevel(levels)),
        Tr::tr("the tessellation control shader discards every patch; gl_TessLevelOuter is %1 in patch 0")
            .arg(formatNumbers(levels)),
        suggestion);
}

LossResult explainEmits(DebugSession& session, int drawIndex)
{
    const auto& geometry = session.plan().draws[drawIndex].activeBuild->program.stages[Stage::Geometry];
    if (!geometry)
        return std::nullopt;
    const SharedUnit unit = geometry->getUnit();
    const Location emitLocation =
        locateFirstCall(*unit, {"EmitVertex", "EmitStreamVertex"}).value_or(unit->locateMain());
    const Node* stripItem = findLayoutItem(*unit, {"line_strip", "triangle_strip"});
    const Result<size_t> vertexCount = stripItem ? countEmittedVertices(session, drawIndex, *unit, *stripItem) : 0;
    if (!vertexCount)
        return std::unexpected(vertexCount.error());
    if (*vertexCount == 0)
        return makeEmptyDraw(LossCause::NothingEmitted, emitLocation,
                             Tr::tr("the geometry shader emits no vertex: no invocation reaches this line"));
    return makeEmptyDraw(
        LossCause::NothingEmitted, locateFirstCall(*unit, {"EndPrimitive"}).value_or(emitLocation),
        Tr::tr("the geometry shader emits %1 vertices, but never the %2 in one strip that a primitive needs")
            .arg(*vertexCount)
            .arg(countOutputPrimitiveVertices(*unit)),
        Tr::tr("call EndPrimitive() only after the last vertex of a strip"));
}

} // namespace lampwork::debugger
