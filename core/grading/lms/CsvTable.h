#pragma once

#include <QStringConverter>
#include <QStringList>

#include <map>
#include <vector>

namespace lampwork {

/// A CSV file whose cells can be replaced while every other byte stays as it was.
class CsvTable {
public:
    /// A row index and a column index.
    using CellIndex = std::pair<int, int>;

    /// `bytes` are UTF-16 with a byte-order mark, or in an encoding that extends ASCII.
    CsvTable(const QByteArray& bytes, char separator);

    int getRowCount() const { return int(m_rows.size()); }
    int getColumnCount(int row) const { return int(m_rows[row].size()); }
    /// Unquoted and trimmed. Empty if there is no such cell.
    QString getText(int row, int column) const;
    QStringList getRowTexts(int row) const;
    /// The 1-based line at which `row` starts.
    int computeLineNumber(int row) const;
    /// The line of a quote that is never closed, or 0.
    int getUnclosedQuoteLine() const { return m_unclosedQuoteLine; }

    /// The file with the ASCII `values` in their cells. A row that is too short is extended.
    QByteArray replaceCells(const std::map<CellIndex, QByteArray>& values) const;

private:
    struct Cell {
        qsizetype begin = 0;
        qsizetype end = 0;
    };

    QStringConverter::Encoding m_encoding;
    QByteArray m_text; ///< Converted to UTF-8 if the file is UTF-16.
    char m_separator;
    std::vector<std::vector<Cell>> m_rows;
    int m_unclosedQuoteLine = 0;
};

} // namespace lampwork
