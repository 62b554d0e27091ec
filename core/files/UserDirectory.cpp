#include "core/files/UserDirectory.h"

#include "core/files/FileReader.h"

#include <QSettings>
#include <QStandardPaths>

namespace lampwork {

void selectSettingsFile()
{
    if (qEnvironmentVariableIsEmpty(userDirectoryVariable))
        return;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, getUserDataDirectory());
}

QString getUserDataDirectory()
{
    return qEnvironmentVariableIsEmpty(userDirectoryVariable)
               ? QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)
               : getAbsolutePath(qEnvironmentVariable(userDirectoryVariable));
}

} // namespace lampwork
