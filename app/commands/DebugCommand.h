#pragma once

// The options and the set-up that `probe` and `capture` share.

#include "app/commands/Command.h"
#include "core/debugger/DebugSession.h"

namespace lampwork {

/// `--draw`, `--stage`, `--target`, `--face`, `--frames`, `--fps` and the scene options.
QList<QCommandLineOption> createDebugOptions();

/// Returns nullopt if `--stage` is not set, and a usage error if it names no stage.
std::expected<std::optional<Stage>, CommandResult> parseStageOption(const QCommandLineParser& options);

/// `drawIndex` is that of `--draw`, if it is set. An error in the result is added to its diagnostics.
using DebugAction = std::function<Result<void>(debugger::DebugSession& session, std::optional<int> drawIndex,
                                               CommandResult& result)>;

/// Opens and plans the scene, then runs `action` unless the scene has an error or an endless loop.
CommandResult runDebugCommand(const CommandArguments& arguments, const DebugAction& action);

} // namespace lampwork
