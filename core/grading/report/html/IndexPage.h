#pragma once

#include "core/grading/report/Gradebook.h"

namespace lampwork {

/// Writes the teacher's page to `output`, row by row, so that the sources of a large class are never all in memory.
/// Listings are read from the report in `assetDirectory`.
void writeIndexPage(QIODevice& output, const Gradebook& gradebook, const QString& assetDirectory);

} // namespace lampwork
