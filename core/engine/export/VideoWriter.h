#pragma once

#include "core/engine/export/FfmpegProcess.h"
#include "core/engine/export/FrameWriter.h"

namespace lampwork {

/// Returns the highest frame rate that a video of `format` can be played at.
double getMaxFrameRate(ExportFormat format);
/// Returns a message for each way in which a file of `format` must deviate from `size` and `framesPerSecond`.
QStringList listFormatAdjustments(ExportFormat format, glm::ivec2 size, double framesPerSecond);

/// Pipes frames to ffmpeg, which encodes a GIF, MP4 or WebM file. Memory use is independent of the frame count.
class VideoWriter final : public FrameWriter {
public:
    VideoWriter(const ExportOptions& options, glm::ivec2 frameSize);

    Result<void> open() override;
    Result<void> addFrame(const ExportedFrame& frame, const WaitOptions& waitOptions) override;
    Result<void> commit(const WaitOptions& waitOptions) override;
    float getCommitTimeFraction() const override { return m_format == ExportFormat::Gif ? 0.4F : 0; }

private:
    /// The second pass of a GIF: maps the stored frames to the palette that the first pass computed from them all.
    Result<void> quantizeFrames(const WaitOptions& waitOptions);
    Result<void> replaceOutputFile() const;

    ExportOptions m_options;
    ExportFormat m_format;
    glm::ivec2 m_encodedSize;
    double m_playbackRate; ///< In frames per second.
    std::optional<QTemporaryDir> m_stagingDirectory;
    FfmpegProcess m_ffmpeg; ///< Destroyed before the directory that it writes to.
};

} // namespace lampwork
