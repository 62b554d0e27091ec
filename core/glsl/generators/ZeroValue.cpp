#include "core/glsl/generators/ZeroValue.h"

#include "core/base/Limits.h"

#include <QByteArrayList>

namespace lampwork::glsl {

qint64 measureZeroValue(const Type& type)
{
    const Symbol* structure = type.getInnermostElement().structure;
    const int depth = structure ? structure->nestingDepth : 1;
    return depth > limits::maxNestingDepth ? 0 : countScalars(type) * depth;
}

QByteArray generateZeroValue(const Type& type, const StructNamer& nameStruct)
{
    const Symbol* structure = type.getInnermostElement().structure;
    const QByteArray name =
        (structure && structure->name.empty() ? nameStruct(*structure) : QByteArray()) + type.name().toUtf8();
    QByteArrayList arguments;
    if (type.isArray())
        arguments = QByteArrayList(type.arraySize, generateZeroValue(*type.element, nameStruct));
    else if (type.isStruct())
        for (const Symbol* member : type.structure->members)
            arguments.append(generateZeroValue(*member->type, nameStruct));
    return name + '(' + (arguments.isEmpty() ? "0" : arguments.join(", ")) + ')';
}

} // namespace lampwork::glsl
