#include "core/glsl/semantic/OpaqueType.h"

#include <QRegularExpression>

namespace lampwork::glsl {

std::optional<OpaqueType> describeOpaqueType(const Type& type)
{
    static const QRegularExpression pattern(
        "^([iu]?)(sampler|image)(1D|2DRect|2DMS|2D|3D|Cube|Buffer)(Array)?(Shadow)?$");
    static const QStringList dimensionNames{"1D", "2D", "3D", "Cube", "2DRect", "Buffer", "2DMS"};
    const QRegularExpressionMatch match = type.isOpaque() ? pattern.match(type.name()) : QRegularExpressionMatch();
    if (!match.hasMatch())
        return std::nullopt;
    const QString prefix = match.captured(1);
    return OpaqueType{.isImage = match.captured(2) == "image",
                      .dimension = TextureDimension(dimensionNames.indexOf(match.captured(3))),
                      .isArrayed = match.capturedLength(4) > 0,
                      .isShadow = match.capturedLength(5) > 0,
                      .componentType = prefix == "i"   ? BaseType::Int
                                       : prefix == "u" ? BaseType::Uint
                                                       : BaseType::Float};
}

} // namespace lampwork::glsl
