#pragma once

// A shadow variable is a global int array that records which parts of a user's variable are unwritten. It has a
// slot for each scalar, vector or matrix column, with a bit for each component. It can be global, because GLSL has
// no recursion.

#include "core/glsl/semantic/TranslationUnit.h"

#include <QByteArrayList>

namespace lampwork::debugger {

/// A larger variable is not checked.
inline constexpr int maxShadowSlotCount = 256;

/// The slots and bits of a shadow variable that stand for a part of the user's variable.
struct ShadowRange {
    QByteArray name;
    const glsl::Type* type = nullptr; ///< Of the part, before any selection of components.
    QByteArray firstSlot = "0";       ///< A GLSL expression.
    int componentMask = 0;            ///< The selected components of a scalar, vector or matrix; otherwise 0.
    QByteArray componentIndex;        ///< If not empty, a GLSL expression that selects the only component.
    bool selectsComponents = false;
    const glsl::Node* expression = nullptr;   ///< The user's expression for the part, if there is one.
    const glsl::Node* dynamicIndex = nullptr; ///< The last index in `expression` that is not constant, or null.

    /// Returns nullopt if `type` has no slots, or too many.
    static std::optional<ShadowRange> create(QByteArray name, const glsl::Type& type);
    /// Follows the selectors that apply to `variable`, an expression for this whole range. Returns nullopt if only
    /// the length is read.
    std::optional<ShadowRange> selectPart(const glsl::TranslationUnit& unit, const glsl::Node& variable) const;

    // These return GLSL.
    /// An expression that resets the whole shadow variable.
    QByteArray formatReset(bool isWritten) const;
    /// An expression that marks this part as written.
    QByteArray formatWrite() const;
    /// An expression that copies `source`, which has the same type. Neither range selects components.
    QByteArray formatCopy(const ShadowRange& source) const;
    /// A call of `lw_check`. A struct or an array violates it only if it is entirely unwritten, because copying one
    /// that is partly written is harmless.
    QByteArray formatCheck(const QByteArray& number) const;

private:
    QByteArrayList formatSlots() const;
    QByteArray formatMask() const;
};

/// The bits of the components of the scalar or vector `operand` that the swizzles applied to it select.
int findSelectedComponents(const glsl::Node& operand);

} // namespace lampwork::debugger
