#pragma once

// The options that define the rendered scene, shared by the window and several commands.

#include "app/commands/Command.h"
#include "core/base/NumberParsing.h"
#include "core/engine/RenderJob.h"

namespace lampwork {

QList<QCommandLineOption> createSceneOptions();

struct CommandScene {
    RenderJob job;
    UniformOverrides overrides; ///< From --set and --texture. They are also applied to `job`.

    /// Adds an error to `plan` for each override that matches no uniform, replacing the warning for a preset value.
    void checkOverrides(FramePlan& plan) const;
    /// The errors of checkOverrides(), for a command without a plan. Starts a renderer only if there are overrides.
    Diagnostics computeOverrideErrors() const;
};

/// Opens `arguments.inputs` and applies the scene options, or returns the result to print on failure.
std::expected<CommandScene, CommandResult> openScene(const CommandArguments& arguments);

/// Parses two integers joined by `separator`, such as `800x600`.
std::optional<glm::ivec2> parseIntegerPair(const QString& text, QChar separator);

} // namespace lampwork
