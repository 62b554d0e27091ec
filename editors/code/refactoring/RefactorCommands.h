#pragma once

#include "core/base/Diagnostic.h"
#include "core/session/editing/ProjectSearch.h"

class QAction;
class QMenu;

namespace lampwork {

class CodePage;

// These apply at the caret, and show a tooltip if they cannot.

void startRename(CodePage& page);
/// Returns the symbol's name and its references.
std::optional<std::pair<QString, SearchResults>> findReferences(CodePage& page);
void showQuickFixMenu(CodePage& page);
/// Adds an action for each fix of the caret's line, and returns whether there is any.
bool addQuickFixActions(QMenu& menu, CodePage& page);

void formatDocument(CodePage& page);
/// Formats the lines that a selection or a caret is on.
void formatSelection(CodePage& page);

} // namespace lampwork
