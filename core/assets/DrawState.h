#pragma once

#include <glm/glm.hpp>

#include <optional>

namespace lampwork {

enum class DepthMode { On, ReadOnly, Off };
enum class CullMode { None, Back, Front };
enum class BlendMode { None, Alpha, Add, Custom };

/// In the order of OpenGL's constants.
enum class CompareFunction { Never, Less, Equal, LessOrEqual, Greater, NotEqual, GreaterOrEqual, Always };

enum class BlendFactor {
    Zero,
    One,
    SourceColor,
    OneMinusSourceColor,
    SourceAlpha,
    OneMinusSourceAlpha,
    DestinationColor,
    OneMinusDestinationColor,
    DestinationAlpha,
    OneMinusDestinationAlpha,
    ConstantColor,
    OneMinusConstantColor,
    ConstantAlpha,
    OneMinusConstantAlpha,
    SourceAlphaSaturate,
    Source1Color,
    OneMinusSource1Color,
    Source1Alpha,
    OneMinusSource1Alpha,
};

enum class BlendEquation { Add, Subtract, ReverseSubtract, Min, Max };

/// Each optional member replaces, for the alpha channel, the corresponding member above it.
struct BlendFunction {
    BlendFactor source = BlendFactor::One;
    BlendFactor destination = BlendFactor::Zero;
    BlendEquation equation = BlendEquation::Add;
    std::optional<BlendFactor> sourceAlpha;
    std::optional<BlendFactor> destinationAlpha;
    std::optional<BlendEquation> alphaEquation;
    glm::vec4 constantColor{0};

    bool operator==(const BlendFunction&) const = default;
};

enum class StencilOperation { Keep, Zero, Replace, Increment, IncrementWrap, Decrement, DecrementWrap, Invert };

struct StencilOperations {
    StencilOperation onFail = StencilOperation::Keep;
    StencilOperation onDepthFail = StencilOperation::Keep;
    StencilOperation onPass = StencilOperation::Keep;

    bool operator==(const StencilOperations&) const = default;
};

struct StencilState : StencilOperations {
    CompareFunction function = CompareFunction::Always;
    int reference = 0;
    int readMask = 0xff;
    int writeMask = 0xff;
    std::optional<StencilOperations> backFace; ///< Replaces the inherited operations for back faces.

    bool operator==(const StencilState&) const = default;
};

struct DrawState {
    DepthMode depthMode = DepthMode::On;
    CullMode cullMode = CullMode::None;
    BlendMode blendMode = BlendMode::None;
    /// The default lets a sky at the far plane, and an overlay at its mesh's depth, pass the depth test.
    CompareFunction depthFunction = CompareFunction::LessOrEqual;
    BlendFunction customBlend; ///< Used for BlendMode::Custom.
    std::optional<StencilState> stencil;
    bool writesColor = true;

    /// Returns the function that `blendMode` selects. That of BlendMode::None replaces the destination.
    BlendFunction getBlendFunction() const
    {
        using enum BlendFactor;
        switch (blendMode) {
        case BlendMode::Alpha:
            return {.source = SourceAlpha, .destination = OneMinusSourceAlpha, .sourceAlpha = One};
        case BlendMode::Add: return {One, One};
        case BlendMode::Custom: return customBlend;
        case BlendMode::None: break;
        }
        return {};
    }

    /// Returns the initial value of a depth buffer that this state is the first to use.
    float getClearDepth() const
    {
        const bool isReversed =
            depthFunction == CompareFunction::Greater || depthFunction == CompareFunction::GreaterOrEqual;
        return isReversed && depthMode != DepthMode::Off ? 0 : 1;
    }

    bool operator==(const DrawState&) const = default;
};

} // namespace lampwork
