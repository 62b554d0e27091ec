#pragma once

#include "core/grading/lms/SubmissionSource.h"

#include <QTemporaryDir>

namespace lampwork {

/// A submission in the form that readSubmission() takes.
struct StagedSubmission {
    QString path;
    QStringList skippedNames;                 ///< Of files that are not in `path`, such as documents and links.
    Diagnostics warnings;                     ///< For archives that cannot be read, beside code that can.
    bool hasCode = true;                      ///< False if it is known to contain no shader and no preset.
    std::shared_ptr<QTemporaryDir> directory; ///< Owns `path`, unless that is the user's own.
};

/// Copies the files of `source` to a temporary directory, under the student's own names, and replaces each archive
/// by a directory of the same name. `referenceFileNames` identify files that Canvas renamed on resubmission.
Result<StagedSubmission> stageSubmission(const SubmissionSource& source, const QStringList& referenceFileNames,
                                         const std::stop_token& stopToken);

} // namespace lampwork
