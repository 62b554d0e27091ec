#pragma once

// Finds which statements of a student's function correspond to each region in the reference's function.

#include "core/grading/matching/SourceSyntax.h"

#include <QStringList>

namespace lampwork {

struct AlignmentInput {
    const SourceSyntax& reference;
    const SourceSyntax& submitted;
    std::span<const TaskRegion> regions; ///< Of the reference.
    /// Each of `regions` whose markers the student kept, and the student's region.
    std::vector<std::pair<const TaskRegion*, const TaskRegion*>> markedRegions;

    bool enclosesAnyRegion(const SourceItem& referenceItem) const;
    /// The one of `regions` between whose markers the student wrote `submittedItem`, or null.
    const TaskRegion* findMarkedRegion(const SourceItem& submittedItem) const;
};

/// The submitted text between two offsets, which belongs to the reference's `region`.
struct RegionSpan {
    const TaskRegion* region = nullptr;
    qsizetype begin = 0;
    qsizetype end = 0;
};

struct Alignment {
    std::vector<RegionSpan> spans;
    QStringList inseparableTasks; ///< A statement could belong to one of these as well as to another.
};

/// Adds to `alignment` the spans of the regions within `referenceBlock`, at any depth.
void alignBlocks(const glsl::Node& referenceBlock, const glsl::Node& submittedBlock, const AlignmentInput& input,
                 Alignment& alignment);

} // namespace lampwork
