#pragma once

// The JSON keys of a preset's simple structs, listed once for both the reader and the writer.

#include "core/base/Limits.h"
#include "core/document/model/PresetEnumNames.h"

namespace lampwork::keys {

/// The inclusive range of valid values of a number.
struct Range {
    double min = -std::numeric_limits<double>::infinity();
    double max = std::numeric_limits<double>::infinity();
};

inline constexpr Range positiveRange{1e-30};

void forEachKey(const Camera&, auto visitKey)
{
    visitKey("yaw", &Camera::yaw);
    visitKey("pitch", &Camera::pitch);
    visitKey("fieldOfView", &Camera::fieldOfView, Range{0.01, 179});
    visitKey("target", &Camera::target);
    visitKey("distance", &Camera::distance, positiveRange);
}

void forEachKey(const PointLight&, auto visitKey)
{
    visitKey("position", &PointLight::position);
    visitKey("radius", &PointLight::radius, positiveRange);
    visitKey("color", &PointLight::color);
}

void forEachKey(const DirectionalLight&, auto visitKey)
{
    visitKey("direction", &DirectionalLight::direction);
    visitKey("color", &DirectionalLight::color);
}

void forEachKey(const Lights&, auto visitKey)
{
    visitKey("point", &Lights::point);
    visitKey("ambient", &Lights::ambient);
    visitKey("directional", &Lights::directional);
}

void forEachKey(const Transform&, auto visitKey)
{
    visitKey("translation", &Transform::translation);
    visitKey("rotation", &Transform::rotation);
    visitKey("scale", &Transform::scale);
}

void forEachKey(const JointPose&, auto visitKey)
{
    visitKey("offset", &JointPose::offset);
    visitKey("matrix", &JointPose::matrix);
}

void forEachKey(const Pose&, auto visitKey)
{
    visitKey("clip", &Pose::clipName);
    visitKey("loop", &Pose::isLooping);
    visitKey("joints", &Pose::joints);
}

void forEachKey(const PatchConfig&, auto visitKey)
{
    visitKey("vertices", &PatchConfig::vertexCount, Range{1, 1024});
    visitKey("outer", &PatchConfig::outerLevels);
    visitKey("inner", &PatchConfig::innerLevels);
}

void forEachKey(const SamplingOptions&, auto visitKey)
{
    visitKey("filter", &SamplingOptions::filter);
    visitKey("wrap", &SamplingOptions::wrap);
    visitKey("flip", &SamplingOptions::isFlipped);
    visitKey("srgb", &SamplingOptions::isSrgb);
}

void forEachKey(const BlendFunction&, auto visitKey)
{
    visitKey("source", &BlendFunction::source);
    visitKey("destination", &BlendFunction::destination);
    visitKey("equation", &BlendFunction::equation);
    visitKey("sourceAlpha", &BlendFunction::sourceAlpha);
    visitKey("destinationAlpha", &BlendFunction::destinationAlpha);
    visitKey("alphaEquation", &BlendFunction::alphaEquation);
    visitKey("color", &BlendFunction::constantColor);
}

void forEachKey(const StencilOperations&, auto visitKey)
{
    visitKey("fail", &StencilOperations::onFail);
    visitKey("depthFail", &StencilOperations::onDepthFail);
    visitKey("pass", &StencilOperations::onPass);
}

void forEachKey(const StencilState&, auto visitKey)
{
    constexpr Range byteRange{0, 255};
    visitKey("function", &StencilState::function);
    visitKey("reference", &StencilState::reference, byteRange);
    visitKey("readMask", &StencilState::readMask, byteRange);
    visitKey("writeMask", &StencilState::writeMask, byteRange);
    forEachKey(StencilOperations(), visitKey);
    visitKey("back", &StencilState::backFace);
}

/// Excludes "blend", which is either a BlendMode or a BlendFunction.
void forEachKey(const DrawState&, auto visitKey)
{
    visitKey("depth", &DrawState::depthMode);
    visitKey("cull", &DrawState::cullMode);
    visitKey("depthFunction", &DrawState::depthFunction);
    visitKey("stencil", &DrawState::stencil);
    visitKey("colorWrite", &DrawState::writesColor);
}

void forEachKey(const RenderTarget&, auto visitKey)
{
    visitKey("name", &RenderTarget::name);
    visitKey("kind", &RenderTarget::kind);
    visitKey("size", &RenderTarget::size);
    visitKey("scale", &RenderTarget::scale, Range{minRenderTargetScale, maxRenderTargetScale});
    visitKey("format", &RenderTarget::format);
    visitKey("mipmaps", &RenderTarget::hasMipmaps);
}

void forEachKey(const BufferConfig&, auto visitKey)
{
    visitKey("size", &BufferConfig::byteCount, Range{4, limits::maxBufferBytes});
}

void forEachKey(const Snapshot&, auto visitKey)
{
    visitKey("name", &Snapshot::name);
    visitKey("uniforms", &Snapshot::overrides);
    visitKey("drawUniforms", &Snapshot::overridesByDraw);
    visitKey("camera", &Snapshot::camera);
    visitKey("lights", &Snapshot::lights);
    visitKey("time", &Snapshot::timeSeconds);
}

void forEachKey(const ExerciseTask&, auto visitKey)
{
    visitKey("name", &ExerciseTask::name);
    visitKey("description", &ExerciseTask::description);
    visitKey("points", &ExerciseTask::points, Range{0, 1e6});
    visitKey("marking", &ExerciseTask::gradingMode);
    visitKey("hints", &ExerciseTask::hints);
    visitKey("tests", &ExerciseTask::tests);
}

void forEachKey(const CodeFocus&, auto visitKey)
{
    visitKey("draw", &CodeFocus::drawName);
    visitKey("stage", &CodeFocus::stage);
    visitKey("from", &CodeFocus::startText);
    visitKey("to", &CodeFocus::endText);
}

void forEachKey(const TeachingConfig&, auto visitKey)
{
    visitKey("focus", &TeachingConfig::focus);
    visitKey("controls", &TeachingConfig::presentedUniforms);
    visitKey("snapshots", &TeachingConfig::snapshots);
    visitKey("practice", &TeachingConfig::exerciseId);
    visitKey("tasks", &TeachingConfig::tasks);
    visitKey("fixed", &TeachingConfig::fixedUniforms);
}

} // namespace lampwork::keys
