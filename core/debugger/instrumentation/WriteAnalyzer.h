#pragma once

#include "core/debugger/trace/Trace.h"
#include "core/glsl/semantic/TranslationUnit.h"

#include <QByteArrayList>

namespace lampwork::debugger {

/// A value that was just assigned, and the GLSL expression that reads it back.
struct WatchExpression {
    ValueRole role = ValueRole::Variable;
    glsl::TokenRange tokens; ///< Its occurrence in the source. The first token gives its location.
    QByteArray expression;   ///< Has no side effects.
    QString name;            ///< With the user's names, and "[]" for each of `indices`.
    glsl::Type type;
    QByteArrayList indices;
};

/// Returns a watch of the entire `variable`, whose name is the token at `tokenIndex`.
WatchExpression watchVariable(const glsl::TranslationUnit& unit, const glsl::Symbol& variable, size_t tokenIndex,
                              ValueRole role = ValueRole::Variable);
/// Returns null if `declarator` has no initializer, or one that a transform added.
const glsl::Node* findUserInitializer(const glsl::TranslationUnit& unit, const glsl::Node& declarator);
/// The operands that `node` itself writes: those of an assignment, `++` or `--`, or the `out` arguments of a call.
std::vector<const glsl::Node*> findWriteTargets(const glsl::Node& node);

/// Indexes the side effects of a translation unit, so that a query does not traverse its expression.
class WriteAnalyzer {
public:
    explicit WriteAnalyzer(const glsl::TranslationUnit& unit);

    /// Whether `expression` has a write, or a call of a function that is not built in.
    bool hasSideEffects(const glsl::Node& expression) const;
    /// Returns the expression to read after `write` for `target`. A component is widened to its vector or matrix,
    /// and an element whose index may have changed to its array. Returns nullopt if `target` is not a variable.
    std::optional<WatchExpression> watchTarget(const glsl::Node& write, const glsl::Node& target) const;

private:
    using NodeList = std::vector<const glsl::Node*>; ///< In post-order.

    static bool containsAny(const glsl::Node& root, const NodeList& nodes);
    bool isStable(const glsl::Node& index, const glsl::Node& write) const;

    const glsl::TranslationUnit& m_unit;
    NodeList m_writes;
    NodeList m_userCalls;
    std::unordered_map<const glsl::Symbol*, NodeList> m_writtenNames;
};

} // namespace lampwork::debugger
