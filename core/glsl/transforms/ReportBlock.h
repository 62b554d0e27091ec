#pragma once

#include <QByteArray>

namespace lampwork::glsl {

/// The storage block to which an instrumented stage writes its results, where it has no output for them.
inline constexpr auto reportBlockName = "lw_Report";

inline QByteArray declareReportBlock(const QByteArray& members)
{
    return "layout(std430) buffer " + QByteArray(reportBlockName) + " {" + members + "};";
}

} // namespace lampwork::glsl
