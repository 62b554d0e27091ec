#pragma once

#include "core/glsl/semantic/TranslationUnit.h"

#include <QByteArrayList>

namespace lampwork::debugger {

/// A part of a variable that is a scalar, vector or matrix, or an array of one.
struct LeafMember {
    QByteArray path;  ///< What follows the variable in the compiled copy: `[1].color`.
    QString userPath; ///< `path` with the user's names.
    glsl::Type type;
    int elementCount = 0; ///< 0 if it is not an array.

    /// A GLSL expression for each column of each element, given the expression `variable`.
    QByteArrayList formatColumns(const QByteArray& variable) const;
    glsl::Type getColumnType() const { return {type.base, type.rows}; }
};

/// Far more than any driver passes between stages.
inline constexpr int maxInterfaceElementCount = 1024;

/// The leaves of `type` in declaration order, up to `maxElementCount` elements in total.
std::vector<LeafMember> findLeafMembers(const glsl::Type& type, const glsl::StageTokens& tokens,
                                        int maxElementCount);

/// Statements that set every number of `variable`, an expression of `type`, to zero.
QByteArray generateZeroing(const QByteArray& variable, const glsl::Type& type, const glsl::StageTokens& tokens);

} // namespace lampwork::debugger
