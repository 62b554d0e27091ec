#pragma once

// The rewrites that add each family of checks. instrumentChecks() applies them all.

#include "core/debugger/undefined/Check.h"
#include "core/glsl/Program.h"

namespace lampwork::debugger {

/// Checks the operands of the built-in functions, operators and conversions that have a restricted domain, and
/// that a function returns a value.
void addDomainChecks(const glsl::TranslationUnit& unit, CheckList& checks, glsl::Rewrite& rewrite);

/// Checks and clamps each index that the compiler cannot check.
void addIndexChecks(const glsl::TranslationUnit& unit, Stage stage, CheckList& checks, glsl::Rewrite& rewrite);
/// The int that holds the clamped value of the non-constant `index`, from the time that it is evaluated.
QByteArray getIndexVariable(const glsl::Node& index);

/// Checks that each variable is written before it is read, and that each output of `stage` that the rest of the
/// pipeline reads is written. Requires addIndexChecks() to have run on `rewrite`.
void addUnwrittenChecks(const glsl::Program& program, Stage stage, const glsl::TranslationUnit& unit,
                        CheckList& checks, glsl::Rewrite& rewrite);

/// Adds every check to `rewrite`. `unit` is the translation unit of `stage` in `program`.
inline CheckList instrumentChecks(const glsl::Program& program, Stage stage, const glsl::TranslationUnit& unit,
                                  glsl::Rewrite& rewrite, std::optional<int> replayedPatchSize = {})
{
    CheckList checks(unit, replayedPatchSize);
    addDomainChecks(unit, checks, rewrite);
    addIndexChecks(unit, stage, checks, rewrite);
    addUnwrittenChecks(program, stage, unit, checks, rewrite);
    return checks;
}

} // namespace lampwork::debugger
