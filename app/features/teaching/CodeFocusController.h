#pragma once

#include "core/document/model/FocusedLines.h"

namespace lampwork {

class CodeArea;

/// Returns the lines that the selection touches, or the caret's line.
SourceLineRange getSelectedLines(CodeArea& codeArea);

} // namespace lampwork
