// Qt can sync a file's content, but not its directory entry.

#include "core/platform/DirectorySync.h"

#include <QFileInfo>

#include <fcntl.h>
#include <unistd.h>

namespace lampwork {

void syncParentDirectory(const QString& path)
{
    const int descriptor = ::open(QFile::encodeName(QFileInfo(path).path()).constData(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return;
    ::fsync(descriptor);
    ::close(descriptor);
}

} // namespace lampwork
