#include "core/debugger/compute/ComputeInvocation.h"

#include "core/base/Translate.h"
#include "core/debugger/compute/TexelReport.h"

namespace lampwork::debugger {

glm::ivec3 getInvocationCounts(const PlannedDraw& draw)
{
    return draw.call.value().dispatch.value_or(glm::ivec3(0)) *
           draw.activeBuild->program.workGroupSize.value_or(glm::ivec3(0));
}

QString formatInvocationId(glm::ivec3 id)
{
    return QString("%1,%2,%3").arg(id.x).arg(id.y).arg(id.z);
}

Result<Trace> traceComputeInvocation(DrawDebugger& draw, glm::ivec3 globalId)
{
    return draw.getTracer(Stage::Compute).and_then([&](Tracer* tracer) -> Result<Trace> {
        const glm::ivec3 counts = getInvocationCounts(draw.getDraw());
        if (glm::any(glm::lessThan(globalId, glm::ivec3(0))) || glm::any(glm::greaterThanEqual(globalId, counts)))
            return makeFailure({}, Tr::tr("invocation %1 is out of range: the indices are 0,0,0 to %2")
                                       .arg(formatInvocationId(globalId), formatInvocationId(counts - 1)));
        const DrawCall& call = draw.getCall();
        const std::map<QByteArray, glm::ivec3> values{
            {"gl_WorkGroupID", globalId / *draw.getProgram().workGroupSize},
            {"gl_NumWorkGroups", *call.dispatch},
            {"gl_GlobalInvocationID", globalId}};
        std::vector<Quad> quads(tracer->getStageInterface().countSlots());
        for (const PackedInput& input : tracer->getStageInterface().packedInputs)
            packInput(input, {values.at(input.expression), 0}, quads);
        return tracer->traceInvocation(draw.session(), {draw.drawIndex(), call.batches.front(), std::move(quads)});
    });
}

Result<std::optional<glm::ivec3>> findTexelWriter(DrawDebugger& draw, glm::ivec2 texel)
{
    // One word, because the writes of two invocations to a vector could interleave.
    constexpr auto invocationNumber =
        "uvec4(1u + gl_GlobalInvocationID.x + gl_NumWorkGroups.x * gl_WorkGroupSize.x *"
        "(gl_GlobalInvocationID.y + gl_NumWorkGroups.y * gl_WorkGroupSize.y * gl_GlobalInvocationID.z))";
    DebugSession& session = draw.session();
    const glm::ivec2 size = session.getSurfaceSize(draw.drawIndex());
    return linkTexelReport(session, draw.drawIndex(), {}, {.value = invocationNumber})
        .and_then([&](const ProgramText& program) { return readTexelReport(session, draw.drawIndex(), program); })
        .transform([&](const BufferData& report) -> std::optional<glm::ivec3> {
            const quint32 number = report.getElements<glm::uvec4>()[size_t(texel.y) * size.x + texel.x].x;
            if (number == 0)
                return std::nullopt;
            const glm::uvec3 counts = getInvocationCounts(draw.getDraw());
            const quint32 index = number - 1;
            return glm::ivec3(index % counts.x, index / counts.x % counts.y, index / counts.x / counts.y);
        });
}

} // namespace lampwork::debugger
