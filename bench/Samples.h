#pragma once

#include "bench/Bench.h"

namespace lampwork::bench {

/// An uncached fragment shader for a lit sphere. The center has the marker color `vec3(a, 0.1, blue)`; the
/// constants a to i are 0.1 to 0.9. `declarations` go before main(), and `statements` into it.
QByteArray generateMarkerShader(double blue = 1, const QByteArray& declarations = {},
                                const QByteArray& statements = {});
/// Writes `fragment` and a matching vertex shader, and returns their paths.
QStringList writeMarkerShaders(const TestDirectory& scratch, const QByteArray& fragment = generateMarkerShader());
/// About `lineCount` lines of functions named shape0, shape1 and so on.
QByteArray generateFunctions(int lineCount);
/// A torus with at least `minTriangleCount` triangles and no tangents.
Mesh createTorusMesh(int minTriangleCount);
QImage createPatternImage(int size);
/// Whether `channel` of the center pixel of `image` is `expectedValue`, from 0 to 1.
bool hasCenterChannelValue(const QImage& image, int channel, double expectedValue);

} // namespace lampwork::bench
