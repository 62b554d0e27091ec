#pragma once

#include "core/glsl/semantic/TranslationUnit.h"

namespace lampwork::glsl {

/// A stage cannot have an input and an output with one name, so a stage that forwards a value appends this.
std::string_view getOutputSuffix(Stage stage);
std::string_view removeOutputSuffix(std::string_view name);

/// The user-declared variables and blocks of `unit` with this `storage`, which is In or Out. Returns at most 256,
/// which is more than any driver accepts.
std::vector<const Symbol*> findInterfaceVariables(const TranslationUnit& unit, Storage storage);
/// The type of an input or output of `stage`, without the array dimension that counts vertices.
const Type& getPerVertexType(const Symbol& variable, Stage stage);
/// The name by which the linker matches `variable`: the block name for a block.
std::string_view getLinkName(const Symbol& variable);

} // namespace lampwork::glsl
