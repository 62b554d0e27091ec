#include "core/session/inspector/InspectorModel.h"

namespace lampwork {
namespace {

bool hasSameInterface(const glsl::Program& first, const glsl::Program& second)
{
    const auto isSameUniform = [](const glsl::Uniform& a, const glsl::Uniform& b) {
        return a.name == b.name && a.type == b.type && a.arraySize == b.arraySize &&
               a.annotations == b.annotations && a.hasInitializer == b.hasInitializer &&
               a.location.file == b.location.file && a.automaticBinding == b.automaticBinding;
    };
    const auto isSameAttribute = [](const glsl::Attribute& a, const glsl::Attribute& b) {
        return a.name == b.name && a.type == b.type && a.layoutLocation == b.layoutLocation &&
               a.annotations == b.annotations;
    };
    return std::ranges::equal(first.uniforms, second.uniforms, isSameUniform) &&
           std::ranges::equal(first.attributes, second.attributes, isSameAttribute) &&
           first.tessLayout == second.tessLayout && first.subroutineUniforms == second.subroutineUniforms;
}

Preset stripNumericValues(Preset preset)
{
    const auto clearOverrideValues = [](UniformOverrides& overrides) {
        for (auto& entry : overrides.overrides)
            entry.second.clear();
    };
    preset.lights = {};
    clearOverrideValues(preset.uniforms);
    for (DrawConfig& draw : preset.draws) {
        draw.model = {draw.model.mesh};
        draw.instanceCount = 1;
        clearOverrideValues(draw.uniforms);
    }
    return preset;
}

/// Returns, for each draw call, the names of its cube targets, its storage blocks and the resources it stores to.
QList<QStringList> listResourceNames(const FramePlan& plan)
{
    QList<QStringList> namesByDraw;
    for (const PlannedDraw& draw : plan.draws) {
        QStringList& names = namesByDraw.emplaceBack(draw.storedResources.begin(), draw.storedResources.end());
        for (const glsl::StorageBlock& block : draw.getProgram().storageBlocks)
            names.append(block.name);
        for (const RenderTarget& target : draw.targets)
            if (target.isCube())
                names.append(target.name);
    }
    return namesByDraw;
}

} // namespace

size_t computeLayoutHash(const glsl::Uniform& uniform)
{
    const glsl::Annotations& hints = uniform.annotations;
    const glsl::Range range = hints.range.value_or(glsl::Range{0, 0});
    return qHashMulti(0, uniform.name, int(uniform.type.base), uniform.type.rows, uniform.type.columns,
                      QByteArrayView(uniform.type.opaqueName), uniform.arraySize, hints.tooltip, range.min,
                      range.max, hints.isLogarithmic, int(hints.semantic), hints.options);
}

InspectorModel::InspectorModel(Document& document, LivePreview& preview, QObject* parent)
    : QObject(parent), m_document(document), m_preview(preview)
{
    connect(&document, &Document::projectReplaced, this, &InspectorModel::handleDocumentReplaced);
    connect(&document, &Document::presetChanged, this, &InspectorModel::handlePresetChanged);
    connect(&document, &Document::viewChanged, this, [this] {
        updateSceneState();
        emit changed();
    });
    connect(&preview, &LivePreview::frameUpdated, this, &InspectorModel::handleFrameRendered);
    handleDocumentReplaced();
    handleFrameRendered();
}

bool InspectorModel::isUnused(const glsl::Uniform& uniform) const
{
    // Mesa keeps every uniform that has an initializer.
    const auto current = std::ranges::find(m_build->program.uniforms, uniform.name, &glsl::Uniform::name);
    const bool isReferenced =
        !uniform.hasInitializer || (current != m_build->program.uniforms.end() && current->isReferenced);
    return m_build->isValid && !(m_build->usesUniform(uniform) && isReferenced);
}

const Skeleton& InspectorModel::getSkeleton() const
{
    static const Skeleton emptySkeleton;
    return m_mesh ? m_mesh->mesh().skeleton : emptySkeleton;
}

const ResolvedUniform& InspectorModel::getResolvedUniform(const glsl::Uniform& uniform) const
{
    const auto [entry, isNew] = m_resolvedUniforms.try_emplace(computeLayoutHash(uniform));
    if (isNew)
        entry->second = resolveUniform(uniform, m_overrides, m_scene);
    return entry->second;
}

const DrawConfig& InspectorModel::getDefaultDraw() const
{
    const auto found =
        std::ranges::find(m_defaultPreset.draws, m_document.getSelectedDraw().name, &DrawConfig::name);
    return found == m_defaultPreset.draws.end() ? m_defaultPreset.draws[m_defaultPreset.getMainDrawIndex()]
                                                : *found;
}

ResolvedSampler InspectorModel::getSamplerUse(const QString& name) const
{
    const auto use = m_samplers.find(name);
    return use == m_samplers.end() ? ResolvedSampler{} : use->second;
}

Lights InspectorModel::getDefaultLights() const
{
    Lights lights = m_defaultPreset.lights;
    if (!isSameModel(m_initialMesh, preset().getModel(preset().getMainDrawIndex()).mesh))
        lights.point = {.color = lights.point.color};
    return lights;
}

std::optional<int> InspectorModel::getSelectedJoint() const
{
    const std::vector<Joint>& joints = getSkeleton().joints;
    const auto joint =
        m_selectedJointName.isNull() ? joints.end() : std::ranges::find(joints, m_selectedJointName, &Joint::name);
    return joint == joints.end() ? std::nullopt : std::optional(int(joint - joints.begin()));
}

void InspectorModel::selectJoint(std::optional<int> jointIndex)
{
    if (jointIndex == getSelectedJoint())
        return;
    m_selectedJointName = jointIndex ? getSkeleton().joints[*jointIndex].name : QString();
    emit structureChanged();
    emit changed();
    emit jointSelected();
}

void InspectorModel::handleDocumentReplaced()
{
    m_defaultPreset = {};
    if (isBuiltIn(m_document.project().path))
        m_defaultPreset = preset();
    m_initialMesh = preset().getModel(preset().getMainDrawIndex()).mesh;
    m_isAwaitingFirstFrame = true;
    selectJoint(std::nullopt);
    handlePresetChanged();
}

void InspectorModel::handlePresetChanged()
{
    m_overrides = preset().getMergedOverrides(getDrawIndex());
    updateSceneState();
    const bool hasDrawChanged = std::exchange(m_currentDrawIndex, getDrawIndex()) != getDrawIndex();
    if (Preset structure = stripNumericValues(preset()); hasDrawChanged || structure != m_presetStructure) {
        m_presetStructure = std::move(structure);
        emit structureChanged();
    }
    // The last frame includes every draw call, so a selection change need not wait for a new frame.
    if (hasDrawChanged && !m_isAwaitingFirstFrame && m_preview.findSelectedDraw())
        handleFrameRendered();
    else
        emit changed();
}

void InspectorModel::handleFrameRendered()
{
    const PlannedDraw* plannedDraw = m_preview.findSelectedDraw();
    if (!plannedDraw)
        return;
    // Each frame of a morph animation has its own variant of the mesh, with the same structure.
    const auto loadedMesh = plannedDraw->mesh ? MeshAsset::applyMorphWeights(plannedDraw->mesh, {}) : nullptr;
    bool hasStructureChanged = std::exchange(m_mesh, loadedMesh) != loadedMesh || m_isAwaitingFirstFrame;
    if (const SharedBuild& build = plannedDraw->activeBuild ? plannedDraw->activeBuild : plannedDraw->latestBuild;
        build != m_build) {
        hasStructureChanged = hasStructureChanged || !hasSameInterface(build->program, m_build->program);
        m_build = build;
        m_uniforms.clear();
        for (const glsl::Uniform& declaration : build->program.uniforms)
            m_uniforms.insert(declaration.name, &declaration);
    }
    const QList<QStringList> resourceNames = listResourceNames(m_preview.frameResult());
    hasStructureChanged |= std::exchange(m_resourceNames, resourceNames) != resourceNames;
    m_samplers = plannedDraw->samplers;
    m_scene = plannedDraw->scene;
    // Report the full size, because a preview frame may have a reduced resolution.
    if (plannedDraw->rendersToFramebuffer())
        m_scene.size = glm::max(m_preview.size(), 1);
    updateSceneState();
    if (hasStructureChanged)
        emit structureChanged();
    emit changed();
    if (std::exchange(m_isAwaitingFirstFrame, false))
        emit documentOpened();
}

void InspectorModel::updateSceneState()
{
    SceneState scene = createSceneState(m_document.project(), getDrawIndex(), m_scene.bounds, m_scene.size);
    scene.skeleton = std::move(m_scene.skeleton);
    scene.material = m_scene.material;
    scene.timeStep = m_scene.timeStep;
    scene.frameIndex = m_scene.frameIndex;
    scene.mouse = m_scene.mouse;
    scene.textureSizes = m_scene.textureSizes;
    scene.applyCameraMode(m_scene.cameraMode);
    scene.startDate = m_scene.startDate;
    m_scene = std::move(scene);
    m_resolvedUniforms.clear();
}

} // namespace lampwork
