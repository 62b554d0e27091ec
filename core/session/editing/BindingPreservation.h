#pragma once

#include "core/document/model/Preset.h"
#include "core/glsl/Program.h"

#include <set>

namespace lampwork {

/// One version of a draw call's program, with its automatic bindings, and the settings that apply to it.
struct BoundProgram {
    glsl::Program program;
    UniformOverrides overrides;
};

/// What keeps the inputs of a program as they were when their names alone would select others.
struct BindingCorrections {
    UniformOverrides settings;
    /// Each is a declaration, and the annotation to add to its line.
    std::vector<std::pair<Location, QByteArray>> annotations;

    bool isEmpty() const { return settings == UniformOverrides() && annotations.empty(); }
};

/// The render targets that `program` names through its images.
std::set<QString> listImageTargets(const BoundProgram& program);

/// `targetNames` are those of all render targets.
/// `newNames` maps the name of each renamed uniform in `before` to that in `after`. A correction can change other
/// automatic bindings, so call this again until it returns none. The error is for the user.
std::expected<BindingCorrections, QString> computeBindingCorrections(const BoundProgram& before,
                                                                     const BoundProgram& after,
                                                                     const std::map<QString, QString>& newNames,
                                                                     const std::set<QString>& targetNames);

} // namespace lampwork
