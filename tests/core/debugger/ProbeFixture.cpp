#include "tests/core/debugger/ProbeFixture.h"

namespace lampwork::test {
namespace {

FramePlan createRenderablePlan(const RenderJob& job)
{
    FramePlan plan = getEngine().planFrame(job);
    if (!plan.isRenderable)
        failTest(formatDiagnostics(plan.diagnostics));
    return plan;
}

} // namespace

ProbeFixture::ProbeFixture(RenderJob renderJob)
    : job(std::move(renderJob)), plan(createRenderablePlan(job)), session(getEngine(), job, plan, waitOptions)
{
}

debugger::ProbeResult ProbeFixture::probePixel(glm::ivec2 pixel, std::optional<int> drawIndex)
{
    return unwrapResult(prober.probePixel(session, debugger::PixelLocation{pixel, drawIndex}))
        .value_or(debugger::ProbeResult{});
}

debugger::ProbeResult ProbeFixture::probeVertex(quint32 index)
{
    return unwrapResult(prober.probeVertex(
        session, debugger::VertexLocation{plan.draws[job.project.preset.getMainDrawIndex()].id, index}));
}

debugger::PipelinePath ProbeFixture::pickPath(glm::ivec2 pixel)
{
    const std::optional<debugger::PipelinePath> path = unwrapResult(prober.pickPath(session, {pixel}));
    if (!path)
        failTest(QString("no primitive covers pixel %1,%2").arg(pixel.x).arg(pixel.y));
    return *path;
}

debugger::ProbeResult ProbeFixture::probePath(debugger::PipelinePath path, Stage stage)
{
    path.drawId = plan.draws[job.project.preset.getMainDrawIndex()].id;
    return unwrapResult(prober.probePath(session, path, stage));
}

debugger::PathDetails ProbeFixture::describePath(const debugger::PipelinePath& path)
{
    debugger::DrawDebugger draw = unwrapResult(prober.getDraw(session, path.drawId));
    return unwrapResult(debugger::describePath(draw, path));
}

debugger::PixelHistory ProbeFixture::listFragments(glm::ivec2 pixel)
{
    return unwrapResult(prober.listFragments(session, {pixel}));
}

debugger::StageCapture ProbeFixture::captureStage(Stage stage)
{
    const int drawIndex = job.project.preset.getMainDrawIndex();
    return unwrapResult(
        unwrapResult(debugger::StageCapturer::create(session, *plan.draws[drawIndex].activeBuild, stage))
            .captureDraw(session, drawIndex));
}

std::vector<glm::vec4> ProbeFixture::renderFloatPixels()
{
    std::vector<glm::vec4> rows;
    const auto flipRows = [&](std::span<const glm::vec4> pixels) {
        for (int y = job.size.y - 1; y >= 0; --y)
            std::ranges::copy(pixels.subspan(y * job.size.x, job.size.x), std::back_inserter(rows));
    };
    return unwrapResult(session.renderFramebuffer(flipRows).transform([&] { return rows; }));
}

RenderJob createFragmentJob(const TestDirectory& scratch, const QByteArray& text, glm::ivec2 size)
{
    return createJob({scratch.writeFile("a.frag", "#version 330 core\nout vec4 color;" + text)}, size);
}

QStringList formatTraceValues(const debugger::Trace& trace, std::initializer_list<debugger::ValueRole> roles)
{
    QStringList lines;
    for (const debugger::TraceValue& value : trace.values)
        if (std::ranges::count(roles, value.role) > 0)
            lines.append(
                QString("%1 %2 = %3").arg(value.location.line).arg(value.name, formatTraceValue(value, 6)) +
                (value.scopeIndex != 0 ? " [" + formatScopePath(trace, value.scopeIndex) + ']' : QString()));
    return lines;
}

glm::dvec4 getLastValue(const debugger::Trace& trace, const QString& name)
{
    const debugger::TraceValue* value = trace.findLastValue(name);
    return value ? glm::dvec4(value->toVector()) : glm::dvec4(NAN);
}

} // namespace lampwork::test
