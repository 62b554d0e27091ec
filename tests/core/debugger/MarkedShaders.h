#pragma once

#include "tests/core/debugger/ProbeFixture.h"

namespace lampwork::test {

struct MarkedJob {
    RenderJob job;
    QString location; ///< The file name and line of the marker, such as `a.frag:3`; empty without one.
};

/// `text` is one or more stages, each of which starts with its extension, as in `[frag]`, and gets a #version line.
/// A `$` marks a line and is removed. Unless there is only a fragment stage, the missing stages that the others
/// need pass the position of a sphere through.
MarkedJob createMarkedJob(const TestDirectory& scratch, const QString& text, glm::ivec2 size = {16, 16});
/// Formats each diagnostic as `a.frag:3: message`, one per line.
QString formatShortDiagnostics(const Diagnostics& diagnostics);

} // namespace lampwork::test
