#pragma once

// Converts between a preset's CodeFocus and line numbers. Its texts are compared without white space.

#include "core/document/model/Project.h"

namespace lampwork {

struct SourceLineRange {
    int firstLine = 0; ///< 1-based.
    int lastLine = 0;  ///< Inclusive.

    bool operator==(const SourceLineRange&) const = default;
};

struct FocusedLines {
    int drawIndex = 0;
    SourceId sourceId{};
    std::optional<SourceLineRange> lines; ///< Unset if the focus names no lines, or if they have been removed.
    bool isExact = false;                 ///< Both texts were found as written.
};

/// Returns nullopt if `project` has no focus, or no draw call with its stage. If a text of the focus has been
/// edited, its longest prefix that still occurs is used. If its draw call has been renamed, all are searched.
std::optional<FocusedLines> findFocusedLines(const Project& project);
/// Returns the index of the draw call that is selected when `project` is opened.
int getInitialDrawIndex(const Project& project);
/// Returns the focus that resolves to `lines` of `stage`, without leading and trailing blank lines.
/// The draw call at `drawIndex` must have a source for `stage`.
CodeFocus createFocus(const Project& project, int drawIndex, Stage stage, SourceLineRange lines);

} // namespace lampwork
