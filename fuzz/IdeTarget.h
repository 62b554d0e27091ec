#pragma once

#include <QByteArray>

namespace lampwork {

/// Runs the editor's queries at several offsets of `input`. The text after a form feed is every included file.
void fuzzAssistance(const QByteArray& input);

} // namespace lampwork
