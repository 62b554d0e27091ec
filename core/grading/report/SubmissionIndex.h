#pragma once

#include "core/grading/report/Gradebook.h"

#include <QMultiHash>

namespace lampwork {

/// Resolves the name that a teacher gave a submission in `marks.json`.
class SubmissionIndex {
public:
    explicit SubmissionIndex(const Gradebook& gradebook);

    /// The Grade::key of each submission that `name` may mean. In order of precedence, `name` is a path from the
    /// report directory, the text in `grades.csv`, a student's name or id or the last components of a path, or one
    /// of those in another letter case. "\" is a separator.
    QStringList findKeys(const QString& name) const;

private:
    QString m_reportDirectory;
    QSet<QString> m_keys;
    QMultiHash<QString, QString> m_keysByPath;
    QMultiHash<QString, QString> m_keysByAlias;
    QMultiHash<QString, QString> m_keysByFoldedAlias;
};

} // namespace lampwork
