#pragma once

#include "editors/code/view/TextView.h"

namespace lampwork {

// Line-based commands. Each may make several changes, so call it inside CodePane::runAsSingleEdit().

/// Configures Tab and Backspace for the indentation unit detected in `text`.
void applyDetectedIndentation(TextView& view, const QByteArray& text);
/// Reindents each cursor's line if `typedCharacter` is a line break or a leading brace.
void autoIndentLine(TextView& view, char typedCharacter);
/// The start and end offsets of each run of lines that a selection intersects, without the final line break, in
/// order. A line is excluded if a selection ends at its start.
std::vector<std::pair<long, long>> getSelectedLineRanges(const TextView& view);
/// These apply to the lines of getSelectedLineRanges().
void toggleComment(TextView& view);
void duplicateLines(TextView& view);
void deleteLines(TextView& view);

} // namespace lampwork
