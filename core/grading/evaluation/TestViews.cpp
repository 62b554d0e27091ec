#include "core/grading/evaluation/TestViews.h"

#include "core/engine/bindings/ResolvedUniform.h"

#include <QRandomGenerator>

namespace lampwork {
namespace {

struct LightPlacement {
    float degreesFromCamera;
    float radiusFactor; ///< A multiple of the light's distance. Near 1, attenuation reaches 0 on the model.
};

/// In front, at the side and behind, because each position reveals different errors.
constexpr std::array<LightPlacement, testViewCount - 1> lightPlacements{
    {{40, 2.2F}, {135, 5}, {20, 0.76F}, {70, 4}, {155, 6}, {30, 1.06F}, {100, 3}}};

constexpr std::array curvedShapes{Shape::Sphere, Shape::Cylinder, Shape::Torus, Shape::Knot};

/// Copies an overridden light `value` to `lights`, so that it applies under any uniform name or coordinate space.
bool applyLightOverride(const ResolvedUniform& value, const SceneState& scene, Lights& lights)
{
    const NumberList& numbers = value.numbers;
    const auto getVector = [&](size_t offset) {
        return glm::vec3(numbers[offset], numbers[offset + 1], numbers[offset + 2]);
    };
    const UniformSemantic semantic = value.binding->semantic;
    if (semantic == UniformSemantic::LightInverseRadius ||
        semantic == UniformSemantic::LightPositionAndInverseRadius)
        lights.point.radius = float(1 / std::max(numbers.back() * scene.computeUnitScale(value.space), 1e-12));
    if (semantic == UniformSemantic::LightPosition || semantic == UniformSemantic::LightPositionAndInverseRadius)
        lights.point.position = scene.transformPoint(getVector(0), value.space, CoordinateSpace::World);
    else if (semantic == UniformSemantic::LightColor)
        lights.point.color = getVector(0);
    else if (semantic == UniformSemantic::AmbientColor)
        lights.ambient = getVector(0);
    else
        return semantic == UniformSemantic::LightInverseRadius;
    return true;
}

bool applyLightOverride(const glsl::Uniform& uniform, const ResolvedUniform& value, const SceneState& scene,
                        Lights& lights)
{
    const UniformSemantic semantic = value.binding->semantic;
    if (semantic != UniformSemantic::LightDirections && semantic != UniformSemantic::LightColors)
        return applyLightOverride(value, scene, lights);
    if (uniform.getElementCount() > std::ssize(lights.directional))
        return false;
    for (int element = 0; element < uniform.getElementCount(); ++element) {
        const double* first = &value.numbers[element * uniform.type.rows];
        const glm::vec3 vector(first[0], first[1], first[2]);
        if (semantic == UniformSemantic::LightColors)
            lights.directional[element].color = vector;
        else
            lights.directional[element].direction =
                scene.transformDirection(vector, value.space, CoordinateSpace::World);
    }
    return true;
}

TestView createBaseView(const Project& reference, const FramePlan& plan)
{
    TestView baseView{reference.preset, reference.view};
    baseView.preset.uniforms = {};
    for (size_t drawIndex = 0; drawIndex < plan.draws.size(); ++drawIndex) {
        const PlannedDraw& draw = plan.draws[drawIndex];
        UniformOverrides& overrides = baseView.preset.draws[drawIndex].uniforms = draw.overrides;
        overrides.overrides.clear();
        for (const glsl::Uniform& uniform : draw.latestBuild->program.uniforms) {
            if (uniform.type.isOpaque())
                continue;
            const ResolvedUniform value = resolveUniform(uniform, draw.overrides, draw.scene);
            if (value.source != UniformSource::Bound &&
                (!value.binding || value.isDerived ||
                 !applyLightOverride(uniform, value, draw.scene, baseView.preset.lights)))
                overrides.overrides[uniform.name] = value.numbers;
        }
    }
    return baseView;
}

/// A sample in [0, 1). Across the varied views each stratum is used once, in an order that depends on `name`.
double computeStratifiedSample(const QString& name, size_t component, int viewIndex)
{
    constexpr int stratumCount = testViewCount - 1;
    QRandomGenerator random(qChecksum(name.toUtf8()) + quint32(component << 16));
    const int offset = random.bounded(stratumCount);
    const int stride = random.bounded(2, stratumCount - 1);
    return ((offset + viewIndex * stride) % stratumCount + 0.1 + 0.8 * random.generateDouble()) / stratumCount;
}

double computeVariedValue(const glsl::Uniform& uniform, double baseValue, double fraction, int viewIndex)
{
    const glsl::Annotations& annotations = uniform.annotations;
    if (uniform.type.base == glsl::BaseType::Bool)
        return viewIndex < visibleViewCount ? (baseValue != 0) == (viewIndex == 1) : fraction > 0.5;
    if (!annotations.options.isEmpty())
        return std::floor(fraction * double(annotations.options.size()));
    if (!annotations.range)
        return annotations.semantic == glsl::VectorSemantic::Color ? baseValue * (0.55 + 0.45 * fraction)
                                                                   : baseValue;
    const auto [min, max] = *annotations.range;
    if (annotations.isLogarithmic && min > 0) {
        const double value = min * std::pow(max / min, fraction);
        return uniform.type.isReal() ? value : std::round(value);
    }
    return uniform.type.isReal() ? min + (max - min) * fraction : std::floor(min + (max - min + 1) * fraction);
}

bool hasVariedRange(const glsl::Uniform& uniform)
{
    return uniform.type.base == glsl::BaseType::Bool || uniform.annotations.range ||
           !uniform.annotations.options.isEmpty();
}

class TestViewGenerator {
public:
    TestViewGenerator(const FramePlan& plan, TestView baseView, int viewIndex, const ViewVariations& variations)
        : m_plan(plan), m_view(std::move(baseView)), m_scene(plan.draws[m_view.preset.getMainDrawIndex()].scene),
          m_viewIndex(viewIndex), m_variations(variations),
          m_random(viewIndex + (variations.isExhaustive ? testViewCount : 0))
    {
    }

