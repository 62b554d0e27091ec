#include "core/document/io/PresetFile.h"

namespace lampwork {

QString makeSourceAnchor(std::span<const DrawConfig> draws, int drawIndex, bool isOnlyDraw, const QString& key)
{
    if (isOnlyDraw)
        return key;
    const QString& name = draws[drawIndex].name;
    const bool isNameUsable = !name.isEmpty() && name.front().isLetter() && !name.contains('/') &&
                              std::ranges::find(draws, name, &DrawConfig::name) == draws.begin() + drawIndex;
    return (isNameUsable ? name : QString::number(drawIndex + 1)) + '.' + key;
}

std::vector<UsedSource> getUsedSources(const Preset& preset)
{
    std::vector<UsedSource> usedSources;
    for (int index = 0; index < std::ssize(preset.draws); ++index) {
        const auto addSource = [&](SourceId id, const QString& key) {
            if (std::ranges::find(usedSources, id, &UsedSource::id) == usedSources.end())
                usedSources.push_back({id, makeSourceAnchor(preset.draws, index, preset.draws.size() == 1, key)});
        };
        const DrawConfig& draw = preset.draws[index];
        for (const Stage stage : allStages)
            if (const auto& stageConfig = draw.stages[stage])
                addSource(stageConfig->sourceId, getStageKey(stage));
        if (draw.fallback)
            addSource(draw.fallback->vertexSourceId, "fallback");
    }
    return usedSources;
}

} // namespace lampwork
