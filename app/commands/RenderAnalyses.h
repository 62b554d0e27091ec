#pragma once

#include "app/commands/Command.h"
#include "core/engine/Engine.h"
#include "core/files/FileWriter.h"

namespace lampwork {

struct AnalysisResults {
    CommandResult output;
    std::vector<FileContent> files; ///< To be written only if the command succeeds.
};

/// The options of `render` that analyze its last frame.
QList<QCommandLineOption> createAnalysisOptions();

/// Runs the analyses that `options` select on the renderable `plan`.
AnalysisResults runRequestedAnalyses(const QCommandLineParser& options, Engine& engine, RenderJob job,
                                     const FramePlan& plan, const WaitOptions& waitOptions);

} // namespace lampwork
