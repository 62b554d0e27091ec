#include "core/session/draws/TargetEdits.h"

#include "core/base/Translate.h"
#include "core/session/draws/DrawEdits.h"

namespace lampwork {
namespace {

/// Calls `edit` on a list in which the framebuffer is explicit.
void editTargetList(Document& document, int drawIndex, const QString& undoText,
                    const std::function<void(const Preset&, std::vector<RenderTarget>&)>& edit)
{
    document.changePreset(undoText, [&](Preset& preset) {
        std::vector<RenderTarget> targets = preset.draws[drawIndex].renderTargets;
        targets.resize(std::max<size_t>(targets.size(), 1));
        edit(preset, targets);
        if (targets == std::vector{RenderTarget()})
            targets.clear();
        preset.draws[drawIndex].renderTargets = targets;
    });
}

/// Gives `target` the size and the number of faces of `source`.
void copyTargetShape(const RenderTarget& source, RenderTarget& target)
{
    using enum RenderTargetKind;
    target.kind = source.isCube() ? (target.isDepth() ? DepthCube : Cube) : (target.isDepth() ? Depth : Color);
    target.size = source.size;
    target.scale = source.scale;
}

void removeExcludedSettings(RenderTarget& target, const RenderTarget& previous)
{
    if (target.isDepth() != previous.isDepth())
        target.format.reset();
    if (target.isDepth() || (target.format && getPixelFormatInfo(*target.format).isInteger()))
        target.hasMipmaps = false;
    if (target.isCube() && target.size)
        target.size = glm::ivec2(target.size->x);
}

} // namespace

std::optional<RenderTarget> findTargetDeclaration(const Preset& preset, const QString& name)
{
    std::optional<RenderTarget> merged;
    for (const DrawConfig& draw : preset.draws) {
        for (const RenderTarget& target : draw.renderTargets) {
            if (target.name != name)
                continue;
            merged = merged.value_or(target);
            merged->size = merged->size ? merged->size : target.size;
            merged->scale = merged->scale != 1 ? merged->scale : target.scale;
            merged->format = merged->format ? merged->format : target.format;
            merged->hasMipmaps |= target.hasMipmaps;
        }
    }
    return merged;
}

QStringList listWrittenTargets(const Preset& preset, const FramePlan& plan, int drawIndex)
{
    const DrawConfig& draw = preset.draws[drawIndex];
    auto names = draw.renderTargets | std::views::transform(&RenderTarget::name) | std::ranges::to<QStringList>();
    if (const auto plannedDraw = std::ranges::find(plan.draws, draw.id(), &PlannedDraw::id);
        plannedDraw != plan.draws.end())
        for (const QString& name : plannedDraw->storedResources)
            if (plan.renderTargets.contains(name))
                names.append(name);
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

void setDrawTarget(Document& document, int drawIndex, const QString& targetName, int targetIndex)
{
    editTargetList(document, drawIndex, Tr::tr("Set render target"), [&](const Preset& preset, auto& targets) {
        if (targetIndex >= std::ssize(targets))
            return;
        RenderTarget& target = targets[targetIndex];
        target = targetName.isEmpty() ? RenderTarget() : findTargetDeclaration(preset, targetName).value_or(target);
        target.name = targetName;
    });
}

void addDrawTarget(Document& document, int drawIndex, const QString& baseName)
{
    editTargetList(document, drawIndex, Tr::tr("Add render target"), [&](const Preset& preset, auto& targets) {
        RenderTarget target{makeUniqueTargetName(preset, baseName)};
        copyTargetShape(findTargetDeclaration(preset, targets.front().name).value_or(RenderTarget()), target);
        targets.push_back(target);
    });
}

void removeDrawTarget(Document& document, int drawIndex, int targetIndex)
{
    editTargetList(document, drawIndex, Tr::tr("Remove render target"), [&](const Preset&, auto& targets) {
        if (targetIndex < std::ssize(targets))
            targets.erase(targets.begin() + targetIndex);
    });
}

void moveDrawTargetUp(Document& document, int drawIndex, int targetIndex)
{
    editTargetList(document, drawIndex, Tr::tr("Reorder render targets"), [&](const Preset&, auto& targets) {
        if (targetIndex > 0 && targetIndex < std::ssize(targets))
            std::swap(targets[targetIndex - 1], targets[targetIndex]);
    });
}

void updateRenderTarget(Document& document, RenderTarget target)
{
    if (target.name.isEmpty())
        return;
    document.changePreset(Tr::tr("Change render target"), [&](Preset& preset) {
        const std::optional<RenderTarget> declaration = findTargetDeclaration(preset, target.name);
        const RenderTarget previous = declaration.value_or(RenderTarget());
        removeExcludedSettings(target, previous);
        if (!declaration)
            preset.draws[document.drawIndex()].renderTargets.push_back(target);
        const bool hasNewShape =
            target.isCube() != previous.isCube() || target.size != previous.size || target.scale != previous.scale;
        QSet<QString> reshapedNames;
        for (const DrawConfig& draw : preset.draws)
            if (hasNewShape && draw.rendersTo(target.name) && !draw.isStageEnabled(Stage::Compute))
                for (const RenderTarget& sibling : draw.renderTargets)
                    reshapedNames.insert(sibling.name);
        for (DrawConfig& draw : preset.draws) {
            for (RenderTarget& existing : draw.renderTargets) {
                if (existing.name == target.name)
                    existing = target;
                else if (!existing.name.isEmpty() && reshapedNames.contains(existing.name))
                    copyTargetShape(target, existing);
            }
        }
    });
}

} // namespace lampwork
