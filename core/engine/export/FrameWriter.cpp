#include "core/engine/export/FrameWriter.h"

#include <QDir>

namespace lampwork {

Result<QTemporaryDir> createStagingDirectory(const QString& outputPath)
{
    QTemporaryDir directory(QFileInfo(outputPath).absoluteDir().filePath(".frames"));
    if (!directory.isValid())
        return makeFailure({outputPath}, Tr::tr("cannot write the file: %1").arg(directory.errorString()));
    return directory;
}

} // namespace lampwork
