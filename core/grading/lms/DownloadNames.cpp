#include "core/grading/lms/DownloadNames.h"

#include <QRegularExpression>

namespace lampwork {
namespace {

using DownloadNames = std::vector<std::optional<DownloadName>>;

std::optional<DownloadName> parseCanvasName(const QString& path)
{
    static const QRegularExpression pattern(R"(^(?:(LATE_)?(anon)_([A-Za-z\d]+)|([^/]*?)(_LATE|_late)?_(\d+)))"
                                            R"(_(?:(?<attachment>\d+)_(?<file>.+)|text\.html|link\.html)$)");
    const QRegularExpressionMatch match = pattern.match(path);
    if (!match.hasMatch())
        return std::nullopt;
    return DownloadName{{.platform = CoursePlatform::Canvas,
                         .id = match.captured(3) + match.captured(6),
                         .name = match.captured(2) + match.captured(4),
                         .isLate = match.hasCaptured(1) || match.hasCaptured(5)},
                        match.captured("file"),
                        match.captured("attachment").toLongLong()};
}

std::optional<DownloadName> parseMoodleName(const QString& path)
{
    static const QRegularExpression pattern(R"(^([^/]+?)(?:_(\d+))?_assignsubmission_([a-z]+)(?:_?/|_)(.+)$)");
    const QRegularExpressionMatch match = pattern.match(path);
    if (!match.hasMatch())
        return std::nullopt;
    return DownloadName{{CoursePlatform::Moodle, match.captured(2), match.captured(1)},
                        match.captured(3) == "file" ? match.captured(4) : QString()};
}

/// The id is "Assignment_user". The word "attempt" is in the teacher's language.
std::optional<DownloadName> parseBlackboardName(const QString& path)
{
    static const QRegularExpression pattern(R"(^([^/]+?_[^/]+?)_[^_/]+_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+))$)");
    const QRegularExpressionMatch match = pattern.match(path);
    if (!match.hasMatch())
        return std::nullopt;
    return DownloadName{{.platform = CoursePlatform::Blackboard,
                         .id = match.captured(1),
                         .submissionTime = QDateTime::fromString(match.captured(2), "yyyy-MM-dd-HH-mm-ss")},
                        match.captured(3)};
}

/// Both the assignment's title and a username may contain underscores, so the title is what all ids start with.
void removeAssignmentTitle(DownloadNames& names)
{
    std::optional<QString> prefix;
    for (const std::optional<DownloadName>& name : names)
        if (name) {
            const QString& id = name->student.id;
            prefix = id.left(std::ranges::mismatch(id, prefix.value_or(id)).in1 - id.begin());
        }
    const qsizetype titleLength = prefix.value_or(QString()).lastIndexOf('_') + 1;
    for (std::optional<DownloadName>& name : names)
        if (name) {
            QString& id = name->student.id;
            id.remove(0, titleLength > 0 ? titleLength : id.lastIndexOf('_') + 1);
        }
}

/// Names such as `kim_2027_03_a.frag` and `lee_2027_03_a.frag` have Canvas's form, but not its unique user ids.
bool hasUniqueIds(const DownloadNames& names)
{
    QHash<QString, QString> namesById;
    return std::ranges::all_of(names, [&](const std::optional<DownloadName>& name) {
        if (name && !namesById.contains(name->student.id))
            namesById.insert(name->student.id, name->student.name);
        return !name || namesById.value(name->student.id) == name->student.name;
    });
}

} // namespace

QString Student::formatKey() const
{
    return platform == CoursePlatform::Blackboard ? id : id.isEmpty() ? name : name + '_' + id;
}

DownloadNames parseDownloadNames(const QStringList& paths)
{
    // Canvas is last, because a name of another platform can have its form too.
    for (const auto parseName : {parseMoodleName, parseBlackboardName, parseCanvasName}) {
        DownloadNames names;
        for (const QString& path : paths)
            names.push_back(parseName(path).or_else([&] { return parseName(path.section('/', 1)); }));
        const auto parsedCount = std::ranges::count_if(names, [](const auto& name) { return name.has_value(); });
        if (2 * parsedCount <= paths.size() || (parseName == parseCanvasName && !hasUniqueIds(names)))
            continue;
        if (parseName == parseBlackboardName)
            removeAssignmentTitle(names);
        return names;
    }
    return {};
}

QDateTime parseDueTime(const QString& text)
{
    // The whole of the last minute is on time.
    for (const char* suffix : {"", ":59", " 23:59:59"})
        if (QDateTime time =
                QDateTime::fromString(text.simplified().replace('T', ' ') + suffix, "yyyy-MM-dd H:mm:ss");
            time.isValid())
            return time;
    return {};
}

void applyBlackboardReceipt(Student& student, const QString& path, const QString& receipt)
{
    static const QRegularExpression firstLine(R"(^[^:\n]*:\s*(.*?)\s*\(([^()\n]+)\)\s*\n)");
    const QRegularExpressionMatch match = firstLine.match(receipt);
    if (match.hasMatch() && path.contains('_' + match.captured(2) + '_')) {
        student.name = match.captured(1);
        student.id = match.captured(2);
    }
}

} // namespace lampwork
