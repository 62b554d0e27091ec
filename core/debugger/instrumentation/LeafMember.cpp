#include "core/debugger/instrumentation/LeafMember.h"

#include "core/base/Limits.h"

namespace lampwork::debugger {
namespace {

struct LeafCollector {
    const glsl::StageTokens& tokens;
    int remainingElementCount = 0;
    /// Bounds the time for a type with many parts that have no numbers, such as samplers.
    int remainingVisitCount = 16 * remainingElementCount;
    std::vector<LeafMember> leaves;

    bool isFull() const { return remainingElementCount <= 0 || remainingVisitCount <= 0; }

    void collectLeaves(const glsl::Type& type, const QByteArray& path, const QString& userPath, int depth)
    {
        --remainingVisitCount;
        if (depth > limits::maxNestingDepth)
            return;
        if (type.isBasic()) {
            leaves.push_back({path, userPath, type});
            --remainingElementCount;
        } else if (type.isArray() && type.element->isBasic() && type.arraySize > 0) {
            leaves.push_back({path, userPath, *type.element, std::min(type.arraySize, remainingElementCount)});
            remainingElementCount -= leaves.back().elementCount;
        } else if (type.isArray()) {
            for (int i = 0; i < type.arraySize && !isFull(); ++i) {
                const QByteArray subscript = '[' + QByteArray::number(i) + ']';
                collectLeaves(*type.element, path + subscript, userPath + subscript, depth + 1);
            }
        } else if (type.isStruct()) {
            for (const glsl::Symbol* member : type.structure->members) {
                if (isFull())
                    break;
                collectLeaves(*member->type, path + '.' + glsl::toBytes(member->name),
                              userPath + '.' + tokens.getUserName(member->name), depth + 1);
            }
        }
    }
};

} // namespace

QByteArrayList LeafMember::formatColumns(const QByteArray& variable) const
{
    const auto formatSubscript = [](bool isNeeded, int index) {
        return isNeeded ? '[' + QByteArray::number(index) + ']' : QByteArray();
    };
    QByteArrayList expressions;
    for (int element = 0; element < std::max(elementCount, 1); ++element)
        for (int column = 0; column < type.columns; ++column)
            expressions.append(variable + path + formatSubscript(elementCount > 0, element) +
                               formatSubscript(type.isMatrix(), column));
    return expressions;
}

std::vector<LeafMember> findLeafMembers(const glsl::Type& type, const glsl::StageTokens& tokens,
                                        int maxElementCount)
{
    LeafCollector collector{tokens, maxElementCount};
    collector.collectLeaves(type, {}, {}, 0);
    return std::move(collector.leaves);
}

QByteArray generateZeroing(const QByteArray& variable, const glsl::Type& type, const glsl::StageTokens& tokens)
{
    QByteArray statements;
    for (const LeafMember& leaf : findLeafMembers(type, tokens, maxInterfaceElementCount))
        for (const QByteArray& column : leaf.formatColumns(variable))
            statements += column + " = " + leaf.getColumnType().name().toUtf8() + "(0);";
    return statements;
}

} // namespace lampwork::debugger
