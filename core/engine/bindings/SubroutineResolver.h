#pragma once

// Selects the function of each subroutine uniform, for both the engine and the inspector.

#include "core/document/model/Preset.h"
#include "core/glsl/Program.h"
#include "core/ipc/Request.h"

namespace lampwork {

/// Returns an index into the functions of `uniform` for its element `indexSuffix`: that of the element's override,
/// or else of the whole array's, or else 0.
int selectSubroutineIndex(const glsl::SubroutineUniform& uniform, const QString& indexSuffix,
                          const UniformOverrides& overrides);
std::vector<SubroutineSelection> resolveSubroutines(const glsl::Program& program,
                                                    const UniformOverrides& overrides);

/// Returns the subroutine uniform that a name such as `shade` or `shade[1]` refers to, or null.
const glsl::SubroutineUniform* findSubroutineUniform(const glsl::Program& program, const QString& name);
/// Returns an error message unless one of `programs` has a subroutine uniform `name` that accepts `functionName`.
std::optional<QString> validateSubroutine(const QString& name, const QString& functionName,
                                          std::span<const glsl::Program* const> programs);

} // namespace lampwork
