#pragma once

#include "core/glsl/diagnostics/DriverLog.h"
#include "core/glsl/semantic/TranslationUnit.h"

namespace lampwork::glsl {

struct FixSuggestion {
    QString text; ///< Empty if the front end finds no cause.
    QuickFixes fixes;
    std::optional<Location> location; ///< Set if the cause is not where the driver reports it.
    std::vector<LineCitation> citations;

    /// A suggestion whose whole text is `citation`.
    static FixSuggestion fromCitation(const LineCitation& citation, QuickFixes quickFixes = {})
    {
        return {citation.formatText(), std::move(quickFixes), {}, {citation}};
    }
};

/// Explains a compile `error` that the driver reported at the token with `tokenIndex`.
FixSuggestion suggestFix(const LogEntry& error, const TranslationUnit& unit, size_t tokenIndex);

} // namespace lampwork::glsl