    TestView generateView()
    {
        varyCamera();
        varyLights();
        varyModels();
        varyValues();
        m_view.view.timeSeconds += generateFloat(0.2F, 3);
        applyVariations();
        return m_view;
    }

private:
    float generateFloat(float min, float max) { return min + float(m_random.bounded(double(max - min))); }
    glm::vec3 generateVector(float min, float max)
    {
        return {generateFloat(min, max), generateFloat(min, max), generateFloat(min, max)};
    }
    glm::quat generateRotation(float maxDegrees)
    {
        const glm::vec3 axis = glm::normalize(generateVector(-1, 1));
        return glm::angleAxis(glm::radians(generateFloat(maxDegrees / 2, maxDegrees)), axis);
    }

    void varyCamera()
    {
        Camera& camera = m_view.view.camera;
        camera.yaw += generateFloat(10, 40) * (m_viewIndex % 2 == 0 ? 1 : -1);
        camera.pitch = std::clamp(camera.pitch + generateFloat(-12, 22), -85.0F, 85.0F);
        camera.fieldOfView *= generateFloat(0.9F, 1.05F);
        camera.distance = m_scene.cameraDistance * generateFloat(0.8F, 1.05F);
    }

    void varyLights()
    {
        const Camera& camera = m_view.view.camera;
        const LightPlacement placement = lightPlacements[m_viewIndex - 1];
        // Rotated around the view direction, within the upper half, so that a scene with a floor is lit.
        const glm::vec3 lightDirection =
            glm::quat(glm::radians(glm::vec3(-camera.pitch, camera.yaw, 0))) *
            glm::angleAxis(generateFloat(-1.3F, 1.3F), glm::vec3(0, 0, 1)) *
            glm::angleAxis(glm::radians(-placement.degreesFromCamera), glm::vec3(1, 0, 0)) * glm::vec3(0, 0, 1);
        const BoundingSphere& bounds = m_scene.bounds.transformed;
        const float distance = bounds.radius * generateFloat(1.8F, 3);
        Lights& lights = m_view.preset.lights;
        lights.point = {bounds.center + lightDirection * distance, distance * placement.radiusFactor,
                        lights.point.color * generateVector(0.7F, 1.2F)};
        if (placement.radiusFactor < 2)
            lights.point.color *= 3;
        lights.ambient = lights.ambient * generateVector(0.4F, 1.4F) + 0.02F;
        for (DirectionalLight& light : lights.directional)
            light = {generateRotation(70) * light.direction, light.color * generateVector(0.6F, 1.2F)};
        lights.directional[0].direction = lightDirection;
    }

