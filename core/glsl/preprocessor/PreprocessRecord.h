#pragma once

#include "core/glsl/preprocessor/Macros.h"

#include <limits>
#include <set>

namespace lampwork::glsl {

/// Offsets in the edited file. Both ends are included, because a caret can be at either end of a text.
struct OffsetRange {
    int first = 0;
    int last = std::numeric_limits<int>::max();

    bool contains(qsizetype offset) const { return offset >= first && offset <= last; }
};

struct MacroDefinition {
    std::string_view name;
    Macro macro;
    OffsetRange scope; ///< From the #define to the #undef.
};

struct IncludeDirective {
    int line = 0; ///< In the edited file.
    QString path; ///< Clean and absolute. The file need not exist.
};

/// What the tolerant mode of the preprocessor records for the editor. The edited file is the last source.
struct PreprocessRecord {
    struct File {
        std::vector<Token> tokens; ///< As written, so with comments, directives and inactive arms.
        int includeOffset = -1;    ///< Where the edited file first includes it; -1 if it precedes that file.
    };

    // Set by the caller.
    int caretOffset = -1;
    /// In a long stage, empties the blocks that follow a `)` and contain neither the caret nor a directive. They
    /// are most of the stage, and nothing that they declare is visible outside them.
    bool skipsOtherBlocks = false;
    QString editedPath; ///< If set, this file is the edited one, even if it is included.

    // Set by the preprocessor.
    int editedFile = -1;     ///< An index into `files`.
    std::vector<File> files; ///< Parallel to StageTokens::files.
    std::vector<MacroDefinition> macros;
    std::vector<IncludeDirective> includes;
    std::set<std::string_view> conditionNames; ///< The words in every #if, #ifdef, #ifndef and #elif.
    /// The name in each macro call, and each operand of `##`, pointing to where it is written. Empty if
    /// `skipsOtherBlocks` is set.
    std::vector<std::string_view> expandedNames, pastedOperands;
    bool isCompatibilityProfile = false; ///< The #version says so.
    /// The text that has no tokens in the output: inactive arms, macro bodies, unused macro arguments and skipped
    /// blocks.
    std::vector<OffsetRange> omittedRanges;
    /// The output has tokens for a range that would be omitted if it did not contain the caret.
    bool isCaretSpecific = false;

    /// Records `range` as omitted and returns true, unless it contains the caret.
    bool tryOmit(OffsetRange range)
    {
        if (range.contains(caretOffset)) {
            isCaretSpecific = true;
            return false;
        }
        omittedRanges.push_back(range);
        return true;
    }

    /// The offset in the edited file at which the text at `origin` takes effect.
    int getEditedOffset(const TokenOrigin& origin) const
    {
        if (origin.isGenerated())
            return -1;
        return origin.file == editedFile ? origin.offset : files[origin.file].includeOffset;
    }
};

} // namespace lampwork::glsl
