#include "core/glsl/reflection/Annotations.h"

#include "core/base/NumberParsing.h"
#include "core/base/Translate.h"
#include "core/glsl/diagnostics/SpellingSuggestion.h"

namespace lampwork::glsl {
namespace {

const QStringList annotationNames{"range",   "log",   "color", "position", "direction",
                                  "options", "group", "space", "bind",     "free"};

std::optional<Range> parseRange(const QStringList& arguments)
{
    if (arguments.size() != 2)
        return {};
    const auto parseBound = [](const QString& text) {
        return parseNumber(text.endsWith('f') ? text.chopped(1) : text);
    };
    const std::optional<double> min = parseBound(arguments[0]);
    const std::optional<double> max = parseBound(arguments[1]);
    return min && max && *min < *max ? std::optional(Range{*min, *max}) : std::nullopt;
}

/// Returns an error message if `argumentText` is invalid for the annotation `name`, and otherwise an empty string.
QString applyAnnotation(Annotations& annotations, const QString& name, const QString& argumentText)
{
    QStringList arguments = argumentText.split(',');
    for (QString& argument : arguments)
        argument = argument.trimmed();

    if (name == "log") {
        annotations.isLogarithmic = true;
    } else if (const qsizetype semanticIndex = QStringList{"color", "position", "direction"}.indexOf(name);
               semanticIndex >= 0) {
        annotations.semantic =
            std::array{VectorSemantic::Color, VectorSemantic::Position, VectorSemantic::Direction}[semanticIndex];
    } else if (name == "range") {
        annotations.range = parseRange(arguments);
        if (!annotations.range)
            return Tr::tr("@range requires a minimum and a greater maximum, as in @range(0, 1)");
    } else if (name == "free") {
        annotations.freeRange = parseRange(arguments);
        if (!annotations.freeRange)
            return Tr::tr("@free requires a minimum and a greater maximum, as in @free(8, 128)");
    } else if (name == "options") {
        if (arguments.contains(QString()))
            return Tr::tr("@options requires comma-separated names, as in @options(flat, smooth)");
        annotations.options = arguments;
    } else if (name == "space") {
        const qsizetype spaceIndex = QStringList{"model", "world", "view"}.indexOf(argumentText.trimmed());
        if (spaceIndex < 0)
            return Tr::tr("@space requires model, world or view, as in @space(view)");
        annotations.space = Space(spaceIndex);
    } else if (argumentText.trimmed().isEmpty()) {
        return Tr::tr("@%1 requires a name in parentheses").arg(name);
    } else {
        (name == "group" ? annotations.group : annotations.bindingName) = argumentText.trimmed();
    }
    return {};
}

qsizetype skipWhitespace(const QByteArray& text, qsizetype position)
{
    while (position < text.size()) {
        if (text[position] == ' ' || text[position] == '\t')
            ++position;
        else if (QByteArrayView(text).sliced(position).startsWith("\xC2\xA0"))
            position += 2;
        else
            break;
    }
    return position;
}

} // namespace

Annotations parseAnnotations(const QString& comment, const Location& location, Diagnostics& warnings)
{
    constexpr size_t maxWarningCount = 100;
    const auto addWarning = [&](const QString& message, const QuickFixes& fixes = {}) {
        if (warnings.size() < maxWarningCount)
            mergeDiagnostics(warnings, std::array{Diagnostic{Severity::Warning, location, message, {}, {}, fixes}});
    };
    Annotations annotations;
    const qsizetype lastClosingParenthesis = comment.lastIndexOf(')');
    for (qsizetype position = 0; position < comment.size();) {
        qsizetype end = position + 1;
        if (comment[position] == '@' && (position == 0 || !comment[position - 1].isLetterOrNumber()))
            while (end < comment.size() && comment[end].isLetter())
                ++end;
        if (end == position + 1) {
            annotations.tooltip += comment[position++];
            continue;
        }
        const QString name = comment.sliced(position + 1, end - position - 1);
        if (!annotationNames.contains(name)) {
            const QString closestName = findClosestName(name, annotationNames);
            const SourceEdit edit{{location.file, location.line}, '@' + name.toUtf8(), '@' + closestName.toUtf8()};
            if (closestName.isEmpty())
                addWarning(Tr::tr("unknown annotation @%1").arg(name));
            else
                addWarning(Tr::tr("unknown annotation @%1; did you mean @%2?").arg(name, closestName),
                           {{Tr::tr("Change to '%1'").arg('@' + closestName), {edit}}});
            annotations.tooltip += comment[position++];
            continue;
        }
        QString argumentText;
        const bool takesArguments =
            QStringList{"range", "options", "group", "space", "bind", "free"}.contains(name);
        const qsizetype openingParenthesis = end + (takesArguments && comment.mid(end, 2) == " (" ? 1 : 0);
        if (openingParenthesis < lastClosingParenthesis && comment[openingParenthesis] == '(') {
            end = comment.indexOf(')', openingParenthesis) + 1;
            argumentText = comment.sliced(openingParenthesis + 1, end - openingParenthesis - 2);
        }
        if (const QString errorMessage = applyAnnotation(annotations, name, argumentText); !errorMessage.isEmpty())
            addWarning(errorMessage);
        position = end;
    }
    if (!annotations.range)
        annotations.range = annotations.freeRange;
    if (annotations.isLogarithmic && annotations.range && annotations.range->min <= 0) {
        addWarning(Tr::tr("@log requires a range whose minimum is greater than 0"));
        annotations.isLogarithmic = false;
    }
    annotations.tooltip = annotations.tooltip.simplified();
    return annotations;
}

QString getTrailingComment(const QByteArray& text, qsizetype offset)
{
    const auto hasMarker = [&text](qsizetype position, const char* marker) {
        return text.mid(position, 2) == marker;
    };
    qsizetype position = skipWhitespace(text, offset);
    if (hasMarker(position, "/*"))
        return QString::fromUtf8(text.mid(position + 2, text.indexOf("*/", position + 2) - position - 2));
    if (!hasMarker(position, "//"))
        return {};
    const qsizetype column = position - text.lastIndexOf('\n', position);
    QString comment;
    while (hasMarker(position, "//")) {
        const qsizetype lineBreak = text.indexOf('\n', position);
        const qsizetype end = lineBreak < 0 ? text.size() : lineBreak;
        while (position < end && (text[position] == '/' || text[position] == '<'))
            ++position;
        comment += QString::fromUtf8(text.sliced(position, end - position)) + ' ';
        position = skipWhitespace(text, end + 1);
        if (position - end != column)
            break;
    }
    return comment;
}

void mergeAnnotations(Annotations& annotations, const Annotations& fallback)
{
    const auto mergeMember = [&](auto member) {
        if (annotations.*member == Annotations().*member)
            annotations.*member = fallback.*member;
    };
    std::apply([&](auto... members) { (mergeMember(members), ...); },
               std::tuple(&Annotations::tooltip, &Annotations::range, &Annotations::isLogarithmic,
                          &Annotations::semantic, &Annotations::options, &Annotations::group, &Annotations::space,
                          &Annotations::bindingName, &Annotations::freeRange));
}

} // namespace lampwork::glsl
