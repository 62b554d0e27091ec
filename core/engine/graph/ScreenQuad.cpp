#include "core/engine/graph/ScreenQuad.h"

namespace lampwork {
namespace {

/// Whether the vertex stage of `program` uses a view or projection matrix, or a matrix with a value that the user
/// chose.
bool usesCamera(const glsl::Program& program, const UniformOverrides& overrides)
{
    return std::ranges::any_of(program.uniforms, [&](const glsl::Uniform& uniform) {
        if (!uniform.isReferencedByVertexStage)
            return false;
        // An inverse matrix, such as clipToWorld, computes the rays of a full-screen shader.
        if (const UniformBinding* binding = findBinding(uniform, overrides))
            return binding->semantic == UniformSemantic::Matrix && binding->targetSpace >= CoordinateSpace::View &&
                   binding->sourceSpace < binding->targetSpace;
        // An unbound matrix in a program that shades a surface is probably a camera with an unknown name.
        return uniform.type.columns == 4 &&
               (uniform.hasInitializer || overrides.overrides.contains(uniform.name) || readsNormals(program));
    });
}

} // namespace

bool needsScreenQuad(const glsl::Program& program, const UniformOverrides& overrides)
{
    // A later stage may apply the camera, or generate its own geometry.
    if (program.isFullScreen || program.stages[Stage::TessEvaluation] || program.stages[Stage::Geometry])
        return false;
    return !usesCamera(program, overrides) || isPostEffect(program);
}

CameraMode selectCameraMode(const glsl::Program& program, const UniformOverrides& overrides)
{
    if (needsScreenQuad(program, overrides))
        return usesCamera(program, overrides) ? CameraMode::Identity : CameraMode::Full;
    // This swizzle puts the vertices on the far plane. The compiled copy has one token per line.
    const std::optional<glsl::CompiledStage>& vertex = program.stages[Stage::Vertex];
    return vertex && vertex->text().contains("\nxyww\n") ? CameraMode::RotationOnly : CameraMode::Full;
}

MeshConfig createScreenQuad()
{
    return {PointsMesh{{{-1, -1, 0, 1}, {1, -1, 0, 1}, {1, 1, 0, 1}, {-1, -1, 0, 1}, {1, 1, 0, 1}, {-1, 1, 0, 1}}}};
}

} // namespace lampwork
