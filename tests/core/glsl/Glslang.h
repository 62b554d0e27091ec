#pragma once

// glslangValidator as an independent source of truth about GLSL.

#include "core/glsl/semantic/TranslationUnit.h"

namespace lampwork::test {

struct GlslangInput {
    QString fileName; ///< Its suffix selects the stage.
    QByteArray text;
};

/// Runs one process for all `inputs` and returns its output. Fails the test if any of them does not compile, with
/// the source line of each of the first errors.
QString runGlslang(const std::vector<GlslangInput>& inputs, QStringList options = {});

/// Declares the functions that formatTypeAssertion() calls, for a desktop or ES `version`.
QByteArray declareTypeAssertions(int version);
/// Returns an expression that compiles only if `expression` has exactly the scalar, vector or matrix `type`, or the
/// size of the array `type`. Returns an empty text for any other type.
QByteArray formatTypeAssertion(const QByteArray& expression, const glsl::Type& type);

/// Analyzes `text` as it is written, for a driver with GLSL 4.60. `stageLetter` is one of "VCEGFK".
glsl::SharedUnit analyzeText(const QByteArray& text, std::string_view stageLetter = "F");
/// One line for each syntax error, semantic error and expression of unknown type.
QString listAnalysisFailures(const glsl::TranslationUnit& unit);

} // namespace lampwork::test
