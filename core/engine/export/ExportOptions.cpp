#include "core/engine/export/ExportOptions.h"

#include <QFileInfo>

namespace lampwork {

bool ExportOptions::isImageSequence() const
{
    return frameCount > 1 && !isVideoFormat(getFormat()) && QFileInfo(path).fileName().contains('#');
}

QString ExportOptions::getFramePath(int frameIndex) const
{
    if (!isImageSequence())
        return path;
    const qsizetype end = path.lastIndexOf('#') + 1;
    qsizetype start = end;
    while (start > 0 && path[start - 1] == '#')
        --start;
    return path.first(start) + QString::number(frameIndex).rightJustified(end - start, '0') + path.sliced(end);
}

QStringList ExportOptions::listOutputPaths() const
{
    const int fileCount = isImageSequence() ? frameCount : 1;
    QStringList outputPaths;
    for (int frameIndex = 0; frameIndex < fileCount; ++frameIndex)
        outputPaths << getFramePath(frameIndex);
    return outputPaths;
}

double ExportOptions::computeSecondsPerFrame() const
{
    if (timeSpanSeconds)
        return *timeSpanSeconds / frameCount;
    return isTurntable ? 0 : 1 / framesPerSecond;
}

} // namespace lampwork
