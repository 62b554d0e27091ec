#include "core/document/model/FocusedLines.h"

#include "core/base/CompactText.h"

namespace lampwork {
namespace {

/// A shorter prefix, such as `vec3`, would match an unrelated line.
constexpr qsizetype minPrefixLength = 8;

struct TextMatch {
    qsizetype start = 0;
    qsizetype end = 0;
    bool isExact = false;
};

std::optional<TextMatch> findLongestPrefix(const CompactText& source, const QString& text, qsizetype startOffset)
{
    const QByteArray pattern = CompactText::removeWhiteSpace(text.toUtf8());
    const auto findPrefix = [&](qsizetype length) {
        return source.text().indexOf(pattern.first(length), startOffset);
    };
    // Every prefix of a match also matches, so the lengths are partitioned.
    const auto lengths = std::views::iota(qsizetype(1), pattern.size() + 1);
    const qsizetype length =
        std::ranges::partition_point(lengths, [&](qsizetype candidate) { return findPrefix(candidate) >= 0; }) -
        lengths.begin();
    if (length == 0 || length < std::min(minPrefixLength, pattern.size()))
        return std::nullopt;
    const qsizetype start = findPrefix(length);
    return TextMatch{start, start + length, length == pattern.size()};
}

FocusedLines resolveFocusInDraw(const Project& project, const CodeFocus& focus, int drawIndex)
{
    FocusedLines result{drawIndex, project.preset.draws[drawIndex].stages[focus.stage]->sourceId};
    const CompactText source(project.sources.at(result.sourceId).text);
    const std::optional<TextMatch> first = findLongestPrefix(source, focus.startText, 0);
    if (!first) {
        result.isExact = focus.startText.isEmpty() && focus.endText.isEmpty();
        return result;
    }
    const std::optional<TextMatch> last =
        focus.endText.isEmpty() ? first : findLongestPrefix(source, focus.endText, first->start);
    result.lines = SourceLineRange{source.getLine(first->start), source.getLine(last.value_or(*first).end - 1)};
    result.isExact = first->isExact && last && last->isExact;
    return result;
}

} // namespace

std::optional<FocusedLines> findFocusedLines(const Project& project)
{
    const Preset& preset = project.preset;
    const std::optional<CodeFocus>& focus = preset.teaching.focus;
    if (!focus)
        return std::nullopt;
    const auto isNamedDraw = [&, mainDrawIndex = preset.getMainDrawIndex()](int index) {
        return focus->drawName.isEmpty() ? index == mainDrawIndex : preset.draws[index].name == focus->drawName;
    };
    std::vector<FocusedLines> candidates;
    for (int index = 0; index < std::ssize(preset.draws); ++index)
        if (const auto& stage = preset.draws[index].stages[focus->stage];
            stage && project.sources.contains(stage->sourceId))
            candidates.push_back(resolveFocusInDraw(project, *focus, index));
    if (candidates.empty())
        return std::nullopt;
    return std::ranges::max(candidates, {}, [&](const FocusedLines& candidate) {
        return std::tuple(candidate.isExact, isNamedDraw(candidate.drawIndex), candidate.lines.has_value());
    });
}

int getInitialDrawIndex(const Project& project)
{
    const std::optional<FocusedLines> focused =
        project.preset.draws.size() > 1 ? findFocusedLines(project) : std::nullopt;
    return focused ? focused->drawIndex : project.preset.getMainDrawIndex();
}

CodeFocus createFocus(const Project& project, int drawIndex, Stage stage, SourceLineRange lines)
{
    const DrawConfig& draw = project.preset.draws[drawIndex];
    const QByteArray& text = project.sources.at(draw.stages[stage]->sourceId).text;
    const QByteArrayList sourceLines = text.split('\n');
    const auto getText = [&](int firstLine, int lastLine) {
        return sourceLines.mid(firstLine - 1, lastLine - firstLine + 1).join(' ').simplified();
    };
    CodeFocus focus{draw.name, stage};
    if (getText(lines.firstLine, lines.lastLine).isEmpty())
        return focus;
    while (getText(lines.firstLine, lines.firstLine).isEmpty())
        ++lines.firstLine;
    while (getText(lines.lastLine, lines.lastLine).isEmpty())
        --lines.lastLine;

    // A line that also occurs earlier, such as a closing brace, is extended by its neighbors until it is unique.
    const CompactText source(text);
    TextMatch first;
    for (int line = lines.firstLine; line <= sourceLines.size(); ++line) {
        focus.startText = getText(lines.firstLine, line);
        first = *findLongestPrefix(source, focus.startText, 0);
        if (source.getLine(first.start) == lines.firstLine)
            break;
    }
    if (source.getLine(first.end - 1) == lines.lastLine)
        return focus;
    for (int line = lines.lastLine; line >= lines.firstLine; --line) {
        focus.endText = getText(line, lines.lastLine);
        if (source.getLine(findLongestPrefix(source, focus.endText, first.start)->end - 1) == lines.lastLine)
            break;
    }
    return focus;
}

} // namespace lampwork
