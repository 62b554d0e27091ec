#pragma once

#include "core/base/Diagnostic.h"

namespace lampwork {

struct Lesson {
    QString id;
    QString title;
    QString path; ///< The path of the lesson's preset file.
};

struct Chapter {
    QString title;
    std::vector<Lesson> lessons;
};

/// Returns the built-in lessons, in teaching order.
const std::vector<Chapter>& getBuiltInCourse();

/// Returns the preset path of the built-in lesson `id`. The error suggests the closest id.
Result<QString> findLessonPath(const QString& id);

/// Reads `directory` as a course, from its `course.json` if there is one. Otherwise the presets in `directory` form
/// one chapter and those in each subdirectory another, in natural sort order. A preset without `notes` uses the
/// Markdown file with the same base name.
Result<std::vector<Chapter>> readCourse(const QString& directory);

} // namespace lampwork
