#include "core/engine/export/VideoWriter.h"

#include "core/files/FileWriter.h"

#include <QFile>

namespace lampwork {
namespace {

/// The file in the staging directory that ffmpeg writes.
constexpr auto stagedVideoName = "video";

double computePlaybackRate(ExportFormat format, double framesPerSecond)
{
    constexpr double minFrameRate = 0.01;
    return std::clamp(framesPerSecond, minFrameRate, getMaxFrameRate(format));
}

/// H.264 with 4:2:0 chroma, the only kind that all players decode, cannot have an odd width or height.
glm::ivec2 computeEncodedSize(ExportFormat format, glm::ivec2 size)
{
    return format == ExportFormat::Mp4 ? size + size % 2 : size;
}

/// Returns the pixels of `image`, with its last column and row repeated to fill `size`.
QByteArray copyPaddedPixels(const QImage& image, glm::ivec2 size)
{
    QByteArray bytes(qsizetype(size.x) * size.y * qsizetype(sizeof(QRgb)), Qt::Uninitialized);
    auto* destination = reinterpret_cast<QRgb*>(bytes.data());
    for (int y = 0; y < size.y; ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(std::min(y, image.height() - 1)));
        destination = std::copy_n(row, image.width(), destination);
        destination = std::fill_n(destination, size.x - image.width(), row[image.width() - 1]);
    }
    return bytes;
}

QStringList createOutputArguments(ExportFormat format)
{
    // A single filter graph with palettegen and paletteuse would hold every frame in memory.
    if (format == ExportFormat::Gif)
        return QString("-c:v utvideo -pix_fmt gbrp -f nut frames.nut -vf palettegen -update 1 palette.png")
            .split(' ');
    // The frames are sRGB. Untagged, a player would guess the matrix from the size, and shift the colors.
    const QStringList colorArguments{
        "-vf",
        "scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd+full_chroma_inp,format=yuv420p,"
        "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv"};
    const QString codecArguments =
        format == ExportFormat::Mp4
            ? "-c:v libx264 -crf 17 -preset fast -rc-lookahead 10 -movflags +faststart -f mp4"
            : "-c:v libvpx-vp9 -crf 22 -b:v 0 -cpu-used 4 -row-mt 1 -f webm";
    return colorArguments + codecArguments.split(' ') + QStringList{stagedVideoName};
}

} // namespace

double getMaxFrameRate(ExportFormat format)
{
    // GIF delays are in hundredths of a second, and browsers replace one below 2 with 10. WebM counts milliseconds.
    return format == ExportFormat::Gif ? 50 : 1000;
}

QStringList listFormatAdjustments(ExportFormat format, glm::ivec2 size, double framesPerSecond)
{
    QStringList messages;
    if (const glm::ivec2 encodedSize = computeEncodedSize(format, size); encodedSize != size)
        messages << Tr::tr("MP4 requires an even width and height, so the edge pixels are repeated to fill %1x%2")
                        .arg(encodedSize.x)
                        .arg(encodedSize.y);
    if (const double rate = computePlaybackRate(format, framesPerSecond);
        isVideoFormat(format) && rate != framesPerSecond)
        messages << Tr::tr("the format does not support %1 frames per second, so the file plays at %2")
                        .arg(framesPerSecond)
                        .arg(rate);
    return messages;
}

VideoWriter::VideoWriter(const ExportOptions& options, glm::ivec2 frameSize)
    : m_options(options), m_format(options.getFormat()), m_encodedSize(computeEncodedSize(m_format, frameSize)),
      m_playbackRate(computePlaybackRate(m_format, options.framesPerSecond)), m_ffmpeg(options.path)
{
}

Result<void> VideoWriter::open()
{
    // rgb32 is ffmpeg's name for 0xAARRGGBB in native byte order.
    const QStringList inputArguments =
        QString("-f rawvideo -pixel_format rgb32 -video_size %1x%2 -framerate %3 -i pipe:0")
            .arg(m_encodedSize.x)
            .arg(m_encodedSize.y)
            .arg(m_playbackRate)
            .split(' ');
    return createStagingDirectory(m_options.path).and_then([&](QTemporaryDir directory) {
        m_stagingDirectory = std::move(directory);
        return m_ffmpeg.start(inputArguments + createOutputArguments(m_format), m_stagingDirectory->path());
    });
}

Result<void> VideoWriter::addFrame(const ExportedFrame& frame, const WaitOptions& waitOptions)
{
    return m_ffmpeg.writeInput(copyPaddedPixels(std::get<QImage>(frame), m_encodedSize), waitOptions);
}

Result<void> VideoWriter::commit(const WaitOptions& waitOptions)
{
    return m_ffmpeg.waitForExit(waitOptions, m_options.frameCount)
        .and_then([&] { return m_format == ExportFormat::Gif ? quantizeFrames(waitOptions) : Result<void>(); })
        .and_then([this] { return replaceOutputFile(); });
}

Result<void> VideoWriter::quantizeFrames(const WaitOptions& waitOptions)
{
    // ffmpeg rounds each frame's start time to a hundredth of a second. Round the end of the last in the same way.
    const auto computeStartTime = [this](int frameIndex) {
        return std::llround(frameIndex * 100 / m_playbackRate);
    };
    const qint64 finalDelay = computeStartTime(m_options.frameCount) - computeStartTime(m_options.frameCount - 1);
    const QString arguments = QString("-progress pipe:1 -r %1 -i frames.nut -i palette.png -lavfi "
                                      "paletteuse=dither=sierra2_4a:diff_mode=rectangle -final_delay %2 -f gif %3")
                                  .arg(m_playbackRate)
                                  .arg(finalDelay)
                                  .arg(stagedVideoName);
    FfmpegProcess ffmpeg(m_options.path);
    return ffmpeg.start(arguments.split(' '), m_stagingDirectory->path()).and_then([&] {
        return ffmpeg.waitForExit(waitOptions, m_options.frameCount);
    });
}

Result<void> VideoWriter::replaceOutputFile() const
{
    // Unlike a rename, writeFile() follows a symbolic link and keeps the permissions of an existing file.
    QFile video(m_stagingDirectory->filePath(stagedVideoName));
    const uchar* bytes = video.open(QIODevice::ReadOnly) ? video.map(0, video.size()) : nullptr;
    if (!bytes)
        return makeFailure({m_options.path}, Tr::tr("ffmpeg failed: %1").arg(Tr::tr("it wrote no output")));
    return writeFile(m_options.path, QByteArray::fromRawData(reinterpret_cast<const char*>(bytes), video.size()));
}

} // namespace lampwork
