#include "core/session/debugger/TraceModel.h"

#include "core/session/debugger/LineValues.h"

#include <QFileInfo>

namespace lampwork {

using debugger::ValueRole;

void TraceModel::setTrace(std::shared_ptr<const debugger::Trace> trace)
{
    std::vector<Node> nodes = createNodes(trace.get());
    const bool hasSameStructure = nodes == m_nodes;
    if (!hasSameStructure)
        beginResetModel();
    m_trace = std::move(trace);
    m_nodes = std::move(nodes);
    if (!hasSameStructure)
        endResetModel();
    else if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

void TraceModel::setFilter(const QString& text)
{
    m_filter = text;
    setTrace(m_trace);
}

std::vector<TraceModel::Node> TraceModel::createNodes(const debugger::Trace* trace) const
{
    using enum Node::Kind;
    std::vector<Node> nodes{Node{}};
    if (!trace)
        return nodes;
    const auto addNode = [&](Node::Kind kind, int itemIndex, int parentIndex) {
        nodes.push_back({kind, itemIndex, parentIndex, int(nodes[parentIndex].children.size())});
        return nodes[parentIndex].children.emplace_back(int(nodes.size()) - 1);
    };
    std::map<std::pair<Node::Kind, int>, int> groupNodes{{{Scope, 0}, 0}};
    const std::function<int(Node::Kind, int)> getGroupNode = [&](Node::Kind kind, int itemIndex) {
        if (!groupNodes.contains({kind, itemIndex})) {
            const int nodeIndex =
                addNode(kind, itemIndex, kind == Scope ? getGroupNode(Scope, trace->scopes[itemIndex].parent) : 0);
            groupNodes[{kind, itemIndex}] = nodeIndex;
        }
        return groupNodes[{kind, itemIndex}];
    };
    for (int i = 0; i < std::ssize(trace->values); ++i) {
        const debugger::TraceValue& value = trace->values[i];
        if (!value.name.contains(m_filter, Qt::CaseInsensitive))
            continue;
        const Node::Kind kind = value.role == ValueRole::Uniform  ? Uniforms
                                : value.role == ValueRole::Output ? Outputs
                                : value.isPastLimit               ? PastLimit
                                                                  : Scope;
        addNode(Value, i, m_filter.isEmpty() ? getGroupNode(kind, value.scopeIndex) : 0);
    }
    return nodes;
}

const debugger::TraceValue* TraceModel::findValue(const QModelIndex& index) const
{
    const Node& node = getNode(index);
    return node.kind == Node::Kind::Value ? &m_trace->values[node.itemIndex] : nullptr;
}

QModelIndex TraceModel::findLatestValue() const
{
    const auto found = std::ranges::find_last_if(m_nodes, [this](const Node& node) {
        return node.kind == Node::Kind::Value && m_trace->values[node.itemIndex].role > ValueRole::Uniform &&
               m_trace->values[node.itemIndex].role != ValueRole::Output &&
               m_trace->values[node.itemIndex].firstStop <= m_stop;
    });
    return found.empty() ? QModelIndex()
                         : createIndex(found.front().row, 0, quintptr(found.begin() - m_nodes.begin()));
}

int TraceModel::getScopeIndex(const QModelIndex& index) const
{
    const debugger::TraceValue* value = findValue(index);
    return value ? value->scopeIndex : getNode(index).itemIndex;
}

Location TraceModel::getLocation(const QModelIndex& index) const
{
    const debugger::TraceValue* value = findValue(index);
    return value ? value->location : m_trace ? m_trace->scopes[getNode(index).itemIndex].location : Location();
}

QModelIndex TraceModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, quintptr(getNode(parent).children[row]))
                                         : QModelIndex();
}

QModelIndex TraceModel::parent(const QModelIndex& index) const
{
    const int nodeIndex = getNode(index).parentIndex;
    return nodeIndex == 0 ? QModelIndex() : createIndex(m_nodes[nodeIndex].row, 0, quintptr(nodeIndex));
}

int TraceModel::rowCount(const QModelIndex& parent) const
{
    return parent.column() > 0 ? 0 : int(getNode(parent).children.size());
}

QVariant TraceModel::data(const QModelIndex& index, int role) const
{
    const debugger::TraceValue* value = findValue(index);
    const int column = index.column();
    if (role == Qt::DisplayRole && column == LocationColumn) {
        const Location location = getLocation(index);
        const bool isInOtherFile = location.line > 0 && location.file != m_trace->file;
        return (isInOtherFile ? QFileInfo(location.file).fileName() + ':' : QString()) +
               (location.line > 0 ? QString::number(location.line) : QString());
    }
    if (role == Qt::DisplayRole)
        return value                  ? formatCell(*value, column)
               : column == NameColumn ? getGroupTitle(getNode(index))
                                      : QString();
    if (role == TextStyleRole)
        return QVariant::fromValue(!value || column >= LengthColumn || value->firstStop > m_stop.value_or(INT_MAX)
                                       ? TextStyle::Secondary
                                   : value->isFinite() ? TextStyle::Normal
                                                       : TextStyle::Error);
    if (!value)
        return {};
    if (role == Qt::DecorationRole && column == ValueColumn)
        return getSwatchColor(*value).value_or(QColor(Qt::transparent));
    if (role == Qt::ToolTipRole)
        return "<p>" +
               QString(value->type.name() + ' ' + value->name + " = " + formatTraceValue(*value, 9))
                   .toHtmlEscaped() +
               "</p>";
    return {};
}

QVariant TraceModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const
{
    return role == Qt::DisplayRole ? std::array{tr("Name"), tr("Value"), tr("Length"), tr("Line")}[section]
                                   : QVariant();
}

QString TraceModel::getGroupTitle(const Node& node) const
{
    switch (node.kind) {
    case Node::Kind::Uniforms: return tr("uniforms");
    case Node::Kind::Outputs: return tr("outputs");
    case Node::Kind::PastLimit: return tr("last values");
    default: return getScopeTitle(m_trace->scopes[node.itemIndex]);
    }
}

QString TraceModel::formatCell(const debugger::TraceValue& value, int column) const
{
    if (column == NameColumn)
        return m_filter.isEmpty() || value.scopeIndex == 0
                   ? value.name
                   : value.name + "  · " + formatScopePath(*m_trace, value.scopeIndex);
    if (column == ValueColumn)
        return formatTraceValue(value, 4);
    if (!value.isVector(2) && !value.isVector(3))
        return {};
    return debugger::formatTraceValue({.numbers = {glm::length(glm::dvec3(value.toVector()))}}, 4);
}

} // namespace lampwork
