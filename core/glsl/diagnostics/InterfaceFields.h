#pragma once

#include "core/glsl/semantic/TranslationUnit.h"

namespace lampwork::glsl {

/// One use of a field: an input or output variable, or a member of an input or output block.
struct FieldAccess {
    const Symbol* variable = nullptr;
    const Symbol* field = nullptr;     ///< `variable`, or the selected member if that is a block instance.
    const Node* expression = nullptr;  ///< The field of one vertex, such as `gl_in[0].gl_Position`.
    const Node* vertexIndex = nullptr; ///< The index into a per-vertex array or an array of blocks, or null.
};

/// The accesses of `unit` to its fields with this `storage`, which is In or Out, in source order.
std::vector<FieldAccess> findFieldAccesses(const TranslationUnit& unit, Stage stage, Storage storage);
/// Whether the linker connects `output` to `input` of the next stage.
bool isSameField(const FieldAccess& output, const FieldAccess& input);
bool isInvocationId(const Node& expression);
/// Whether the fragment stage `unit` assigns any color output.
bool writesColorOutput(const TranslationUnit& unit);

} // namespace lampwork::glsl
