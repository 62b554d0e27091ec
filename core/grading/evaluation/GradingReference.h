#pragma once

#include "core/grading/evaluation/Submission.h"
#include "core/grading/evaluation/TaskExpectation.h"
#include "core/grading/evaluation/TestViews.h"

namespace lampwork {

inline constexpr glm::ivec2 testViewSize{256, 192};

class EvaluationCache;

/// How the engine bound a uniform of the reference. It infers both from the code, so in a student's code it would
/// compensate for a wrong coordinate space or sign.
struct InferredBinding {
    std::optional<glsl::Space> space;
    double scale = 1;

    bool operator==(const InferredBinding&) const = default;
};

/// What submissions are compared with. Only its cache changes after construction, and threads can share it.
struct GradingReference {
    Project project; ///< Packed: it contains all of its files.
    std::vector<ShaderFile> files;
    std::vector<TestView> views;
    std::vector<TaskExpectation> expectations;
    QStringList uniformNames; ///< The uniforms that its shaders declare.
    /// With tasks, for each automatically bound uniform, by draw call index and name.
    std::map<std::pair<int, QString>, InferredBinding> inferredBindings;
    QString renderer; ///< The driver that rendered the solutions.
    std::chrono::milliseconds renderTime{0};
    QSet<QString> solutionOnlyPaths; ///< Of those `files` that only solutions include, so students never get them.
    QStringList inputPaths;          ///< The files on disk that it was made from.
    QHash<QString, QString> originalPaths; ///< For each packed file and inline stage, the teacher's name for it.
    ViewVariations variations;
    std::vector<FreeConstant> freeConstants;
    bool hasSolutions = true; ///< False for the reference in a student copy, whose regions hold starter code.
    /// One for each of TeachingConfig::scenePaths. All have the same files and tasks.
    std::vector<GradingReference> scenes;
    bool hasScenes = false;                 ///< Also true in each of `scenes`.
    std::shared_ptr<EvaluationCache> cache; ///< May be null.

    bool hasTasks() const { return !expectations.front().task.name.isEmpty(); }
    bool usesTessellation() const;
    float getValueTolerance() const
    {
        return variations.isExhaustive ? defaultValueTolerance / 10 : defaultValueTolerance;
    }
    /// This reference, followed by `scenes`.
    std::vector<const GradingReference*> listScenes() const;
    /// The task must exist.
    const TaskExpectation& getExpectation(const QString& taskName) const;
    /// Appends a scene that renders `sceneProject` with the files of this reference, and has no views yet.
    GradingReference& addScene(Project sceneProject);
};

QString formatRendererName(const DriverInfo& driver);

/// The tasks of `preset`, followed by any that only have a region marker in `files`.
std::vector<ExerciseTask> collectTasks(const Preset& preset, std::span<const ShaderFile> files);
std::vector<ExerciseTask> collectTasks(const Project& project);

/// Renders a teacher's preset, or the solution of a built-in exercise, in the first `viewCount` views. Fails if
/// `project` does not render, has malformed region markers, or is a student copy.
Result<GradingReference> prepareReference(Engine& engine, const Project& project, const WaitOptions& waitOptions,
                                          int viewCount = testViewCount);

/// A copy of `reference` that tells whether two programs compute the same values: its views vary every uniform, its
/// tolerance allows only for rounding, and every task is compared with its solutions.
Result<GradingReference> prepareExhaustiveReference(Engine& engine, const GradingReference& reference,
                                                    const WaitOptions& waitOptions);

} // namespace lampwork
