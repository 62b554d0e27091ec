#pragma once

#include "core/base/Diagnostic.h"

#include <QColor>

#include <optional>

namespace lampwork {

/// A value computed on a line. The values of one line are displayed next to it, in input order.
struct LineValue {
    Location location;
    QString text;
    std::optional<QColor> swatch;

    bool operator==(const LineValue&) const = default;
};

/// A range of highlighted lines, such as a task region of an exercise.
struct MarkedRegion {
    Location location; ///< The first line.
    int lastLine = 0;

    bool operator==(const MarkedRegion&) const = default;
};

struct Breakpoint {
    Location location; ///< Its column is 0.
    QString condition; ///< A GLSL expression; empty for none.

    bool operator==(const Breakpoint&) const = default;
};

/// Everything that the editor displays in addition to the source text.
struct Annotations {
    Diagnostics diagnostics;
    std::vector<LineValue> values;
    std::vector<Location> dimmedLines;
    std::vector<MarkedRegion> regions;
    std::vector<Breakpoint> breakpoints;
    std::optional<Location> executionLine; ///< Where stepping has stopped.

    /// Returns the annotations whose location is in `file`.
    Annotations filterByFile(const QString& file) const;
    bool operator==(const Annotations&) const = default;
};

} // namespace lampwork
