#pragma once

// Adds the parts of the result of `probe` to its text and its JSON.

#include "app/commands/Command.h"
#include "core/debugger/Prober.h"

namespace lampwork {

void addProbeResult(const debugger::ProbeResult& probeResult, const Preset& preset,
                    const CommandArguments& arguments, CommandResult& result);
/// Adds the indices that select the invocation of `stage` again.
void addPath(const debugger::PipelinePath& path, Stage stage, const debugger::DrawDebugger& draw,
             CommandResult& result);
void addPatchLevels(const debugger::PatchLevels& levels, CommandResult& result);
void addPixelHistory(const debugger::PixelHistory& history, const Preset& preset, CommandResult& result);

} // namespace lampwork
