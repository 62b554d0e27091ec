#include "core/engine/bindings/Semantics.h"

namespace lampwork {

EnumNames<UniformSemantic> getEnumNames(UniformSemantic)
{
    using enum UniformSemantic;
    static constexpr EnumName<UniformSemantic> names[]{
        {Matrix, "matrix", {QT_TRANSLATE_NOOP("lampwork::Tr", "%1 → %2")}},
        {NormalMatrix, "normalMatrix", {QT_TRANSLATE_NOOP("lampwork::Tr", "normal matrix, model → %1")}},
        {ViewportMatrix, "viewportMatrix", {QT_TRANSLATE_NOOP("lampwork::Tr", "viewport matrix")}},
        {CameraPosition, "eye", {QT_TRANSLATE_NOOP("lampwork::Tr", "camera position")}},
        {CameraDistance, "cameraDistance", {QT_TRANSLATE_NOOP("lampwork::Tr", "camera distance")}},
        {SceneExtent, "sceneExtent", {QT_TRANSLATE_NOOP("lampwork::Tr", "extent of the models")}},
        {NearPlane, "nearPlane", {QT_TRANSLATE_NOOP("lampwork::Tr", "near plane distance")}},
        {FarPlane, "farPlane", {QT_TRANSLATE_NOOP("lampwork::Tr", "far plane distance")}},
        {LightPosition, "lightPosition", {QT_TRANSLATE_NOOP("lampwork::Tr", "light position")}},
        {LightInverseRadius, "lightInverseRadius", {QT_TRANSLATE_NOOP("lampwork::Tr", "1 / light radius")}},
        {LightPositionAndInverseRadius,
         "lightPositionAndInverseRadius",
         {QT_TRANSLATE_NOOP("lampwork::Tr", "light position, 1 / radius")}},
        {LightColor, "lightColor", {QT_TRANSLATE_NOOP("lampwork::Tr", "light color")}},
        {AmbientColor, "ambientColor", {QT_TRANSLATE_NOOP("lampwork::Tr", "ambient light")}},
        {LightDirections, "lightDirections", {QT_TRANSLATE_NOOP("lampwork::Tr", "light directions")}},
        {LightColors, "lightColors", {QT_TRANSLATE_NOOP("lampwork::Tr", "directional light colors")}},
        {SpotDirection, "spotDirection", {QT_TRANSLATE_NOOP("lampwork::Tr", "spotlight direction")}},
        {Bones, "bones", {QT_TRANSLATE_NOOP("lampwork::Tr", "bone matrices")}},
        {Time, "time", {QT_TRANSLATE_NOOP("lampwork::Tr", "time")}},
        {TimeStep, "timeStep", {QT_TRANSLATE_NOOP("lampwork::Tr", "delta time")}},
        {FrameIndex, "frame", {QT_TRANSLATE_NOOP("lampwork::Tr", "frame index")}},
        {Date, "date", {QT_TRANSLATE_NOOP("lampwork::Tr", "date")}},
        {Resolution, "resolution", {QT_TRANSLATE_NOOP("lampwork::Tr", "resolution")}},
        {PixelSize, "pixelSize", {QT_TRANSLATE_NOOP("lampwork::Tr", "1 / resolution")}},
        {AspectRatio, "aspectRatio", {QT_TRANSLATE_NOOP("lampwork::Tr", "aspect ratio")}},
        {MousePosition, "pointer", {QT_TRANSLATE_NOOP("lampwork::Tr", "mouse position")}},
        {MouseDrag, "drag", {QT_TRANSLATE_NOOP("lampwork::Tr", "mouse drag")}},
        {ChannelSizes, "channelSizes", {QT_TRANSLATE_NOOP("lampwork::Tr", "texture sizes")}},
        {TextureSize, "textureSize", {QT_TRANSLATE_NOOP("lampwork::Tr", "texture size")}},
        {MaterialDiffuse, "materialDiffuse", {QT_TRANSLATE_NOOP("lampwork::Tr", "material diffuse color")}},
        {MaterialSpecular, "materialSpecular", {QT_TRANSLATE_NOOP("lampwork::Tr", "material specular color")}},
        {MaterialAmbient, "materialAmbient", {QT_TRANSLATE_NOOP("lampwork::Tr", "material ambient color")}},
        {MaterialEmissive, "materialEmissive", {QT_TRANSLATE_NOOP("lampwork::Tr", "material emissive color")}},
        {MaterialShininess, "materialShininess", {QT_TRANSLATE_NOOP("lampwork::Tr", "material shininess")}},
    };
    return names;
}

bool isLightSemantic(UniformSemantic semantic)
{
    using enum UniformSemantic;
    return std::ranges::contains(std::array{LightPosition, LightInverseRadius, LightPositionAndInverseRadius,
                                            LightColor, AmbientColor, LightDirections, LightColors, SpotDirection},
                                 semantic);
}

bool isDirectionalLightSemantic(UniformSemantic semantic)
{
    using enum UniformSemantic;
    return std::ranges::contains(std::array{LightDirections, LightColors}, semantic);
}

bool isMaterialSemantic(UniformSemantic semantic)
{
    using enum UniformSemantic;
    return std::ranges::contains(
        std::array{MaterialDiffuse, MaterialSpecular, MaterialAmbient, MaterialEmissive, MaterialShininess},
        semantic);
}

bool isComputedSemantic(UniformSemantic semantic)
{
    return !isLightSemantic(semantic) && !isMaterialSemantic(semantic);
}

bool hasCoordinateSpace(UniformSemantic semantic)
{
    using enum UniformSemantic;
    return std::ranges::contains(std::array{CameraPosition, LightPosition, LightInverseRadius,
                                            LightPositionAndInverseRadius, LightDirections, SpotDirection},
                                 semantic);
}

EnumNames<AttributeSemantic> getEnumNames(AttributeSemantic)
{
    using enum AttributeSemantic;
    static constexpr EnumName<AttributeSemantic> names[]{
        {Position, "position", {QT_TRANSLATE_NOOP("lampwork::Tr", "position")}},
        {Normal, "normal", {QT_TRANSLATE_NOOP("lampwork::Tr", "normal")}},
        {Uv, "uv", {QT_TRANSLATE_NOOP("lampwork::Tr", "texture coordinates")}},
        {Tangent, "tangent", {QT_TRANSLATE_NOOP("lampwork::Tr", "tangent")}},
        {Bitangent, "bitangent", {QT_TRANSLATE_NOOP("lampwork::Tr", "bitangent")}},
        {Bones, "bones", {QT_TRANSLATE_NOOP("lampwork::Tr", "bone indices")}},
        {Weights, "weights", {QT_TRANSLATE_NOOP("lampwork::Tr", "bone weights")}},
        {Color, "color", {QT_TRANSLATE_NOOP("lampwork::Tr", "color")}},
        {SecondUv, "uv1", {QT_TRANSLATE_NOOP("lampwork::Tr", "second texture coordinates")}},
    };
    return names;
}

} // namespace lampwork
