#pragma once

#include <QIcon>

namespace lampwork {

/// Returns the icon `resources/icons/NAME.svg`. It is rendered when first painted, at the device's pixel ratio and
/// with the theme's text color as `currentColor`, so it remains valid after a theme change.
QIcon getIcon(const QString& name);

} // namespace lampwork
