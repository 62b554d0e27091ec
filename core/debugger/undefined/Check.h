#pragma once

#include "core/glsl/transforms/Rewrite.h"

#include <glm/glm.hpp>

namespace lampwork::debugger {

enum class CheckKind {
    PowerBase,
    NegativeArgument,
    NonPositiveArgument,
    OutsideUnitRange,
    OutsideOpenUnitRange,
    BelowOne,
    ZeroDirection,
    EdgeOrder,
    BoundOrder,
    ZeroVector,
    SingularMatrix,
    ZeroDivisor,
    NegativeRemainderOperand,
    ShiftCount,
    NegativeToUnsigned,
    ExponentRange,
    BitRange,
    TexelRange,
    IndexRange,
    UnwrittenVariable,
    UnwrittenOutput,
    UnwrittenAtEmit,
    MissingReturn,
};

/// A position in the code at which an instrumented stage tests for undefined behavior.
struct Check {
    CheckKind kind{};
    Location location;
    QString code;          ///< The checked expression, as the user wrote it.
    int componentMask = 0; ///< For an unwritten vector, the bits of the components that `code` has.

    /// `finding` is the `lw_finding` of an invocation that violated this check.
    Diagnostic createWarning(const glm::vec4& finding) const;
};

/// Sorts `findings` by location, and removes each whose line and message repeat those of the previous one.
/// `getWarning` maps a finding to its Diagnostic.
template <class Finding, class Projection = std::identity>
void sortFindings(std::vector<Finding>& findings, Projection getWarning = {})
{
    std::ranges::stable_sort(findings, {}, [&](const Finding& finding) {
        const Location& location = std::invoke(getWarning, finding).location;
        return std::tie(location.file, location.line, location.column);
    });
    const auto duplicates = std::ranges::unique(findings, {}, [&](const Finding& finding) {
        const Diagnostic& warning = std::invoke(getWarning, finding);
        return std::tie(warning.location.file, warning.location.line, warning.message);
    });
    findings.erase(duplicates.begin(), duplicates.end());
}

/// Collects the checks of one stage, and the GLSL definitions that they need.
class CheckList {
public:
    /// `replayedPatchSize` is set if the checks are for a Replay, and is its number of input vertices.
    CheckList(const glsl::TranslationUnit& unit, std::optional<int> replayedPatchSize)
        : m_unit(unit), m_replayedPatchSize(replayedPatchSize)
    {
    }

    /// False for a global initializer in a Replay, which moves them as text.
    bool canRewrite(const glsl::Node& node) const
    {
        return !m_replayedPatchSize || findAncestor(node, glsl::NodeKind::Function);
    }
    /// Whether `expression` is the user's code, and can be replaced by one that is not constant.
    bool isCheckable(const glsl::Node& expression) const;
    /// A GLSL expression for the number of vertices in the input patch.
    QByteArray formatPatchSize() const
    {
        return m_replayedPatchSize ? QByteArray::number(*m_replayedPatchSize) : "gl_PatchVerticesIn";
    }

    /// Adds a check at the token `tokenIndex`, and returns its one-based number as GLSL.
    QByteArray addCheck(CheckKind kind, size_t tokenIndex, const QString& code, int componentMask = 0);
    /// Adds a check of `expression`.
    QByteArray addCheck(CheckKind kind, const glsl::Node& expression, int componentMask = 0);
    /// Returns the name of the function `returnType NAME parametersAndBody`, which is defined only once.
    QByteArray defineFunction(const glsl::Type& returnType, const QByteArray& parametersAndBody);
    /// Declares a global variable of the type `typeName`. `assignment` has its name and initial value.
    void declareGlobal(const QByteArray& typeName, const QByteArray& assignment);

    const std::vector<Check>& checks() const { return m_checks; }
    /// The code that must precede the user's. The vec4 `lw_finding` holds the lowest number that was violated and
    /// is above the int `lw_lastReportedCheck`, or 0, followed by the values of its first violation. That int is a
    /// uniform, except in a Replay. `lw_stopChecks()` freezes the finding, and `lw_resetChecks()` starts another
    /// invocation. `finalStatements` run when `main` returns, and can use `declarations`.
    QByteArray generatePrologue(const QByteArray& declarations = {}, const QByteArray& finalStatements = {}) const;

private:
    const glsl::TranslationUnit& m_unit;
    std::optional<int> m_replayedPatchSize;
    std::vector<Check> m_checks;
    std::map<QByteArray, QByteArray> m_functionNames; ///< By return type, parameters and body.
    QByteArray m_definitions;
    QByteArray m_resets;
};

} // namespace lampwork::debugger
