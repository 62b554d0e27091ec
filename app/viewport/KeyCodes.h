#pragma once

#include <optional>

class QKeyEvent;

namespace lampwork {

/// Returns the JavaScript key code of `event`, which indexes Shadertoy's keyboard texture.
std::optional<int> findJavaScriptKeyCode(const QKeyEvent& event);

} // namespace lampwork
