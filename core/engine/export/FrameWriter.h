#pragma once

#include "core/engine/export/ExportOptions.h"
#include "core/engine/graph/GraphResults.h"
#include "core/ipc/ChildProcess.h"

#include <QTemporaryDir>

namespace lampwork {

/// A FloatImage for ExportFormat::Exr, and otherwise a Format_RGB32 image.
using ExportedFrame = std::variant<QImage, FloatImage>;

/// Encodes the frames of one export. No output file changes before commit(). A call fails if a stop is requested
/// while it waits.
class FrameWriter {
public:
    FrameWriter() = default;
    virtual ~FrameWriter() = default;
    Q_DISABLE_COPY_MOVE(FrameWriter)

    /// Call it before the first frame is rendered, to fail early.
    virtual Result<void> open() = 0;
    virtual Result<void> addFrame(const ExportedFrame& frame, const WaitOptions& waitOptions) = 0;
    /// Replaces all output files or none.
    virtual Result<void> commit(const WaitOptions& waitOptions) = 0;
    /// The estimated fraction of the export's time that commit() takes.
    virtual float getCommitTimeFraction() const { return 0; }
};

/// Creates a hidden directory next to `outputPath`, on the same file system.
Result<QTemporaryDir> createStagingDirectory(const QString& outputPath);

} // namespace lampwork
