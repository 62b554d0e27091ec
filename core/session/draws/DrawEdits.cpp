#include "core/session/draws/DrawEdits.h"

#include "core/base/Limits.h"
#include "core/base/Translate.h"

namespace lampwork {
namespace {

QString findUnusedName(const QString& baseName, const std::function<QString(int)>& formatNumberedName,
                       const std::function<bool(const QString&)>& isTaken)
{
    QString name = baseName;
    for (int number = 2; isTaken(name); ++number)
        name = formatNumberedName(number);
    return name;
}

void replaceModelReferences(Preset& preset, const QString& from, const QString& to)
{
    for (DrawConfig& draw : preset.draws)
        if (!from.isEmpty() && draw.modelOwnerName == from)
            draw.modelOwnerName = to;
}

/// Applies `modify` to the draw call list and to each snapshot's per-draw overrides.
template <class Modifier>
void modifyDrawLists(Preset& preset, Modifier modify)
{
    for (Snapshot& snapshot : preset.teaching.snapshots) {
        snapshot.overridesByDraw.resize(preset.draws.size());
        modify(snapshot.overridesByDraw);
    }
    modify(preset.draws);
}

} // namespace

bool canAddDraw(const Preset& preset)
{
    return std::ssize(preset.draws) < limits::maxDrawCalls;
}

void insertDraw(Preset& preset, int index, const DrawConfig& draw)
{
    modifyDrawLists(preset, [index](auto& list) { list.emplace(list.begin() + index); });
    preset.draws[index] = draw;
    preset.draws[index].identity = {};
}

QString makeUniqueDrawName(const Preset& preset, const QString& baseName)
{
    return findUnusedName(
        baseName, [&](int number) { return baseName + ' ' + QString::number(number); },
        [&](const QString& name) { return std::ranges::contains(preset.draws, name, &DrawConfig::name); });
}

QString makeUniqueTargetName(const Preset& preset, const QString& baseName)
{
    return findUnusedName(
        baseName, [&](int number) { return baseName + QString::number(number); },
        [&](const QString& name) {
            return std::ranges::any_of(preset.draws, [&](const DrawConfig& draw) { return draw.rendersTo(name); });
        });
}

const QString& ensureDrawName(Preset& preset, int drawIndex)
{
    DrawConfig& draw = preset.draws[drawIndex];
    if (draw.name.isEmpty())
        draw.name = makeUniqueDrawName(
            preset, draw.isStageEnabled(Stage::Vertex) ? Tr::tr("model", "the name of a draw") : Tr::tr("main"));
    return draw.name;
}

StageConfig addStageSource(Document& document, const QString& fileName, const QByteArray& text,
                           const QString& directory)
{
    const QFileInfo file(fileName);
    const QString label = findUnusedName(
        fileName,
        [&](int number) { return file.completeBaseName() + '-' + QString::number(number) + '.' + file.suffix(); },
        [&](const QString& name) { return document.project().findSource(name).has_value(); });
    return {document.addSource(label, text, directory)};
}

void duplicateDraw(Document& document, int drawIndex)
{
    if (!canAddDraw(document.preset()))
        return;
    document.changePreset(Tr::tr("Duplicate draw call"), [&](Preset& preset) {
        const QString name = makeUniqueDrawName(preset, ensureDrawName(preset, drawIndex));
        DrawConfig copy = preset.draws[drawIndex];
        copy.name = name;
        if (preset.draws.size() == 1) {
            // Move the preset-level overrides into each draw call, so that the two can be edited independently.
            copy.uniforms = preset.draws[drawIndex].uniforms = preset.getMergedOverrides(drawIndex);
            preset.uniforms = {};
        }
        insertDraw(preset, drawIndex + 1, copy);
    });
    document.selectDraw(drawIndex + 1);
}

void removeDraw(Document& document, int drawIndex)
{
    if (document.preset().draws.size() == 1)
        return;
    const int selectedIndex = document.drawIndex();
    document.changePreset(Tr::tr("Remove draw call"), [&](Preset& preset) {
        const DrawConfig removedDraw = preset.draws[drawIndex];
        modifyDrawLists(preset, [drawIndex](auto& list) { list.erase(list.begin() + drawIndex); });
        const auto newOwner = std::ranges::find(preset.draws, removedDraw.name, &DrawConfig::modelOwnerName);
        if (removedDraw.name.isEmpty() || newOwner == preset.draws.end())
            return;
        newOwner->model = removedDraw.model;
        newOwner->modelOwnerName.clear();
        replaceModelReferences(preset, removedDraw.name,
                               ensureDrawName(preset, int(newOwner - preset.draws.begin())));
    });
    document.selectDraw(selectedIndex > drawIndex ? selectedIndex - 1 : selectedIndex);
}

void moveDraw(Document& document, int drawIndex, int newIndex)
{
    if (newIndex < 0 || newIndex >= std::ssize(document.preset().draws))
        return;
    const int selectedIndex = document.drawIndex();
    const ViewState view = document.project().view;
    document.changePreset(Tr::tr("Reorder draw calls"), [&](Preset& preset) {
        modifyDrawLists(preset, [&](auto& list) {
            const auto element = list[drawIndex];
            list.erase(list.begin() + drawIndex);
            list.insert(list.begin() + newIndex, element);
        });
    });
    // Reordering may change the main draw call; restore the view so that the camera does not move.
    document.setView(view);
    const int indexAfterRemoval = selectedIndex > drawIndex ? selectedIndex - 1 : selectedIndex;
    document.selectDraw(selectedIndex == drawIndex      ? newIndex
                        : indexAfterRemoval >= newIndex ? indexAfterRemoval + 1
                                                        : indexAfterRemoval);
}

void renameDraw(Document& document, int drawIndex, const QString& name)
{
    if (name.isEmpty() || name == document.preset().draws[drawIndex].name)
        return;
    document.changePreset(Tr::tr("Rename draw call"), [&](Preset& preset) {
        const QString oldName = std::exchange(preset.draws[drawIndex].name, {});
        preset.draws[drawIndex].name = makeUniqueDrawName(preset, name);
        replaceModelReferences(preset, oldName, preset.draws[drawIndex].name);
    });
}

void setDrawDisabled(Document& document, int drawIndex, bool isDisabled)
{
    document.changePreset(isDisabled ? Tr::tr("Disable draw call") : Tr::tr("Enable draw call"),
                          [&](Preset& preset) { preset.draws[drawIndex].isDisabled = isDisabled; });
}

void shareModel(Document& document, int drawIndex, std::optional<int> ownerIndex)
{
    document.changePreset(Tr::tr("Set shared model"), [&](Preset& preset) {
        DrawConfig& draw = preset.draws[drawIndex];
        if (!ownerIndex) {
            draw.model = preset.getModel(drawIndex);
            draw.modelOwnerName.clear();
        } else if (const int rootOwnerIndex = preset.getModelOwnerIndex(*ownerIndex); rootOwnerIndex != drawIndex) {
            draw.model = {};
            draw.modelOwnerName = ensureDrawName(preset, rootOwnerIndex);
            replaceModelReferences(preset, draw.name, draw.modelOwnerName);
        }
    });
}

void shareShaders(Document& document, int drawIndex, std::optional<int> ownerIndex)
{
    auto stages = document.preset().draws[ownerIndex.value_or(drawIndex)].stages;
    for (std::optional<StageConfig>& stage : stages.items) {
        if (stage && !ownerIndex) {
            const ShaderSource source = document.getSource(stage->sourceId);
            const QString directory =
                source.text.contains("include") ? document.project().getIncludeDirectory(source) : QString();
            stage->sourceId =
                addStageSource(document, Tr::tr("copy of %1").arg(QFileInfo(source.getName()).fileName()),
                               source.text, directory)
                    .sourceId;
        }
    }
    document.changePreset(Tr::tr("Set shared shaders"), [&](Preset& preset) {
        preset.draws[drawIndex].stages = stages;
        if (ownerIndex) {
            preset.draws[drawIndex].patch = preset.draws[*ownerIndex].patch;
            preset.draws[drawIndex].fallback = preset.draws[*ownerIndex].fallback;
        }
    });
}

} // namespace lampwork
