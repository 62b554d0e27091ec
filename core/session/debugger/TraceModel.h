#pragma once

#include "core/debugger/trace/Trace.h"

#include <QAbstractItemModel>

namespace lampwork {

/// A trace as a tree: values in execution order under their calls and loop iterations, plus a group of uniforms.
class TraceModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { NameColumn, ValueColumn, LengthColumn, LocationColumn, ColumnCount };
    /// The view maps each style to a color of its palette. Error marks a NaN or infinite value.
    enum class TextStyle { Normal, Secondary, Error };
    /// The item data role that returns a TextStyle.
    static constexpr int TextStyleRole = Qt::UserRole;

    using QAbstractItemModel::QAbstractItemModel;

    /// Null clears the model. If `trace` has the same control flow, the rows are kept and only their data changes.
    void setTrace(std::shared_ptr<const debugger::Trace> trace);
    /// Shows a flat list of the values whose name contains `text`. An empty `text` restores the tree.
    void setFilter(const QString& text);
    /// The values that are computed after `stop` are shown as secondary. The view must repaint itself.
    void setStop(std::optional<int> stop) { m_stop = stop; }
    /// Returns the row of the last value that is computed by the stop, or an invalid index.
    QModelIndex findLatestValue() const;

    /// Returns null for a call, an iteration or a group.
    const debugger::TraceValue* findValue(const QModelIndex& index) const;
    /// Returns the scope that the row at `index` represents or belongs to.
    int getScopeIndex(const QModelIndex& index) const;
    Location getLocation(const QModelIndex& index) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Node {
        enum class Kind { Value, Scope, Uniforms, Outputs, PastLimit };

        Kind kind = Kind::Scope;
        int itemIndex = 0; ///< Index into Trace::values or Trace::scopes, depending on `kind`.
        int parentIndex = 0;
        int row = 0;
        std::vector<int> children;

        bool operator==(const Node&) const = default;
    };

    std::vector<Node> createNodes(const debugger::Trace* trace) const;
    const Node& getNode(const QModelIndex& index) const
    {
        return m_nodes[index.isValid() ? index.internalId() : 0];
    }
    QString getGroupTitle(const Node& node) const;
    QString formatCell(const debugger::TraceValue& value, int column) const;

    std::shared_ptr<const debugger::Trace> m_trace;
    std::vector<Node> m_nodes{Node{}}; ///< Index 0 is the root.
    QString m_filter;
    std::optional<int> m_stop;
};

} // namespace lampwork
