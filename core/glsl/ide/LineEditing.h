#pragma once

#include "core/base/TextEdit.h"

#include <vector>

namespace lampwork::glsl::ide {

/// Removes the "//" from each of `lines` if all have one, and otherwise inserts one in each, at one column. Blank
/// lines are skipped unless all are blank. The edits are in order, with offsets relative to `lines`.
std::vector<TextEdit> toggleComments(const QByteArray& lines);

/// Computes the indentation of the line at `offset` from the preceding code and from whether the line starts with
/// a brace. `text` may begin after any function.
QByteArray computeIndentation(const QByteArray& text, qsizetype offset, const QByteArray& indentUnit);
/// Returns one indentation level: a tab, the spaces of the first indented line of `text`, or else four spaces.
QByteArray detectIndentUnit(const QByteArray& text);

} // namespace lampwork::glsl::ide
