#pragma once

#include "core/engine/export/FrameWriter.h"

#include <future>

namespace lampwork {

/// Writes one image, or a sequence of numbered images. Each is encoded while the next is rendered.
class ImageFileWriter final : public FrameWriter {
public:
    explicit ImageFileWriter(ExportOptions options) : m_options(std::move(options)) {}

    Result<void> open() override;
    Result<void> addFrame(const ExportedFrame& frame, const WaitOptions& waitOptions) override;
    Result<void> commit(const WaitOptions& waitOptions) override;

private:
    /// Waits for `m_pendingBytes`, and writes them to the staging directory if there is one.
    Result<void> writePendingFrame(const WaitOptions& waitOptions);

    ExportOptions m_options;
    std::optional<QTemporaryDir> m_stagingDirectory; ///< Set for a sequence.
    std::future<QByteArray> m_warmUp;
    std::future<QByteArray> m_pendingBytes;
    int m_writtenFrameCount = 0;
};

} // namespace lampwork
