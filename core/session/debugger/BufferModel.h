#pragma once

#include "core/debugger/storage/BufferContents.h"

#include <QAbstractItemModel>

namespace lampwork {

/// A storage buffer as a tree. A long array is divided into nested ranges, so that no row has more than
/// `maxRangeLength` children, and a row exists only once a view has asked for it.
class BufferModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { NameColumn, ValueColumn, TypeColumn, OffsetColumn, ColumnCount };
    static constexpr int maxRangeLength = 100;

    using QAbstractItemModel::QAbstractItemModel;

    /// Null clears the model. If `contents` has the same nodes, the rows are kept and only their data changes.
    void setContents(std::shared_ptr<const debugger::BufferContents> contents);
    /// Returns the row of the array that `index` is or is part of, at the top level; otherwise the longest array.
    QModelIndex findArray(const QModelIndex& index) const;
    int getArrayLength(const QModelIndex& array) const;
    /// `elementIndex` must be less than the length of `array`.
    QModelIndex findElement(const QModelIndex& array, int elementIndex) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    /// A node, or a range of its children.
    struct Item {
        debugger::BufferNode node;
        int firstChild = 0;
        int childCount = 0;
        bool isRange = false;
        Item* parent = nullptr;
        int row = 0;
        std::map<int, std::unique_ptr<Item>> rows;

        /// The number of the node's children that one row covers.
        int getRowLength() const;
    };

    Item& getItem(const QModelIndex& index) const;
    std::unique_ptr<Item> createItem(Item& parent, int row) const;
    QString formatCell(const Item& item, int column, int precision) const;

    std::shared_ptr<const debugger::BufferContents> m_contents;
    std::unique_ptr<Item> m_root = std::make_unique<Item>();
};

} // namespace lampwork
