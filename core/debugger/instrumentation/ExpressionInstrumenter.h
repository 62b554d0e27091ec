#pragma once

#include "core/debugger/instrumentation/Recorder.h"
#include "core/glsl/transforms/Rewrite.h"

#include <unordered_set>

namespace lampwork::debugger {

/// Records each write inside the expression that makes it, so that a write that is not evaluated is not recorded.
class ExpressionInstrumenter {
public:
    using RecordGenerator = std::function<QByteArrayList(const QByteArray& temporaryName)>;

    ExpressionInstrumenter(const glsl::TranslationUnit& unit, Recorder& recorder, glsl::Rewrite& rewrite)
        : m_unit(unit), m_recorder(recorder), m_rewrite(rewrite), m_writeAnalyzer(unit)
    {
    }

    /// Call before each function, because temporary variables are declared ahead of it.
    void beginFunction(const glsl::Node& function) { m_temporaryPosition = function.range().begin; }
    /// Excludes an assignment or a declarator that the caller records elsewhere.
    void excludeWrite(const glsl::Node& write) { m_excludedWrites.insert(&write); }

    void instrumentExpression(const glsl::Node& expression, int loopDepth);
    /// Returns the expressions that must run after `declaration`.
    QByteArrayList instrumentDeclaration(const glsl::Node& declaration, int loopDepth);

    /// Makes the result of `generateRecords` run directly after `expression`, whose value is kept in a temporary of
    /// `type`. Returns false, and does nothing, if `type` cannot be named at global scope.
    bool recordResult(const glsl::Node& expression, const glsl::Type& type, const RecordGenerator& generateRecords);
    /// Returns the name of a new variable. It can be global, because GLSL has no recursion.
    QByteArray declareTemporary(const glsl::Type& type);

private:
    QByteArray getNextTemporaryName() const { return "lw_temporary" + QByteArray::number(m_temporaryCount); }
    void instrumentImageStore(const glsl::Node& call, int loopDepth);
    void instrumentWrite(const glsl::Node& write, int loopDepth);

    const glsl::TranslationUnit& m_unit;
    Recorder& m_recorder;
    glsl::Rewrite& m_rewrite;
    WriteAnalyzer m_writeAnalyzer;
    std::unordered_set<const glsl::Node*> m_excludedWrites;
    size_t m_temporaryPosition = 0;
    int m_temporaryCount = 0;
};

} // namespace lampwork::debugger
