#pragma once

// Hover, signature help and go to definition. Each function requires an analysis that covers `offset`.

#include "core/glsl/ide/Signature.h"

namespace lampwork::glsl::ide {

struct SymbolInfo {
    /// The declaration, or the overloads with the best match for the call first. Never empty.
    std::vector<Signature> signatures;
    QString description;
    QString uniformName; ///< As in the inspector, such as `lights[1].color`; empty if the name is not a uniform.
};

std::optional<SymbolInfo> findSymbolInfo(const SourceAnalysis& analysis, qsizetype offset);
/// The declaration of the name at `offset`, or the file that an #include on that line names.
std::optional<Location> findDefinition(const SourceAnalysis& analysis, qsizetype offset);

struct CallInfo {
    SymbolInfo callee; ///< Every signature is callable. The first has a parameter at `argumentIndex`, if any has.
    qsizetype nameOffset = 0;
    int argumentIndex = 0;
};

/// The innermost call of a known function, struct constructor or macro whose parentheses contain `offset`.
std::optional<CallInfo> findEnclosingCall(const SourceAnalysis& analysis, qsizetype offset);

} // namespace lampwork::glsl::ide
