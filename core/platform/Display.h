#pragma once

namespace lampwork {

/// Whether a QGuiApplication has a display to connect to; without one, its constructor aborts.
bool hasDisplay();

/// Whether a native OpenGL window can be the child of another. If not, the viewport paints its frames itself.
bool canEmbedOpenGlWindow();

} // namespace lampwork
