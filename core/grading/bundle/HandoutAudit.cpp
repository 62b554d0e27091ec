#include "core/grading/bundle/HandoutAudit.h"

#include "core/base/CompactText.h"
#include "core/base/Limits.h"
#include "core/base/Translate.h"
#include "core/glsl/diagnostics/SpellingSuggestion.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace lampwork {
namespace {

/// Without white space. Shorter code, such as `else {` or `return 0.0`, occurs in unrelated shaders.
constexpr qsizetype minStatementLength = 8;
constexpr qsizetype minCopyLength = 14;

/// In lower case, with full-width forms and no-break spaces as ASCII, and without zero-width characters.
QString foldMarkerText(const QByteArray& line)
{
    static const QRegularExpression formatCharacter(R"(\p{Cf})");
    return QString::fromUtf8(line).normalized(QString::NormalizationForm_KC).remove(formatCharacter).toLower();
}

/// Whether a comment, or the line itself, starts with a marker in any spelling. Prose that mentions one does not.
bool startsWithMarkerVariant(const QString& foldedLine)
{
    static const QRegularExpression annotation(R"((*UCP)(?:^|//|/\*)[^\w@`]{0,200}+@++\s*+(\w+)(\s*\()?)");
    static const QRegularExpression keyword(R"(^(?:(?:begin|start|end)?_?tasks?(?:_\w*|\d*)|end|blank|accept)$)");
    static const QRegularExpression withoutAtSign(R"(^\s*//\s*task\([^()]*\)\s*$)");
    for (const QRegularExpressionMatch& match : annotation.globalMatch(foldedLine))
        if (match.captured(1).contains(keyword) ||
            (match.capturedLength(2) > 0 &&
             !glsl::findClosestName(match.captured(1), {"task", "accept"}).isEmpty()))
            return true;
    return foldedLine.contains(withoutAtSign);
}

Result<void> checkMarkers(const TaskSource& markedText, const QString& path)
{
    static const QRegularExpression namedMarker(R"(@\s*(?:task|accept|check)\s*\()");
    for (const CodeLine& line : markedText.lines) {
        const QString foldedLine = foldMarkerText(line.text);
        if (!isRegionMarker(line.text) && (startsWithMarkerVariant(foldedLine) || foldedLine.contains(namedMarker)))
            return makeFailure(
                {path, line.lineNumber},
                Tr::tr("invalid region marker; write // @task(NAME), // "
                       "@accept(NAME), // @check(NAME), // @blank or // @end, in lower case, on its own line"));
    }
    if (markedText.error)
        return std::unexpected(*markedText.error);
    return {};
}

Result<void> checkItemMarkers(const PackItem& item)
{
    const TaskSource markedText = parseTaskRegions(item.content, item.origin);
    if (item.kind == PackItemKind::Shader)
        return checkMarkers(markedText, item.origin);
    // In the JSON of the settings, no line can be a marker; a hint may quote one.
    if (item.kind != PackItemKind::Settings)
        for (const CodeLine& line : markedText.lines)
            if (const QString folded = foldMarkerText(line.text).trimmed();
                folded.startsWith('/') && startsWithMarkerVariant(folded))
                return makeFailure(
                    {item.origin, line.lineNumber},
                    Tr::tr("regions are replaced by starter code only in shaders, so students would get "
                           "the code at this marker; remove the marker or the code"));
    return {};
}

struct SolutionText {
    QString taskName;
    Location location;
    QByteArrayList statements; ///< Without white space and comments. None is in the region's starter code.
};

std::vector<SolutionText> collectSolutions(std::span<const ShaderFile> files)
{
    static const QRegularExpression comment(R"((?s)//[^\n]*|/\*.*?\*/)");
    static const QRegularExpression separator("[;{}\n]");
    std::vector<SolutionText> solutions;
    for (const ShaderFile& file : files)
        for (const TaskRegion& region : file.markedText.regions) {
            const CompactText starterCode(joinLines(region.starterCode));
            const auto addSolution = [&](const CodeLines& lines) {
                SolutionText& solution =
                    solutions.emplace_back(region.taskName, Location{file.path, region.firstLine});
                for (const QString& code : QString::fromUtf8(joinLines(lines)).remove(comment).split(separator))
                    if (const QByteArray statement = CompactText::removeWhiteSpace(code.toUtf8());
                        statement.size() >= minStatementLength && !starterCode.findLine(statement))
                        solution.statements << statement;
            };
            addSolution(region.code);
            for (const auto& [name, lines] : region.alternativeSolutions)
                addSolution(lines);
        }
    return solutions;
}

/// The line of the first statement of `solution` in `text`, if more than half of the solution is there.
std::optional<int> findSolutionCopy(const CompactText& text, const SolutionText& solution)
{
    std::optional<int> firstLine;
    qsizetype totalLength = 0;
    qsizetype copiedLength = 0;
    for (const QByteArray& statement : solution.statements) {
        totalLength += statement.size();
        if (const std::optional<int> line = text.findLine(statement)) {
            copiedLength += statement.size();
            firstLine = firstLine.value_or(*line);
        }
    }
    return copiedLength >= minCopyLength && 2 * copiedLength > totalLength ? firstLine : std::nullopt;
}

/// Maps a line of the shipped `item` to the teacher's own file.
Location getTeacherLocation(const PackItem& item, int line, std::span<const ShaderFile> teacherFiles)
{
    if (item.kind == PackItemKind::Settings)
        return {item.origin};
    const auto file = std::ranges::find(teacherFiles, item.origin, &ShaderFile::path);
    const CodeLines lines = file == teacherFiles.end() ? CodeLines() : file->markedText.getStarterLines();
    return {item.origin, line > 0 && line <= std::ssize(lines) ? lines[line - 1].lineNumber : line};
}

} // namespace

Result<void> checkShaderMarkers(std::span<const ShaderFile> files)
{
    for (const ShaderFile& file : files)
        if (Result<void> checked = checkMarkers(file.markedText, file.path); !checked)
            return checked;
    return {};
}

Result<Diagnostics> auditHandout(std::span<const PackItem> items, std::span<const ShaderFile> teacherFiles)
{
    const std::vector<SolutionText> solutions = collectSolutions(teacherFiles);
    Diagnostics copies;
    for (PackItem item : items) {
        // The data for Check is generated from the other items, and binary or very large assets hold no code.
        if (item.kind == PackItemKind::CheckData ||
            (item.kind == PackItemKind::Asset &&
             (item.content.size() > limits::maxSourceBytes || item.content.contains('\0'))))
            continue;
        item.content = decodeText(item.content).text;
        if (item.kind == PackItemKind::Settings || item.kind == PackItemKind::Scene)
            item.content.replace("\\n", " ").replace("\\t", " ");
        if (const Result<void> checked = checkItemMarkers(item); !checked)
            return makeFailure(getTeacherLocation(item, checked.error().location.line, teacherFiles),
                               checked.error().message);
        const CompactText text(item.content);
        for (const SolutionText& solution : solutions)
            if (const std::optional<int> line = findSolutionCopy(text, solution))
                mergeDiagnostics(
                    copies, std::array{makeWarning(
                                getTeacherLocation(item, *line, teacherFiles),
                                Tr::tr("this repeats the solution of the task \"%1\" (%2:%3) outside its region")
                                    .arg(solution.taskName, QFileInfo(solution.location.file).fileName(),
                                         QString::number(solution.location.line)))});
    }
    return copies;
}

} // namespace lampwork
