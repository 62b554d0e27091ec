#pragma once

#include "editors/code/view/TextView.h"

namespace lampwork {

// Commands for multiple cursors. Call those that change the text inside CodePane::runAsSingleEdit().

/// Selects the word at the caret or, if there is a selection, adds its next occurrence. A selected word matches
/// only whole words.
void addNextOccurrence(TextView& view);
void selectAllOccurrences(TextView& view);
/// Adds a cursor `lineDelta` lines from the first or the last one.
void addCursorOnAdjacentLine(TextView& view, int lineDelta);
/// Adds a cursor at `offset`, or removes the one there unless it is the only one.
void toggleCursor(TextView& view, long offset);

/// With several cursors, each selection is one line of the clipboard. With no selection, these take whole lines.
void copySelections(TextView& view);
void cutSelections(TextView& view);
/// Each cursor gets one line if the clipboard has as many lines as there are cursors, and otherwise all of it.
void pasteAtCursors(TextView& view);

} // namespace lampwork
