#pragma once

#include "core/glsl/ide/SourceAnalysis.h"

namespace lampwork::glsl::ide {

enum class OutlineKind { Macro, Type, Variable, Function };

struct OutlineItem {
    OutlineKind kind = OutlineKind::Variable;
    QString name;
    QString detail; ///< The declaration without the name, such as `uniform vec3` or `(vec3 p): float`.
    int line = 0;
    qsizetype offset = 0;  ///< Of the name.
    bool isMember = false; ///< Of the nearest preceding item that is not a member.
};

/// The macros and global declarations of the edited file, in source order.
std::vector<OutlineItem> computeOutline(const SourceAnalysis& analysis);

} // namespace lampwork::glsl::ide
