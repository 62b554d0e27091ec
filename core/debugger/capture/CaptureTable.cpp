#include "core/debugger/capture/CaptureTable.h"

#include <charconv>

namespace lampwork::debugger {
namespace {

std::vector<CaptureColumn> listOriginColumns(Stage stage)
{
    using enum glsl::BaseType;
    switch (stage) {
    case Stage::TessControl: return {{"patch"}, {"gl_InvocationID", Uint, 1}};
    case Stage::TessEvaluation:
        return {{"primitive"},
                {"patch", Uint, 0},
                {"gl_TessCoord.x", Float, 1},
                {"gl_TessCoord.y", Float, 2},
                {"gl_TessCoord.z", Float, 3}};
    case Stage::Geometry:
        return {{"primitive"}, {"source", Uint, 0}, {"gl_InvocationID", Uint, 2}, {"EmitVertex", Uint, 1}};
    default: return {{"primitive"}, {"gl_VertexID", Uint, 1}};
    }
}

} // namespace

CaptureTable::CaptureTable(StageCapture capture)
    : m_capture(std::move(capture)), m_columns(listOriginColumns(m_capture.layout->stage))
{
    if (m_capture.numbering.isInstanced())
        m_columns.insert(m_columns.begin() + 1, {"gl_InstanceID"});
    m_columns.append_range(m_capture.layout->listColumns());
}

QStringList CaptureTable::getColumnNames() const
{
    QStringList names;
    for (const CaptureColumn& column : m_columns)
        names << column.name;
    return names;
}

QByteArray CaptureTable::formatCell(size_t row, int column) const
{
    const PrimitiveNumbering& numbering = m_capture.numbering;
    const quint32 inputPrimitive = m_capture.getOrigin(row).inputPrimitive;
    if (column == 0 && m_capture.layout->stage > Stage::TessControl)
        return QByteArray::number(qint64(row) / m_capture.verticesPerPrimitive);
    if (m_columns[column].word == 0)
        return QByteArray::number(numbering.isInstanced() && column == 1
                                      ? quint32(numbering.getInstance(inputPrimitive))
                                      : numbering.getIndex(inputPrimitive));
    const glsl::BaseType base = m_columns[column].base;
    const double number = decodeNumber(m_capture.getRow(row)[m_columns[column].word], base);
    if (!glsl::Type{base}.isReal())
        return QByteArray::number(qint64(number));
    if (std::isnan(number))
        return "nan";
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), float(number)).ptr - text.data()};
}

QByteArray CaptureTable::formatCsv() const
{
    QByteArray text = getColumnNames().join(',').toUtf8() + '\n';
    for (size_t row = 0; row < m_capture.countRows(); ++row) {
        for (int column = 0; column < std::ssize(m_columns); ++column)
            text.append(formatCell(row, column)).append(',');
        text.back() = '\n';
    }
    return text;
}

} // namespace lampwork::debugger
