#pragma once

#include "core/debugger/trace/Trace.h"
#include "core/engine/graph/GraphResults.h"
#include "core/glsl/semantic/TranslationUnit.h"

namespace lampwork::debugger {

/// A storage block, or a member, element or matrix column in it.
struct BufferNode {
    QString name;
    glsl::Type type; ///< A runtime-sized array has the length that fits the buffer.
    /// With index 0 for the arrays of which the driver describes only the first element.
    QByteArray driverName;
    qint64 elementOffset = 0; ///< In bytes, for the actual indices into those arrays.
    int depth = 0;            ///< 1 for a member of the block.
    int firstColumn = 0;
};

/// The bytes of a storage buffer, as the tree of values that a block declares. Nothing is decoded until it is
/// requested.
class BufferContents {
public:
    /// `instance` is the block's variable in `unit`.
    BufferContents(glsl::SharedUnit unit, const glsl::Symbol& instance, StorageLayout layout, BufferData data);

    qint64 byteCount() const { return m_data.byteCount; }
    /// Whether every node of `other` is valid for this object too.
    bool hasSameNodes(const BufferContents& other) const;

    BufferNode getRoot() const;
    /// The number of members, elements or columns.
    int countChildren(const BufferNode& node) const;
    BufferNode getChild(const BufferNode& node, int index) const;
    /// Returns nullopt if the driver has removed `node`.
    std::optional<qint64> findOffset(const BufferNode& node) const;
    /// Returns nullopt unless `node` is a scalar, vector or matrix that lies within the buffer.
    std::optional<TraceValue> readValue(const BufferNode& node) const;
    /// For a struct or an array, shows only the first few values.
    QString formatValue(const BufferNode& node, int precision) const;
    QString formatType(const BufferNode& node) const { return m_unit->formatType(node.type); }

private:
    /// The variable with the lowest offset among those that `node` is or contains, or null.
    const StorageVariable* findFirstVariable(const BufferNode& node) const;
    /// Returns 0 for an array whose elements the driver describes one by one.
    int getElementStride(const BufferNode& array) const;
    QString formatNode(const BufferNode& node, int precision, int& remainingValueCount) const;

    glsl::SharedUnit m_unit;
    const glsl::Symbol* m_instance;
    StorageLayout m_layout;
    BufferData m_data;
};

} // namespace lampwork::debugger
