#include "core/grading/lms/PlatformGradebook.h"

#include "core/base/Limits.h"
#include "core/base/NumberParsing.h"
#include "core/base/Translate.h"
#include "core/files/FileReader.h"

#include <QRegularExpression>

namespace lampwork {
namespace {

using GradebookColumn = PlatformGradebook::Column;

constexpr qint64 maxGradebookBytes = 16 * limits::mebibyte;
constexpr int maxRowsAboveHeader = 5;

/// A table, with the platform and the header row that were recognized in it.
struct GradebookLayout {
    CsvTable table;
    CoursePlatform platform = CoursePlatform::Canvas;
    int headerRow = 0;
    QStringList headers;

    int findColumn(const QString& header) const
    {
        const auto found = std::ranges::find_if(
            headers, [&](const QString& other) { return other.compare(header, Qt::CaseInsensitive) == 0; });
        return found == headers.end() ? -1 : int(found - headers.begin());
    }

    /// Of Canvas; -1 if there is none.
    int findMaxPointsRow() const
    {
        for (int row = headerRow + 1; row < table.getRowCount(); ++row)
            if (table.getText(row, 0).compare("Points Possible", Qt::CaseInsensitive) == 0)
                return row;
        return -1;
    }
};

/// Moodle's identifier is the word "Participant", in the teacher's language, and a number.
QString parseParticipantId(const QString& identifier)
{
    static const QRegularExpression pattern(R"(^\D*(\d+)$)");
    return pattern.match(identifier).captured(1);
}

std::vector<GradebookColumn> findAssignmentColumns(const GradebookLayout& layout)
{
    static const QRegularExpression canvasHeader(R"(^(.*) \(\d+\)$)");
    // A calculated column has "up to" before its points.
    static const QRegularExpression blackboardHeader(
        R"(^(.*?)\s*\[[^\[\]:]+:\s*(\d[\d.,]*)(?![^\]]*Text)[^\]]*\]\s*(?:\|\s*\d+)?$)");
    std::vector<GradebookColumn> columns;
    const int maxPointsRow = layout.platform == CoursePlatform::Canvas ? layout.findMaxPointsRow() : -1;
    for (int index = 0; index < layout.headers.size(); ++index) {
        const QString& header = layout.headers[index];
        if (layout.platform == CoursePlatform::Canvas) {
            const QString maxPoints = layout.table.getText(maxPointsRow, index);
            if (const auto match = canvasHeader.match(header);
                match.hasMatch() && (maxPoints.isEmpty() || parseGradebookNumber(maxPoints)))
                columns.push_back({index, header, match.captured(1), maxPoints});
        } else if (layout.platform == CoursePlatform::Blackboard) {
            if (const auto match = blackboardHeader.match(header); match.hasMatch())
                columns.push_back({index, header, match.captured(1), match.captured(2)});
        } else if (const int gradeColumn = layout.findColumn("Grade");
                   gradeColumn < 0 ? index > 0 : index == gradeColumn) {
            columns.push_back({index, header, header});
        }
    }
    return columns;
}

std::optional<CoursePlatform> identifyPlatform(const GradebookLayout& layout)
{
    static const QRegularExpression blackboardColumnId(R"(\]\s*\|\s*\d+$)");
    static const QRegularExpression participant(R"(^\p{L}[\p{L}/ ]*\d+$)");
    if (layout.headers.size() < 2)
        return std::nullopt;
    if (layout.findColumn("Identifier") >= 0)
        return CoursePlatform::Moodle;
    if (layout.findColumn("ID") > 0)
        return CoursePlatform::Canvas;
    if (layout.findColumn("Username") >= 0 || !layout.headers.filter(blackboardColumnId).isEmpty())
        return CoursePlatform::Blackboard;
    if (layout.headerRow == 0 && layout.table.getText(1, 0).contains(participant))
        return CoursePlatform::Moodle;
    return std::nullopt;
}

Result<GradebookLayout> readGradebookLayout(const QString& path)
{
    const Result<QByteArray> bytes = FileReader().read(path, maxGradebookBytes);
    if (!bytes)
        return std::unexpected(bytes.error());
    for (const char separator : {',', ';', '\t'}) {
        GradebookLayout layout{CsvTable(*bytes, separator)};
        for (; layout.headerRow < std::min(layout.table.getRowCount(), maxRowsAboveHeader + 1);
             ++layout.headerRow) {
            layout.headers = layout.table.getRowTexts(layout.headerRow);
            const std::optional<CoursePlatform> platform = identifyPlatform(layout);
            if (!platform)
                continue;
            if (const int line = layout.table.getUnclosedQuoteLine())
                return makeFailure({path, line}, Tr::tr("this quote is never closed"));
            layout.platform = *platform;
            return layout;
        }
    }
    return makeFailure({path}, Tr::tr("this is not a gradebook CSV of Canvas, Moodle or Blackboard: it has no "
                                      "column ID, Identifier or Username"));
}

Result<GradebookColumn> selectColumn(const GradebookLayout& layout, const QString& path, const QString& columnName)
{
    const std::vector<GradebookColumn> columns = findAssignmentColumns(layout);
    const Location location{path, layout.table.computeLineNumber(layout.headerRow)};
    if (columns.empty())
        return makeFailure(location, Tr::tr("the gradebook has no column for an assignment"));
    QStringList headers;
    std::vector<GradebookColumn> matches;
    for (const GradebookColumn& column : columns) {
        if (column.header == columnName)
            return column;
        headers << '"' + column.header + '"';
        if (columnName.isEmpty() || column.title.compare(columnName.trimmed(), Qt::CaseInsensitive) == 0)
            matches.push_back(column);
    }
    if (matches.size() == 1)
        return matches.front();
    return makeFailure(
        location,
        matches.empty()
            ? Tr::tr("the gradebook has no assignment \"%1\"; it has %2").arg(columnName, headers.join(", "))
            : Tr::tr("several columns fit; choose one with --gradebook-column: %1").arg(headers.join(", ")));
}

/// The id is empty if the row at `index` is not a student's.
PlatformGradebook::Row readGradebookRow(const GradebookLayout& layout, const GradebookColumn& column, int index)
{
    static const QRegularExpression lateStatus(R"((?i)\blate\b)");
    // `defaultColumn` is for a file whose headers are in another language.
    const auto getText = [&](const QString& header, int defaultColumn = -1) {
        const int found = layout.findColumn(header);
        return layout.table.getText(index, found < 0 ? defaultColumn : found);
    };
    PlatformGradebook::Row row{.index = index, .maxPoints = column.maxPoints};
    const QString grade = layout.table.getText(index, column.index);
    switch (layout.platform) {
    case CoursePlatform::Canvas:
        row.id = getText("ID").section('.', 0, 0); // A spreadsheet may have added decimals.
        row.name = layout.table.getRowTexts(index).mid(0, layout.findColumn("ID")).join(", ");
        row.aliases = {getText("SIS User ID"), getText("SIS Login ID")};
        row.isLocked = grade == "EX" || grade == "N/A";
        break;
    case CoursePlatform::Moodle:
        row.id = parseParticipantId(getText("Identifier", 0));
        row.name = getText("Full name", layout.findColumn("Identifier") < 0 ? 1 : 0);
        row.aliases = {getText("ID number"), getText("Email address").section('@', 0, 0)};
        row.groupName = getText("Group");
        row.maxPoints = getText("Maximum Grade", column.index + 1);
        row.isLate = getText("Status").contains(lateStatus);
        row.isLocked = getText("Grade can be changed") == "No";
        break;
    case CoursePlatform::Blackboard:
        row.id = getText("Username", 2);
        row.name = getText("Last Name", 0) + ", " + getText("First Name", 1);
        row.aliases = {getText("Student ID", 3)};
        row.isLocked = grade == "Exempt";
        break;
    }
    return row;
}

} // namespace

Result<PlatformGradebook> readPlatformGradebook(const QString& path, const QString& columnName)
{
    return readGradebookLayout(path).and_then([&](const GradebookLayout& layout) {
        return selectColumn(layout, path, columnName).transform([&](const GradebookColumn& column) {
            PlatformGradebook gradebook{path, layout.table, layout.platform, column};
            for (int index = layout.headerRow + 1; index < layout.table.getRowCount(); ++index)
                if (PlatformGradebook::Row row = readGradebookRow(layout, column, index); !row.id.isEmpty())
                    gradebook.rows.push_back(std::move(row));
            return gradebook;
        });
    });
}

QStringList listGradebookColumns(const QString& path)
{
    QStringList headers;
    if (const Result<GradebookLayout> layout = readGradebookLayout(path))
        for (const GradebookColumn& column : findAssignmentColumns(*layout))
            headers << column.header;
    return headers;
}

std::optional<double> parseGradebookNumber(QString text)
{
    // The platforms write at most two decimals, so a separator before three digits is a group separator.
    static const QRegularExpression groupSeparator(R"((*UCP)[.,\s](?=\d{3}(?!\d)))");
    return parseNumber(text.remove(groupSeparator).replace(',', '.'));
}

} // namespace lampwork
