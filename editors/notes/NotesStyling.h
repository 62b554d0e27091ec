#pragma once

class QFont;
class QPalette;
class QTextDocument;

namespace lampwork {

/// Styles rendered Markdown: a background for code blocks, thin table borders and paragraph margins. A link with a
/// scheme that NotesView does not support becomes plain text, with its URL as the tooltip.
void styleNotes(QTextDocument& document, const QPalette& palette, const QFont& font);

} // namespace lampwork
