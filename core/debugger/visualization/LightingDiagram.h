#pragma once

// The lighting diagram: a shader's vectors in world space, and its color as a function of the light's angle.

#include "core/debugger/Prober.h"

namespace lampwork::debugger {

enum class VectorSpace { Model, World, View, Tangent };

QString getSpaceTitle(VectorSpace space);

/// The role of a vector in a lighting model, inferred from its name.
enum class VectorRole { Normal, Light, View, Half, Reflection, Other };

struct LightingVector {
    QString name;
    VectorRole role = VectorRole::Other;
    VectorSpace space = VectorSpace::Model;
    glm::vec3 direction{0}; ///< A unit vector in world space.
};

/// The user's settings for a vector, which override what is inferred from its name.
struct VectorOverride {
    bool isVisible = true;
    std::optional<VectorSpace> space;
};

struct VectorAngle {
    QString fromName;
    QString toName;
    double degrees = 0;
};

/// Returns the vectors that have conventional names or are in `overrides`. All are assumed to be in the one space
/// that best matches the scene, so a vector that the shader computed in another space is visibly wrong.
std::vector<LightingVector> computeLightingVectors(const ProbeResult& probeResult, const PlannedDraw& draw,
                                                   const std::map<QString, VectorOverride>& overrides);
/// Returns the angles from the normal to all `vectors` except the reflection, and from that to the view vector.
std::vector<VectorAngle> computeVectorAngles(std::span<const LightingVector> vectors);

/// The color of a pixel as a function of the light's angle. The light keeps its distance, and moves in the plane of
/// the normal and the view vector.
struct LightResponseCurve {
    /// Evenly spaced from -90° to 90° from the normal. The view vector is on the negative side.
    std::vector<glm::vec3> colors;
    double viewDegrees = 0;
    double lightDegrees = 0; ///< The angle of the scene's light, projected onto that plane.

    double getSampleDegrees(size_t index) const { return 180.0 * double(index) / double(colors.size() - 1) - 90; }
};

/// Runs the user's uninstrumented program, including the vertex stage. `probeResult` must be of a pixel.
Result<LightResponseCurve> computeLightResponse(DebugSession& session, const ProbeResult& probeResult);

} // namespace lampwork::debugger
