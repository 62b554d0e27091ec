#include "core/document/model/TaskRegions.h"

#include "core/base/Translate.h"
#include "core/glsl/generators/StarterCode.h"

#include <QRegularExpression>

#include <ranges>

namespace lampwork {
namespace {

struct RegionMarker {
    QString keyword;
    QString name;
    QByteArray code; ///< The text after the marker, with the marker's indentation.
};

std::optional<RegionMarker> parseRegionMarker(const QByteArray& line)
{
    static const QRegularExpression pattern(
        R"((?s)^(\s*)//\s*@(task|accept|blank|check|end)\b(?:\(([^()]*)\))? ?(.*)$)");
    if (!line.contains('@'))
        return std::nullopt;
    // Latin-1 maps bytes to characters one to one, so comments in a legacy code page survive.
    const QRegularExpressionMatch match = pattern.match(QString::fromLatin1(line));
    if (!match.hasMatch())
        return std::nullopt;
    // Without a name, `@check` is prose.
    if (match.captured(2) == "check" && match.capturedStart(3) < 0)
        return std::nullopt;
    return RegionMarker{match.captured(2), QString::fromUtf8(match.captured(3).toLatin1()).trimmed(),
                        (match.captured(1) + match.captured(4)).toLatin1()};
}

QByteArray getLineIndentation(const QByteArray& line)
{
    return line.left(line.indexOf(line.trimmed()));
}

QByteArray formatCheckLine(const RegionCheck& check, const QByteArray& markerLine)
{
    return getLineIndentation(markerLine) + "// @check(" + check.name.toUtf8() + ") " + check.expression;
}

} // namespace

const TaskRegion* TaskSource::findRegion(const QString& taskName, int regionIndex) const
{
    const auto found = std::ranges::find_if(regions, [&](const TaskRegion& region) {
        return region.taskName == taskName && region.regionIndex == regionIndex;
    });
    return found == regions.end() ? nullptr : &*found;
}

CodeLines TaskSource::replaceRegions(const std::function<CodeLines(const TaskRegion&)>& getReplacement) const
{
    CodeLines result;
    auto next = lines.begin();
    for (const TaskRegion& region : regions) {
        result.insert(result.end(), next, lines.begin() + region.firstLine);
        std::ranges::move(getReplacement(region), std::back_inserter(result));
        next = lines.begin() + region.lastLine - 1;
    }
    result.insert(result.end(), next, lines.end());
    return result;
}

CodeLines TaskSource::getStarterLines() const
{
    return replaceRegions([&](const TaskRegion& region) {
        CodeLines starterLines = region.starterCode.empty() ? CodeLines(1) : region.starterCode;
        for (const RegionCheck& check : region.checks)
            starterLines.push_back(lines[check.lineNumber - 1]);
        return starterLines;
    });
}

QByteArray TaskSource::getStarterText() const
{
    return joinLines(getStarterLines());
}

TaskSource parseTaskRegions(const QByteArray& text, const QString& filePath)
{
    TaskSource taskSource;
    const auto reportError = [&](int line, const QString& message) {
        taskSource.error = taskSource.error.value_or(makeError({filePath, line}, message));
    };
    std::optional<TaskRegion> openRegion;
    std::map<QString, int> regionCounts;
    for (const QByteArray& line : text.split('\n')) {
        const int lineNumber = int(taskSource.lines.size()) + 1;
        taskSource.lines.push_back({line, lineNumber});
        const std::optional<RegionMarker> marker = parseRegionMarker(line);
        if (!marker) {
            if (openRegion)
                openRegion->code.push_back({line, lineNumber});
            if (line.contains("@task("))
                reportError(lineNumber, Tr::tr("@task(NAME) must be alone in a // comment on its own line"));
        } else if (marker->keyword == "task") {
            if (openRegion)
                reportError(openRegion->firstLine, Tr::tr("this region has no // @end before the next one starts"));
            if (marker->name.isEmpty())
                reportError(lineNumber, Tr::tr("a region requires a task name: // @task(NAME)"));
            openRegion = TaskRegion{marker->name, regionCounts[marker->name]++, lineNumber};
        } else if (!openRegion) {
            reportError(lineNumber, Tr::tr("@%1 is outside any // @task(NAME) region").arg(marker->keyword));
        } else if (marker->keyword == "end") {
            openRegion->lastLine = lineNumber;
            taskSource.regions.push_back(std::move(*openRegion));
            openRegion.reset();
        } else if (marker->keyword == "check") {
            if (marker->name.isEmpty() || marker->code.trimmed().isEmpty())
                reportError(lineNumber,
                            Tr::tr("a check requires a name and a condition: // @check(NAME) EXPRESSION"));
            openRegion->checks.push_back({marker->name, marker->code.trimmed(), lineNumber});
        } else {
            (marker->keyword == "blank" ? openRegion->starterCode : openRegion->alternativeSolutions[marker->name])
                .push_back({marker->code, lineNumber});
        }
    }
    if (openRegion)
        reportError(openRegion->firstLine, Tr::tr("this region has no // @end"));
    return taskSource;
}

QByteArray joinLines(const CodeLines& lines)
{
    QByteArrayList texts;
    for (const CodeLine& line : lines)
        texts << line.text;
    return texts.join('\n');
}

bool isRegionMarker(const QByteArray& line)
{
    return parseRegionMarker(line).has_value();
}

bool isValidTaskName(const QString& name)
{
    return !name.isEmpty() && name == name.simplified() && !name.contains('(') && !name.contains(')');
}

Result<TextEdit> createTaskRegion(const QByteArray& text, int firstLine, int lastLine, const QString& taskName)
{
    for (const TaskRegion& region : parseTaskRegions(text, {}).regions)
        if (firstLine <= region.lastLine && lastLine >= region.firstLine)
            return makeFailure({}, Tr::tr("these lines overlap a region of the task \"%1\"").arg(region.taskName));
    const QByteArrayList lines = text.split('\n');
    const QByteArrayList selectedLines = lines.mid(firstLine - 1, lastLine - firstLine + 1);
    const QByteArray indentation = getLineIndentation(selectedLines.value(0));
    QByteArrayList outputLines = lines.mid(0, firstLine - 1);
    outputLines << indentation + "// @task(" + taskName.toUtf8() + ')' << selectedLines;
    for (const QByteArray& line : glsl::generateStarterCode(text, firstLine, lastLine))
        outputLines << indentation + "// @blank " + line;
    outputLines << indentation + "// @end" << lines.mid(lastLine);
    return TextEdit::computeDiff(text, outputLines.join('\n'));
}

QByteArray removeTaskMarkers(const QByteArray& text, const QString& taskName)
{
    TaskSource taskSource = parseTaskRegions(text, {});
    for (auto region = taskSource.regions.rbegin(); region != taskSource.regions.rend(); ++region) {
        if (region->taskName != taskName)
            continue;
        const auto start = taskSource.lines.begin();
        taskSource.lines.insert(taskSource.lines.erase(start + region->firstLine - 1, start + region->lastLine),
                                region->code.begin(), region->code.end());
    }
    return joinLines(taskSource.lines);
}

QByteArray renameTaskMarkers(const QByteArray& text, const QString& taskName, const QString& newName)
{
    TaskSource taskSource = parseTaskRegions(text, {});
    for (const TaskRegion& region : taskSource.regions)
        if (QByteArray& line = taskSource.lines[region.firstLine - 1].text; region.taskName == taskName)
            line = getLineIndentation(line) + "// @task(" + newName.toUtf8() + ')';
    return joinLines(taskSource.lines);
}

QByteArray replaceRegionChecks(const QByteArray& text, const TaskRegion& region,
                               std::span<const RegionCheck> checks)
{
    QByteArrayList lines = text.split('\n');
    const QByteArray endLine = lines[region.lastLine - 1];
    for (const RegionCheck& check : checks | std::views::reverse)
        lines.insert(region.lastLine - 1, formatCheckLine(check, endLine));
    for (const RegionCheck& check : region.checks | std::views::reverse)
        lines.removeAt(check.lineNumber - 1);
    return lines.join('\n');
}

} // namespace lampwork
