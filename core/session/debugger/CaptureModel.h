#pragma once

#include "core/debugger/capture/CaptureTable.h"

#include <QAbstractTableModel>

namespace lampwork {

/// The output vertices of a stage, with the columns that `lampwork capture` writes.
class CaptureModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Null clears the model. If `table` has the same columns and row count, only the data changes.
    void setTable(std::shared_ptr<const debugger::CaptureTable> table);
    const std::shared_ptr<const debugger::CaptureTable>& table() const { return m_table; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::shared_ptr<const debugger::CaptureTable> m_table;
    QStringList m_columnNames;
};

} // namespace lampwork
