#pragma once

#include "core/document/model/Preset.h"
#include "core/glsl/preprocessor/Preprocessor.h"
#include "core/ipc/Response.h"

namespace lampwork {

/// What the program of `stages` is preprocessed for, with a mesh of `boneCount` bones.
inline glsl::CompileTarget makeCompileTarget(const DriverInfo& driver,
                                             const PerStage<std::optional<StageConfig>>& stages, int boneCount)
{
    glsl::CompileTarget target{driver.glslVersion, {driver.extensions.begin(), driver.extensions.end()}, boneCount};
    for (const Stage stage : allStages)
        if (stages[stage])
            target.macroNames[stage] = stages[stage]->macroNames;
    return target;
}

} // namespace lampwork
