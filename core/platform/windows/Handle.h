#pragma once

#include <QDir>
#include <qt_windows.h>

#include <memory>

namespace lampwork {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};

/// Owns a kernel object. It is null for none, never INVALID_HANDLE_VALUE.
using Handle = std::unique_ptr<void, HandleCloser>;

/// Opens an existing file or directory without excluding any other access to it. Returns null on failure.
/// `flags` are added to those of CreateFile().
inline Handle openFileHandle(const QString& path, DWORD access, DWORD flags = 0)
{
    // The prefix lifts the limit of MAX_PATH characters, and requires a normalized path.
    const QString absolutePath = QDir::toNativeSeparators(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    const QString extendedPath =
        absolutePath.startsWith(R"(\\)") ? R"(\\?\UNC)" + absolutePath.sliced(1) : R"(\\?\)" + absolutePath;
    HANDLE handle =
        CreateFileW(qUtf16Printable(extendedPath), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS | flags, nullptr);
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

} // namespace lampwork
