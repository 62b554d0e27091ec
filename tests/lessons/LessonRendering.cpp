#include "tests/lessons/LessonRendering.h"

#include "tests/support/Failure.h"

namespace lampwork::test {

RenderJob createLessonJob(const QString& id)
{
    return createJob({"lesson:" + id}, {200, 150});
}

void setModelFile(RenderJob& job, const QString& path)
{
    job.project.preset.setMesh(job.project.preset.getMainDrawIndex(), {FileMesh{path}});
    job.project.view.camera = job.project.view.camera.withAutoFraming();
}

FrameResult renderChecked(Engine& engine, const RenderJob& job)
{
    FrameResult frameResult = engine.renderFrame(job);
    for (const Diagnostic& diagnostic : frameResult.diagnostics)
        QTest::qFail(qPrintable(diagnostic.toString()), __FILE__, __LINE__);
    frameResult.image = frameResult.image.copy();
    return frameResult;
}

glm::dvec3 getPixelColor(const QImage& image, const QPoint& pixel)
{
    const QRgb color = image.pixel(pixel);
    return glm::dvec3(qRed(color), qGreen(color), qBlue(color)) / 255.0;
}

int countDifferingPixels(const QImage& first, const QImage& second, int tolerance)
{
    if (first.isNull() || first.size() != second.size())
        failTest("The images are null or differ in size");
    int count = 0;
    for (int y = 0; y < first.height(); ++y) {
        for (int x = 0; x < first.width(); ++x) {
            const glm::dvec3 difference =
                glm::abs(getPixelColor(first, {x, y}) - getPixelColor(second, {x, y})) * 255.0;
            count += std::max({difference.r, difference.g, difference.b}) > tolerance + 0.5 ? 1 : 0;
        }
    }
    return count;
}

int countCoveredPixels(const QImage& image)
{
    QImage background = image;
    background.fill(image.pixel(0, 0));
    return countDifferingPixels(image, background, 0);
}

CameraRay::CameraRay(const RenderJob& job, const QPoint& pixel)
{
    const Camera& camera = job.project.view.camera;
    const double yaw = glm::radians(camera.yaw), pitch = glm::radians(camera.pitch);
    const glm::dvec3 backward(std::sin(yaw) * std::cos(pitch), std::sin(pitch), std::cos(yaw) * std::cos(pitch));
    const glm::dvec3 right(std::cos(yaw), 0, -std::sin(yaw));
    const glm::dvec2 offset = (2.0 * glm::dvec2(pixel.x(), pixel.y()) + 1.0 - glm::dvec2(job.size)) /
                              double(job.size.y) * std::tan(glm::radians(camera.fieldOfView / 2.0));
    origin = glm::dvec3(camera.target.value_or(glm::vec3(0))) + backward * double(camera.distance.value_or(0));
    direction = glm::normalize(right * offset.x - glm::cross(backward, right) * offset.y - backward);
}

std::vector<QPoint> listPixels(const RenderJob& job)
{
    std::vector<QPoint> pixels;
    pixels.reserve(size_t(job.size.x) * job.size.y);
    for (int i = 0; i < job.size.x * job.size.y; ++i)
        pixels.emplace_back(i % job.size.x, i / job.size.x);
    return pixels;
}

} // namespace lampwork::test
