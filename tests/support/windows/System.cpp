#include "tests/support/System.h"

#include "core/platform/windows/Handle.h"
#include "tests/support/Failure.h"

#include <QProcess>

#include <tlhelp32.h>

namespace lampwork::test {

void requireLinux(const QString& reason, std::source_location location)
{
    throw TestSkip("It needs Linux for " + reason, location);
}

void isolateSystemSettings(const QString& /*directory*/)
{
    // A file dialog stores its state in the registry. Windows discards a volatile key when the user logs off.
    HKEY key = nullptr;
    if (RegCreateKeyExW(HKEY_CURRENT_USER, L"Software\\LampworkTests", 0, nullptr, REG_OPTION_VOLATILE,
                        KEY_ALL_ACCESS, nullptr, &key, nullptr) != ERROR_SUCCESS ||
        RegOverridePredefKey(HKEY_CURRENT_USER, key) != ERROR_SUCCESS)
        qFatal("Cannot redirect HKEY_CURRENT_USER");
}

void createLink(const QString& target, const QString& linkPath)
{
    QStringList arguments{"/c", "mklink"};
    if (QFileInfo(target).isDir())
        arguments << "/J";
    QProcess::execute("cmd", arguments << QDir::toNativeSeparators(linkPath) << QDir::toNativeSeparators(target));
    if (!QFileInfo::exists(linkPath))
        throw TestSkip("mklink created no link: Wine 8 cannot, and Windows links files only in developer mode",
                       std::source_location::current());
}

QList<qint64> listChildProcesses(qint64 processId)
{
    QList<qint64> childIds;
    const Handle snapshot(CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0));
    PROCESSENTRY32W entry{.dwSize = sizeof(PROCESSENTRY32W)};
    for (BOOL isValid = Process32FirstW(snapshot.get(), &entry); isValid;
         isValid = Process32NextW(snapshot.get(), &entry))
        // Windows also starts children of its own, such as conhost.exe.
        if (entry.th32ParentProcessID == processId && std::wstring_view(entry.szExeFile).starts_with(L"lampwork"))
            childIds.append(entry.th32ProcessID);
    return childIds;
}

bool isProcessRunning(qint64 processId)
{
    const Handle process(OpenProcess(SYNCHRONIZE, FALSE, DWORD(processId)));
    return process && WaitForSingleObject(process.get(), 0) == WAIT_TIMEOUT;
}

bool killChildProcess(qint64 processId)
{
    const Handle process(OpenProcess(PROCESS_TERMINATE | SYNCHRONIZE, FALSE, DWORD(processId)));
    return process && TerminateProcess(process.get(), 1) &&
           WaitForSingleObject(process.get(), INFINITE) == WAIT_OBJECT_0;
}

} // namespace lampwork::test
