#pragma once

#include "core/glsl/semantic/Symbol.h"

#include <set>

namespace lampwork::glsl {

/// Formats the types of one stage's inputs or outputs for another stage, which has none of its structs or
/// constants.
class DeclarationFormatter {
public:
    /// The qualifiers of `variable` that both stages must have, each followed by a space.
    static QByteArray formatQualifiers(const Symbol& variable);
    /// `type` without its array sizes. For a block, this includes the members.
    QByteArray formatElementType(const Type& type);
    /// Returns `[2][3]` for `float[2][3]`.
    static QByteArray formatArraySizes(const Type& type);

    /// The definitions of the structs that the formatted types use, in dependency order.
    const QByteArray& structDefinitions() const { return m_structDefinitions; }

private:
    QByteArray formatMembers(const Symbol& structure);

    std::set<const Symbol*> m_definedStructs;
    QByteArray m_structDefinitions;
};

} // namespace lampwork::glsl
