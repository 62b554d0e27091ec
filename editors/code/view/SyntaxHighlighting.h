#pragma once

#include "editors/code/view/TextView.h"

namespace lampwork {

/// Enables GLSL highlighting, folding and bracket matching. Lines are highlighted lazily as they become visible.
void installSyntaxHighlighting(TextView& view);
/// Derives all editor colors from `view.palette()`.
void applyPalette(TextView& view);
/// Returns one SyntaxStyle per byte of `line`, which is tokenized without context.
QByteArray computeLineStyles(const QByteArray& line);
/// Underlines each color literal in `area`, a viewport rectangle, in its own color.
void paintColorLiterals(const TextView& view, const QRect& area);
/// Returns whether the character at `offset` is inside a comment.
bool isInComment(const TextView& view, long offset);

} // namespace lampwork
