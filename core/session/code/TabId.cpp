#include "core/session/code/TabId.h"

namespace lampwork {

std::vector<TabId> getStageTabs(const DrawConfig& draw)
{
    const auto hasSource = [&](Stage stage) { return draw.stages[stage].has_value(); };
    if (!hasSource(Stage::Compute))
        return {graphicsStages.begin(), graphicsStages.end()};
    if (std::ranges::none_of(graphicsStages, hasSource))
        return {Stage::Compute};
    return {allStages.begin(), allStages.end()};
}

TabId getAvailableTab(const DrawConfig& draw, const TabId& tabId)
{
    const std::vector<TabId> stageTabs = getStageTabs(draw);
    return std::holds_alternative<QString>(tabId) || std::ranges::contains(stageTabs, tabId) ? tabId
                                                                                             : stageTabs.back();
}

std::optional<SourceId> findTabSource(const Document& document, const TabId& tabId)
{
    if (const auto* path = std::get_if<QString>(&tabId))
        return document.project().findSource(*path);
    const auto& stageConfig = document.getSelectedDraw().stages[std::get<Stage>(tabId)];
    return stageConfig ? std::optional(stageConfig->sourceId) : std::nullopt;
}

QString getTabSourceName(const Document& document, const TabId& tabId)
{
    if (const auto* path = std::get_if<QString>(&tabId))
        return *path;
    const std::optional<SourceId> id = findTabSource(document, tabId);
    return id ? document.getSource(*id).getName() : QString();
}

TabId findTabForSource(const Document& document, const QString& sourceName, const TabId& preferredTabId)
{
    if (getTabSourceName(document, preferredTabId) == sourceName)
        return preferredTabId;
    for (const Stage stage : allStages)
        if (!sourceName.isEmpty() && getTabSourceName(document, stage) == sourceName)
            return stage;
    return sourceName;
}

void selectDrawUsingSource(Document& document, const QString& sourceName)
{
    const std::optional<SourceId> id = document.project().findSource(sourceName);
    const auto usesSource = [&](const DrawConfig& draw) {
        return std::ranges::any_of(
            draw.stages.items, [&](const auto& stageConfig) { return stageConfig && stageConfig->sourceId == id; });
    };
    const std::vector<DrawConfig>& draws = document.preset().draws;
    if (const auto found = std::ranges::find_if(draws, usesSource);
        found != draws.end() && !usesSource(document.getSelectedDraw()))
        document.selectDraw(int(found - draws.begin()));
}

} // namespace lampwork
