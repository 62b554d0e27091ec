#pragma once

#include <QString>

#include <vector>

class QTextDocument;

namespace lampwork {

/// A formula in notes. `start` and `length` include its dollar signs.
struct FormulaSpan {
    qsizetype start = 0;
    qsizetype length = 0;
    QString source;
    bool isDisplay = false;
};

/// Parses `markdown` into `document`, in the dialect of notes.
void setNotesMarkdown(QTextDocument& document, const QString& markdown);
/// Finds the `$…$` and `$$…$$` in `markdown`, in order. Dollar signs in code, link targets and prices are text.
std::vector<FormulaSpan> findFormulas(const QString& markdown);

} // namespace lampwork
