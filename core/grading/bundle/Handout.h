#pragma once

// The student copy of an exercise: a packed preset with starter code in its regions, and expected images.

#include "core/grading/bundle/CheckFiles.h"
#include "core/grading/evaluation/Evaluation.h"

namespace lampwork {

/// The student copy of `teacherProject`, ready for saveProject() at `path`. It has no solution and no hidden view.
/// Fails if the starter code of an automatically graded task already passes, or if a region marker is malformed.
/// Pack::warnings has one for each surviving mutation. The caller must check Pack::solutionCopies.
Result<Pack> createHandout(Engine& engine, const Project& teacherProject, const QString& path,
                           const QStringList& explicitPaths, const WaitOptions& waitOptions);

/// Whether `project` is a handout or a built-in exercise, and so has a reference to check against.
bool canBeChecked(const Project& project);
/// Whether `project` is the teacher's copy of an exercise.
bool hasSolutions(const Project& project);

struct TaskCheckResult {
    ExerciseTask task;
    QStringList requiredTasks; ///< Tasks that must be correct for this one to match.
    EvaluationResult evaluation;
};

/// Compares `studentProject` with its expected images, task by task, in the views that students can see.
Result<std::vector<TaskCheckResult>> checkStudentProject(Engine& engine, const Project& studentProject,
                                                         const EvaluationOptions& options);

} // namespace lampwork
