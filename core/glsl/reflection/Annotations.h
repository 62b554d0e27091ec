#pragma once

#include "core/glsl/reflection/Declarations.h"

namespace lampwork::glsl {

/// Parses the annotations in `comment`. An invalid annotation is ignored, with a warning at `location`.
Annotations parseAnnotations(const QString& comment, const Location& location, Diagnostics& warnings);

/// The text of the comment that directly follows `offset` on its line, and of the line comments aligned below it.
QString getTrailingComment(const QByteArray& text, qsizetype offset);

/// Copies from `fallback` each field of `annotations` that has its default value.
void mergeAnnotations(Annotations& annotations, const Annotations& fallback);

} // namespace lampwork::glsl
