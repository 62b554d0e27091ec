#pragma once

#include "core/debugger/capture/StageCapture.h"

#include <QStringList>

namespace lampwork::debugger {

/// A StageCapture as rows and named columns: first the origin of each vertex, then each component of its outputs.
class CaptureTable {
public:
    explicit CaptureTable(StageCapture capture);

    const StageCapture& capture() const { return m_capture; }
    /// The names of the origin's columns are keys, and are not translated.
    QStringList getColumnNames() const;
    /// The shortest text that reads back as the same number; `nan`, `inf` or `-inf` if it is not finite.
    QByteArray formatCell(size_t row, int column) const;
    /// A header line, then one line per row.
    QByteArray formatCsv() const;

private:
    StageCapture m_capture;
    std::vector<CaptureColumn> m_columns; ///< Those with word 0 are computed from the primitive numbers.
};

} // namespace lampwork::debugger
