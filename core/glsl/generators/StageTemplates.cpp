#include "core/glsl/generators/StageTemplates.h"

#include "core/glsl/generators/GeneratedStages.h"

namespace lampwork::glsl {
namespace {

constexpr const char* computeTemplate = R"(#version 430 core

// main() runs once per texel of the image, in work groups of 8 by 8 invocations.
layout(local_size_x = 8, local_size_y = 8) in;

// Later draw calls read this image through a sampler2D of the same name.
layout(rgba8) uniform writeonly image2D computed;

uniform float u_time;

void main()
{
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    ivec2 size = imageSize(computed);
    // The last work groups can extend past the image.
    if (texel.x >= size.x || texel.y >= size.y)
        return;

    vec2 uv = (vec2(texel) + 0.5) / vec2(size);
    float rings = 0.5 + 0.5 * cos(40.0 * distance(uv, vec2(0.5)) - 2.0 * u_time);
    imageStore(computed, texel, vec4(uv * rings, rings, 1.0));
}
)";

/// A user's vertex stage is always given the mesh, so the template is never full-screen.
QByteArray generateVertexTemplate(const Program& program)
{
    for (const Stage next : graphicsStages)
        if (const auto& compiled = program.stages[next]; compiled && next != Stage::Vertex)
            return generateVertexStage(*compiled->getUnit(), next, GeometryMode::Mesh).text;
    return generateVertexStage(*analyzeTokens({}), Stage::Fragment, GeometryMode::Mesh).text;
}

} // namespace

QByteArray generateStageTemplate(const Program& program, Stage stage)
{
    if (stage == Stage::Compute)
        return computeTemplate;
    if (stage != Stage::Vertex && stage != Stage::Fragment)
        return generatePassThroughStage(program, stage);
    int version = 400;
    for (const auto& compiled : program.stages.items)
        version = std::max(version, compiled ? compiled->tokens().version : 0);
    return "#version " + QByteArray::number(version) + " core\n\n" +
           (stage == Stage::Vertex ? generateVertexTemplate(program) : generateFragmentStage());
}

} // namespace lampwork::glsl