    /// Each variation is in one of the views that students see, and in some of the others.
    void applyVariations()
    {
        constexpr int coarseDetail = 5;
        // Both need a light in front. Together they would tell apart normalizing per vertex and per fragment.
        const bool isDistorted = m_viewIndex % 3 == 1;
        const bool isCoarse = m_viewIndex % 3 == 0 || (m_viewIndex == 1 && !m_variations.scalesNonUniformly);
        const glm::vec3 scale = generateVector(0.9F, 1.1F) *
                                (m_viewIndex % 2 == 0 ? glm::vec3(0.6F, 1, 0.8F) : glm::vec3(1, 0.55F, 0.8F));
        for (DrawConfig& draw : m_view.preset.draws) {
            // Interpolation shortens the normals of a curved shape noticeably only if it is coarse.
            auto* shape = std::get_if<ShapeMesh>(&draw.model.mesh.source);
            if (isCoarse && shape && std::ranges::contains(curvedShapes, shape->shape))
                shape->detail = std::min(shape->detail.value_or(coarseDetail), coarseDetail);
            if (isDistorted && m_variations.scalesNonUniformly)
                draw.model.transform.scale *= scale;
            if (isDistorted && m_variations.usesPerspectiveLight && draw.viewpoint == Viewpoint::DirectionalLight)
                draw.viewpoint = Viewpoint::PointLight;
        }
        m_view.blendsFourBones = m_viewIndex % 4 == 2 && m_variations.blendsFourBones;
    }

    void varyModels()
    {
        const BoundingSphere& bounds = m_scene.bounds.transformed;
        const glm::quat rotation = generateRotation(40);
        const glm::vec3 offset =
            bounds.center - rotation * bounds.center + bounds.radius * generateVector(-0.2F, 0.2F);
        for (size_t drawIndex = 0; drawIndex < m_plan.draws.size(); ++drawIndex) {
            Model& model = m_view.preset.draws[drawIndex].model;
            model.transform.translation = rotation * model.transform.translation + offset;
            model.transform.rotation = rotation * model.transform.rotation;
            if (const auto& mesh = m_plan.draws[drawIndex].mesh)
                for (const Joint& joint : mesh->mesh().skeleton.joints)
                    model.pose.joints[joint.name].offset.rotation *=
                        generateRotation(joint.parentIndex < 0 ? 5 : 16);
        }
    }

    void varyValues()
    {
        for (size_t drawIndex = 0; drawIndex < m_plan.draws.size(); ++drawIndex) {
            UniformValueMap& overrides = m_view.preset.draws[drawIndex].uniforms.overrides;
            for (const glsl::Uniform& uniform : m_plan.draws[drawIndex].latestBuild->program.uniforms) {
                const auto entry = overrides.find(uniform.name);
                const bool isFixed = m_view.preset.teaching.fixedUniforms.contains(uniform.name);
                if (entry == overrides.end() || uniform.annotations.freeRange ||
                    (isFixed && !m_variations.isExhaustive))
                    continue;
                for (size_t component = 0; component < entry->second.size(); ++component) {
                    double& value = entry->second[component];
                    const double fraction = computeStratifiedSample(uniform.name, component, m_viewIndex);
                    const double variedValue = computeVariedValue(uniform, value, fraction, m_viewIndex);
                    const bool needsOffset = m_variations.isExhaustive && !hasVariedRange(uniform);
                    value = !needsOffset            ? variedValue
                            : uniform.type.isReal() ? value * (0.5 + fraction) + 0.1 * fraction
                                                    : value + std::round(fraction);
                }
            }
        }
    }

    const FramePlan& m_plan;
    TestView m_view;
    const SceneState& m_scene;
    int m_viewIndex;
    ViewVariations m_variations;
    QRandomGenerator m_random;
};

} // namespace

std::vector<TestView> createTestViews(const Project& reference, const FramePlan& plan,
                                      const ViewVariations& variations)
{
    std::vector<TestView> views{createBaseView(reference, plan)};
    for (int viewIndex = 1; viewIndex < testViewCount; ++viewIndex)
        views.push_back(TestViewGenerator(plan, views.front(), viewIndex, variations).generateView());
    return views;
}

} // namespace lampwork
