#pragma once

#include "core/assets/Scene.h"
#include "core/base/Stage.h"

#include <QStringList>

namespace lampwork {

using NumberList = std::vector<double>;
/// Keyed by the name of a uniform or of an array element, such as `lightDir[1]`.
using UniformValueMap = std::map<QString, NumberList>;

/// A saved scene state for presentations. See createSnapshot() and applySnapshot().
struct Snapshot {
    QString name;
    Camera camera;
    double timeSeconds = 0;
    Lights lights;
    UniformValueMap overrides;
    std::vector<UniformValueMap> overridesByDraw;

    bool operator==(const Snapshot&) const = default;
};

enum class GradingMode {
    Automatic, ///< All points or none, by comparison with the solution.
    Manual,
    Checks, ///< An equal share of the points for each check and test that holds.
};

/// A task of an exercise. `@task(NAME)` markers delimit its regions in the shaders: see TaskRegions.h.
struct ExerciseTask {
    QString name;
    QString description;
    double points = 1;
    GradingMode gradingMode = GradingMode::Automatic;
    QStringList hints;
    QStringList tests; ///< GLSL expressions whose values must agree between a submission and the solution.

    bool operator==(const ExerciseTask&) const = default;
};

/// The code that a preset opens on. Lines are identified by their text, so that edits elsewhere do not shift them.
struct CodeFocus {
    QString drawName; ///< Empty for the main draw call.
    Stage stage = Stage::Fragment;
    QString startText; ///< Begins on the first line.
    QString endText;   ///< Ends on the last line. If empty, `startText` does.

    bool operator==(const CodeFocus&) const = default;
};

/// The presentation and grading settings of a preset.
struct TeachingConfig {
    std::vector<Snapshot> snapshots;
    QStringList presentedUniforms; ///< The uniforms that have a control in presentation mode.
    std::vector<ExerciseTask> tasks;
    QStringList fixedUniforms; ///< The uniforms that checking and grading do not vary.
    QString exerciseId;        ///< The built-in exercise that this preset was created from.
    QStringList scenePaths;    ///< Absolute paths of further presets that share the files and tasks of this one.
    std::optional<CodeFocus> focus;

    bool operator==(const TeachingConfig&) const = default;
};

} // namespace lampwork
