#pragma once

#include "core/base/Stage.h"

#include <string_view>

namespace lampwork::glsl {

inline constexpr int minTessellationVersion = 400;
inline constexpr int minImageVersion = 420;
inline constexpr int minComputeVersion = 430; ///< Also the first version with storage blocks.

bool isKnownVersion(int number, std::string_view profile);
bool isEsVersion(int number);
/// The core version that a stage is compiled as. `declaredVersion` is 0 for text with no #version.
/// `stageVersion` is the first version that has the stage.
int computeCompiledVersion(int declaredVersion, int stageVersion, int driverVersion);
/// Whether the compiled copy has the features of `extension` without a directive.
bool isBuiltInExtension(std::string_view extension);

} // namespace lampwork::glsl
