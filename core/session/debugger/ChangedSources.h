#pragma once

#include "core/document/model/Project.h"

namespace lampwork {

/// A stage or include file whose text differs between two projects. A disabled stage has an empty text.
struct ChangedSource {
    QString title;
    QByteArray textA;
    QByteArray textB;

    bool operator==(const ChangedSource&) const = default;
};

/// Compares the stages of draw `drawIndexA` of `projectA` with the draw of the same name in `projectB`, or else its
/// main draw, and then the include files that both projects have open.
std::vector<ChangedSource> collectChangedSources(const Project& projectA, int drawIndexA, const Project& projectB);

} // namespace lampwork
