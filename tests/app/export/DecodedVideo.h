#pragma once

#include <QImage>
#include <QJsonObject>

#include <glm/glm.hpp>

namespace lampwork::test {

struct DecodedVideo {
    QJsonObject stream; ///< As ffprobe describes it.
    double durationSeconds = 0;
    std::vector<QImage> frames;
};

/// Decodes `path` with ffmpeg, by its color tags. Fails the test if it cannot.
DecodedVideo decodeVideo(const QString& path);
/// Returns the pixels of the EXR file at `path`, top row first. ffmpeg's decoder is independent of the encoder.
std::vector<glm::vec4> decodeExr(const QString& path);
/// Returns the delay that the GIF data in `bytes` stores for each frame, in hundredths of a second.
QList<int> readGifDelays(const QByteArray& bytes);
/// Returns the mean difference per channel, from 0 to 255. Fails the test if the sizes differ.
double computeMeanDifference(const QImage& first, const QImage& second);

} // namespace lampwork::test
