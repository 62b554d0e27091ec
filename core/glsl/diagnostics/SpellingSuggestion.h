#pragma once

#include <QStringList>

namespace lampwork::glsl {

/// Returns the candidate with the least edit distance to `name`, the first among equals; empty if none is close.
QString findClosestName(const QString& name, const QStringList& candidates);

} // namespace lampwork::glsl
