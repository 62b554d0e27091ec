#include "core/base/Translate.h"
#include "core/debugger/Prober.h"
#include "core/debugger/coverage/LossAnalysis.h"
#include "core/debugger/instrumentation/FragmentReport.h"
#include "core/debugger/instrumentation/StageLayout.h"
#include "core/document/model/PresetEnumNames.h"

namespace lampwork::debugger {

using namespace glsl;

namespace {

bool isCovered(const glm::vec4& pixel)
{
    return pixel.x != 0;
}

bool writesFragmentDepth(const TranslationUnit& unit)
{
    return isWritten(unit.getAccess("gl_FragDepth"));
}

SharedUnit getFragmentUnit(const DebugSession& session, int drawIndex)
{
    return session.plan()
        .draws[drawIndex]
        .activeBuild->program.stages[Stage::Fragment]
        .value_or(CompiledStage())
        .getUnit();
}

/// Whether the draw `earlier` leaves depth values on the surface of `draw`.
bool canOcclude(const PlannedDraw& earlier, const PlannedDraw& draw)
{
    return earlier.call && earlier.call->state.depthMode == DepthMode::On && !earlier.call->dispatch &&
           earlier.sharesTarget(draw);
}

/// For a draw with a stencil test or another depth function, replays the fragments of one of `pixels`.
LossResult explainCustomTests(DebugSession& session, int drawIndex, const FragmentSurvey::Pixels& pixels)
{
    const std::vector<int> covered = std::views::iota(0, int(pixels.size())) |
                                     std::views::filter([&](int index) { return isCovered(pixels[index]); }) |
                                     std::ranges::to<std::vector>();
    const glm::ivec2 size = session.getSurfaceSize(drawIndex);
    const int example = covered[covered.size() / 2];
    const glm::ivec2 pixel(example % size.x, size.y - 1 - example / size.x);
    return Prober()
        .listFragments(session, {pixel, drawIndex})
        .transform([&](const PixelHistory& history) -> std::optional<EmptyDraw> {
            for (const PixelFragment& fragment : history.fragments) {
                if (fragment.drawIndex != drawIndex)
                    continue;
                const Location location{session.job().project.path};
                const QString position = QString("%1,%2").arg(pixel.x).arg(pixel.y);
                if (fragment.fate == FragmentFate::StencilTestFailed)
                    return makeEmptyDraw(
                        LossCause::DepthTest, location,
                        Tr::tr("no fragment passes the stencil and depth tests; at pixel %1 the stencil "
                               "value %2 fails the test with the reference %3")
                            .arg(position)
                            .arg(fragment.stencilValue)
                            .arg(session.getDrawCall(drawIndex).state.stencil.value().reference));
                if (fragment.fate == FragmentFate::DepthTestFailed)
                    return makeEmptyDraw(
                        LossCause::DepthTest, location,
                        Tr::tr("no fragment passes the stencil and depth tests; at pixel %1 the depth %2 "
                               "fails the depth function %3")
                            .arg(position, QString::number(fragment.depth, 'g', 7),
                                 getEnumKey(session.getDrawCall(drawIndex).state.depthFunction)));
            }
            return std::nullopt;
        });
}

} // namespace

Result<FragmentSurvey> FragmentSurvey::create(DebugSession& session, int drawIndex)
{
    const Build& build = *session.plan().draws[drawIndex].activeBuild;
    return getInstrumentableUnit(build.program, Stage::Fragment)
        .and_then([](const SharedUnit& unit) {
            const QByteArray depth = writesFragmentDepth(*unit) ? "gl_FragDepth" : "gl_FragCoord.z";
            return createReportingStage(*unit, {},
                                        {.declarations = "uniform bool lw_keepsDiscarded;",
                                         .statements = "if (lw_discardToken != 0 && !lw_keepsDiscarded) discard;"
                                                       "lw_report = vec4(1.0, " +
                                                       depth + ", lw_discardToken, 0.0);"});
        })
        .and_then([&](const CompiledStage& stage) { return session.linkFragmentStage(build.text, stage); })
        .transform([&](const ProgramText& program) { return FragmentSurvey(session, drawIndex, program); });
}

Result<FragmentSurvey::Pixels>
FragmentSurvey::renderFragments(Discards discards, const std::function<void(DrawCall&)>& adjustCall) const
{
    GraphDrawCall call = m_session->getDrawCall(m_drawIndex);
    call.program = m_program;
    call.state = {discards == Discards::Keep ? DepthMode::Off : DepthMode::On, call.state.cullMode};
    call.uniforms.push_back({"lw_keepsDiscarded", {double(discards == Discards::Keep)}});
    if (adjustCall)
        adjustCall(call);
    Pixels result;
    const auto readPixels = [&](std::span<const glm::vec4> pixels) {
        if (std::ranges::any_of(pixels, isCovered))
            result.assign_range(pixels);
    };
    return m_session->renderSurface(m_session->getSurfaceSize(m_drawIndex), std::move(call), readPixels)
        .transform([&] { return std::move(result); });
}

LossResult explainDepthTest(DebugSession& session, int drawIndex, const FragmentSurvey::Pixels& pixels)
{
    const PlannedDraw& draw = session.plan().draws[drawIndex];
    if (!hasDefaultTests(draw.call->state))
        return explainCustomTests(session, drawIndex, pixels);
    std::optional<EmptyDraw> loss;
    size_t maxHiddenCount = 0;
    for (int i = 0; i < drawIndex && session.getDrawCall(drawIndex).state.depthMode != DepthMode::Off; ++i) {
        if (!canOcclude(session.plan().draws[i], draw))
            continue;
        const Result<FragmentSurvey::Pixels> occluder =
            FragmentSurvey::create(session, i).and_then([](const FragmentSurvey& survey) {
                return survey.renderFragments(FragmentSurvey::Discards::Remove);
            });
        if (!occluder)
            return std::unexpected(occluder.error());
        std::vector<int> hidden;
        for (int index = 0; index < std::ssize(*occluder); ++index)
            if (isCovered(pixels[index]) && isCovered((*occluder)[index]) && (*occluder)[index].y < pixels[index].y)
                hidden.push_back(index);
        if (hidden.size() <= maxHiddenCount)
            continue;
        maxHiddenCount = hidden.size();
        const int example = hidden[hidden.size() / 2];
        const glm::ivec2 size = session.getSurfaceSize(drawIndex);
        const Program& program = draw.activeBuild->program;
        const bool writesDepth = writesFragmentDepth(*getFragmentUnit(session, drawIndex));
        const Stage stage = writesDepth ? Stage::Fragment : findLastStage(program);
        loss = makeEmptyDraw(
            LossCause::DepthTest, locateOutputWrite(program, stage, writesDepth ? "gl_FragDepth" : "gl_Position"),
            Tr::tr("every fragment fails the depth test; at pixel %1,%2 the %3 gives the depth %4, and %5 has "
                   "written %6")
                .arg(example % size.x)
                .arg(size.y - 1 - example / size.x)
                .arg(getStageDisplayName(stage), QString::number(pixels[example].y, 'g', 7),
                     session.job().project.preset.getTitle(i), QString::number((*occluder)[example].y, 'g', 7)));
    }
    return loss;
}

EmptyDraw explainDiscards(const DebugSession& session, int drawIndex, const FragmentSurvey::Pixels& pixels)
{
    std::map<size_t, qint64> countsByToken;
    for (const glm::vec4& pixel : pixels | std::views::filter(isCovered))
        ++countsByToken[size_t(pixel.z)];
    const auto [token, count] =
        *std::ranges::max_element(countsByToken, {}, [](const auto& entry) { return entry.second; });
    const SharedUnit unit = getFragmentUnit(session, drawIndex);
    return makeEmptyDraw(
        LossCause::Discarded, unit->tokens.locate(unit->tokens.code.at(token)),
        Tr::tr("the fragment shader discards every fragment; this line discards %1 of the %2 pixels")
            .arg(count)
            .arg(std::ranges::count_if(pixels, isCovered)));
}

LossResult explainCulling(const DebugSession& session, int drawIndex, const FragmentSurvey& survey)
{
    const CullMode cullMode = session.getDrawCall(drawIndex).state.cullMode;
    if (cullMode == CullMode::None)
        return std::nullopt;
    const Result<FragmentSurvey::Pixels> pixels = survey.renderFragments(
        FragmentSurvey::Discards::Keep, [](DrawCall& call) { call.state.cullMode = CullMode::None; });
    if (!pixels)
        return std::unexpected(pixels.error());
    if (pixels->empty())
        return std::nullopt;
    const Program& program = session.plan().draws[drawIndex].activeBuild->program;
    const Stage stage = findLastStage(program);
    const QString reason =
        cullMode == CullMode::Back
            ? Tr::tr("all faces are culled: the triangles from the %1 are clockwise on screen, so they are back "
                     "faces; without culling they cover %2 pixels")
            : Tr::tr("all faces are culled: the triangles from the %1 are counterclockwise on screen, so they are "
                     "front faces; without culling they cover %2 pixels");
    return makeEmptyDraw(LossCause::Culled, locateOutputWrite(program, stage, "gl_Position"),
                         reason.arg(getStageDisplayName(stage)).arg(std::ranges::count_if(*pixels, isCovered)),
                         stage == Stage::TessEvaluation
                             ? Tr::tr("check cw or ccw in the layout, or view the mesh from its other side")
                             : Tr::tr("reverse the winding order, or view the mesh from its other side"));
}

} // namespace lampwork::debugger
