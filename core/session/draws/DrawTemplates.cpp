#include "core/session/draws/DrawTemplates.h"

#include "core/base/Limits.h"
#include "core/base/Translate.h"
#include "core/engine/bindings/ResolvedUniform.h"
#include "core/session/draws/DrawEdits.h"
#include "core/session/draws/ShadowSetup.h"

#include <QResource>

namespace lampwork {
namespace {

StageConfig addTemplateStage(Document& document, const QString& fileName)
{
    return addStageSource(document, fileName, QResource(":/resources/draws/" + fileName).uncompressedData());
}

/// Returns the planned main draw call. If `noMeshError` is not empty, fails with it when there is no mesh.
Result<const PlannedDraw*> findMainDraw(const Document& document, const FramePlan& plan,
                                        const QString& noMeshError = {})
{
    if (plan.draws.size() != document.preset().draws.size())
        return makeFailure({}, Tr::tr("the scene has not been rendered yet; try again after the first frame"));
    const PlannedDraw& mainDraw = plan.draws[document.preset().getMainDrawIndex()];
    if (!mainDraw.mesh && !noMeshError.isEmpty())
        return makeFailure({}, noMeshError);
    return &mainDraw;
}

bool hasMultipleColorTargets(const DrawConfig& draw)
{
    return std::ranges::count(draw.renderTargets, false, &RenderTarget::isDepth) > 1;
}

/// Creates a draw call with the same render targets as the main one. A template has one output, so in place of a
/// G-buffer it renders to the framebuffer, with the G-buffer's depth.
DrawConfig createSiblingDraw(const Preset& preset, const QString& name)
{
    DrawConfig draw{.name = makeUniqueDrawName(preset, name),
                    .renderTargets = preset.draws[preset.getMainDrawIndex()].renderTargets};
    if (hasMultipleColorTargets(draw)) {
        std::erase_if(draw.renderTargets, std::not_fn(&RenderTarget::isDepth));
        if (!draw.renderTargets.empty())
            draw.renderTargets.emplace(draw.renderTargets.begin());
    }
    return draw;
}

/// Returns the index after the opaque draw calls of the main render target, so that blended ones render later. With
/// a G-buffer, returns the index after the lighting pass.
int findOpaqueInsertionIndex(const Preset& preset)
{
    const int mainIndex = preset.getMainDrawIndex();
    if (hasMultipleColorTargets(preset.draws[mainIndex]))
        return int(preset.draws.size());
    int index = preset.draws[mainIndex].state.blendMode == BlendMode::None ? mainIndex + 1 : mainIndex;
    for (int i = index; i < std::ssize(preset.draws); ++i) {
        const DrawConfig& draw = preset.draws[i];
        if (draw.renderTargets != preset.draws[mainIndex].renderTargets || draw.state.blendMode != BlendMode::None)
            break;
        index = i + 1;
    }
    return index;
}

/// Inserts `draw` into `preset` at `index`, stores the result in `document`, and sets the view to `camera`. Applies
/// `shaderEdits` in the same undo step.
Result<TemplateResult> commitTemplate(Document& document, const QString& undoText, Preset preset,
                                      const DrawConfig& draw, int index, const Camera& camera,
                                      const ShaderEdits& shaderEdits = {})
{
    if (!canAddDraw(preset))
        return makeFailure({}, Tr::tr("a preset can have at most %1 draw calls").arg(limits::maxDrawCalls));
    const ViewState view{camera, document.project().view.timeSeconds};
    ensureDrawName(preset, preset.getMainDrawIndex());
    insertDraw(preset, index, draw);
    document.undoStack().beginMacro(undoText);
    document.changePreset(undoText, [&](Preset& documentPreset) { documentPreset = preset; });
    for (const auto& [sourceId, shaderEdit] : shaderEdits)
        for (const TextEdit& edit : shaderEdit.edits)
            document.editSource(sourceId, edit);
    document.undoStack().endMacro();
    document.selectDraw(index);
    document.setView(view);
    return TemplateResult{{document.getSource(draw.stages[Stage::Fragment]->sourceId).getName(), 1}};
}

/// Stores the light's position and radius: automatic values depend on the scene bounds, which a new mesh enlarges.
void freezePointLight(Preset& preset, const SceneState& scene)
{
    preset.lights.point.position = scene.lightPosition;
    preset.lights.point.radius = scene.lightRadius;
}

/// Whether the camera is so close that the model may occlude an added object.
bool isCloseUp(const SceneState& scene)
{
    return scene.cameraDistance < 2 * scene.bounds.transformed.radius;
}

Camera frameFromAbove(Camera camera)
{
    camera.pitch = std::max(camera.pitch, 25.0F);
    return camera.withAutoFraming();
}

/// Returns the world-space bounding box of all meshes in `plan`.
Bounds computeWorldBounds(const FramePlan& plan)
{
    Bounds worldBounds{glm::vec3(std::numeric_limits<float>::max()),
                       glm::vec3(std::numeric_limits<float>::lowest())};
    for (const PlannedDraw& draw : plan.draws) {
        for (int corner = 0; draw.mesh && corner < 8; ++corner) {
            const Bounds& box = draw.mesh->mesh().bounds;
            const glm::vec3 point = glm::mix(box.min, box.max, glm::bvec3(corner & 1, corner & 2, corner & 4));
            const glm::vec3 worldPoint =
                draw.scene.transformPoint(point, CoordinateSpace::Model, CoordinateSpace::World);
            worldBounds = {glm::min(worldBounds.min, worldPoint), glm::max(worldBounds.max, worldPoint)};
        }
    }
    return worldBounds;
}

/// Creates two triangles below `box`, offset away from the light. Uses explicit points rather than a scaled plane,
/// because camera framing uses untransformed mesh bounds.
PointsMesh createFloorMesh(const Bounds& box, float radius, const glm::vec3& lightDirection)
{
    glm::vec3 center = box.getCenter() - glm::normalize(lightDirection) * radius * 0.45F;
    center.y = box.min.y - radius * 0.05F;
    PointsMesh floor;
    for (const glm::vec2& corner : {glm::vec2(-1, 1), {1, 1}, {1, -1}, {-1, 1}, {1, -1}, {-1, -1}})
        floor.points.emplace_back(center + glm::vec3(corner.x, 0, corner.y) * radius * 1.3F, 1);
    return floor;
}

/// Returns the overrides of `draw`, except those for uniforms that its fragment shader declares.
UniformOverrides getNonFragmentOverrides(const Project& project, const DrawConfig& draw,
                                         const glsl::Program& program)
{
    const auto& fragment = draw.stages[Stage::Fragment];
    const QString file = fragment ? project.sources.at(fragment->sourceId).getName() : QString();
    const auto isFragmentUniform = [&](const auto& entry) {
        const glsl::Uniform* uniform = findUniform(program.uniforms, entry.first);
        return uniform && uniform->location.file == file;
    };
    UniformOverrides overrides = draw.uniforms;
    std::erase_if(overrides.overrides, isFragmentUniform);
    std::erase_if(overrides.bindings, isFragmentUniform);
    std::erase_if(overrides.textures, isFragmentUniform);
    return overrides;
}

bool rendersShadowCube(const DrawConfig& draw)
{
    return draw.usesLightViewpoint() && std::ranges::any_of(draw.renderTargets, &RenderTarget::isCube);
}

/// Creates a depth draw call for each mesh, and names the draw calls of `preset` that they refer to.
std::vector<DrawConfig> createCasters(Document& document, const FramePlan& plan, Viewpoint light,
                                      const RenderTarget& shadowMap, Preset& preset)
{
    const StageConfig depthOnlyStage = addTemplateStage(document, "depth.frag");
    std::vector<DrawConfig> casters;
    for (int i = 0; i < std::ssize(preset.draws); ++i) {
        DrawConfig caster = preset.draws[i];
        // A copy of a draw call that stores to a buffer or image would store twice.
        if (!isCameraMesh(caster, plan.draws[i]) || !plan.draws[i].storedResources.empty())
            continue;
        caster.uniforms = getNonFragmentOverrides(document.project(), caster, plan.draws[i].latestBuild->program);
        caster.name = makeUniqueDrawName(preset, Tr::tr("%1's depth").arg(ensureDrawName(preset, i)));
        caster.modelOwnerName = ensureDrawName(preset, preset.getModelOwnerIndex(i));
        caster.model = {};
        caster.stages[Stage::Fragment] = depthOnlyStage;
        if (!caster.isStageEnabled(Stage::Vertex))
            caster.stages[Stage::Vertex] = addTemplateStage(document, "depth.vert");
        caster.state = {};
        caster.viewpoint = light;
        caster.renderTargets = {shadowMap};
        casters.push_back(caster);
    }
    return casters;
}

/// Selects the first draw call whose fragment shader is in `shaderEdits`, and returns the location of the edit.
std::optional<Location> selectEditedDraw(Document& document, const ShaderEdits& shaderEdits)
{
    for (const auto& [index, draw] : std::views::enumerate(document.preset().draws)) {
        const auto entry = draw.isStageEnabled(Stage::Fragment)
                               ? shaderEdits.find(draw.stages[Stage::Fragment]->sourceId)
                               : shaderEdits.end();
        if (entry != shaderEdits.end() && !draw.isDisabled) {
            document.selectDraw(int(index));
            return Location{document.getSource(entry->first).getName(), entry->second.firstLine};
        }
    }
    return std::nullopt;
}

} // namespace

Result<TemplateResult> addSphereDraw(Document& document, const FramePlan& plan)
{
    return findMainDraw(document, plan).and_then([&](const PlannedDraw* mainDraw) {
        Preset preset = document.preset();
        // Not the scene's bounds, which can include a floor or a room.
        const BoundingSphere boundingSphere = mainDraw->mesh
                                                  ? mainDraw->mesh->boundingSphere().applyTransform(
                                                        preset.getModel(preset.getMainDrawIndex()).transform)
                                                  : mainDraw->scene.bounds.transformed;
        DrawConfig draw = createSiblingDraw(preset, Tr::tr("sphere"));
        draw.stages[Stage::Vertex] = addTemplateStage(document, "plain.vert");
        draw.stages[Stage::Fragment] = addTemplateStage(document, "plain.frag");
        // Only geometry without a depth test is visible in front of a full-screen draw call.
        draw.state.depthMode = mainDraw->mesh ? DepthMode::On : DepthMode::Off;
        draw.state.cullMode = mainDraw->mesh ? CullMode::None : CullMode::Back;
        const glm::vec3 offset = mainDraw->scene.transformDirection(
            glm::vec3(0.6F, -0.5F, 0.6F) * boundingSphere.radius, CoordinateSpace::View, CoordinateSpace::World);
        draw.model.transform = {.translation = boundingSphere.center + offset,
                                .scale = glm::vec3(boundingSphere.radius * 0.22F)};
        freezePointLight(preset, mainDraw->scene);
        Camera camera = document.project().view.camera;
        if (isCloseUp(mainDraw->scene)) {
            camera = camera.withAutoFraming();
        } else {
            camera.target = mainDraw->scene.cameraTarget;
            camera.distance = mainDraw->scene.cameraDistance;
        }
        return commitTemplate(document, Tr::tr("Add draw call"), preset, draw, findOpaqueInsertionIndex(preset),
                              camera);
    });
}

Result<TemplateResult> addShadowMap(Document& document, const FramePlan& plan)
{
    if (std::ranges::any_of(document.preset().draws, rendersShadowCube))
        return makeFailure({}, Tr::tr("the point light already casts shadows into a depth cube map"));
    const QString noMeshError = Tr::tr("this is a full-screen shader, so there is no mesh to cast a shadow");
    return findMainDraw(document, plan, noMeshError).and_then([&](const PlannedDraw* mainDraw) {
        Preset preset = document.preset();
        freezePointLight(preset, mainDraw->scene);
        const Viewpoint light = prepareShadowLight(preset, *mainDraw);
        // Points and lines are one texel wide, so their shadow is barely visible in a high-resolution map.
        const RenderTarget shadowMap{makeUniqueTargetName(preset, "shadowMap"), RenderTargetKind::Depth,
                                     glm::ivec2(hasThinPrimitives(*mainDraw) ? 256 : 1024)};
        const std::vector<DrawConfig> casters = createCasters(document, plan, light, shadowMap, preset);
        Diagnostics warnings;
        const ShaderEdits shaderEdits =
            computeReceiverEdits(document.project(), plan, light, shadowMap.name, preset, warnings);
        // After the draw calls that can produce the casters' input, such as a compute shader.
        int casterIndex =
            int(std::ranges::find_if(plan.draws, [](const PlannedDraw& draw) { return draw.mesh != nullptr; }) -
                plan.draws.begin());
        for (const DrawConfig& caster : casters)
            insertDraw(preset, casterIndex++, caster);

        const Bounds box = computeWorldBounds(plan);
        DrawConfig floor = createSiblingDraw(preset, Tr::tr("floor"));
        floor.stages[Stage::Vertex] = addTemplateStage(document, "floor.vert");
        floor.stages[Stage::Fragment] = addTemplateStage(document, "floor.frag");
        floor.model.mesh = {createFloorMesh(box, mainDraw->scene.bounds.transformed.radius,
                                            light == Viewpoint::PointLight
                                                ? *preset.lights.point.position - box.getCenter()
                                                : preset.lights.directional[0].direction)};
        if (shadowMap.name != "shadowMap")
            floor.uniforms.bindings["shadowMap"] = shadowMap.name;
        return commitTemplate(document, Tr::tr("Add shadow map"), preset, floor,
                              std::max(findOpaqueInsertionIndex(preset), preset.getMainDrawIndex() + 1),
                              frameFromAbove(document.project().view.camera), shaderEdits)
            .transform([&](const TemplateResult& floorResult) {
                return TemplateResult{selectEditedDraw(document, shaderEdits).value_or(floorResult.editLocation),
                                      warnings};
            });
    });
}

Result<TemplateResult> addSky(Document& document, const FramePlan& plan)
{
    const QString noMeshError = Tr::tr("this is a full-screen shader, so it would hide a skybox");
    return findMainDraw(document, plan, noMeshError).and_then([&](const PlannedDraw* mainDraw) {
        const Preset& preset = document.preset();
        DrawConfig sky = createSiblingDraw(preset, Tr::tr("sky"));
        sky.stages[Stage::Fragment] = addTemplateStage(document, "sky.frag");
        sky.state.depthMode = DepthMode::ReadOnly;
        sky.uniforms.textures["skyMap"] = {.image = {.builtInName = "sky"}};
        Camera camera = document.project().view.camera;
        if (isCloseUp(mainDraw->scene))
            camera = camera.withAutoFraming();
        // A slightly raised camera shows only the ground. A pitch of 25 degrees or more, or one chosen for a
        // scene with several draw calls, is probably intentional.
        if (preset.draws.size() == 1 && camera.pitch < 25)
            camera.pitch = std::min(camera.pitch, 0.0F);
        return commitTemplate(document, Tr::tr("Add skybox"), preset, sky, findOpaqueInsertionIndex(preset),
                              camera);
    });
}

Result<TemplateResult> addPostEffect(Document& document, const FramePlan& plan)
{
    return findMainDraw(document, plan).and_then([&](const PlannedDraw*) {
        Preset preset = document.preset();
        const RenderTarget scene{makeUniqueTargetName(preset, "scene")};
        for (DrawConfig& draw : preset.draws) {
            if (draw.rendersToFramebuffer() && draw.renderTargets.empty())
                draw.renderTargets = {scene};
            std::ranges::replace(draw.renderTargets, RenderTarget(), scene);
        }
        DrawConfig effect{.name = makeUniqueDrawName(preset, Tr::tr("post effect"))};
        effect.stages[Stage::Fragment] = addTemplateStage(document, "post.frag");
        if (scene.name != "scene")
            effect.uniforms.bindings["scene"] = scene.name;
        if (const glm::vec4& background = preset.backgroundColor; background != Preset{}.backgroundColor)
            effect.uniforms.overrides["backdrop"] = {background.r, background.g, background.b};
        return commitTemplate(document, Tr::tr("Add post effect"), preset, effect, int(preset.draws.size()),
                              document.project().view.camera);
    });
}

} // namespace lampwork
