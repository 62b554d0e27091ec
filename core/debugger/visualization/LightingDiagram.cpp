#include "core/debugger/visualization/LightingDiagram.h"

#include "core/assets/mesh/VertexAttributes.h"
#include "core/base/Translate.h"
#include "core/engine/bindings/ResolvedUniform.h"

namespace lampwork::debugger {
namespace {

constexpr int responseSampleCount = 121;

/// Returns the variable names for `role`, most likely first.
QStringList getConventionalNames(VectorRole role)
{
    switch (role) {
    case VectorRole::Normal: return {"N", "n", "norm", "nor", "normal", "surfaceNormal", "Normal"};
    case VectorRole::Light: return {"L", "l", "lightDir", "lightDirection", "lightVec", "toLight"};
    case VectorRole::View: return {"V", "v", "E", "viewDir", "viewDirection", "eyeDir", "toEye"};
    case VectorRole::Half: return {"H", "h", "halfDir", "halfwayDir", "halfVector", "halfway"};
    case VectorRole::Reflection: return {"R", "r", "reflectDir", "reflectDirection", "reflected"};
    case VectorRole::Other: break;
    }
    return {};
}

/// Returns the last value of `name` in the first scope that assigns it: in a loop over lights, the first light's.
const TraceValue* findVectorValue(const Trace& trace, const QString& name, bool isUserSelected)
{
    // A function parameter called `v` is usually not the view vector.
    const bool mayBeParameter = isUserSelected || name.size() > 1 || name[0].isUpper();
    const TraceValue* found = nullptr;
    for (const TraceValue& value : trace.values) {
        const bool isMatch =
            value.name == name && value.isVector(3) && (mayBeParameter || value.role != ValueRole::Parameter);
        if (isMatch && (!found || value.scopeIndex == found->scopeIndex))
            found = &value;
    }
    return found;
}

bool isBoundToAny(const glsl::Uniform& uniform, const PlannedDraw& draw,
                  std::initializer_list<UniformSemantic> semantics)
{
    const UniformBinding* binding = findBinding(uniform, draw.overrides);
    return binding && std::ranges::count(semantics, binding->semantic) > 0 &&
           draw.activeBuild->usesUniform(uniform) && !draw.overrides.overrides.contains(uniform.name);
}

/// Returns the uniforms bound to the point light's position and true, or else the directional ones and false.
std::pair<std::vector<glsl::Uniform>, bool> findLightUniforms(const PlannedDraw& draw)
{
    std::vector<glsl::Uniform> pointLightUniforms;
    std::vector<glsl::Uniform> directionalLightUniforms;
    for (const glsl::Uniform& uniform : draw.activeBuild->program.uniforms) {
        if (isBoundToAny(uniform, draw,
                         {UniformSemantic::LightPosition, UniformSemantic::LightPositionAndInverseRadius}))
            pointLightUniforms.push_back(uniform);
        else if (isBoundToAny(uniform, draw, {UniformSemantic::LightDirections}))
            directionalLightUniforms.push_back(uniform);
    }
    const bool isPointLight = !pointLightUniforms.empty() || directionalLightUniforms.empty();
    return {isPointLight ? pointLightUniforms : directionalLightUniforms, isPointLight};
}

/// The tie-breaker for spaces that coincide at the probed point.
VectorSpace inferVectorSpace(const PlannedDraw& draw)
{
    for (const glsl::Attribute& attribute : draw.activeBuild->program.attributes)
        if (findAttributeSemantic(attribute, draw.overrides) == AttributeSemantic::Tangent)
            return VectorSpace::Tangent;
    const std::vector<glsl::Uniform> lights = findLightUniforms(draw).first;
    const CoordinateSpace coordinateSpace =
        lights.empty() ? CoordinateSpace::World : resolveUniform(lights[0], draw.overrides, draw.scene).space;
    return coordinateSpace == CoordinateSpace::Model  ? VectorSpace::Model
           : coordinateSpace == CoordinateSpace::View ? VectorSpace::View
                                                      : VectorSpace::World;
}

/// Returns the direction for `role` at `point` according to the scene, independent of the shader.
glm::vec3 computeReferenceDirection(VectorRole role, const SurfacePoint& point, const PlannedDraw& draw)
{
    const SceneState& scene = draw.scene;
    const auto computeDirection = [&](VectorRole otherRole) {
        return computeReferenceDirection(otherRole, point, draw);
    };
    switch (role) {
    case VectorRole::Normal: return point.getNormal();
    case VectorRole::Light:
        return normalizeOr(findLightUniforms(draw).second ? scene.lightPosition - point.position
                                                          : scene.lights.directional[0].direction,
                           point.getNormal());
    case VectorRole::View: return normalizeOr(scene.getCameraPosition() - point.position, point.getNormal());
    case VectorRole::Half:
        return normalizeOr(computeDirection(VectorRole::Light) + computeDirection(VectorRole::View),
                           point.getNormal());
    default: return glm::vec3(0);
    }
}

glm::vec3 transformToWorld(const glm::vec3& vector, VectorRole role, VectorSpace space, const SurfacePoint& point,
                           const SceneState& scene)
{
    const CoordinateSpace coordinateSpace = space == VectorSpace::Model  ? CoordinateSpace::Model
                                            : space == VectorSpace::View ? CoordinateSpace::View
                                                                         : CoordinateSpace::World;
    glm::mat3 matrix = space == VectorSpace::Tangent
                           ? point.tangentToWorld
                           : glm::mat3(scene.computeMatrix(coordinateSpace, CoordinateSpace::World));
    if (role == VectorRole::Normal)
        matrix = glm::transpose(glm::inverse(matrix));
    return normalizeOr(matrix * vector, glm::vec3(0));
}

} // namespace

QString getSpaceTitle(VectorSpace space)
{
    return std::array{Tr::tr("model space"), Tr::tr("world space"), Tr::tr("view space"),
                      Tr::tr("tangent space")}[size_t(space)];
}

std::vector<LightingVector> computeLightingVectors(const ProbeResult& probeResult, const PlannedDraw& draw,
                                                   const std::map<QString, VectorOverride>& overrides)
{
    std::vector<LightingVector> vectors;
    for (const VectorRole role :
         {VectorRole::Normal, VectorRole::Light, VectorRole::View, VectorRole::Half, VectorRole::Reflection}) {
        // Prefer a computed value to a uniform or an input.
        const TraceValue* bestValue = nullptr;
        for (const QString& name : getConventionalNames(role))
            if (const TraceValue* value = findVectorValue(probeResult.trace, name, false))
                bestValue = !bestValue || (bestValue->role <= ValueRole::Input && value->role > ValueRole::Input)
                                ? value
                                : bestValue;
        if (bestValue)
            vectors.push_back({bestValue->name, role, {}, bestValue->toVector()});
    }
    VectorSpace commonSpace = VectorSpace::Model;
    float bestScore = -INFINITY;
    for (const VectorSpace space : {inferVectorSpace(draw), VectorSpace::Model, VectorSpace::World,
                                    VectorSpace::View, VectorSpace::Tangent}) {
        float score = 0;
        for (const LightingVector& vector : vectors)
            score += glm::dot(transformToWorld(vector.direction, vector.role, space, probeResult.point, draw.scene),
                              computeReferenceDirection(vector.role, probeResult.point, draw));
        if (score > bestScore + 1e-3F) {
            bestScore = score;
            commonSpace = space;
        }
    }

    for (const auto& entry : overrides)
        if (const TraceValue* value = findVectorValue(probeResult.trace, entry.first, true))
            if (std::ranges::count(vectors, entry.first, &LightingVector::name) == 0)
                vectors.push_back({entry.first, VectorRole::Other, {}, value->toVector()});
    for (LightingVector& vector : vectors) {
        const auto found = overrides.find(vector.name);
        const VectorOverride vectorOverride = found == overrides.end() ? VectorOverride{} : found->second;
        vector.space = vectorOverride.space.value_or(commonSpace);
        vector.direction = vectorOverride.isVisible ? transformToWorld(vector.direction, vector.role, vector.space,
                                                                       probeResult.point, draw.scene)
                                                    : glm::vec3(0);
    }
    std::erase_if(vectors, [](const LightingVector& vector) { return vector.direction == glm::vec3(0); });
    return vectors;
}

std::vector<VectorAngle> computeVectorAngles(std::span<const LightingVector> vectors)
{
    std::vector<VectorAngle> angles;
    const auto reference = std::ranges::find(vectors, VectorRole::Normal, &LightingVector::role);
    for (const LightingVector& from : vectors) {
        for (const LightingVector& to : vectors) {
            const bool isReference = &from == &*(reference == vectors.end() ? vectors.begin() : reference);
            if (&from != &to && ((isReference && to.role != VectorRole::Reflection) ||
                                 (from.role == VectorRole::Reflection && to.role == VectorRole::View)))
                angles.push_back({from.name, to.name,
                                  glm::degrees(std::atan2(glm::length(glm::cross(from.direction, to.direction)),
                                                          glm::dot(from.direction, to.direction)))});
        }
    }
    return angles;
}

Result<LightResponseCurve> computeLightResponse(DebugSession& session, const ProbeResult& probeResult)
{
    const PlannedDraw& draw = session.plan().draws[probeResult.drawIndex];
    const auto [uniforms, isPointLight] = findLightUniforms(draw);
    if (uniforms.empty() || !probeResult.hit)
        return makeFailure({}, Tr::tr("no uniform is bound to a scene light, so there is no light to rotate"));
    if (session.getColorLocation(probeResult.drawIndex) != 0 || probeResult.trace.integerResult)
        return makeFailure({}, Tr::tr("only a floating-point output at location 0 can be plotted"));

    // Prefer the shader's normal, which a normal map may have perturbed.
    const std::vector<LightingVector> vectors = computeLightingVectors(probeResult, draw, {});
    const auto shaderNormal = std::ranges::find(vectors, VectorRole::Normal, &LightingVector::role);
    const glm::vec3 normal =
        shaderNormal == vectors.end() ? probeResult.point.getNormal() : shaderNormal->direction;
    const glm::vec3 viewDirection = computeReferenceDirection(VectorRole::View, probeResult.point, draw);
    const glm::vec3 tangent =
        normalizeOr(glm::cross(normal, glm::cross(normal, viewDirection)), computePerpendicular(normal));
    const auto computeDegrees = [&](const glm::vec3& direction) {
        return double(glm::degrees(std::atan2(glm::dot(direction, tangent), glm::dot(direction, normal))));
    };
    LightResponseCurve response{
        std::vector<glm::vec3>(responseSampleCount), computeDegrees(viewDirection),
        computeDegrees(computeReferenceDirection(VectorRole::Light, probeResult.point, draw))};

    SceneState scene = draw.scene;
    const float distance = glm::distance(scene.lightPosition, probeResult.point.position);
    std::vector<std::vector<UniformData>> uniformSets(responseSampleCount);
    for (size_t i = 0; i < uniformSets.size(); ++i) {
        const auto angle = float(glm::radians(response.getSampleDegrees(i)));
        const glm::vec3 lightDirection = normal * std::cos(angle) + tangent * std::sin(angle);
        if (isPointLight)
            scene.lightPosition = probeResult.point.position + lightDirection * distance;
        else
            scene.lights.directional[0].direction = lightDirection;
        for (const glsl::Uniform& uniform : uniforms)
            uniformSets[i].push_back(
                {uniform.driverName.toUtf8(), resolveUniform(uniform, draw.overrides, scene).numbers});
    }
    return readHitColors(session, *probeResult.hit, draw.activeBuild->text, uniformSets)
        .transform([&](const std::vector<glm::vec4>& colors) {
            response.colors.assign(colors.begin(), colors.end());
            return response;
        });
}

} // namespace lampwork::debugger
