#pragma once

// A teacher's changes to the tasks of the open document. Each is one undo step.

#include "core/document/model/Document.h"
#include "core/grading/evaluation/GradingReference.h"

namespace lampwork {

/// The first line of code in the first region of `taskName`.
std::optional<Location> findTaskLocation(const Project& project, const QString& taskName);

/// "task N", with the lowest N above the number of tasks that no task of `project` has.
QString createTaskName(const Project& project);

/// Replaces the text of each shader file with the result of `rewrite`. Adds no undo step if none changes.
void rewriteShaderFiles(Document& document, const QString& undoText,
                        const std::function<QByteArray(const ShaderFile&)>& rewrite);
/// Replaces the task named `name` with `task`, and renames its regions if `task.name` differs.
void replaceTask(Document& document, const QString& name, const ExerciseTask& task);
/// Removes the task `name` and its region markers, and keeps the solution code.
void removeTask(Document& document, const QString& name);

} // namespace lampwork
