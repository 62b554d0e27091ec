#pragma once

// Where the settings and the user's data are stored.

#include <QString>

namespace lampwork {

/// If this environment variable is set, the settings and data are stored in the directory that it names, on every
/// system. The tests rely on that, because only Linux lets the environment move its standard directories.
inline constexpr auto userDirectoryVariable = "LAMPWORK_USER_DIRECTORY";

/// Selects the file of a default-constructed QSettings. Call it before constructing one.
void selectSettingsFile();

/// The directory of journals, experiments and backups.
QString getUserDataDirectory();

} // namespace lampwork
