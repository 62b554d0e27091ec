#include "core/debugger/storage/BufferContents.h"

namespace lampwork::debugger {

using namespace glsl;

namespace {

template <class Scalar>
Scalar readScalar(const uchar* address)
{
    Scalar scalar{};
    std::memcpy(&scalar, address, sizeof scalar);
    return scalar;
}

} // namespace

BufferContents::BufferContents(SharedUnit unit, const Symbol& instance, StorageLayout layout, BufferData data)
    : m_unit(std::move(unit)), m_instance(&instance), m_layout(std::move(layout)), m_data(std::move(data))
{
    std::ranges::sort(m_layout.variables, {}, &StorageVariable::offset);
}

bool BufferContents::hasSameNodes(const BufferContents& other) const
{
    return m_instance == other.m_instance && m_data.byteCount == other.m_data.byteCount;
}

BufferNode BufferContents::getRoot() const
{
    const Type& block = m_instance->type->getInnermostElement();
    return {m_unit->formatType(block), block,
            m_instance->name.empty() ? QByteArray() : toBytes(block.structure->name)};
}

int BufferContents::countChildren(const BufferNode& node) const
{
    if (node.type.isStruct())
        return int(node.type.structure->members.size());
    return node.type.isMatrix() ? node.type.columns : node.type.arraySize;
}

BufferNode BufferContents::getChild(const BufferNode& node, int index) const
{
    BufferNode child = node;
    child.name = '[' + QString::number(index) + ']';
    ++child.depth;
    if (node.type.isMatrix()) {
        child.type.columns = 1;
        child.firstColumn = index;
    } else if (node.type.isArray()) {
        const int stride = getElementStride(node);
        child.type = *node.type.element;
        child.driverName += '[' + QByteArray::number(stride > 0 ? 0 : index) + ']';
        child.elementOffset += qint64(index) * stride;
    } else {
        const Symbol& member = *node.type.structure->members[index];
        child.name = m_unit->tokens.getUserName(member.name);
        child.type = *member.type;
        child.driverName += (node.driverName.isEmpty() ? "" : ".") + toBytes(member.name);
        if (const int stride = child.type.isArray() && child.type.arraySize == 0 ? getElementStride(child) : 0)
            child.type.arraySize = int(std::max<qint64>(m_data.byteCount - findOffset(child).value(), 0) / stride);
    }
    return child;
}

std::optional<qint64> BufferContents::findOffset(const BufferNode& node) const
{
    const StorageVariable* variable = findFirstVariable(node);
    if (!variable)
        return std::nullopt;
    const int scalarSize = node.type.base == BaseType::Double ? 8 : 4;
    return variable->offset + node.elementOffset +
           node.firstColumn * (variable->isRowMajor ? scalarSize : variable->matrixStride);
}

std::optional<TraceValue> BufferContents::readValue(const BufferNode& node) const
{
    const StorageVariable* variable = node.type.isBasic() ? findFirstVariable(node) : nullptr;
    if (!variable)
        return std::nullopt;
    const bool isDouble = node.type.base == BaseType::Double;
    const int scalarSize = isDouble ? 8 : 4;
    const bool isRowMajor = variable->isRowMajor && variable->matrixStride > 0;
    const qint64 firstOffset = findOffset(node).value();
    TraceValue value{.name = node.name, .type = node.type};
    for (int column = 0; column < node.type.columns; ++column) {
        for (int row = 0; row < node.type.rows; ++row) {
            const qint64 offset = firstOffset + (isRowMajor ? row : column) * variable->matrixStride +
                                  (isRowMajor ? column : row) * scalarSize;
            if (offset + scalarSize > m_data.byteCount)
                return std::nullopt;
            const uchar* address = m_data.memory->data() + offset;
            value.numbers.push_back(isDouble ? readScalar<double>(address)
                                             : decodeNumber(readScalar<quint32>(address), node.type.base));
        }
    }
    return value;
}

QString BufferContents::formatValue(const BufferNode& node, int precision) const
{
    int remainingValueCount = 8;
    return formatNode(node, precision, remainingValueCount);
}

const StorageVariable* BufferContents::findFirstVariable(const BufferNode& node) const
{
    const QByteArray& prefix = node.driverName;
    const auto found = std::ranges::find_if(m_layout.variables, [&](const StorageVariable& variable) {
        const QByteArray& name = variable.name;
        return prefix.isEmpty() || name == prefix ||
               (name.startsWith(prefix) && (name[prefix.size()] == '.' || name[prefix.size()] == '['));
    });
    return found == m_layout.variables.end() ? nullptr : &*found;
}

int BufferContents::getElementStride(const BufferNode& array) const
{
    const StorageVariable* variable = findFirstVariable(array);
    if (!variable)
        return 0;
    return array.type.element->isBasic() ? variable->arrayStride
           : array.depth == 1            ? variable->topLevelArrayStride
                                         : 0;
}

QString BufferContents::formatNode(const BufferNode& node, int precision, int& remainingValueCount) const
{
    if (node.type.isBasic()) {
        --remainingValueCount;
        const std::optional<TraceValue> value = readValue(node);
        return value ? formatTraceValue(*value, precision) : "-";
    }
    QStringList parts;
    for (int index = 0; index < countChildren(node); ++index) {
        if (remainingValueCount <= 0) {
            parts << "…";
            break;
        }
        const BufferNode child = getChild(node, index);
        parts << (node.type.isStruct() ? child.name + ": " : QString()) +
                     formatNode(child, precision, remainingValueCount);
    }
    return QString(node.type.isStruct() ? "{%1}" : "[%1]").arg(parts.join(", "));
}

} // namespace lampwork::debugger
