#pragma once

// The checks and free constants of the open document, which are comments in its shaders, as the text that the Tasks
// panel edits: one `NAME: VALUE` per line. Each change is one undo step, and a failed one changes nothing.

#include "core/document/model/Document.h"

namespace lampwork {

/// One `NAME: EXPRESSION` for each `@check` of `taskName`.
QString formatTaskChecks(const Project& project, const QString& taskName);
/// A check stays in its region, and a new one goes into the task's last region.
Result<void> setTaskChecks(Document& document, const QString& taskName, const QString& text);

/// One `NAME: MIN, MAX` for each uniform with `@free`.
QString formatFreeConstants(const Project& project);
Result<void> setFreeConstants(Document& document, const QString& text);

} // namespace lampwork
