#pragma once

#include "core/grading/evaluation/Submission.h"

namespace lampwork {

/// For each of `referenceFiles`, the matching one of `submittedFiles`, or null. Files match by path, then by file
/// name in any directory and letter case, then by file name with a prefix (which course web sites add), and last
/// by being the only file for that stage or with those tasks. Identical copies count as one file.
std::vector<const ShaderFile*> matchFiles(std::span<const ShaderFile> referenceFiles,
                                          std::span<const ShaderFile> submittedFiles, int mainDrawIndex);

/// If the submitted files hold differing versions of `referenceFile`, their names; otherwise nothing. `match` is
/// its element of `matches`, the result of matchFiles().
QStringList findCompetingFiles(const ShaderFile& referenceFile, const ShaderFile* match,
                               std::span<const ShaderFile> submittedFiles,
                               std::span<const ShaderFile* const> matches);

bool haveSameText(std::span<const ShaderFile* const> files);

// These return a clause with its leading separator, to append to a message; or nothing.
/// Names the submitted stages that are not among `usedFiles`.
QString describeUnusedFiles(const Submission& submission, std::span<const ShaderFile* const> usedFiles);
/// Names Submission::otherFileNames.
QString describeOtherFiles(const Submission& submission);

} // namespace lampwork
