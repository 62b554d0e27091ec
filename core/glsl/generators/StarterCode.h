#pragma once

#include <QByteArrayList>

namespace lampwork::glsl {

/// Generates lines that can replace lines `firstLine` to `lastLine` of `text`, so that the rest still compiles: a
/// zero-initialized declaration of each variable that is in scope after them, or a `return` if they end a function.
QByteArrayList generateStarterCode(const QByteArray& text, int firstLine, int lastLine);

} // namespace lampwork::glsl
