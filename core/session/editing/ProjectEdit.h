#pragma once

#include "core/document/model/Document.h"
#include "core/glsl/ide/refactoring/FileEdits.h"

namespace lampwork {

/// A change to several files and to the preset.
struct ProjectEdit {
    glsl::ide::FileEdits textEdits;
    std::optional<Preset> preset;
};

/// Applies `edit` as one undo step, and opens the files that are not open yet. Fails, with no change, if a file
/// does not have the text that an edit removes.
Result<void> applyProjectEdit(Document& document, const QString& undoText, const ProjectEdit& edit);
/// Fails if the text has changed since `fix` was computed.
Result<void> applyQuickFix(Document& document, const QuickFix& fix);

} // namespace lampwork
