#pragma once

namespace lampwork {

enum class Theme { Dark, Light };

Theme loadTheme();
/// Sets the application's style and palette.
void applyTheme(Theme theme);
/// Sets the application's palette, and persists `theme` in the settings.
void applyAndSaveTheme(Theme theme);

} // namespace lampwork
