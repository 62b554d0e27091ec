#pragma once

#include "core/glsl/semantic/TranslationUnit.h"

#include <map>

namespace lampwork::glsl {

/// The code of a stage that can execute: the global initializers, `main`, the subroutines and what they call.
class ReachableCode {
public:
    explicit ReachableCode(const TranslationUnit& unit);

    /// The Identifier nodes that refer to `variable`, or to its members if it is a block with no instance name.
    std::vector<const Node*> findReferences(const Symbol& variable) const;
    /// What the code does to the memory of `variable`, which is a storage block or contains images.
    Access computeMemoryAccess(const Symbol& variable) const;

private:
    Access computeImageAccess(const Node& image) const;

    std::vector<const Node*> m_identifiers;
    mutable std::map<const Symbol*, Access> m_accessByVariable;
};

/// The global variables of `unit` that are storage blocks or images.
std::vector<const Symbol*> findMemoryVariables(const TranslationUnit& unit);
/// Whether the reachable code of `unit` can write to a storage buffer or an image.
bool writesMemory(const TranslationUnit& unit);

/// Returns the outermost Index, Member or Parentheses that is applied to `operand`, or `operand` itself. The
/// `.length` of a call does not count.
const Node& findOutermostAccess(const Node& operand);
/// Returns the layout qualifier of the declaration that contains `declarator` for which `isMatch` holds, or null.
const Node* findDeclaredLayoutItem(const Node& declarator, bool (*isMatch)(std::string_view name));

} // namespace lampwork::glsl
