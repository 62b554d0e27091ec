#include "core/grading/lms/CsvTable.h"

#include "core/platform/FileNames.h"

namespace lampwork {

CsvTable::CsvTable(const QByteArray& bytes, char separator)
    : m_encoding(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8)),
      m_text(m_encoding == QStringConverter::Utf8 ? bytes : QString(QStringDecoder(m_encoding)(bytes)).toUtf8()),
      m_separator(separator)
{
    std::vector<Cell> row;
    qsizetype begin = m_text.startsWith("\xEF\xBB\xBF") ? 3 : 0;
    bool isQuoted = false;
    for (qsizetype offset = begin; offset <= m_text.size(); ++offset) {
        const char character = offset < m_text.size() ? m_text.at(offset) : '\n';
        if (character == '"' && m_text.at(begin) == '"')
            isQuoted = !isQuoted;
        if (isQuoted || (character != separator && character != '\n' && character != '\r'))
            continue;
        row.push_back({begin, offset});
        if (character == '\r' && QByteArrayView(m_text).sliced(offset).startsWith("\r\n"))
            ++offset;
        begin = offset + 1;
        if (character != separator)
            m_rows.push_back(std::exchange(row, {}));
    }
    if (isQuoted)
        m_unclosedQuoteLine = int(m_text.first(begin).count('\n')) + 1;
}

QString CsvTable::getText(int row, int column) const
{
    if (row < 0 || row >= getRowCount() || column < 0 || column >= getColumnCount(row))
        return {};
    const Cell& cell = m_rows[row][column];
    QByteArray text = m_text.sliced(cell.begin, cell.end - cell.begin);
    if (text.startsWith('"'))
        text = text.mid(1, text.lastIndexOf('"') - 1).replace("\"\"", "\"");
    return decodeLegacyText(text).trimmed();
}

QStringList CsvTable::getRowTexts(int row) const
{
    QStringList texts;
    for (int column = 0; column < getColumnCount(row); ++column)
        texts << getText(row, column);
    return texts;
}

int CsvTable::computeLineNumber(int row) const
{
    return int(QByteArrayView(m_text).first(m_rows[row].front().begin).count('\n')) + 1;
}

QByteArray CsvTable::replaceCells(const std::map<CellIndex, QByteArray>& values) const
{
    QByteArray text;
    qsizetype offset = 0;
    for (const auto& [index, value] : values) {
        const std::vector<Cell>& row = m_rows[index.first];
        const qsizetype missingCount = std::max<qsizetype>(index.second + 1 - std::ssize(row), 0);
        const Cell cell = missingCount > 0 ? Cell{row.back().end, row.back().end} : row[index.second];
        const bool isQuoted = value.contains(m_separator) || m_text.mid(cell.begin, 1) == "\"";
        text += m_text.sliced(offset, cell.begin - offset) + QByteArray(missingCount, m_separator) +
                (isQuoted ? '"' + value + '"' : value);
        offset = cell.end;
    }
    text += m_text.sliced(offset);
    if (m_encoding == QStringConverter::Utf8)
        return text;
    return QStringEncoder(m_encoding, QStringConverter::Flag::WriteBom)(QString::fromUtf8(text));
}

} // namespace lampwork
