#pragma once

#include "core/base/TextEdit.h"

#include <vector>

namespace lampwork::glsl::ide {

/// Returns the sorted edits that indent `text` and space its tokens. They change only white space, and formatting
/// the result again gives none. Directives and line breaks are kept; only a long line with several statements is
/// split. The text can be invalid.
std::vector<TextEdit> computeFormatEdits(const QByteArray& text, const QByteArray& indentUnit);

} // namespace lampwork::glsl::ide
