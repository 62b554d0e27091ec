#pragma once

#include "core/document/model/Project.h"

#include <QObject>

namespace lampwork {

/// The exercises that have passed Check. They are stored in the settings, which all windows share.
class ExerciseProgress : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    static bool isPassed(const QString& lessonPath);
    /// A saved copy of a built-in exercise counts for that exercise too.
    void markPassed(const Project& exercise);

signals:
    void changed();
};

} // namespace lampwork
