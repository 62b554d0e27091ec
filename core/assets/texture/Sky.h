#pragma once

// The built-in sky: clouds over the sea, in linear color, with a sun of intensity far above 1 in the default
// direction of the first directional light.

#include <QImage>

namespace lampwork {

inline constexpr const char* skyImageName = "sky";

QImage generateSkyPanorama();
std::vector<QImage> generateSkyCubeMap();

} // namespace lampwork
