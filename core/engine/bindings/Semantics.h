#pragma once

// The scene values that a uniform or an attribute can be bound to.

#include "core/base/EnumNames.h"

namespace lampwork {

enum class UniformSemantic {
    Matrix,
    NormalMatrix,
    ViewportMatrix,
    CameraPosition,
    CameraDistance,
    SceneExtent,
    NearPlane,
    FarPlane,
    LightPosition,
    LightInverseRadius,
    LightPositionAndInverseRadius,
    LightColor,
    AmbientColor,
    LightDirections,
    LightColors,
    SpotDirection,
    Bones,
    Time,
    TimeStep,
    FrameIndex,
    Date,
    Resolution,
    PixelSize,
    AspectRatio,
    MousePosition,
    MouseDrag,
    ChannelSizes,
    TextureSize,
    MaterialDiffuse,
    MaterialSpecular,
    MaterialAmbient,
    MaterialEmissive,
    MaterialShininess,
};

/// The keys are those of resources/bindings.json. The two matrices' titles have placeholders for their spaces.
EnumNames<UniformSemantic> getEnumNames(UniformSemantic);

/// Whether `semantic` is a property of a scene light.
bool isLightSemantic(UniformSemantic semantic);
/// Whether `semantic` is an array with one element for each directional light.
bool isDirectionalLightSemantic(UniformSemantic semantic);
/// Whether `semantic` is a property of a submesh's material.
bool isMaterialSemantic(UniformSemantic semantic);
/// Whether the scene computes `semantic`, unlike light and material properties, which the user sets.
bool isComputedSemantic(UniformSemantic semantic);
/// Whether `semantic` is a position, direction or distance, whose value depends on a CoordinateSpace.
bool hasCoordinateSpace(UniformSemantic semantic);

enum class AttributeSemantic { Position, Normal, Uv, Tangent, Bitangent, Bones, Weights, Color, SecondUv };

EnumNames<AttributeSemantic> getEnumNames(AttributeSemantic);

} // namespace lampwork
