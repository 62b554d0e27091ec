#include "core/session/draws/ShadowSetup.h"

#include "core/assets/mesh/VertexAttributes.h"

namespace lampwork {
namespace {

/// Moves the point light, if necessary, so far above and away from the meshes that one frustum covers them and a
/// floor. Its radius grows with its distance, which keeps the brightness.
void movePointLightAway(PointLight& light, const BoundingSphere& sphere)
{
    constexpr float minHeight = 1.2F;
    constexpr float minDistance = 2.4F;
    const glm::vec3 offset = (*light.position - sphere.center) / sphere.radius;
    if (offset.y >= minHeight && glm::length(offset) >= minDistance)
        return;
    const float distance = std::max(glm::length(offset), minDistance);
    const glm::vec3 direction = normalizeOr(offset, {0, 1, 0});
    const float height = std::max(direction.y * distance, minHeight);
    const glm::vec3 horizontal = normalizeOr({direction.x, 0, direction.z}, {0, 0, 1}) *
                                 std::sqrt(std::max(distance * distance - height * height, 0.0F));
    light.position = sphere.center + (horizontal + glm::vec3(0, height, 0)) * sphere.radius;
    *light.radius *= distance / std::max(glm::length(offset), 1.0F);
}

/// Points and lines have no slope to scale the bias by, and tessellation that depends on the camera's position
/// gives the light a slightly different surface.
double selectDepthBias(const PlannedDraw& draw)
{
    const auto& control = draw.latestBuild->program.stages[Stage::TessControl];
    const bool isViewDependent =
        control && std::ranges::any_of(draw.latestBuild->program.uniforms, [&](const glsl::Uniform& uniform) {
            const UniformBinding* binding = findBinding(uniform, draw.overrides);
            return binding && binding->semantic == UniformSemantic::CameraPosition &&
                   uniform.location.file == control->tokens().name;
        });
    return hasThinPrimitives(draw) || isViewDependent ? 0.02 : 0.001;
}

} // namespace

bool isCameraMesh(const DrawConfig& config, const PlannedDraw& draw)
{
    return draw.mesh && !draw.usesScreenQuad && draw.scene.cameraMode == CameraMode::Full && !config.isDisabled &&
           config.viewpoint == Viewpoint::Camera && !draw.scene.cubeCenter;
}

bool hasThinPrimitives(const PlannedDraw& draw)
{
    const glsl::TessLayout layout = draw.latestBuild->program.tessLayout.value_or(glsl::TessLayout{});
    const Topology topology = draw.call ? draw.call->assembly.topology : Topology::Triangles;
    return layout.isPointMode || layout.domain == glsl::Domain::Isolines || topology == Topology::Points ||
           topology == Topology::Lines;
}

Viewpoint prepareShadowLight(Preset& preset, const PlannedDraw& mainDraw)
{
    for (const DrawConfig& draw : preset.draws)
        if (draw.usesLightViewpoint())
            return draw.viewpoint;
    const auto isLightPosition = [&](const glsl::Uniform& uniform) {
        const UniformBinding* binding = findBinding(uniform, mainDraw.overrides);
        return binding && (binding->semantic == UniformSemantic::LightPosition ||
                           binding->semantic == UniformSemantic::LightPositionAndInverseRadius);
    };
    if (std::ranges::none_of(mainDraw.latestBuild->program.uniforms, isLightPosition))
        return Viewpoint::DirectionalLight;
    movePointLightAway(preset.lights.point, mainDraw.scene.bounds.transformed);
    return Viewpoint::PointLight;
}

ShaderEdits computeReceiverEdits(const Project& project, const FramePlan& plan, Viewpoint light,
                                 const QString& targetName, Preset& preset, Diagnostics& warnings)
{
    ShaderEdits shaderEdits;
    for (auto [config, draw] : std::views::zip(preset.draws, plan.draws)) {
        const auto isShadowSampler = [&](const glsl::Uniform& uniform) {
            return uniform.isReferenced && uniform.type.isOpaque() &&
                   (uniform.name.startsWith("shadowMap") || uniform.type.name().endsWith("Shadow"));
        };
        if (!isCameraMesh(config, draw) || !config.isStageEnabled(Stage::Fragment) ||
            std::ranges::any_of(draw.latestBuild->program.uniforms, isShadowSampler))
            continue;
        const SourceId sourceId = config.stages[Stage::Fragment]->sourceId;
        const ShaderSource& source = project.sources.at(sourceId);
        const auto edit = computeShadowReceiverEdit(source, draw, light, selectDepthBias(draw));
        if (!edit) {
            mergeDiagnostics(
                warnings,
                std::array{makeWarning(
                    {source.getName()},
                    Tr::tr("the shader was not edited to receive the shadow, because %1").arg(edit.error()))});
            continue;
        }
        // A shared shader is edited once.
        if (const QString& samplerName = shaderEdits.try_emplace(sourceId, *edit).first->second.samplerName;
            samplerName != targetName)
            config.uniforms.bindings[samplerName] = targetName;
    }
    return shaderEdits;
}

} // namespace lampwork
