#include "core/debugger/texture/TexelFetch.h"

#include "core/engine/bindings/SamplerTypes.h"
#include "core/engine/graph/TargetDisplay.h"

namespace lampwork::debugger {
namespace {

constexpr auto texelFetchShader = R"(#version 330 core
uniform %1 source;
uniform int level, layer, stride, searchSize;
uniform ivec2 origin, levelSize;
out uvec4 bits;
%2
uvec4 fetchBits(ivec2 texel) { return %3(%4); }
// Returns 2 for a NaN, 1 for an infinity, and otherwise 0.
int rankTexel(uvec4 texelBits) {
    uvec4 magnitude = texelBits & 0x7fffffffu;
    uint largest = max(max(magnitude.x, magnitude.y), max(magnitude.z, magnitude.w));
    return int(largest >= 0x7f800000u) + int(largest > 0x7f800000u);
}
void main() {
    ivec2 corner = origin + ivec2(gl_FragCoord.xy) * stride;
    bits = fetchBits(corner);
    for (int i = 1; i < searchSize * searchSize; ++i) {
        uvec4 other = fetchBits(min(corner + ivec2(i % searchSize, i / searchSize), levelSize - 1));
        if (rankTexel(other) > rankTexel(bits)) bits = other;
    }
})";

const char* getFetchExpression(TextureKind kind)
{
    switch (kind) {
    case TextureKind::Texture1D: return "texelFetch(source, texel.x, level)";
    case TextureKind::Rectangle: return "texelFetch(source, texel)";
    case TextureKind::Texture2D: return "texelFetch(source, texel, level)";
    case TextureKind::Texture3D:
    case TextureKind::Texture2DArray: return "texelFetch(source, ivec3(texel, layer), level)";
    case TextureKind::CubeMap: break;
    }
    return "textureLod(source, getDirection(vec2(2 * texel + 1) / vec2(levelSize) - 1.0, layer), float(level))";
}

ResourceHandle getTargetVersion(FrameGraph& graph, const FrameResources& resources, const TextureInfo& texture)
{
    if (!texture.id.drawId)
        return resources.targets.at(texture.id.name);
    const std::map<QByteArray, ResourceHandle>& inputs = graph.getDrawCall(*texture.id.drawId).inputs;
    const auto input = inputs.find(texture.bindingName);
    return input == inputs.end() ? graph.importResource({}) : input->second;
}

} // namespace

ResourceHandle addTexelFetchPass(FrameGraph& graph, const FrameResources& resources, const TextureInfo& texture,
                                 int mipLevel, int layer, const TexelRegion& region)
{
    constexpr auto samplerName = "source";
    const PixelFormatInfo& format = getPixelFormatInfo(texture.format);
    const glm::ivec3 levelSize = computeLevelSize(texture.kind, texture.size, mipLevel);
    // No image file decodes to a non-finite value.
    const bool canBeNonFinite = !texture.image && format.encoding == ChannelEncoding::Float;
    TextureBinding binding{
        samplerName,
        ResourceId{},
        {.filter = TextureFilter::Nearest, .wrap = TextureWrap::Clamp, .selectsMipLevel = mipLevel > 0}};
    GraphDrawCall call{{.uniforms = {{"level", {double(mipLevel)}},
                                     {"layer", {double(layer)}},
                                     {"stride", {double(region.stride)}},
                                     {"searchSize", {canBeNonFinite ? double(region.stride) : 1}},
                                     {"origin", {double(region.origin.x), double(region.origin.y)}},
                                     {"levelSize", {double(levelSize.x), double(levelSize.y)}}}}};
    if (texture.image)
        binding.source = *texture.image;
    else
        call.inputs[samplerName] = getTargetVersion(graph, resources, texture);
    call.batches = {{0, 3, {binding}}};
    call.program[Stage::Vertex] = fullScreenVertexShader;
    call.program[Stage::Fragment] =
        QString(texelFetchShader)
            .arg(QString(getSamplerTypeName(texture.kind, texture.format)), QString(cubeDirectionFunction),
                 QString(format.isInteger() ? "uvec4" : "floatBitsToUint"),
                 QString(getFetchExpression(texture.kind)))
            .toUtf8();
    FrameGraph::PassBuilder pass = graph.addPass();
    pass.addDrawCall(std::move(call));
    return pass.write(graph.createSurface({region.sampleCount, PixelFormat::Rgba32Uint}));
}

} // namespace lampwork::debugger
