#include "app/commands/DebugCommand.h"
#include "app/commands/ProbeOutput.h"
#include "app/commands/SceneOptions.h"
#include "core/base/Translate.h"
#include "core/debugger/pipeline/InvocationTrace.h"
#include "core/debugger/undefined/ProbeFindings.h"

#include <QJsonArray>

namespace lampwork {
namespace {

/// The options that select an invocation.
struct ProbeOptions {
    Stage stage = Stage::Fragment;
    std::optional<glm::ivec2> pixel;
    std::optional<int> vertex, patch, primitive, invocation, instance;
    std::optional<glm::ivec3> globalInvocation;
    std::optional<glm::vec2> tessCoord;
};

std::unexpected<CommandResult> makeProbeUsageError(const QString& message)
{
    return std::unexpected(CommandResult::makeUsageError(message));
}

/// Whether `options` select one invocation of their stage, with no option of another stage.
bool isSelectionComplete(const ProbeOptions& options)
{
    const bool hasIndex =
        options.vertex || options.patch || options.primitive || options.tessCoord || options.instance;
    if (options.stage == Stage::Compute)
        return !hasIndex && options.pixel.has_value() != options.globalInvocation.has_value();
    const bool hasInvocations = options.stage == Stage::TessControl || options.stage == Stage::Geometry;
    if (options.invocation && !hasInvocations)
        return false;
    if (options.pixel || options.stage == Stage::Fragment)
        return options.pixel && !hasIndex;
    return options.vertex.has_value() == (options.stage == Stage::Vertex) &&
           options.tessCoord.has_value() == (options.stage == Stage::TessEvaluation) &&
           options.primitive.has_value() == (options.stage == Stage::Geometry) &&
           (options.stage == Stage::Geometry || options.patch.has_value() != options.vertex.has_value());
}

/// Omitted components are 0.
std::optional<glm::ivec3> parseInvocationId(const QString& text)
{
    const QStringList components = text.split(',');
    glm::ivec3 id(0);
    bool isValid = components.size() <= 3;
    for (int axis = 0; isValid && axis < components.size(); ++axis) {
        id[axis] = components[axis].toInt(&isValid);
        isValid = isValid && id[axis] >= 0;
    }
    return isValid ? std::optional(id) : std::nullopt;
}

std::expected<ProbeOptions, CommandResult> parseProbeOptions(const QCommandLineParser& parser)
{
    const auto stage = parseStageOption(parser);
    if (!stage)
        return std::unexpected(stage.error());
    ProbeOptions options{.stage = stage->value_or(parser.isSet("vertex") ? Stage::Vertex : Stage::Fragment),
                         .pixel = parseIntegerPair(parser.value("pixel"), ',')};
    if (parser.isSet("pixel") && !options.pixel)
        return makeProbeUsageError(Tr::tr("--pixel requires X,Y as integers"));
    if (options.stage == Stage::Compute && parser.isSet("invocation")) {
        options.globalInvocation = parseInvocationId(parser.value("invocation"));
        if (!options.globalInvocation)
            return makeProbeUsageError(Tr::tr("--invocation requires X,Y,Z as integers from 0"));
    }
    for (const auto& [name, index] : {std::pair("vertex", &options.vertex),
                                      {"patch", &options.patch},
                                      {"primitive", &options.primitive},
                                      {"instance", &options.instance},
                                      {"invocation", &options.invocation}}) {
        bool isValid = !parser.isSet(name) || (index == &options.invocation && options.globalInvocation);
        if (!isValid)
            *index = parser.value(name).toInt(&isValid);
        if (!isValid || index->value_or(0) < 0)
            return makeProbeUsageError(Tr::tr("--%1 requires an integer from 0").arg(name));
    }
    if (parser.isSet("tess-coord")) {
        const QString text = parser.value("tess-coord");
        options.tessCoord = {parseNumber(text.section(',', 0, 0)).value_or(-1),
                             parseNumber(text.section(',', 1)).value_or(-1)};
        if (*options.tessCoord != glm::clamp(*options.tessCoord, 0.0F, 1.0F))
            return makeProbeUsageError(Tr::tr("--tess-coord requires U,V as numbers from 0 to 1"));
    }
    if (parser.isSet("fragments") && !options.pixel)
        return makeProbeUsageError(Tr::tr("--fragments requires --pixel X,Y"));
    if (parser.isSet("fragments") && options.stage == Stage::Compute)
        return makeProbeUsageError(Tr::tr("--fragments does not apply to a compute shader"));
    if (options.instance && options.pixel)
        return makeProbeUsageError(
            Tr::tr("--instance cannot be combined with --pixel, which selects the visible instance"));
    if (isSelectionComplete(options))
        return options;
    const PerStage<const char*> selectors{{"--vertex N", "--patch N [--invocation N]", "--patch N --tess-coord U,V",
                                           "--primitive N [--patch N] [--invocation N]", "--vertex N",
                                           "--invocation X,Y,Z"}};
    return makeProbeUsageError(
        *stage == Stage::Fragment
            ? Tr::tr("--stage fragment requires --pixel X,Y")
            : Tr::tr("probe requires either --pixel X,Y or %1").arg(selectors[options.stage]));
}

/// Without `--patch`, `--primitive` counts the generated primitives of all the patches of the instance.
Result<debugger::PipelinePath> findGeneratedPrimitive(debugger::DrawDebugger& draw, const ProbeOptions& options,
                                                      quint32 firstPatch)
{
    const debugger::PrimitiveRange range =
        options.patch ? debugger::isolatePrimitive(draw.getProgram(), draw.getCall(), firstPatch)
                      : debugger::PrimitiveRange{firstPatch,
                                                 debugger::getPrimitiveNumbering(draw.getCall()).countPerInstance};
    return draw.captureRange(Stage::TessEvaluation, range).and_then([&](const debugger::StageCapture& capture) {
        const size_t firstRow = capture.findFirstRow(firstPatch);
        const size_t size = capture.verticesPerPrimitive;
        return debugger::checkIndex(Tr::tr("primitive"), *options.primitive,
                                    qint64((capture.countRows() - firstRow) / size))
            .and_then([&] { return findPathToRow(draw, capture, firstRow + *options.primitive * size); });
    });
}

Result<debugger::PipelinePath> findIndexedPath(debugger::DrawDebugger draw, const ProbeOptions& options)
{
    const bool hasPatches = draw.getProgram().tessLayout.has_value();
    if (options.primitive && options.patch && !hasPatches)
        return makeFailure({}, Tr::tr("--patch is given, but this draw call has no tessellation"));
    const debugger::PrimitiveNumbering numbering = debugger::getPrimitiveNumbering(draw.getCall());
    const int instance = options.instance.value_or(0);
    const int index = options.patch.value_or(hasPatches ? 0 : options.primitive.value_or(0));
    return debugger::getInstrumentableUnit(draw.getProgram(), options.stage)
        .and_then([&](const auto&) {
            return debugger::checkIndex(Tr::tr("instance"), instance, numbering.instanceCount);
        })
        .and_then([&] {
            return debugger::checkIndex(hasPatches ? Tr::tr("patch") : Tr::tr("primitive"), index,
                                        numbering.countPerInstance);
        })
        .and_then([&]() -> Result<debugger::PipelinePath> {
            if (options.primitive && hasPatches)
                return findGeneratedPrimitive(draw, options, numbering.getNumber(instance, index));
            return debugger::PipelinePath{.drawId = draw.getDraw().id,
                                          .inputPrimitive = numbering.getNumber(instance, index),
                                          .tessCoord = options.tessCoord.value_or(glm::vec2(0))};
        });
}

/// Returns nullopt if no primitive covers the pixel, or no invocation writes it.
Result<std::optional<debugger::ProbeResult>> probeSelection(debugger::Prober& prober,
                                                            debugger::DebugSession& session,
                                                            const ProbeOptions& options,
                                                            std::optional<int> drawIndex)
{
    const Preset& preset = session.job().project.preset;
    const DrawId drawId = preset.draws[drawIndex.value_or(preset.getMainDrawIndex())].id();
    if (options.stage == Stage::Compute)
        return options.pixel ? prober.probeTexel(session, drawId, *options.pixel)
                             : prober.probeInvocation(session, {drawId, *options.globalInvocation});
    if (options.stage == Stage::Fragment)
        return prober.probePixel(session, {*options.pixel, drawIndex});
    if (options.vertex)
        return prober.probeVertex(session, {drawId, quint32(*options.vertex), options.instance.value_or(0)});
    const Result<std::optional<debugger::PipelinePath>> found =
        options.pixel ? prober.pickPath(session, {*options.pixel, drawIndex})
                      : prober.getDraw(session, drawId).and_then([&](debugger::DrawDebugger draw) {
                            return findIndexedPath(std::move(draw), options);
                        });
    return found.and_then(
        [&](std::optional<debugger::PipelinePath> path) -> Result<std::optional<debugger::ProbeResult>> {
            if (!path)
                return std::nullopt;
            if (options.invocation)
                (options.stage == Stage::Geometry ? path->geometryInvocation : path->controlInvocation) =
                    *options.invocation;
            return prober.probePath(session, *path, options.stage);
        });
}

Result<void> addSelection(debugger::DrawDebugger draw, const debugger::ProbeResult& probeResult,
                          CommandResult& result)
{
    const Stage stage = probeResult.trace.stage;
    addPath(*probeResult.path, stage, draw, result);
    if (stage != Stage::TessControl && stage != Stage::TessEvaluation)
        return {};
    return captureLevels(draw, probeResult.path->inputPrimitive)
        .transform([&](const debugger::PatchLevels& levels) { addPatchLevels(levels, result); });
}

/// For a command without `--draw`. Returns nullopt for the draws into the framebuffer.
std::optional<int> findDefaultDraw(const debugger::DebugSession& session, Stage stage)
{
    const std::vector<PlannedDraw>& draws = session.plan().draws;
    const QString target = session.getDisplayedTarget();
    std::optional<int> found;
    for (const auto& [index, draw] : std::views::enumerate(draws))
        if (draw.call && (stage != Stage::Compute || draw.call->dispatch) &&
            ((!target.isEmpty() && draw.writesResource(target)) || (stage == Stage::Compute && !found)))
            found = int(index);
    return found;
}

Result<void> probeScene(const CommandArguments& arguments, ProbeOptions options, debugger::DebugSession& session,
                        std::optional<int> drawIndex, CommandResult& result)
{
    if (!drawIndex)
        drawIndex = findDefaultDraw(session, options.stage);
    if (drawIndex && session.plan().draws[*drawIndex].getProgram().isCompute() &&
        !arguments.options.isSet("stage") && options.pixel)
        options.stage = Stage::Compute;
    const glm::ivec2 size = drawIndex ? session.getSurfaceSize(*drawIndex) : session.job().size;
    if (const auto pixel = options.pixel; pixel && *pixel != glm::clamp(*pixel, glm::ivec2(0), size - 1)) {
        result = CommandResult::makeUsageError(
            Tr::tr("pixel %1,%2 is outside the %3x%4 image").arg(pixel->x).arg(pixel->y).arg(size.x).arg(size.y));
        return {};
    }
    const Preset& preset = session.job().project.preset;
    debugger::Prober prober;
    return probeSelection(prober, session, options, drawIndex)
        .and_then([&](std::optional<debugger::ProbeResult> found) -> Result<void> {
            if (!found) {
                result.text = (options.stage == Stage::Compute ? Tr::tr("no invocation writes this pixel")
                                                               : Tr::tr("no primitive covers this pixel")) +
                              '\n';
                return {};
            }
            followNonFiniteInput(prober, session, *found);
            addUndefinedBehavior(prober, session, *found);
            addProbeResult(*found, preset, arguments, result);
            return found->path ? addSelection(prober.getDraw(session, found->drawId).value(), *found, result)
                               : Result<void>();
        })
        .and_then([&]() -> Result<void> {
            if (!arguments.options.isSet("fragments"))
                return {};
            return prober.listFragments(session, {*options.pixel, drawIndex})
                .transform(
                    [&](const debugger::PixelHistory& history) { addPixelHistory(history, preset, result); });
        });
}

CommandResult runProbe(const CommandArguments& arguments)
{
    const auto options = parseProbeOptions(arguments.options);
    CommandResult result =
        options ? runDebugCommand(arguments, std::bind_front(probeScene, std::cref(arguments), *options))
                : options.error();
    if (!result.json.contains("color"))
        result.json["color"] = QJsonValue::Null;
    result.json["values"] = result.json["values"].toArray();
    return result;
}

} // namespace

Command createProbeCommand()
{
    const QList<QCommandLineOption> commandOptions{
        {"pixel", Tr::tr("pixel coordinates, with the origin at the top left"), "X,Y"},
        {"vertex", Tr::tr("zero-based index of a mesh vertex, instead of a pixel"), "N"},
        {"patch", Tr::tr("zero-based index of a patch, instead of a pixel"), "N"},
        {"primitive", Tr::tr("zero-based index of an input primitive of the geometry stage"), "N"},
        {"invocation",
         Tr::tr("gl_InvocationID in the control or geometry stage, or gl_GlobalInvocationID as X,Y,Z"), "N"},
        {"instance", Tr::tr("gl_InstanceID of the vertex, patch or primitive"), "N"},
        {"tess-coord", Tr::tr("select the generated vertex nearest to this gl_TessCoord"), "U,V"},
        {"fragments", Tr::tr("also list every fragment at the pixel, and why it lost")},
    };
    return {"probe",
            "INPUT… --pixel X,Y",
            Tr::tr("trace one invocation of any shader stage"),
            commandOptions + createDebugOptions(),
            1,
            runProbe};
}

} // namespace lampwork
