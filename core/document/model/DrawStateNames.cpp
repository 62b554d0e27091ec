#include "core/document/model/PresetEnumNames.h"

namespace lampwork {

EnumNames<DepthMode> getEnumNames(DepthMode)
{
    using enum DepthMode;
    static constexpr EnumName<DepthMode> names[]{
        {On, "on", {QT_TRANSLATE_NOOP("lampwork::Tr", "Test and write")}},
        {ReadOnly, "readOnly", {QT_TRANSLATE_NOOP("lampwork::Tr", "Test only")}},
        {Off, "off", {QT_TRANSLATE_NOOP("lampwork::Tr", "Off")}},
    };
    return names;
}

EnumNames<CullMode> getEnumNames(CullMode)
{
    using enum CullMode;
    static constexpr EnumName<CullMode> names[]{
        {None, "none", QT_TRANSLATE_NOOP3("lampwork::Tr", "None", "no faces are culled")},
        {Back, "back", {QT_TRANSLATE_NOOP("lampwork::Tr", "Back faces")}},
        {Front, "front", {QT_TRANSLATE_NOOP("lampwork::Tr", "Front faces")}},
    };
    return names;
}

EnumNames<BlendMode> getEnumNames(BlendMode)
{
    using enum BlendMode;
    static constexpr EnumName<BlendMode> names[]{
        {None, "none", QT_TRANSLATE_NOOP3("lampwork::Tr", "Off", "blend mode")},
        {Alpha, "alpha", {QT_TRANSLATE_NOOP("lampwork::Tr", "Alpha")}},
        {Add, "add", QT_TRANSLATE_NOOP3("lampwork::Tr", "Additive", "blend mode")},
        {Custom, "custom", QT_TRANSLATE_NOOP3("lampwork::Tr", "Custom", "blend mode")},
    };
    return names;
}

EnumNames<CompareFunction> getEnumNames(CompareFunction)
{
    using enum CompareFunction;
    static constexpr EnumName<CompareFunction> names[]{
        {Never, "never", {QT_TRANSLATE_NOOP("lampwork::Tr", "Never")}},
        {Less, "less", {QT_TRANSLATE_NOOP("lampwork::Tr", "Less")}},
        {Equal, "equal", {QT_TRANSLATE_NOOP("lampwork::Tr", "Equal")}},
        {LessOrEqual, "lessOrEqual", {QT_TRANSLATE_NOOP("lampwork::Tr", "Less or equal")}},
        {Greater, "greater", {QT_TRANSLATE_NOOP("lampwork::Tr", "Greater")}},
        {NotEqual, "notEqual", {QT_TRANSLATE_NOOP("lampwork::Tr", "Not equal")}},
        {GreaterOrEqual, "greaterOrEqual", {QT_TRANSLATE_NOOP("lampwork::Tr", "Greater or equal")}},
        {Always, "always", {QT_TRANSLATE_NOOP("lampwork::Tr", "Always")}},
    };
    return names;
}

EnumNames<BlendFactor> getEnumNames(BlendFactor)
{
    using enum BlendFactor;
    static constexpr EnumName<BlendFactor> names[]{
        {Zero, "zero", {QT_TRANSLATE_NOOP("lampwork::Tr", "Zero")}},
        {One, "one", {QT_TRANSLATE_NOOP("lampwork::Tr", "One")}},
        {SourceColor, "sourceColor", {QT_TRANSLATE_NOOP("lampwork::Tr", "Source color")}},
        {OneMinusSourceColor, "oneMinusSourceColor", {QT_TRANSLATE_NOOP("lampwork::Tr", "One minus source color")}},
        {SourceAlpha, "sourceAlpha", {QT_TRANSLATE_NOOP("lampwork::Tr", "Source alpha")}},
        {OneMinusSourceAlpha, "oneMinusSourceAlpha", {QT_TRANSLATE_NOOP("lampwork::Tr", "One minus source alpha")}},
        {DestinationColor, "destinationColor", {QT_TRANSLATE_NOOP("lampwork::Tr", "Destination color")}},
        {OneMinusDestinationColor,
         "oneMinusDestinationColor",
         {QT_TRANSLATE_NOOP("lampwork::Tr", "One minus destination color")}},
        {DestinationAlpha, "destinationAlpha", {QT_TRANSLATE_NOOP("lampwork::Tr", "Destination alpha")}},
        {OneMinusDestinationAlpha,
         "oneMinusDestinationAlpha",
         {QT_TRANSLATE_NOOP("lampwork::Tr", "One minus destination alpha")}},
        {ConstantColor, "constantColor", {QT_TRANSLATE_NOOP("lampwork::Tr", "Constant color")}},
        {OneMinusConstantColor,
         "oneMinusConstantColor",
         {QT_TRANSLATE_NOOP("lampwork::Tr", "One minus constant color")}},
        {ConstantAlpha, "constantAlpha", {QT_TRANSLATE_NOOP("lampwork::Tr", "Constant alpha")}},
        {OneMinusConstantAlpha,
         "oneMinusConstantAlpha",
         {QT_TRANSLATE_NOOP("lampwork::Tr", "One minus constant alpha")}},
        {SourceAlphaSaturate, "sourceAlphaSaturate", {QT_TRANSLATE_NOOP("lampwork::Tr", "Source alpha saturate")}},
        {Source1Color, "source1Color", {QT_TRANSLATE_NOOP("lampwork::Tr", "Source 1 color")}},
        {OneMinusSource1Color,
         "oneMinusSource1Color",
         {QT_TRANSLATE_NOOP("lampwork::Tr", "One minus source 1 color")}},
        {Source1Alpha, "source1Alpha", {QT_TRANSLATE_NOOP("lampwork::Tr", "Source 1 alpha")}},
        {OneMinusSource1Alpha,
         "oneMinusSource1Alpha",
         {QT_TRANSLATE_NOOP("lampwork::Tr", "One minus source 1 alpha")}},
    };
    return names;
}

EnumNames<BlendEquation> getEnumNames(BlendEquation)
{
    using enum BlendEquation;
    static constexpr EnumName<BlendEquation> names[]{
        {Add, "add", {QT_TRANSLATE_NOOP("lampwork::Tr", "Add")}},
        {Subtract, "subtract", {QT_TRANSLATE_NOOP("lampwork::Tr", "Subtract")}},
        {ReverseSubtract, "reverseSubtract", {QT_TRANSLATE_NOOP("lampwork::Tr", "Reverse subtract")}},
        {Min, "min", {QT_TRANSLATE_NOOP("lampwork::Tr", "Min")}},
        {Max, "max", {QT_TRANSLATE_NOOP("lampwork::Tr", "Max")}},
    };
    return names;
}

EnumNames<StencilOperation> getEnumNames(StencilOperation)
{
    using enum StencilOperation;
    static constexpr EnumName<StencilOperation> names[]{
        {Keep, "keep", {QT_TRANSLATE_NOOP("lampwork::Tr", "Keep")}},
        {Zero, "zero", {QT_TRANSLATE_NOOP("lampwork::Tr", "Zero")}},
        {Replace, "replace", {QT_TRANSLATE_NOOP("lampwork::Tr", "Replace")}},
        {Increment, "increment", {QT_TRANSLATE_NOOP("lampwork::Tr", "Increment")}},
        {IncrementWrap, "incrementWrap", {QT_TRANSLATE_NOOP("lampwork::Tr", "Increment wrap")}},
        {Decrement, "decrement", {QT_TRANSLATE_NOOP("lampwork::Tr", "Decrement")}},
        {DecrementWrap, "decrementWrap", {QT_TRANSLATE_NOOP("lampwork::Tr", "Decrement wrap")}},
        {Invert, "invert", {QT_TRANSLATE_NOOP("lampwork::Tr", "Invert")}},
    };
    return names;
}

EnumNames<InputTopology> getEnumNames(InputTopology)
{
    using enum InputTopology;
    static constexpr EnumName<InputTopology> names[]{
        {Points, "points", {QT_TRANSLATE_NOOP("lampwork::Tr", "Points")}},
        {Lines, "lines", {QT_TRANSLATE_NOOP("lampwork::Tr", "Lines")}},
        {LineStrip, "lineStrip", {QT_TRANSLATE_NOOP("lampwork::Tr", "Line strip")}},
        {LinesAdjacency, "linesAdjacency", {QT_TRANSLATE_NOOP("lampwork::Tr", "Lines adjacency")}},
        {LineStripAdjacency, "lineStripAdjacency", {QT_TRANSLATE_NOOP("lampwork::Tr", "Line strip adjacency")}},
        {Triangles, "triangles", {QT_TRANSLATE_NOOP("lampwork::Tr", "Triangles")}},
        {TriangleStrip, "triangleStrip", {QT_TRANSLATE_NOOP("lampwork::Tr", "Triangle strip")}},
        {TrianglesAdjacency, "trianglesAdjacency", {QT_TRANSLATE_NOOP("lampwork::Tr", "Triangles adjacency")}},
    };
    return names;
}

} // namespace lampwork
