#pragma once

#include <QFile>

namespace lampwork {

/// Opens `input` on standard input, unbuffered, and `output` on standard output. Neither translates line endings.
/// Returns false if either cannot be opened.
bool openBinaryStandardStreams(QFile& input, QFile& output);

} // namespace lampwork
