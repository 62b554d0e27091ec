#pragma once

#include "core/document/model/Project.h"
#include "core/document/model/TaskRegions.h"

namespace lampwork {

/// Shader text of a reference or of a submission.
struct ShaderFile {
    QString path; ///< As Source::name().
    QString name; ///< Relative to the submission: `lib/light.glsl`, or `#fragment` for an inline stage.
    QString directory;
    QByteArray text;
    TaskSource markedText;
    /// Each draw call index and stage that uses this file. Files without a preset have the index `anyDrawIndex`.
    std::vector<std::pair<int, Stage>> stageUses;

    /// Tasks whose code in this submitted file cannot be told apart, because their markers are missing.
    QStringList inseparableTasks;

    static constexpr int anyDrawIndex = -1;
    static constexpr int otherSceneIndex = -2; ///< The draw call index of a use in another scene.
    bool isStage(Stage stage) const;
};

/// collectShaderFiles() stops at this many files, or at limits::maxExpandedSourceBytes of included text.
inline constexpr int maxShaderFileCount = 4096;
/// Per submission. Each line costs about 250 bytes to grade, so a longer file is not split into lines.
inline constexpr int maxGradedLineCount = 100'000;

/// The files that one student submitted.
struct Submission {
    std::vector<ShaderFile> files;
    FileScope scope;
    std::optional<Preset> preset; ///< Set if a preset was submitted.
    QString ambiguity;            ///< If not empty, why the teacher must choose which files to grade.
    QStringList otherFileNames;   ///< Some files of a directory that are neither shaders nor presets.
    bool isTruncated = false;     ///< It exceeds the limits of collectShaderFiles(), so `files` is incomplete.
};

/// `path` is a shader file, a `.lamp`, or a directory with shader files or one `.lamp`. Nothing outside it is read.
Result<Submission> readSubmission(const QString& path);
/// The files below `directory`, sorted, without those that are hidden. Follows no link.
Result<QStringList> listSubmissionFiles(const QString& directory);
Submission createSubmission(const Project& project);
/// The stages of `project` and of its scenes, and every file that they may include, with unsaved edits.
std::vector<ShaderFile> collectShaderFiles(const Project& project);

/// Whether `name` is a shader or a preset, by suffix.
bool isCodeName(const QString& name);

} // namespace lampwork
