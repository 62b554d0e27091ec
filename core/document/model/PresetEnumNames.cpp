#include "core/document/model/PresetEnumNames.h"

namespace lampwork {

EnumNames<TextureFilter> getEnumNames(TextureFilter)
{
    using enum TextureFilter;
    static constexpr EnumName<TextureFilter> names[]{
        {Mipmap, "mipmap", {QT_TRANSLATE_NOOP("lampwork::Tr", "Linear with mipmaps")}},
        {Linear, "linear", {QT_TRANSLATE_NOOP("lampwork::Tr", "Linear")}},
        {Nearest, "nearest", {QT_TRANSLATE_NOOP("lampwork::Tr", "Nearest")}},
    };
    return names;
}

EnumNames<TextureWrap> getEnumNames(TextureWrap)
{
    using enum TextureWrap;
    static constexpr EnumName<TextureWrap> names[]{
        {Repeat, "repeat", {QT_TRANSLATE_NOOP("lampwork::Tr", "Repeat")}},
        {Mirror, "mirror", {QT_TRANSLATE_NOOP("lampwork::Tr", "Mirrored repeat")}},
        {Clamp, "clamp", {QT_TRANSLATE_NOOP("lampwork::Tr", "Clamp to edge")}},
    };
    return names;
}

EnumNames<Viewpoint> getEnumNames(Viewpoint)
{
    using enum Viewpoint;
    static constexpr EnumName<Viewpoint> names[]{
        {Camera, "camera", {QT_TRANSLATE_NOOP("lampwork::Tr", "Camera")}},
        {PointLight, "pointLight", {QT_TRANSLATE_NOOP("lampwork::Tr", "Point light")}},
        {DirectionalLight, "directionalLight", {QT_TRANSLATE_NOOP("lampwork::Tr", "Directional light 0")}},
        {Origin, "origin", {QT_TRANSLATE_NOOP("lampwork::Tr", "World origin")}},
    };
    return names;
}

EnumNames<RenderTargetKind> getEnumNames(RenderTargetKind)
{
    using enum RenderTargetKind;
    static constexpr EnumName<RenderTargetKind> names[]{
        {Color, "color", {QT_TRANSLATE_NOOP("lampwork::Tr", "Color")}},
        {Depth, "depth", QT_TRANSLATE_NOOP3("lampwork::Tr", "Depth", "what a target holds")},
        {Cube, "cube", {QT_TRANSLATE_NOOP("lampwork::Tr", "Color cube")}},
        {DepthCube, "depthCube", {QT_TRANSLATE_NOOP("lampwork::Tr", "Depth cube")}},
    };
    return names;
}

EnumNames<GradingMode> getEnumNames(GradingMode)
{
    using enum GradingMode;
    static constexpr EnumName<GradingMode> names[]{
        {Automatic, "pictures", {QT_TRANSLATE_NOOP("lampwork::Tr", "Match the solution")}},
        {Manual, "teacher", {QT_TRANSLATE_NOOP("lampwork::Tr", "Manual")}},
        {Checks, "checks", {QT_TRANSLATE_NOOP("lampwork::Tr", "Checks and tests")}},
    };
    return names;
}

} // namespace lampwork
