#include "tests/app/export/DecodedVideo.h"

#include "tests/support/Failure.h"
#include "tests/support/System.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

namespace lampwork::test {
namespace {

/// Runs `commandLine` with the file at `path` as standard input, and returns its standard output.
QByteArray runDecoder(const QString& commandLine, const QString& path)
{
    requireLinux("Debian's ffmpeg");
    QProcess process;
    process.setStandardInputFile(path);
    process.startCommand(commandLine);
    if (!process.waitForFinished() || process.exitCode() != 0)
        failTest(QString("Cannot decode %1: %2").arg(path, process.readAllStandardError()));
    return process.readAllStandardOutput();
}

} // namespace

DecodedVideo decodeVideo(const QString& path)
{
    const QJsonDocument description =
        QJsonDocument::fromJson(runDecoder("ffprobe -v error -show_streams -show_format -of json -", path));
    DecodedVideo video{description["streams"][0].toObject(),
                       description["format"]["duration"].toString().toDouble()};
    const QSize size(video.stream["width"].toInt(), video.stream["height"].toInt());
    const QByteArray pixels = runDecoder("ffmpeg -v error -i - -fps_mode passthrough -sws_flags "
                                         "accurate_rnd+full_chroma_int -pix_fmt rgb32 -f rawvideo -",
                                         path);
    for (qsizetype offset = 0; offset < pixels.size(); offset += video.frames.back().sizeInBytes())
        video.frames.push_back(QImage(reinterpret_cast<const uchar*>(pixels.data() + offset), size.width(),
                                      size.height(), QImage::Format_RGB32)
                                   .copy());
    return video;
}

std::vector<glm::vec4> decodeExr(const QString& path)
{
    const QByteArray bytes =
        runDecoder(QString("ffmpeg -v error -i \"%1\" -pix_fmt gbrapf32le -f rawvideo -").arg(path), path);
    std::vector<glm::vec4> pixels(bytes.size() / sizeof(glm::vec4));
    const auto* planes = reinterpret_cast<const float*>(bytes.data());
    for (size_t i = 0; i < pixels.size(); ++i)
        pixels[i] = {planes[2 * pixels.size() + i], planes[i], planes[pixels.size() + i],
                     planes[3 * pixels.size() + i]};
    return pixels;
}

QList<int> readGifDelays(const QByteArray& bytes)
{
    // A graphic control extension: 21 F9 04, flags, a 16-bit delay, a color index, 00; then an image descriptor.
    QList<int> delays;
    for (qsizetype offset = 0; (offset = bytes.indexOf("\x21\xF9\x04", offset + 1)) >= 0;)
        if (bytes.mid(offset + 7, 2) == QByteArray("\0,", 2))
            delays << uchar(bytes[offset + 4]) + 256 * uchar(bytes[offset + 5]);
    return delays;
}

double computeMeanDifference(const QImage& first, const QImage& second)
{
    if (first.isNull() || first.size() != second.size())
        failTest("The images differ in size");
    double sum = 0;
    for (int y = 0; y < first.height(); ++y)
        for (int x = 0; x < first.width(); ++x)
            for (const int shift : {0, 8, 16})
                sum += std::abs(qBlue(first.pixel(x, y) >> shift) - qBlue(second.pixel(x, y) >> shift));
    return sum / (3.0 * first.width() * first.height());
}

} // namespace lampwork::test
