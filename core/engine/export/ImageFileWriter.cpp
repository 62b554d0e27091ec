#include "core/engine/export/ImageFileWriter.h"

#include "core/engine/export/ImageEncoding.h"
#include "core/files/FileWriter.h"

#include <QDir>

#include <filesystem>
#include <ranges>

namespace lampwork {
namespace {

QByteArray encodeFrame(const ExportedFrame& frame, ExportFormat format)
{
    if (format == ExportFormat::Exr)
        return encodeExr(std::get<FloatImage>(frame));
    return (format == ExportFormat::Jpeg ? encodeJpeg : encodePng)(std::get<QImage>(frame));
}

/// Moves every file of `stagingDirectory` to `targetDirectory`. On failure, restores the files that it replaced.
Result<void> moveAllFiles(QTemporaryDir& stagingDirectory, const QDir& targetDirectory)
{
    namespace fs = std::filesystem;
    const QDir sourceDirectory(stagingDirectory.path());
    std::vector<std::pair<fs::path, fs::path>> completedMoves;
    std::error_code error;
    const auto moveFile = [&](const fs::path& source, const fs::path& target) {
        fs::rename(source, target, error);
        if (!error)
            completedMoves.emplace_back(source, target);
        return !error;
    };
    for (const QString& name : sourceDirectory.entryList(QDir::Files | QDir::Hidden)) {
        const fs::path source = sourceDirectory.filesystemPath() / name.toStdU16String();
        const fs::path target = targetDirectory.filesystemPath() / name.toStdU16String();
        const fs::path backupPath = sourceDirectory.filesystemPath() / (name + ".replaced").toStdU16String();
        // A directory is never moved into the staging directory, which is deleted afterwards.
        const fs::file_status status = fs::symlink_status(target, error);
        const bool replacesFile = fs::exists(status) && !fs::is_directory(status);
        if ((!replacesFile || moveFile(target, backupPath)) && moveFile(source, target))
            continue;
        const QString reason = QString::fromStdString(error.message());
        for (const auto& [originalPath, movedPath] : std::views::reverse(completedMoves)) {
            fs::rename(movedPath, originalPath, error);
            if (error) // The directory may hold the only copy of a replaced file.
                stagingDirectory.setAutoRemove(false);
        }
        return makeFailure({targetDirectory.filePath(name)}, Tr::tr("cannot write the file: %1").arg(reason));
    }
    return {};
}

} // namespace

Result<void> ImageFileWriter::open()
{
    // Qt loads its image plugins on the first write. Trigger that in parallel with the driver's startup.
    m_warmUp = std::async(std::launch::async, [] {
        QImage onePixelImage(1, 1, QImage::Format_RGB32);
        onePixelImage.fill(0);
        return encodePng(onePixelImage);
    });
    if (!m_options.isImageSequence())
        return {};
    return createStagingDirectory(m_options.path).transform([this](QTemporaryDir directory) {
        m_stagingDirectory = std::move(directory);
    });
}

Result<void> ImageFileWriter::addFrame(const ExportedFrame& frame, const WaitOptions& waitOptions)
{
    return (m_pendingBytes.valid() ? writePendingFrame(waitOptions) : Result<void>()).transform([&] {
        m_pendingBytes = std::async(std::launch::async, encodeFrame, frame, m_options.getFormat());
    });
}

Result<void> ImageFileWriter::commit(const WaitOptions& waitOptions)
{
    return writePendingFrame(waitOptions).and_then([this] {
        return m_stagingDirectory ? moveAllFiles(*m_stagingDirectory, QFileInfo(m_options.path).dir())
                                  : Result<void>();
    });
}

Result<void> ImageFileWriter::writePendingFrame(const WaitOptions& waitOptions)
{
    const QString path = m_options.getFramePath(m_writtenFrameCount++);
    const QByteArray bytes = m_pendingBytes.get();
    if (waitOptions.isStopRequested())
        return makeFailure({path}, Tr::tr("the export was cancelled"));
    if (bytes.isEmpty())
        return makeFailure({path}, Tr::tr("cannot encode the image"));
    return writeFile(m_stagingDirectory ? m_stagingDirectory->filePath(QFileInfo(path).fileName()) : path, bytes);
}

} // namespace lampwork
