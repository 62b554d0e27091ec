#include "core/debugger/pipeline/PrimitiveCoverage.h"

namespace lampwork::debugger {
namespace {

/// A position in homogeneous window coordinates whose origin is the pixel's center.
using WindowPosition = glm::dvec4;

/// Homogeneous coordinates need no clipping, even if a vertex is behind the camera.
std::optional<CoveringPrimitive> testTriangle(const std::array<WindowPosition, 3>& corners)
{
    glm::dmat3 matrix;
    for (int i = 0; i < 3; ++i)
        matrix[i] = {corners[i].x, corners[i].y, corners[i].w};
    const double determinant = glm::determinant(matrix);
    if (!std::isnormal(determinant))
        return std::nullopt;
    // Column 2 of the inverse has the weight of each corner at the pixel, and columns 0 and 1 its gradient.
    const glm::dmat3 weights = glm::inverse(matrix);
    CoveringPrimitive result{.isBackFacing = determinant < 0};
    for (int i = 0; i < 3; ++i) {
        result.distance = std::max(result.distance, -weights[2][i] / std::hypot(weights[0][i], weights[1][i]));
        result.depth += weights[2][i] * corners[i].z;
    }
    // OpenGL requires only 4 bits of subpixel precision.
    return result.distance <= 1.0 / 16 ? std::optional(result) : std::nullopt;
}

/// A point is a line with equal ends.
std::optional<CoveringPrimitive> testLine(WindowPosition start, WindowPosition end, double maxDistance)
{
    constexpr double minW = 1e-6;
    if (start.w < end.w)
        std::swap(start, end);
    if (!(start.w > minW))
        return std::nullopt;
    if (end.w < minW)
        end = glm::mix(start, end, (start.w - minW) / (start.w - end.w));
    const glm::dvec3 origin = start / start.w;
    const glm::dvec3 direction = glm::dvec3(end / end.w) - origin;
    const double squaredLength = glm::dot(glm::dvec2(direction), glm::dvec2(direction));
    const double fraction =
        squaredLength > 0 ? -glm::dot(glm::dvec2(origin), glm::dvec2(direction)) / squaredLength : 0;
    const glm::dvec3 nearest = origin + direction * std::clamp(fraction, 0.0, 1.0);
    const CoveringPrimitive result{.distance = glm::length(glm::dvec2(nearest)), .depth = nearest.z};
    return result.distance <= maxDistance ? std::optional(result) : std::nullopt;
}

} // namespace

std::vector<CoveringPrimitive> findCoveringPrimitives(const StageCapture& capture, glm::ivec2 pixel,
                                                      glm::ivec2 size)
{
    const CapturedOutput* position = capture.layout->findOutput("gl_Position");
    const CapturedOutput* pointSize = capture.layout->findOutput("gl_PointSize");
    const int vertexCount = capture.verticesPerPrimitive;
    std::vector<CoveringPrimitive> primitives;
    for (size_t index = 0; position && vertexCount <= 3 && index < capture.countPrimitives(); ++index) {
        std::array<WindowPosition, 3> corners;
        for (int i = 0; i < vertexCount; ++i) {
            const glm::dvec4 clip = capture.getVector(index * vertexCount + i, *position);
            const glm::dvec3 window = (glm::dvec3(clip) + clip.w) * 0.5;
            corners[i] = {glm::dvec2(window) * glm::dvec2(size) - (glm::dvec2(pixel) + 0.5) * clip.w, window.z,
                          clip.w};
        }
        const double width = vertexCount == 1 && pointSize ? capture.getVector(index, *pointSize).x : 1;
        if (const auto covering = vertexCount == 3
                                      ? testTriangle(corners)
                                      : testLine(corners[0], corners[vertexCount - 1], std::max(width, 1.0)))
            primitives.emplace_back(*covering).index = index;
    }
    return primitives;
}

} // namespace lampwork::debugger
