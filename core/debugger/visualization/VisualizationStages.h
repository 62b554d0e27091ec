#pragma once

#include "core/debugger/DebugSession.h"

namespace lampwork::debugger {

/// A variable or expression that is rendered instead of the fragment color.
struct VisualizedExpression {
    Location location; ///< Selects the nearest occurrence of `text`.
    QString text;      ///< As written in the source file.
    QString member;    ///< Member path that follows `text`, such as `[1].color`.

    QString getTitle() const { return text.simplified() + member; }
};

/// The color map for scalars: evenly spaced RGB stops from the minimum to the maximum.
inline constexpr std::array<std::array<double, 3>, 5> colorMapStops{
    {{0.07, 0.04, 0.24}, {0.16, 0.33, 0.62}, {0.14, 0.64, 0.58}, {0.89, 0.73, 0.25}, {1.0, 0.98, 0.88}}};

/// The stages with which `program` renders the last value of `expression` at each pixel. With the uniform `lw_raw`
/// the color is the value, and its alpha is the number of components (3 for 4, and 0 where the code did not run).
/// Otherwise the range in the uniform `lw_range` is mapped to colors.
Result<StageVariants> createVisualizationStages(const glsl::Program& program,
                                                const VisualizedExpression& expression);

/// The error for an `expression` whose stages the driver rejects.
/// Links a compute stage that reports the value of `expression` at each texel that the draw writes, as floats.
Result<ProgramText> linkTexelVisualization(DebugSession& session, int drawIndex,
                                           const VisualizedExpression& expression);
/// A full-screen program that shows such a report, the texture `lw_values`, scaled by the uniform `lw_scale`.
ProgramText createTexelDisplayProgram();

Diagnostic createUnsupportedExpressionError(const VisualizedExpression& expression);

} // namespace lampwork::debugger
