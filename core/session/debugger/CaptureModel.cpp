#include "core/session/debugger/CaptureModel.h"

namespace lampwork {

void CaptureModel::setTable(std::shared_ptr<const debugger::CaptureTable> table)
{
    if (table == m_table)
        return;
    const QStringList columnNames = table ? table->getColumnNames() : QStringList();
    const bool hasSameShape =
        table && columnNames == m_columnNames && int(table->capture().countRows()) == rowCount();
    if (!hasSameShape)
        beginResetModel();
    m_table = std::move(table);
    m_columnNames = columnNames;
    if (!hasSameShape)
        endResetModel();
    else if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

int CaptureModel::rowCount(const QModelIndex& parent) const
{
    return m_table && !parent.isValid() ? int(m_table->capture().countRows()) : 0;
}

int CaptureModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_columnNames.size());
}

QVariant CaptureModel::data(const QModelIndex& index, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return int(Qt::AlignRight | Qt::AlignVCenter);
    return role == Qt::DisplayRole ? QString(m_table->formatCell(index.row(), index.column())) : QVariant();
}

QVariant CaptureModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return role == Qt::DisplayRole && orientation == Qt::Horizontal ? m_columnNames.value(section) : QVariant();
}

} // namespace lampwork
