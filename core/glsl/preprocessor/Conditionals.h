#pragma once

#include "core/glsl/preprocessor/Macros.h"

#include <set>

namespace lampwork::glsl {

/// Overrides conditions, so that an inactive arm becomes active together with the arms that it probably depends on.
struct ConditionAssumptions {
    std::map<QByteArray, bool> values; ///< By the text of the condition.
    /// If any other condition has one of these names, its arm is active and does not exclude the later arms.
    std::set<QByteArray> macroNames;
};

/// Executes the conditional directives of one file.
class Conditionals {
public:
    Conditionals(const StageTokens& stage, Macros& macros, const ConditionAssumptions& assumptions)
        : m_stage(stage), m_macros(macros), m_assumptions(assumptions)
    {
    }

    static bool isConditional(std::string_view directiveName);
    /// `line` is the directive's tokens after the `#`. An arm whose condition has an error is inactive.
    Result<void> applyDirective(TokenSpan line);
    bool isActive() const { return m_groups.empty() || m_groups.back().isActive; }
    /// Fails if an #if has no #endif.
    Result<void> checkClosed() const;
    /// Returns the assumptions that make the current arm active.
    ConditionAssumptions assumeCurrentArm() const;

private:
    /// The arms from an #if to its #endif.
    struct Group {
        std::vector<std::vector<CodeToken>> lines; ///< The directive of each arm so far.
        bool isActive = false;
        bool isResolved = false; ///< No later arm can be active.
    };

    Result<void> selectArm(Group& group, TokenSpan line);
    Result<bool> evaluateCondition(const CodeToken& directive, TokenSpan arguments);

    const StageTokens& m_stage;
    Macros& m_macros;
    const ConditionAssumptions& m_assumptions;
    std::vector<Group> m_groups; ///< The innermost is last.
};

} // namespace lampwork::glsl
