#pragma once

#include "core/engine/RenderJob.h"

namespace lampwork {

/// Overlays on the selected draw call's mesh, rendered with built-in programs. They are skinned if the mesh is.
struct MeshOverlays {
    bool showsNormals = false;
    bool showsTangents = false;      ///< Includes the bitangents.
    bool showsPatchVertices = false; ///< For a tessellated mesh other than a PointsMesh.
    QString weightsJointName;        ///< Empty disables the weights overlay.
    bool followsShader = false; ///< Takes the normals and tangents from the program's outputs instead of the mesh.

    /// Returns an empty function if no overlay is enabled.
    PlanModifier createPlanModifier() const;
};

} // namespace lampwork
