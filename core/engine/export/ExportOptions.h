#pragma once

#include "core/engine/export/ExportFormat.h"

namespace lampwork {

struct ExportOptions {
    /// Its suffix selects the format. A video holds every frame. An image holds the last frame, unless its file
    /// name contains "#" characters: they are replaced by the frame index, and every frame is written.
    QString path;
    int frameCount = 1;
    double framesPerSecond = 30;
    /// Rotates the scene under its lights by one revolution in `frameCount` frames.
    bool isTurntable = false;
    /// The shader time from the first frame to the one after the last. By default, the playback duration; 0 for a
    /// turntable, so that it loops.
    std::optional<double> timeSpanSeconds;

    /// `path` must have the suffix of a format.
    ExportFormat getFormat() const { return findExportFormat(path).value(); }
    /// Whether each frame is written to a numbered file.
    bool isImageSequence() const;
    /// Returns `path`, with `frameIndex` substituted if isImageSequence().
    QString getFramePath(int frameIndex) const;
    QStringList listOutputPaths() const;
    double computeSecondsPerFrame() const;
};

} // namespace lampwork
