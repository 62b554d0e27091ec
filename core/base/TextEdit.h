#pragma once

#include <QByteArray>

namespace lampwork {

/// One replacement in source text. Source text is UTF-8 with "\n" line endings, so the byte `offset` is the same
/// for the document, the lexer and the editor.
struct TextEdit {
    qsizetype offset = 0;
    QByteArray removed;
    QByteArray inserted;

    /// Returns the smallest edit that transforms `before` into `after` without splitting a UTF-8 sequence.
    static TextEdit computeDiff(const QByteArray& before, const QByteArray& after);

    void applyTo(QByteArray& text) const { text.replace(offset, removed.size(), inserted); }
    TextEdit getInverse() const { return {offset, inserted, removed}; }
    bool isNoOp() const { return removed == inserted; }
    bool operator==(const TextEdit&) const = default;
};

} // namespace lampwork
