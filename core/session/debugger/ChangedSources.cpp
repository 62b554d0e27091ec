#include "core/session/debugger/ChangedSources.h"

#include "core/document/io/PresetFile.h"

#include <QFileInfo>

namespace lampwork {
namespace {

QByteArray getEnabledStageText(const Project& project, int drawIndex, Stage stage)
{
    const auto& config = project.preset.draws[drawIndex].stages[stage];
    return config && config->isEnabled ? project.sources.at(config->sourceId).text : QByteArray();
}

} // namespace

std::vector<ChangedSource> collectChangedSources(const Project& projectA, int drawIndexA, const Project& projectB)
{
    const QString& name = projectA.preset.draws[drawIndexA].name;
    const auto matchingDraw = std::ranges::find(projectB.preset.draws, name, &DrawConfig::name);
    const int drawIndexB = matchingDraw == projectB.preset.draws.end()
                               ? projectB.preset.getMainDrawIndex()
                               : int(matchingDraw - projectB.preset.draws.begin());
    std::vector<ChangedSource> changes;
    changes.reserve(allStages.size());
    for (const Stage stage : allStages)
        changes.push_back({getStageTitle(stage), getEnabledStageText(projectA, drawIndexA, stage),
                           getEnabledStageText(projectB, drawIndexB, stage)});
    const std::vector<UsedSource> stageSources = getUsedSources(projectA.preset);
    for (const auto& [id, source] : projectA.sources)
        if (const auto sourceIdB = projectB.findSource(source.path);
            sourceIdB && !std::ranges::contains(stageSources, id, &UsedSource::id))
            changes.push_back(
                {QFileInfo(source.path).fileName(), source.text, projectB.sources.at(*sourceIdB).text});
    std::erase_if(changes, [](const ChangedSource& change) { return change.textA == change.textB; });
    return changes;
}

} // namespace lampwork
