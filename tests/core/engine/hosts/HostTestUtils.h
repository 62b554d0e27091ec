#pragma once

#include "tests/support/Rendering.h"
#include "tests/support/Suite.h"

namespace lampwork::test {

/// Creates a job from shader texts. An empty `vertex` is omitted.
inline RenderJob createShaderJob(const TestDirectory& directory, const QByteArray& vertex,
                                 const QByteArray& fragment)
{
    QStringList inputs{directory.writeFile("a.frag", fragment)};
    if (!vertex.isEmpty())
        inputs << directory.writeFile("a.vert", vertex);
    return createJob(inputs);
}

/// Renders `frameCount` consecutive frames of `job`, and returns the last.
inline FrameResult renderFrames(RenderJob job, int frameCount = 1)
{
    FrameResult result;
    for (job.frameIndex = 0; job.frameIndex < frameCount; ++job.frameIndex) {
        job.previousTargets = result.targets;
        result = getEngine().renderFrame(job);
    }
    return result;
}

inline QString formatColor(const QColor& color)
{
    return QString("%1 %2 %3").arg(color.red()).arg(color.green()).arg(color.blue());
}

/// Returns the center pixel as "R G B", or the diagnostics if there is an error.
inline QString formatCenterPixel(const FrameResult& result)
{
    return hasErrors(result.diagnostics) ? formatDiagnostics(result.diagnostics)
                                         : formatColor(getCenterPixel(result.image));
}

/// Writes an image of `size` whose upper half is `top` and whose lower half is `bottom`.
inline QString writeTwoColorImage(const TestDirectory& directory, const QString& name, QSize size,
                                  const QColor& top, const QColor& bottom)
{
    QImage image(size, QImage::Format_RGB32);
    for (int y = 0; y < size.height(); ++y)
        for (int x = 0; x < size.width(); ++x)
            image.setPixelColor(x, y, y < size.height() / 2 ? top : bottom);
    const QString path = directory.writeFile(name, {});
    image.save(path);
    return path;
}

} // namespace lampwork::test
