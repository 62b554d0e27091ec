#include "core/grading/report/SubmissionIndex.h"

#include "core/platform/PathComparison.h"
#include "core/platform/PathConfinement.h"

#include <QDir>

namespace lampwork {
namespace {

/// Resolves links in the directory only: two students' submissions may be links to one file.
QString getSubmissionPathKey(const QString& path)
{
    const QFileInfo info(path);
    const QString directory = getCanonicalPath(info.path());
    return getPathKey(directory.isEmpty() ? path : directory + '/' + info.fileName());
}

QString normalizeAlias(QString name)
{
    return QDir::cleanPath(name.replace('\\', '/').trimmed()).normalized(QString::NormalizationForm_C);
}

QStringList getUniqueValues(const QMultiHash<QString, QString>& hash, const QString& key)
{
    QStringList values = hash.values(key);
    values.removeDuplicates();
    values.sort();
    return values;
}

} // namespace

SubmissionIndex::SubmissionIndex(const Gradebook& gradebook) : m_reportDirectory(gradebook.directory)
{
    for (const SubmissionGrade& grade : gradebook.grades) {
        const std::optional<Student>& student = grade.source.student;
        m_keys << grade.key;
        QStringList aliases{grade.key, grade.submission, escapeFormulas(grade.submission)};
        if (student)
            aliases << student->id << student->name << grade.getDisplayName();
        for (const QString& path :
             student ? grade.source.paths
                     : QStringList(QDir::cleanPath(QDir(gradebook.directory).absoluteFilePath(grade.key)))) {
            m_keysByPath.insert(getSubmissionPathKey(path), grade.key);
            for (int firstComponent = 0; firstComponent <= path.count('/'); ++firstComponent)
                aliases << path.section('/', firstComponent);
        }
        for (const QString& alias : aliases) {
            m_keysByAlias.insert(normalizeAlias(alias), grade.key);
            m_keysByFoldedAlias.insert(normalizeAlias(alias).toCaseFolded(), grade.key);
        }
    }
}

QStringList SubmissionIndex::findKeys(const QString& name) const
{
    if (m_keys.contains(name))
        return {name};
    for (const QString& directory : {m_reportDirectory, getCanonicalPath(m_reportDirectory)})
        // An existing path means that file and no other, even if it is not being graded this time.
        if (const QString path = resolvePath(directory, name); !directory.isEmpty() && QFileInfo::exists(path))
            return getUniqueValues(m_keysByPath, getSubmissionPathKey(path));
    const QStringList keys = getUniqueValues(m_keysByAlias, normalizeAlias(name));
    return keys.isEmpty() ? getUniqueValues(m_keysByFoldedAlias, normalizeAlias(name).toCaseFolded()) : keys;
}

} // namespace lampwork
