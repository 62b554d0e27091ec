#pragma once

// Environment maps: an equirectangular panorama, and the six faces of a cube map. All have their top row first.
// A panorama's center faces -Z, with +X to its right and +Y at the top. Faces are in OpenGL's order.

#include <QImage>

#include <glm/glm.hpp>

#include <functional>

namespace lampwork {

/// Returns the color of the environment in a unit direction.
using EnvironmentFunction = std::function<glm::vec4(const glm::vec3&)>;

/// Returns a Format_RGBA32FPx4 image of `width` by `width / 2` pixels.
QImage generatePanorama(int width, const EnvironmentFunction& getColor);
/// Returns six Format_RGBA32FPx4 images.
std::vector<QImage> generateCubeMap(int faceSize, const EnvironmentFunction& getColor);

/// The faces have the format of `panorama`, which must be one that decodeImage() returns.
std::vector<QImage> convertPanoramaToCubeMap(const QImage& panorama, int faceSize);

} // namespace lampwork
