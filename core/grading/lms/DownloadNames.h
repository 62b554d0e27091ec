#pragma once

// The file names in the bulk downloads of course platforms.

#include <QDateTime>
#include <QStringList>

#include <optional>
#include <vector>

namespace lampwork {

enum class CoursePlatform { Canvas, Moodle, Blackboard };

/// A student, or a group, as a bulk download identifies them.
struct Student {
    CoursePlatform platform = CoursePlatform::Canvas;
    QString id; ///< Canvas's user id, Moodle's participant id or Blackboard's username.
    QString name;
    QDateTime submissionTime; ///< Only Blackboard provides it.
    bool isLate = false;

    /// Unique within a course, and the same in every download of the assignment.
    QString formatKey() const;
};

struct DownloadName {
    Student student;
    QString fileName;        ///< As the student named it. Empty for a receipt or a text entry.
    qint64 attachmentId = 0; ///< On Canvas; it increases with each upload.
};

/// Parses each of `paths`, which are relative to a download or to the directory above it. Returns an empty vector
/// unless more than half of them have the form of one platform.
std::vector<std::optional<DownloadName>> parseDownloadNames(const QStringList& paths);

/// Parses `2027-03-01 23:59`, with optional seconds. A date alone means the end of that day. Invalid on failure.
QDateTime parseDueTime(const QString& text);

/// Takes the name and the username from `receipt`, the text that Blackboard stores with an attempt, at `path`.
void applyBlackboardReceipt(Student& student, const QString& path, const QString& receipt);

} // namespace lampwork
