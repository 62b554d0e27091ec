#pragma once

#include "tests/support/Rendering.h"
#include "tests/support/Suite.h"

namespace lampwork::test {

/// A job for the lesson `id` with its initial settings, at 200x150 and without multisampling.
RenderJob createLessonJob(const QString& id);
/// Replaces the lesson's mesh with the model at `path`, and frames the camera on it.
void setModelFile(RenderJob& job, const QString& path);
/// Fails the test if there is any diagnostic.
FrameResult renderChecked(Engine& engine, const RenderJob& job);

/// Each channel is in [0, 1].
glm::dvec3 getPixelColor(const QImage& image, const QPoint& pixel);
/// Counts the pixels in which an 8-bit channel differs by more than `tolerance`.
int countDifferingPixels(const QImage& first, const QImage& second, int tolerance = 2);
/// Counts the pixels whose color differs from that of the top left pixel.
int countCoveredPixels(const QImage& image);

/// The ray through the center of `pixel`, computed from the camera of `job` and independently of the engine's
/// matrices. The camera's target and distance must be set.
struct CameraRay {
    CameraRay(const RenderJob& job, const QPoint& pixel);

    glm::dvec3 origin;
    glm::dvec3 direction;
};

std::vector<QPoint> listPixels(const RenderJob& job);

} // namespace lampwork::test
