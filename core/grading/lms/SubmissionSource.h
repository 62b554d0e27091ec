#pragma once

#include "core/grading/lms/Archive.h"
#include "core/grading/lms/DownloadNames.h"

class QTemporaryDir;

namespace lampwork {

struct SubmittedFile : FileEntry {
    qint64 attachmentId = 0; ///< As in DownloadName.
};

/// Where the files of one submission are.
struct SubmissionSource {
    QString name;      ///< The input as the user gave it, or Student::formatKey().
    QStringList paths; ///< The absolute paths of the inputs that belong to this submission alone.
    std::optional<Student> student;
    /// Of the latest attempt. If there is neither a file nor a student, the submission is read from `paths`.
    std::vector<SubmittedFile> files;
    int earlierAttemptCount = 0;
    bool hasEarlierCode = false; ///< An earlier attempt has a shader, a preset or an archive.
    std::optional<Diagnostic> error;
    std::shared_ptr<const QTemporaryDir> extractionDirectory; ///< Contains `files`, if they come from an archive.
};

struct SubmissionInput {
    QString name; ///< As the user gave it.
    QString path; ///< Absolute, as decodeNativePath() returns it.
};

struct SubmissionList {
    std::vector<SubmissionSource> sources;
    Diagnostics warnings; ///< For what belongs to no submission.
};

/// A bulk download gives one source per student, whether it is an archive, a directory, or that directory's entries
/// as separate `inputs`. Any other input is one source. Fails if a download is unreadable or exceeds a limit.
Result<SubmissionList> listSubmissions(std::span<const SubmissionInput> inputs, const std::stop_token& stopToken);

/// The names in `directory` that are not hidden, sorted, including those that are not UTF-8.
QStringList listDirectoryNames(const QString& directory);

} // namespace lampwork
