#include "core/platform/ProcessSetup.h"

#include <QSettings>
#include <qt_windows.h>

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

namespace lampwork {

void initializeProcess()
{
    // A file, as on the other systems, and not the registry.
    QSettings::setDefaultFormat(QSettings::IniFormat);

    // The output is UTF-8 with "\n", whether it goes to a console, a pipe or a file.
    for (FILE* stream : {stdout, stderr})
        if (_fileno(stream) >= 0)
            _setmode(_fileno(stream), _O_BINARY);
    // The console outlives this process, so its code page is restored. It is 0 without a console.
    static const UINT originalCodePage = GetConsoleOutputCP();
    if (originalCodePage != 0 && SetConsoleOutputCP(CP_UTF8))
        std::atexit([] {
            std::fflush(nullptr);
            SetConsoleOutputCP(originalCodePage);
        });
}

QStringList decodeArguments(int /*argc*/, char** /*argv*/)
{
    int count = 0;
    wchar_t** wideArguments = CommandLineToArgvW(GetCommandLineW(), &count);
    QStringList arguments;
    for (const wchar_t* argument : std::span(wideArguments, count) | std::views::drop(1))
        arguments.append(QString::fromWCharArray(argument));
    LocalFree(static_cast<void*>(wideArguments));
    return arguments;
}

QString getWorkerExecutablePath(const QString& name)
{
    std::wstring path(32'768, 0); // The longest path that Windows has.
    path.resize(GetModuleFileNameW(nullptr, path.data(), path.size()));
    return QFileInfo(QString::fromStdWString(path)).dir().filePath(name + ".exe");
}

} // namespace lampwork
