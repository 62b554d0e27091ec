#include "core/engine/graph/TargetDisplay.h"

namespace lampwork {
namespace {

constexpr auto targetDisplayFragmentShader = R"(#version 330 core
uniform %1 sourceTexture;
uniform vec2 aspectScale;
uniform int face;
uniform float valueScale;
uniform bool isGray;
in vec2 ndcPosition;
out vec4 color;
%3
void main() {
    vec2 position = ndcPosition * aspectScale;
    if (any(greaterThan(abs(position), vec2(1.0)))) discard;
    vec3 texel = vec3(textureLod(sourceTexture, %2, 0.0).rgb) * valueScale;
    color = vec4(isGray ? texel.rrr : texel, 1.0);
})";

} // namespace

const char* const fullScreenVertexShader = R"(#version 330 core
out vec2 ndcPosition;
void main() {
    ndcPosition = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    gl_Position = vec4(ndcPosition, 0.0, 1.0);
})";

const char* const cubeDirectionFunction = R"(
vec3 getDirection(vec2 p, int faceIndex) {
    return vec3[](vec3(1, -p.y, -p.x), vec3(-1, -p.y, p.x), vec3(p.x, 1, p.y), vec3(p.x, -1, -p.y),
                  vec3(p.x, -p.y, 1), vec3(-p.x, -p.y, -1))[faceIndex];
})";

ResourceHandle addTargetDisplayPass(FrameGraph& graph, ResourceHandle source, int cubeFace,
                                    const SurfaceFormat& format)
{
    constexpr auto samplerName = "sourceTexture";
    const SurfaceFormat sourceFormat = std::get<SurfaceFormat>(graph.getFormat(source));
    const PixelFormatInfo& info = getPixelFormatInfo(sourceFormat.format);
    const glm::dvec2 scale = glm::dvec2(format.size) / glm::dvec2(sourceFormat.size);
    const glm::dvec2 aspectScale = scale / std::min(scale.x, scale.y);
    DrawCall call{
        .uniforms = {{"aspectScale", {aspectScale.x, aspectScale.y}},
                     {"face", {sourceFormat.isCube ? double(cubeFace) : 0}},
                     {"valueScale", {info.isInteger() ? 1.0 / 255 : 1}},
                     {"isGray", {double(info.channelCount == 1)}}},
        .batches = {{0, 3, {{samplerName, ResourceId{}, {TextureFilter::Nearest, TextureWrap::Clamp}}}}},
    };
    call.program[Stage::Vertex] = fullScreenVertexShader;
    call.program[Stage::Fragment] =
        QString(targetDisplayFragmentShader)
            .arg(QString(info.getTypePrefix()) + (sourceFormat.isCube ? "samplerCube" : "sampler2D"),
                 sourceFormat.isCube ? "getDirection(position, face)" : "position * 0.5 + 0.5",
                 cubeDirectionFunction)
            .toUtf8();
    FrameGraph::PassBuilder pass = graph.addPass();
    pass.addDrawCall({std::move(call), {{samplerName, source}}});
    return pass.write(graph.createSurface(format, {0.1F, 0.1F, 0.12F, 1}));
}

} // namespace lampwork
