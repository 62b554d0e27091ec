#pragma once

#include <glm/glm.hpp>

#include <functional>

namespace lampwork {

class VariableView;
class MainWindow;

/// Counts NaN and infinite pixels in the status bar, and marks them in the viewport unless `variableView` is
/// active. A click on the count calls `probePixel` with one of those pixels.
void addNonFiniteMonitor(MainWindow& mainWindow, const VariableView& variableView,
                         std::function<void(glm::ivec2 pixel)> probePixel);

} // namespace lampwork
