#pragma once

// The procedural textures that have several layers, for a sampler3D or a sampler2DArray.

#include <QImage>

namespace lampwork {

inline constexpr QLatin1StringView volumePlaceholderName("perlin-3d");
inline constexpr QLatin1StringView arrayPlaceholderName("checker-layers");

QStringList getBuiltInStackNames();
/// Returns Format_RGBA8888 layers, or none for an unknown `name`. The result is deterministic, and a noise is
/// tileable along all three axes.
std::vector<QImage> generateBuiltInStack(const QString& name);

} // namespace lampwork
