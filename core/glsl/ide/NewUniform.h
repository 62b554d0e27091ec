#pragma once

#include "core/base/TextEdit.h"
#include "core/glsl/ide/SourceAnalysis.h"

#include <expected>
#include <functional>

namespace lampwork::glsl::ide {

/// The edits that replace a literal with a uniform that has the same initial value.
struct NewUniform {
    std::vector<TextEdit> edits; ///< To be applied in this order.
    QByteArray name;
    std::vector<qsizetype> nameOffsets; ///< After the edits. Empty if the name is the user's.
};

/// Turns the number at `offset`, or else the vector of numbers there, into a uniform with an annotation for its
/// control. A global constant or a macro that is only that literal keeps its name. A generated name is not in
/// `input` or its includes, and `isTaken` is false for it. The error is a message for the user.
std::expected<NewUniform, QString> extractUniform(const EditedSource& input, qsizetype offset,
                                                  const std::function<bool(const QByteArray& name)>& isTaken);

} // namespace lampwork::glsl::ide
