#include "core/grading/report/exports/GradebookExport.h"

#include "core/base/Translate.h"

#include <QMultiHash>
#include <QRegularExpression>

namespace lampwork {
namespace {

using PlatformRow = PlatformGradebook::Row;

QString foldName(const QString& name)
{
    return name.simplified().normalized(QString::NormalizationForm_C).toCaseFolded();
}

/// Finds the rows of a submission in a platform's gradebook.
class RowIndex {
public:
    explicit RowIndex(const PlatformGradebook& gradebook) : m_platform(gradebook.platform)
    {
        for (const PlatformRow& row : gradebook.rows) {
            m_rowsById.insert(foldName(row.id), &row);
            if (!row.groupName.isEmpty())
                m_rowsByGroup.insert(foldName(QString(row.groupName).replace('_', ' ')), &row);
            for (const QString& alias : row.aliases + QStringList{row.id, row.name})
                if (!alias.isEmpty() && !m_rowsByAlias.contains(foldName(alias), &row))
                    m_rowsByAlias.insert(foldName(alias), &row);
        }
    }

    /// There are several for a group's submission.
    QList<const PlatformRow*> findRows(const SubmissionGrade& grade) const
    {
        const std::optional<Student>& student = grade.source.student;
        if (!student) {
            const QFileInfo info(grade.key);
            const auto rows = m_rowsByAlias.values(foldName(
                m_rowsByAlias.contains(foldName(info.fileName())) ? info.fileName() : info.completeBaseName()));
            return rows.size() == 1 ? rows : QList<const PlatformRow*>();
        }
        if (student->platform != m_platform)
            return {};
        // A group's number may equal that of an unrelated participant.
        return m_rowsByGroup.contains(foldName(student->name)) ? m_rowsByGroup.values(foldName(student->name))
                                                               : m_rowsById.values(foldName(student->id));
    }

private:
    CoursePlatform m_platform;
    QMultiHash<QString, const PlatformRow*> m_rowsById;
    QMultiHash<QString, const PlatformRow*> m_rowsByGroup;
    QMultiHash<QString, const PlatformRow*> m_rowsByAlias;
};

/// With at most two decimals, and the decimal separator of `maxPointsText`.
QByteArray formatCellPoints(double points, const QString& maxPointsText)
{
    static const QRegularExpression decimalComma(R"(,\d{1,2}$)");
    QByteArray text = formatPoints(std::round(points * 100) / 100).toLatin1();
    return maxPointsText.contains(decimalComma) ? text.replace('.', ',') : text;
}

} // namespace

GradebookExport exportGradebook(const Gradebook& gradebook)
{
    const PlatformGradebook& platform = *gradebook.platformGradebook;
    GradebookExport result;
    const RowIndex rowIndex(platform);
    QMultiHash<const PlatformRow*, const SubmissionGrade*> gradesByRow;
    for (const SubmissionGrade& grade : gradebook.grades) {
        const QList<const PlatformRow*> rows = rowIndex.findRows(grade);
        if (rows.isEmpty())
            result.withoutRow << grade.getDisplayName();
        for (const PlatformRow* row : rows)
            gradesByRow.insert(row, &grade);
    }
    std::map<CsvTable::CellIndex, QByteArray> cells;
    for (const PlatformRow& row : platform.rows) {
        const QString name = row.name + " (" + row.id + ')';
        const QList<const SubmissionGrade*> grades = gradesByRow.values(&row);
        if (grades.size() != 1 || row.isLocked) {
            (grades.isEmpty() ? result.withoutSubmission : row.isLocked ? result.locked : result.ambiguous) << name;
            continue;
        }
        const FinalGrade finalGrade = computeFinalGrade(gradebook, *grades.front());
        if (!finalGrade.score) {
            result.needingReview << name;
            continue;
        }
        const double maxPoints = parseGradebookNumber(row.maxPoints).value_or(0);
        const QByteArray text = formatCellPoints(
            maxPoints > 0 ? *finalGrade.score * maxPoints : finalGrade.decidedPoints, row.maxPoints);
        cells[{row.index, platform.column.index}] = text;
        if (const auto previous = parseGradebookNumber(platform.table.getText(row.index, platform.column.index));
            previous && previous != parseGradebookNumber(text))
            result.replaced << name;
        if (gradebook.getManualGrade(*grades.front()).isOutdatedBy(*grades.front()))
            result.outdated << name;
    }
    result.filledCount = int(cells.size());
    result.csv = platform.table.replaceCells(cells);
    return result;
}

void applyPlatformDetails(Gradebook& gradebook)
{
    if (!gradebook.platformGradebook)
        return;
    const RowIndex rowIndex(*gradebook.platformGradebook);
    for (SubmissionGrade& grade : gradebook.grades)
        if (std::optional<Student>& student = grade.source.student)
            for (const PlatformRow* row : rowIndex.findRows(grade)) {
                student->isLate |= row->isLate;
                // Moodle's downloads have full names already.
                if (student->platform != CoursePlatform::Moodle)
                    student->name = row->name;
            }
}

Diagnostics collectWarnings(const Gradebook& gradebook)
{
    Diagnostics warnings = gradebook.inputWarnings;
    warnings.append_range(gradebook.manualGradeWarnings);
    if (!gradebook.platformGradebook)
        return warnings;
    const GradebookExport result = exportGradebook(gradebook);
    for (const auto& [names, message] :
         {std::pair{result.withoutSubmission, Tr::tr("in the gradebook, but without a submission: %1")},
          {result.withoutRow, Tr::tr("submitted, but not in the gradebook: %1")},
          {result.ambiguous, Tr::tr("not filled in, because several submissions match: %1")},
          {result.locked, Tr::tr("not filled in, because the student is excused or the grade is locked: %1")},
          {result.replaced, Tr::tr("an earlier grade is replaced: %1")},
          {result.outdated, Tr::tr("filled in with a manual grade for an earlier submission: %1")},
          {result.needingReview, Tr::tr("not filled in until reviewed: %1")}})
        if (!names.isEmpty())
            warnings.push_back(makeWarning({gradebook.platformGradebook->path}, message.arg(names.join("; "))));
    return warnings;
}

} // namespace lampwork
