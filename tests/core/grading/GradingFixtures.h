#pragma once

#include "core/grading/report/ClassGrader.h"
#include "tests/core/document/ProjectTestUtils.h"
#include "tests/support/TestDirectory.h"

namespace lampwork::test {

using Replacements = std::vector<std::pair<QByteArray, QByteArray>>;

/// Returns `text` with `replacements` applied. If one has no match, returns text that does not compile.
QByteArray applyReplacements(QByteArray text, const Replacements& replacements);
QByteArray readBuiltInFile(const QString& path);

/// Writes `teacher/lit.lamp`, a sphere lit by a fragment stage with the task "diffuse" and by an included file with
/// the task "shine", and returns its path.
QString writeTwoTaskExercise(const TestDirectory& scratch);
/// The text of that exercise's file `name`, with `code` in its region.
QByteArray fillTaskRegion(const TestDirectory& scratch, const QString& name, const QByteArray& code);
extern const QByteArray correctDiffuse;
extern const QByteArray correctShine;

/// Grades into the directory `report`. On failure, logs the error and returns an empty gradebook.
Gradebook gradeSubmissions(const TestDirectory& scratch, const Project& reference, const QStringList& submissions,
                           const EvaluationOptions& options = {});
/// The status of each submission, for example "pass differs error".
QString formatStatuses(const Gradebook& gradebook);
/// The status, then any error and message, as in "error: a.frag:3: syntax error".
QString formatEvaluation(const EvaluationResult& evaluation);
QString getGradeMessage(const Gradebook& gradebook, int submissionIndex);

} // namespace lampwork::test
