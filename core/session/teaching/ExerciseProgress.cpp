#include "core/session/teaching/ExerciseProgress.h"

#include "core/document/io/Course.h"

#include <QSettings>
#include <QUrl>

namespace lampwork {
namespace {

/// One key for each exercise, because QSettings merges the changes of several processes by key.
QString getPassedKey(const QString& lessonPath)
{
    return "passed/" + QUrl::toPercentEncoding(lessonPath);
}

} // namespace

bool ExerciseProgress::isPassed(const QString& lessonPath)
{
    return QSettings().value(getPassedKey(lessonPath)).toBool();
}

void ExerciseProgress::markPassed(const Project& exercise)
{
    for (const QString& path :
         {exercise.path, findLessonPath(exercise.preset.teaching.exerciseId).value_or(QString())})
        if (!path.isEmpty())
            QSettings().setValue(getPassedKey(path), true);
    emit changed();
}

} // namespace lampwork
