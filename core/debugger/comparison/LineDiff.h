#pragma once

#include <QString>

#include <vector>

namespace lampwork::debugger {

enum class DiffSide { Both, OnlyA, OnlyB };

struct DiffLine {
    DiffSide side = DiffSide::Both;
    int lineNumber = 0; ///< In A, or in B if `side` is OnlyB.
    QString text;

    bool operator==(const DiffLine&) const = default;
};

/// Returns all lines of `a` and `b` as a minimal diff, with each block's removals before its additions. The search
/// is bounded: it finds any diff of up to 2,000 edits, and if it reaches the bound, no line is reported as common.
std::vector<DiffLine> computeLineDiff(const QByteArray& a, const QByteArray& b);

} // namespace lampwork::debugger
