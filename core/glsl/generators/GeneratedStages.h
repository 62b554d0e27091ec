#pragma once

#include "core/glsl/semantic/TranslationUnit.h"

namespace lampwork::glsl {

struct GeneratedVertexStage {
    QByteArray text;
    bool isFullScreen = false;
};

enum class GeometryMode {
    Mesh,
    FullScreen,
    Automatic, ///< The mesh if the next stage reads a position, normal or tangent; otherwise a full-screen
               ///< triangle.
};

/// Generates a vertex stage that writes those inputs of `next`, a `nextStage` shader, that have a common name.
GeneratedVertexStage generateVertexStage(const TranslationUnit& next, Stage nextStage, GeometryMode mode);

/// Generates a fragment stage that outputs gray, so that the geometry of a program without one is visible.
QByteArray generateFragmentStage();

} // namespace lampwork::glsl
