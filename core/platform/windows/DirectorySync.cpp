#include "core/platform/DirectorySync.h"

#include "core/platform/windows/Handle.h"

namespace lampwork {

void syncParentDirectory(const QString& path)
{
    if (const Handle directory = openFileHandle(QFileInfo(path).path(), GENERIC_WRITE))
        FlushFileBuffers(directory.get());
}

} // namespace lampwork
