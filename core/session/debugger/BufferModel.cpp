#include "core/session/debugger/BufferModel.h"

namespace lampwork {

int BufferModel::Item::getRowLength() const
{
    int length = 1;
    while (node.type.isArray() && (childCount - 1) / length >= maxRangeLength)
        length *= maxRangeLength;
    return length;
}

void BufferModel::setContents(std::shared_ptr<const debugger::BufferContents> contents)
{
    if (contents == m_contents)
        return;
    if (contents && m_contents && contents->hasSameNodes(*m_contents)) {
        m_contents = std::move(contents);
        // A view repaints all its rows for a range of cells.
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
        return;
    }
    beginResetModel();
    m_contents = std::move(contents);
    m_root = std::make_unique<Item>();
    if (m_contents) {
        m_root->node = m_contents->getRoot();
        m_root->childCount = m_contents->countChildren(m_root->node);
    }
    endResetModel();
}

QModelIndex BufferModel::findArray(const QModelIndex& index) const
{
    QModelIndex array = index.siblingAtColumn(0);
    while (array.parent().isValid())
        array = array.parent();
    if (getArrayLength(array) > 0)
        return array;
    for (int row = 0; row < rowCount(); ++row)
        if (const QModelIndex member = this->index(row, 0); getArrayLength(member) > getArrayLength(array))
            array = member;
    return array;
}

int BufferModel::getArrayLength(const QModelIndex& array) const
{
    return getItem(array).node.type.arraySize;
}

QModelIndex BufferModel::findElement(const QModelIndex& array, int elementIndex) const
{
    QModelIndex found = array;
    do {
        const Item& range = getItem(found);
        found = index((elementIndex - range.firstChild) / range.getRowLength(), 0, found);
    } while (getItem(found).isRange);
    return found;
}

QModelIndex BufferModel::index(int row, int column, const QModelIndex& parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    Item& parentItem = getItem(parent);
    std::unique_ptr<Item>& item = parentItem.rows[row];
    if (!item)
        item = createItem(parentItem, row);
    return createIndex(row, column, item.get());
}

QModelIndex BufferModel::parent(const QModelIndex& index) const
{
    const Item* parentItem = getItem(index).parent;
    return parentItem && parentItem->parent ? createIndex(parentItem->row, 0, parentItem) : QModelIndex();
}

int BufferModel::rowCount(const QModelIndex& parent) const
{
    const Item& item = getItem(parent);
    return parent.column() > 0 || item.childCount == 0 ? 0 : (item.childCount - 1) / item.getRowLength() + 1;
}

QVariant BufferModel::data(const QModelIndex& index, int role) const
{
    constexpr int displayedDigitCount = 5;
    constexpr int exactDigitCount = 9;
    if (!index.isValid())
        return {};
    if (role == Qt::DisplayRole)
        return formatCell(getItem(index), index.column(), displayedDigitCount);
    if (role == Qt::ToolTipRole && index.column() == ValueColumn)
        return formatCell(getItem(index), ValueColumn, exactDigitCount);
    return {};
}

QVariant BufferModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return QStringList{tr("Name"), tr("Value"), tr("Type"), tr("Offset")}.value(section);
}

BufferModel::Item& BufferModel::getItem(const QModelIndex& index) const
{
    return index.isValid() ? *static_cast<Item*>(index.internalPointer()) : *m_root;
}

std::unique_ptr<BufferModel::Item> BufferModel::createItem(Item& parent, int row) const
{
    const int length = parent.getRowLength();
    const int first = parent.firstChild + row * length;
    if (length > 1)
        return std::make_unique<Item>(parent.node, first, std::min(length, parent.childCount - row * length), true,
                                      &parent, row);
    const debugger::BufferNode node = m_contents->getChild(parent.node, first);
    return std::make_unique<Item>(node, 0, m_contents->countChildren(node), false, &parent, row);
}

QString BufferModel::formatCell(const Item& item, int column, int precision) const
{
    if (item.isRange)
        return column == NameColumn
                   ? QString("[%1 … %2]").arg(item.firstChild).arg(item.firstChild + item.childCount - 1)
                   : QString();
    switch (column) {
    case NameColumn: return item.node.name;
    case ValueColumn: return m_contents->formatValue(item.node, precision);
    case TypeColumn: return m_contents->formatType(item.node);
    default: {
        const std::optional<qint64> offset = m_contents->findOffset(item.node);
        return offset ? QString::number(*offset) : QString();
    }
    }
}

} // namespace lampwork
