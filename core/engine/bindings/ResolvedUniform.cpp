#include "core/engine/bindings/ResolvedUniform.h"

#include "core/assets/mesh/VertexAttributes.h"
#include "core/base/Translate.h"

#include <glm/gtc/matrix_transform.hpp>

#include <numbers>

namespace lampwork {
namespace {

/// Identifies one of the lights that a program declares.
struct LightSlot {
    int index = 0;
    int count = 1;

    /// Light 0 is the scene's point light. The others are fill lights, on a ring through it around the models.
    glm::vec3 computePosition(const SceneState& scene) const
    {
        const glm::vec3 center = scene.bounds.transformed.center;
        const glm::mat3 rotation(
            glm::rotate(glm::mat4(1), glm::two_pi<float>() * float(index) / float(count), {0, 1, 0}));
        return index == 0 ? scene.lightPosition : center + rotation * (scene.lightPosition - center);
    }

    /// The fill lights together have a fraction of the intensity of light 0, so that the sum does not saturate.
    float computeIntensity() const
    {
        constexpr float fillIntensity = 0.4F;
        return index == 0 ? 1 : fillIntensity / float(count - 1);
    }
};

/// Returns the year, the month from 0, the day from 1 and the seconds since midnight.
glm::dvec4 computeDateVector(const SceneState& scene)
{
    const QDateTime now = computeDate(scene.startDate, scene.seconds);
    return {now.date().year(), now.date().month() - 1, now.date().day(),
            now.time().msecsSinceStartOfDay() / 1000.0};
}

/// Returns the distance from the viewpoint to the plane at the normalized device depth `depth`.
double computePlaneDistance(const SceneState& scene, float depth)
{
    return -scene.transformPoint({0, 0, depth}, CoordinateSpace::Clip, CoordinateSpace::View).z;
}

/// Returns one array element of a bound value. A vector is in column 0; the caller reads the components it needs.
glm::dmat4 computeBoundElement(const glsl::Uniform& uniform, const UniformBinding& binding, CoordinateSpace space,
                               const SceneState& scene, const LightSlot& light)
{
    const size_t elementIndex = light.index; // An array that is not of lights uses only the index.
    const auto fromColumn = [](const glm::dvec4& vector) { return glm::dmat4(vector, {}, {}, {}); };
    const auto fromScalar = [&](double number) { return fromColumn(glm::dvec4(number)); };
    const auto fromVec3 = [&](const glm::vec3& vector) { return fromColumn(glm::dvec4(vector, 1)); };
    const auto fromDirection = [&](const glm::vec3& direction) {
        return fromColumn(glm::dvec4(
            scene.transformDirection(normalizeOr(direction, {0, 0, 1}), CoordinateSpace::World, space), 0));
    };
    const auto fromTextureSize = [&](const QString& samplerName) {
        return fromColumn(glm::dvec4(scene.textureSizes.value(samplerName), 1, 1));
    };
    const auto computeInverseRadius = [&] { return 1 / (scene.lightRadius * scene.computeUnitScale(space)); };
    const auto computeLightPosition = [&] {
        return scene.transformPoint(light.computePosition(scene), CoordinateSpace::World, space);
    };
    const auto& directional = scene.lights.directional;
    switch (binding.semantic) {
    case UniformSemantic::Matrix: return scene.computeMatrix(binding.sourceSpace, binding.targetSpace);
    case UniformSemantic::NormalMatrix:
        return glm::dmat4(
            glm::transpose(glm::inverse(glm::dmat3(scene.computeMatrix(CoordinateSpace::Model, space)))));
    case UniformSemantic::ViewportMatrix: {
        const glm::dvec3 halfSize(glm::dvec2(scene.size) / 2.0, 0.5);
        return glm::scale(glm::translate(glm::dmat4(1), halfSize), halfSize);
    }
    case UniformSemantic::CameraDistance: return fromScalar(scene.cameraDistance);
    case UniformSemantic::SceneExtent: // Half the diagonal of the cube around the bounding sphere.
        return fromScalar(std::numbers::sqrt3 * scene.bounds.transformed.radius);
    case UniformSemantic::NearPlane: return fromScalar(computePlaneDistance(scene, -1));
    case UniformSemantic::FarPlane: return fromScalar(computePlaneDistance(scene, 1));
    case UniformSemantic::CameraPosition:
        return fromVec3(scene.transformPoint({0, 0, 0}, CoordinateSpace::View, space));
    case UniformSemantic::LightPosition: return fromVec3(computeLightPosition());
    case UniformSemantic::LightInverseRadius: return fromScalar(computeInverseRadius());
    case UniformSemantic::LightPositionAndInverseRadius:
        return fromColumn(glm::dvec4(computeLightPosition(), computeInverseRadius()));
    case UniformSemantic::LightColor: return fromVec3(scene.lights.point.color * light.computeIntensity());
    case UniformSemantic::AmbientColor: return fromVec3(scene.lights.ambient * light.computeIntensity());
    case UniformSemantic::LightDirections:
        return fromDirection(directional[elementIndex % directional.size()].direction);
    case UniformSemantic::SpotDirection:
        return fromDirection(scene.bounds.transformed.center - light.computePosition(scene));
    case UniformSemantic::LightColors:
        return fromVec3(elementIndex < directional.size() ? directional[elementIndex].color : glm::vec3(0));
    case UniformSemantic::Bones:
        return elementIndex < scene.skeleton.boneMatrices.size() ? scene.skeleton.boneMatrices[elementIndex]
                                                                 : glm::mat4(1);
    case UniformSemantic::Time: return fromScalar(scene.seconds);
    case UniformSemantic::TimeStep: return fromScalar(scene.timeStep);
    case UniformSemantic::FrameIndex: return fromScalar(scene.frameIndex);
    case UniformSemantic::Date: return fromColumn(computeDateVector(scene));
    case UniformSemantic::PixelSize: return fromColumn(1.0 / glm::dvec4(scene.size, 1, 1));
    case UniformSemantic::AspectRatio: return fromScalar(double(scene.size.x) / scene.size.y);
    case UniformSemantic::Resolution: return fromColumn(glm::dvec4(scene.size, 1, 1));
    case UniformSemantic::MousePosition: return fromColumn(glm::dvec4(scene.mouse.position, 0, 0));
    case UniformSemantic::MouseDrag: return fromColumn(scene.mouse.drag);
    case UniformSemantic::ChannelSizes: return fromTextureSize("iChannel" + QString::number(elementIndex));
    case UniformSemantic::TextureSize: {
        const QString samplerName = getSizedSamplerName(uniform.name);
        return fromTextureSize(scene.textureSizes.contains(samplerName) ? samplerName
                                                                        : getSizedSamplerName(binding.names[0]));
    }
    case UniformSemantic::MaterialDiffuse: return fromColumn(scene.material.diffuse);
    case UniformSemantic::MaterialSpecular: return fromVec3(scene.material.specular);
    case UniformSemantic::MaterialAmbient: return fromVec3(scene.material.ambient);
    case UniformSemantic::MaterialEmissive: return fromVec3(scene.material.emissive);
    case UniformSemantic::MaterialShininess: break;
    }
    return fromScalar(scene.material.shininess);
}

/// Sets the members of `resolved` from its binding.
void resolveBinding(const glsl::Uniform& uniform, const UniformOverrides& overrides, const SceneState& scene,
                    ResolvedUniform& resolved)
{
    const UniformBinding& binding = *resolved.binding;
    const glsl::AutomaticBinding automatic =
        hasExplicitBinding(uniform, overrides) ? glsl::AutomaticBinding() : uniform.automaticBinding;
    const double scale = binding.scale * automatic.scale;
    resolved.source = UniformSource::Bound;
    resolved.space = getUniformSpace(uniform, binding, overrides);
    resolved.isSpaceInferred = automatic.isSpaceInferred;
    resolved.isNegated = scale < 0;
    resolved.isDerived = scale != 1 || automatic.lightIndex > 0 ||
                         binding.semantic == UniformSemantic::SpotDirection ||
                         (uniform.arraySize > 0 && !isDirectionalLightSemantic(binding.semantic));
    for (int elementIndex = 0; elementIndex < uniform.getElementCount(); ++elementIndex) {
        const LightSlot light = uniform.arraySize > 0 ? LightSlot{elementIndex, uniform.arraySize}
                                                      : LightSlot{automatic.lightIndex, automatic.lightCount};
        glm::dmat4 value = computeBoundElement(uniform, binding, resolved.space, scene, light);
        value[0] *= glm::dvec4(scale, scale, scale, 1);
        for (int i = 0; i < uniform.type.getComponentCount(); ++i)
            resolved.numbers.push_back(value[i / uniform.type.rows][i % uniform.type.rows]);
    }
}

/// Returns the index if `name` is an element of `uniform`, such as `lightDir[1]`.
std::optional<int> parseElementIndex(const QString& name, const glsl::Uniform& uniform)
{
    if (!name.startsWith(uniform.name + '[') || !name.endsWith(']'))
        return std::nullopt;
    bool isNumber = false;
    const int index = name.mid(uniform.name.size() + 1).chopped(1).toInt(&isNumber);
    return isNumber ? std::optional(index) : std::nullopt;
}

void applyOverride(const glsl::Uniform& uniform, const QString& name, const NumberList& overrideValue,
                   ResolvedUniform& resolved)
{
    if (validateOverride(uniform, name, overrideValue))
        return;
    const glsl::Type& type = uniform.type;
    const auto elementIndex = parseElementIndex(name, uniform);
    const auto first = resolved.numbers.begin() + elementIndex.value_or(0) * type.getComponentCount();
    resolved.source = UniformSource::Override;
    if (overrideValue.size() > 1) {
        std::ranges::copy(overrideValue, first);
        return;
    }
    for (int i = 0; i < type.getComponentCount() * (elementIndex ? 1 : uniform.getElementCount()); ++i)
        first[i] =
            !type.isMatrix() || i % type.rows == i % type.getComponentCount() / type.rows ? overrideValue[0] : 0;
}

} // namespace

ResolvedUniform resolveUniform(const glsl::Uniform& uniform, const UniformOverrides& overrides,
                               const SceneState& scene)
{
    const glsl::Type& type = uniform.type;
    ResolvedUniform resolved{.binding = findBinding(uniform, overrides)};
    if (resolved.binding) {
        resolveBinding(uniform, overrides, scene, resolved);
    } else if (uniform.hasInitializer) {
        resolved.source = UniformSource::Initializer;
        resolved.numbers = uniform.initializer;
        resolved.numbers.resize(size_t(type.getComponentCount()) * uniform.getElementCount());
    } else {
        const NumberList defaultValue = computeDefaultValue(uniform);
        for (int elementIndex = 0; elementIndex < uniform.getElementCount(); ++elementIndex)
            resolved.numbers.insert(resolved.numbers.end(), defaultValue.begin(), defaultValue.end());
    }

    if (const auto uniformOverride = overrides.overrides.find(uniform.name);
        uniformOverride != overrides.overrides.end())
        applyOverride(uniform, uniformOverride->first, uniformOverride->second, resolved);
    if (uniform.arraySize > 0)
        for (auto elementOverride = overrides.overrides.lower_bound(uniform.name + '[');
             elementOverride != overrides.overrides.end() && parseElementIndex(elementOverride->first, uniform);
             ++elementOverride)
            applyOverride(uniform, elementOverride->first, elementOverride->second, resolved);
    return resolved;
}

const glsl::Uniform* findUniform(std::span<const glsl::Uniform> uniforms, const QString& name)
{
    const auto found = std::ranges::find_if(uniforms, [&](const glsl::Uniform& uniform) {
        return name.startsWith(uniform.name) && (name == uniform.name || parseElementIndex(name, uniform));
    });
    return found == uniforms.end() ? nullptr : &*found;
}

std::optional<QString> validateOverride(const glsl::Uniform& uniform, const QString& name,
                                        const NumberList& numbers)
{
    if (uniform.type.isOpaque())
        return Tr::tr("%1 is a %2, which expects a texture, not numbers").arg(name, uniform.type.name());
    const auto elementIndex = parseElementIndex(name, uniform);
    if (elementIndex && uniform.arraySize == 0)
        return Tr::tr("%1 is not an array").arg(uniform.name);
    if (elementIndex && (*elementIndex < 0 || *elementIndex >= uniform.arraySize))
        return Tr::tr("%1 is out of bounds: the array has %2 elements").arg(name).arg(uniform.arraySize);
    const size_t componentCount = uniform.type.getComponentCount();
    const size_t maxValueCount = componentCount * (elementIndex ? 1 : uniform.getElementCount());
    if (numbers.size() == 1 ||
        (!numbers.empty() && numbers.size() % componentCount == 0 && numbers.size() <= maxValueCount))
        return std::nullopt;
    return Tr::tr("%1 is of type %2 and expects %3 components, not %4")
        .arg(name, uniform.type.name())
        .arg(maxValueCount)
        .arg(numbers.size());
}

QStringList getSamplerNames(const glsl::Uniform& uniform)
{
    QStringList names;
    for (int elementIndex = 0; elementIndex < uniform.arraySize; ++elementIndex)
        names.append(QString("%1[%2]").arg(uniform.name).arg(elementIndex));
    return names.isEmpty() ? QStringList(uniform.name) : names;
}

QString formatUniformValue(const glsl::Uniform& uniform, const NumberList& numbers)
{
    constexpr int maxElementCount = 4;
    const int componentCount = uniform.type.getComponentCount();
    QStringList elements;
    for (int first = 0; first + componentCount <= std::ssize(numbers); first += componentCount) {
        if (elements.size() == maxElementCount) {
            elements.append("…");
            break;
        }
        QStringList componentTexts;
        for (const double number : std::span(numbers).subspan(first, componentCount))
            componentTexts.append(
                uniform.type.base == glsl::BaseType::Bool ? QString(number != 0 ? "true" : "false")
                : uniform.type.isReal() ? QString::number(std::abs(number) < 1e-12 ? 0 : number, 'g', 4)
                                        : QString::number(qint64(number)));
        elements.append(componentCount == 1 ? componentTexts[0]
                                            : uniform.type.name() + '(' + componentTexts.join(", ") + ')');
    }
    return elements.join(", ");
}

} // namespace lampwork
