#pragma once

#include "core/base/Diagnostic.h"
#include "core/grading/lms/CsvTable.h"
#include "core/grading/lms/DownloadNames.h"

namespace lampwork {

/// The gradebook CSV that a course platform exports, and the column to fill in.
struct PlatformGradebook {
    struct Column {
        int index = 0;
        QString header;
        QString title;     ///< `header` without the id and points that the platform adds.
        QString maxPoints; ///< As the file spells it. Empty for Moodle, which has it in each row.
    };

    struct Row {
        int index = 0;
        QString id; ///< As Student::id.
        QString name;
        QStringList aliases; ///< Other ids and logins, which may be the name of a submission.
        QString groupName;
        QString maxPoints; ///< As the file spells it.
        bool isLate = false;
        bool isLocked = false; ///< The student is excused, or the grade cannot be changed.
    };

    QString path;
    CsvTable table;
    CoursePlatform platform = CoursePlatform::Canvas;
    Column column;
    std::vector<Row> rows; ///< One per student.
};

/// `columnName` is a column's header or title. It may be empty if the file has only one assignment.
Result<PlatformGradebook> readPlatformGradebook(const QString& path, const QString& columnName);
/// The headers of the columns that can be filled in. Empty if `path` is not a gradebook.
QStringList listGradebookColumns(const QString& path);

/// Parses a number with a decimal point or comma, and with or without group separators.
std::optional<double> parseGradebookNumber(QString text);

} // namespace lampwork
