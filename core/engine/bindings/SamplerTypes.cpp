#include "core/engine/bindings/SamplerTypes.h"

#include "core/glsl/semantic/OpaqueType.h"

namespace lampwork {
namespace {

struct SamplerShape {
    TextureKind kind;
    glsl::TextureDimension dimension;
    bool isArrayed;
    const char* typeName;
};

constexpr auto samplerShapes = std::to_array<SamplerShape>({
    {TextureKind::Texture2D, glsl::TextureDimension::TwoD, false, "sampler2D"},
    {TextureKind::CubeMap, glsl::TextureDimension::Cube, false, "samplerCube"},
    {TextureKind::Texture3D, glsl::TextureDimension::ThreeD, false, "sampler3D"},
    {TextureKind::Texture2DArray, glsl::TextureDimension::TwoD, true, "sampler2DArray"},
    {TextureKind::Texture1D, glsl::TextureDimension::OneD, false, "sampler1D"},
    {TextureKind::Rectangle, glsl::TextureDimension::Rectangle, false, "sampler2DRect"},
});

} // namespace

std::optional<TextureType> findTextureType(const glsl::Type& type)
{
    const std::optional<glsl::OpaqueType> sampler = glsl::describeOpaqueType(type);
    if (!sampler)
        return std::nullopt;
    for (const SamplerShape& shape : samplerShapes)
        if (shape.dimension == sampler->dimension && shape.isArrayed == sampler->isArrayed &&
            (!sampler->isImage || shape.kind == TextureKind::Texture2D || shape.kind == TextureKind::CubeMap))
            return TextureType(shape.kind, sampler->componentType == glsl::BaseType::Int ? ChannelEncoding::Int
                                           : sampler->componentType == glsl::BaseType::Uint
                                               ? ChannelEncoding::Uint
                                               : ChannelEncoding::Float);
    return std::nullopt;
}

QByteArray getSamplerTypeName(TextureKind kind, PixelFormat format)
{
    return QByteArray(getPixelFormatInfo(format).getTypePrefix()) +
           std::ranges::find(samplerShapes, kind, &SamplerShape::kind)->typeName;
}

} // namespace lampwork
