#include "app/OpenWindow.h"
#include "app/commands/CommandLine.h"
#include "core/files/UserDirectory.h"
#include "core/platform/ProcessSetup.h"

int main(int argc, char** argv)
{
    lampwork::initializeProcess();
    lampwork::selectSettingsFile();
    QCoreApplication::setOrganizationName("Lampwork");
    QCoreApplication::setApplicationName("lampwork");
    const QStringList arguments = lampwork::decodeArguments(argc, argv);
    if (!lampwork::isCommandInvocation(arguments))
        return int(lampwork::openWindow(argc, argv, arguments));
    const QCoreApplication application(argc, argv);
    return int(lampwork::runCommandLine(arguments));
}
