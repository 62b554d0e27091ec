#pragma once

#include "core/glsl/preprocessor/Preprocessor.h"
#include "core/glsl/transforms/Rewrite.h"

namespace lampwork::glsl {

/// Applies the transforms below to a stage in any supported dialect. Appends portability warnings to `warnings`.
Result<SharedUnit> translateToCoreProfile(SharedUnit unit, const CompileTarget& target, Diagnostics& warnings);

// Each transform adds its edits to `rewrite`, and has a file of its own.

/// Renames the user's symbols whose names would mean something else after the other transforms.
void renameConflictingSymbols(const TranslationUnit& unit, Rewrite& rewrite);
/// Replaces `attribute`, `varying` and `texture2D` and its variants, and removes precision qualifiers.
void replaceLegacySyntax(const TranslationUnit& unit, Rewrite& rewrite);
/// Declares the Shadertoy, three.js and compatibility-profile names that `unit` uses.
void addImplicitDeclarations(const TranslationUnit& unit, Rewrite& rewrite);
/// Part of addImplicitDeclarations(). `uses` are the nodes that refer to a Shadertoy or three.js variable.
void declareHostNames(const TranslationUnit& unit, std::span<const Node* const> uses, Rewrite& rewrite);
/// Initializes variables and `out` parameters to zero, as WebGL does. Fails past limits::maxZeroInitializedScalars.
Result<void> addZeroInitializers(const TranslationUnit& unit, Rewrite& rewrite);
/// Adds the constructors that the compiled version needs for a later version's implicit conversions, and warns
/// about each conversion that the declared version lacks.
void makeConversionsExplicit(const TranslationUnit& unit, Rewrite& rewrite, Diagnostics& warnings);
/// Gives each of several fragment outputs that has no location the first free one, in declaration order. A driver
/// could choose any.
void addOutputLocations(const TranslationUnit& unit, Rewrite& rewrite);

/// Whether addImplicitDeclarations() can use `name` in place of a compatibility built-in.
bool isImplicitlyDeclaredName(std::string_view name);
/// Whether a fragment input called `name` replaces a built-in that has a default value when no stage writes it.
bool isOptionalVarying(std::string_view name);

} // namespace lampwork::glsl
