#include "tests/core/engine/DirectRendering.h"

#include "tests/support/Failure.h"
#include "tests/support/Rendering.h"
#include "tests/support/ShaderGenerator.h"

#include <QRegularExpression>

namespace lampwork::test {
namespace {

template <class Value>
Value getValueOrFail(RenderResult<Value> result)
{
    if (!result)
        failTest("renderer error: " + result.error().message);
    return std::move(*result);
}

} // namespace

glsl::Program prepareForDriver(const std::map<Stage, QByteArray>& stages)
{
    const auto driver = getValueOrFail(getEngine().getDriverInfo());
    glsl::ProgramSources sources;
    for (const auto& [stage, text] : stages)
        if (!text.isEmpty())
            sources[stage] = {{'/' + getStageKey(stage), "/", text}};
    glsl::Program program = glsl::prepareProgram(
        sources, {}, {driver->glslVersion, {driver->extensions.begin(), driver->extensions.end()}});
    if (hasErrors(program.diagnostics))
        failTest(formatDiagnostics(program.diagnostics));
    return program;
}

ProgramText getProgramText(const glsl::Program& program)
{
    ProgramText text;
    for (const Stage stage : allStages)
        if (const auto& compiled = program.stages[stage])
            text[stage] = compiled->text();
    return text;
}

CompileResponse compileDirectly(const CompileRequest& request)
{
    CompileResponse response = getValueOrFail(getEngine().compileVariant({request})).response;
    if (response.isLinked)
        return response;
    QByteArray message = response.linkLog;
    for (const Stage stage : allStages) {
        // Mesa's and NVIDIA's messages both start with "0", one character and the line number.
        const QByteArray& log = response.compileLogs[stage];
        const qsizetype start = log.lastIndexOf('\n', log.indexOf("error")) + 1;
        const int line = QString(log.mid(start + 2, 8)).section(QRegularExpression("\\D"), 0, 0).toInt();
        if (log.contains("error"))
            message += '\n' + log.mid(start, 400) +
                       "\nnear: " + request.program[stage].split('\n').mid(std::max(line - 12, 0), 16).join(' ');
    }
    failTest(message);
}

std::vector<float> renderDirectly(const ProgramText& program, const std::vector<UniformData>& uniforms)
{
    static const auto corners = SharedMemory::createCopy(std::vector<float>{-1, -1, 3, -1, -1, 3});
    static const auto texel = SharedMemory::createCopy(std::vector<quint8>{51, 119, 187, 255});
    const glm::ivec2 size(generatedImageSize);

    compileDirectly({program});
    const DrawCall call{
        .program = program,
        .uniforms = uniforms,
        .attributes = {{.name = "position", .buffer = corners->block(), .componentCount = 2}},
        .batches = {{.vertexCount = 3,
                     .textures = {{generatedSamplerName, ImageData{texel->block(), {1, 1}}, {}}}}},
        .assembly = {program[Stage::TessEvaluation].isEmpty() ? Topology::Triangles : Topology::Patches},
        .state = {DepthMode::Off}};
    return getValueOrFail(renderToFloats(call, size, glm::vec4(-1)));
}

} // namespace lampwork::test
