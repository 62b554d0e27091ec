#include "core/document/model/Preset.h"

#include "core/base/Translate.h"

#include <set>

namespace lampwork {

glm::ivec2 RenderTarget::computeSize(glm::ivec2 framebufferSize) const
{
    const glm::vec2 defaultSize = isCube() ? glm::ivec2(defaultCubeTargetSize) : framebufferSize;
    return size.value_or(glm::max(glm::ivec2(defaultSize * scale), 1));
}

bool DrawConfig::rendersTo(const QString& targetName) const
{
    return renderTargets.empty() ? targetName.isEmpty() && !isStageEnabled(Stage::Compute)
                                 : std::ranges::contains(renderTargets, targetName, &RenderTarget::name);
}

bool isSameModel(const MeshConfig& first, const MeshConfig& second)
{
    if (first.source.index() != second.source.index())
        return false;
    if (const auto* shape = std::get_if<ShapeMesh>(&first.source))
        return shape->shape == std::get<ShapeMesh>(second.source).shape;
    return std::holds_alternative<PointsMesh>(first.source) || first.source == second.source;
}

bool UniformOverrides::hasEntry(const QString& uniformName) const
{
    const auto hasValue = [&](const auto& values) {
        const auto element = values.lower_bound(uniformName + '[');
        return values.contains(uniformName) ||
               (element != values.end() && element->first.startsWith(uniformName + '['));
    };
    return hasValue(overrides) || hasValue(subroutines) || bindings.contains(uniformName) ||
           textures.contains(uniformName);
}

std::optional<int> Preset::findDrawIndex(DrawId drawId) const
{
    const auto found = std::ranges::find(draws, drawId, &DrawConfig::id);
    return found == draws.end() ? std::nullopt : std::optional(int(found - draws.begin()));
}

void Preset::makeDrawIdsUnique()
{
    std::set<DrawId> usedIds;
    for (DrawConfig& draw : draws)
        if (!usedIds.insert(draw.id()).second)
            draw.identity = {};
}

QString Preset::getTitle(int drawIndex) const
{
    return draws[drawIndex].name.isEmpty() ? Tr::tr("draw call %1").arg(drawIndex + 1) : draws[drawIndex].name;
}

int Preset::getModelOwnerIndex(int drawIndex) const
{
    const auto owner = std::ranges::find(draws, draws[drawIndex].modelOwnerName, &DrawConfig::name);
    return draws[drawIndex].modelOwnerName.isEmpty() || owner == draws.end() ? drawIndex
                                                                             : int(owner - draws.begin());
}

int Preset::getMainDrawIndex() const
{
    const auto getRank = [](const DrawConfig& draw) {
        return std::tuple(draw.viewpoint != Viewpoint::Camera, !draw.isStageEnabled(Stage::Vertex),
                          !draw.rendersToFramebuffer());
    };
    return int(std::ranges::min_element(draws, {}, getRank) - draws.begin());
}

UniformOverrides Preset::getMergedOverrides(int drawIndex) const
{
    UniformOverrides merged = draws[drawIndex].uniforms;
    merged.overrides.insert(uniforms.overrides.begin(), uniforms.overrides.end());
    merged.bindings.insert(uniforms.bindings.begin(), uniforms.bindings.end());
    merged.textures.insert(uniforms.textures.begin(), uniforms.textures.end());
    merged.subroutines.insert(uniforms.subroutines.begin(), uniforms.subroutines.end());
    return merged;
}

UniformOverrides& Preset::findOverrideScope(int drawIndex, const QString& uniformName)
{
    UniformOverrides& drawOverrides = draws[drawIndex].uniforms;
    return drawOverrides.hasEntry(uniformName) || (draws.size() > 1 && !uniforms.hasEntry(uniformName))
               ? drawOverrides
               : uniforms;
}

void Preset::setMesh(int drawIndex, const MeshConfig& mesh)
{
    Model& model = getModel(drawIndex);
    if (!isSameModel(model.mesh, mesh)) {
        model.pose = {};
        if (getModelOwnerIndex(drawIndex) == getModelOwnerIndex(getMainDrawIndex())) {
            lights.point.position.reset();
            lights.point.radius.reset();
        }
    }
    model.mesh = mesh;
}

} // namespace lampwork
