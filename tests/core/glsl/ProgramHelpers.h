#pragma once

#include "core/glsl/Program.h"

namespace lampwork::test {

using StageTexts = std::map<Stage, QByteArray>;
using IncludedTexts = QHash<QString, QByteArray>;

/// Prepares stages that are named "/vertex", "/fragment" and so on, with includes by absolute path.
glsl::Program prepareStageTexts(const StageTexts& stages, const IncludedTexts& includes = {},
                                const glsl::CompileTarget& target = {});
glsl::Program prepareFragmentText(const QByteArray& text, const IncludedTexts& includes = {},
                                  const glsl::CompileTarget& target = {});

/// Returns the compiled code of `stage` on one line without directives, or the diagnostics if it has no code.
/// Formats the compiled code of `stage` on one line, without directives; the diagnostics if the stage is absent.
QString formatCompiledCode(const glsl::Program& program, Stage stage = Stage::Fragment);
/// Formats one diagnostic per line, as `file:line: severity: text`.
/// Formats each diagnostic on its own line, as `file:line: severity: text`.
QString formatDiagnosticLines(const Diagnostics& diagnostics);
/// Returns the logs of glslangValidator for the compiled stages of `program`.
/// Compiles and links the stages of `program` with glslangValidator, and returns its logs.
glsl::DriverLogs runGlslangValidator(const glsl::Program& program);
/// Returns all diagnostics of `program`, including warnings, with glslangValidator as the driver.
/// Formats the diagnostics that the user would see with glslangValidator as the driver.
QString collectValidatorErrors(const glsl::Program& program);

} // namespace lampwork::test
