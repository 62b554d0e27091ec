#pragma once

#include "core/document/model/Document.h"

namespace lampwork {

/// Identifies a tab: a stage of the selected draw call, or the path of an included file.
using TabId = std::variant<Stage, QString>;

/// The stages that have a tab: the graphics stages, unless `draw` has only a compute shader, and that if it has
/// one.
std::vector<TabId> getStageTabs(const DrawConfig& draw);
/// Returns `tabId`, unless it is a stage that has no tab for `draw`; then the fragment or the compute stage.
TabId getAvailableTab(const DrawConfig& draw, const TabId& tabId);
/// Returns the tab's source, or nullopt if its stage has none or its file is not open yet.
std::optional<SourceId> findTabSource(const Document& document, const TabId& tabId);
/// Returns the source name used in diagnostics; empty for a stage without a source.
QString getTabSourceName(const Document& document, const TabId& tabId);
/// Returns the tab for `sourceName`, which is `preferredTabId` if that tab shows the source.
TabId findTabForSource(const Document& document, const QString& sourceName, const TabId& preferredTabId);
/// Selects the first draw call that uses `sourceName` as a stage, if any, unless the selected one already does.
void selectDrawUsingSource(Document& document, const QString& sourceName);

} // namespace lampwork
