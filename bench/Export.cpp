// The time and memory of exporting images and animations.

#include "bench/Bench.h"

namespace lampwork::bench {

void measureExport(ResultTable& table)
{
    const TestDirectory scratch;
    for (const QString suffix : {"png", "jpg", "exr"}) {
        const QStringList arguments{"render", "lesson:blinn-phong", "--size", "1920x1080", "-o", "image." + suffix};
        table.addTime(QString("`render` of a 1920x1080 .%1").arg(suffix),
                      measureMedian(3, [&](int) { return measureCommandTime(arguments, scratch); }));
    }
    for (const QString suffix : {"gif", "mp4", "webm"}) {
        const auto measureTurntable = [&](int frameCount) {
            return measureCommandUsage({"render", "lesson:blinn-phong", "--turntable", "--frames",
                                        QString::number(frameCount), "-o", "turntable." + suffix},
                                       scratch);
        };
        const ResourceUsage shortUsage = measureTurntable(60);
        const ResourceUsage longUsage = measureTurntable(600);
        table.addTime(QString("a frame of an 800x600 turntable, rendered and encoded to .%1").arg(suffix),
                      longUsage.milliseconds / 600);
        table.addValue(QString("peak memory of 600 frames of .%1, relative to 60 frames").arg(suffix),
                       100 * longUsage.mebibytes / shortUsage.mebibytes, "%", 120);
    }
}

} // namespace lampwork::bench
