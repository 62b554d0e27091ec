#pragma once

#include "core/ipc/ImporterProcess.h"
#include "tests/support/Failure.h"
#include "tests/support/Suite.h"
#include "tests/support/TestDirectory.h"

namespace lampwork::test {

inline ImportedModel importTestModel(const QString& path, const FileScope& scope = {})
{
    return importInChildProcess(path, scope, {}).value_or(ImportedModel());
}

/// Imports `path`, and fails the test if there is any diagnostic.
inline Mesh importTestMesh(const QString& path)
{
    ImportedModel result = importTestModel(path);
    if (!result.mesh || !result.diagnostics.empty())
        failTest(result.diagnostics.at(0).toString());
    return std::move(*result.mesh);
}

/// Returns the error message if importing `path` yields no mesh and exactly one error, located in `path`.
inline QString getImportError(const QString& path)
{
    const ImportedModel result = importTestModel(path);
    const bool isRejected = !result.mesh && result.diagnostics.size() == 1 && hasErrors(result.diagnostics) &&
                            result.diagnostics[0].location.file == path;
    return isRejected ? result.diagnostics[0].message : QString();
}

/// Returns the position of `mesh.indices[corner]` after skinning with `posed`.
inline glm::vec3 computeSkinnedPosition(const Mesh& mesh, size_t corner, const PosedSkeleton& posed)
{
    const quint32 vertex = mesh.indices.at(corner);
    glm::vec4 sum(0);
    for (int slot = 0; slot < 4; ++slot)
        sum += posed.boneMatrices.at(mesh.bones.at(vertex)[slot]) * mesh.positions[vertex] *
               mesh.weights[vertex][slot];
    return sum;
}

/// Returns a triangle with corners at the origin, +X and +Y, and no other attributes.
inline Mesh createTriangleMesh()
{
    return {.positions = {{0, 0, 0, 1}, {1, 0, 0, 1}, {0, 1, 0, 1}}, .indices = {0, 1, 2}};
}

template <class Vector>
bool isNear(const Vector& actual, const Vector& expected, float tolerance = 1e-4F)
{
    return glm::distance(actual, expected) <= tolerance;
}

/// Returns only the positions and indices of `mesh`.
inline Mesh stripAttributes(const Mesh& mesh)
{
    return {.positions = mesh.positions, .indices = mesh.indices};
}

} // namespace lampwork::test
