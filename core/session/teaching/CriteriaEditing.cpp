#include "core/session/teaching/CriteriaEditing.h"

#include "core/base/Translate.h"
#include "core/glsl/reflection/Annotations.h"
#include "core/grading/matching/SourceSyntax.h"
#include "core/session/teaching/TaskEditing.h"

#include <QRegularExpression>

namespace lampwork {
namespace {

using NamedValues = std::vector<std::pair<QString, QString>>;

/// `example` is a valid line, for the error message.
Result<NamedValues> parseNamedValues(const QString& text, const QString& example)
{
    NamedValues values;
    for (const QString& line : text.split('\n')) {
        const QString name = line.section(':', 0, 0).simplified();
        const QString value = line.section(':', 1).trimmed();
        if (line.trimmed().isEmpty())
            continue;
        if (!isValidTaskName(name) || value.isEmpty())
            return makeFailure(
                {}, Tr::tr("\"%1\" must have a name, a colon and a value, as in \"%2\"").arg(line, example));
        if (std::ranges::contains(values | std::views::keys, name))
            return makeFailure({}, Tr::tr("\"%1\" is listed twice").arg(name));
        values.emplace_back(name, value);
    }
    return values;
}

struct FloatUniformDeclaration {
    QString name;
    qsizetype endOffset = 0;  ///< After the semicolon.
    qsizetype nextOffset = 0; ///< Of the next token.
    std::optional<glsl::Range> freeRange;
};

std::optional<glsl::Range> parseFreeRange(const QString& comment)
{
    Diagnostics warnings;
    return glsl::parseAnnotations(comment, {}, warnings).freeRange;
}

/// Those that declare one `float` alone, because an annotation applies to a whole declaration.
std::vector<FloatUniformDeclaration> findFloatUniforms(const QByteArray& text)
{
    const SourceSyntax syntax(text);
    std::vector<FloatUniformDeclaration> declarations;
    for (const glsl::Node& node : syntax.root().children()) {
        if (node.kind != glsl::NodeKind::Declaration || node.countChildren() != 3 ||
            glsl::getTypeSpecifier(node).text != "float" ||
            !std::ranges::contains(glsl::getQualifiers(node).children(), "uniform", &glsl::Node::text))
            continue;
        const qsizetype endOffset = syntax.getEndOffset(node.range().end - 1);
        declarations.push_back({glsl::toString(node.lastChild()->text), endOffset,
                                syntax.getBeginOffset(node.range().end),
                                parseFreeRange(glsl::getTrailingComment(text, endOffset))});
    }
    return declarations;
}

/// `gap` is the text between a declaration and the next token. An empty `annotation` only removes the old one.
QString replaceFreeAnnotation(QString gap, const QString& annotation)
{
    static const QRegularExpression soleAnnotation(
        R"(^[ \t]*(//[ \t]*@free ?\([^)]*\)[ \t]*(?=\n|$)|/\* @free\([^)]*\) \*/))");
    static const QRegularExpression oldAnnotation(R"( ?@free ?\([^)]*\))");
    static const QRegularExpression commentEnd(R"(^[ \t]*(//[^\n]*|/\*.*?(?=\s*\*/)))",
                                               QRegularExpression::DotMatchesEverythingOption);
    gap.remove(soleAnnotation).remove(oldAnnotation);
    if (annotation.isEmpty())
        return gap;
    if (const QRegularExpressionMatch comment = commentEnd.match(gap); comment.hasMatch())
        return gap.insert(comment.capturedEnd(), ' ' + annotation);
    return (gap.startsWith('\n') ? " // " + annotation : " /* " + annotation + " */") + gap;
}

} // namespace

QString formatTaskChecks(const Project& project, const QString& taskName)
{
    QStringList lines;
    for (const ShaderFile& file : collectShaderFiles(project))
        for (const TaskRegion& region : file.markedText.regions)
            for (const RegionCheck& check : region.checks)
                if (region.taskName == taskName)
                    lines << check.name + ": " + check.expression;
    return lines.join('\n');
}

Result<void> setTaskChecks(Document& document, const QString& taskName, const QString& text)
{
    const Result<NamedValues> checks = parseNamedValues(text, "unit length: abs(length(N) - 1.0) < 0.001");
    if (!checks)
        return std::unexpected(checks.error());
    using RegionId = std::pair<QString, int>;
    std::map<QString, RegionId> regionsByCheck;
    std::optional<RegionId> lastRegion;
    for (const ShaderFile& file : collectShaderFiles(document.project()))
        for (const TaskRegion& region : file.markedText.regions) {
            if (region.taskName != taskName)
                continue;
            lastRegion = {file.path, region.regionIndex};
            for (const RegionCheck& check : region.checks)
                regionsByCheck[check.name] = *lastRegion;
        }
    if (!lastRegion && !checks->empty())
        return makeFailure(
            {}, Tr::tr("the task \"%1\" has no region: mark one with // @task(%1) and // @end").arg(taskName));
    rewriteShaderFiles(document, Tr::tr("Change Checks"), [&](const ShaderFile& file) {
        QByteArray newText = file.text;
        for (const TaskRegion& region : file.markedText.regions | std::views::reverse) {
            std::vector<RegionCheck> regionChecks;
            for (const auto& [name, expression] : *checks)
                if (regionsByCheck.try_emplace(name, *lastRegion).first->second ==
                    RegionId{file.path, region.regionIndex})
                    regionChecks.push_back({name, expression.toUtf8()});
            const auto getContent = [](const RegionCheck& check) { return std::tie(check.name, check.expression); };
            if (region.taskName == taskName &&
                !std::ranges::equal(regionChecks, region.checks, {}, getContent, getContent))
                newText = replaceRegionChecks(newText, region, regionChecks);
        }
        return newText;
    });
    return {};
}

QString formatFreeConstants(const Project& project)
{
    QStringList lines;
    for (const ShaderFile& file : collectShaderFiles(project))
        for (const FloatUniformDeclaration& uniform :
             file.text.contains("@free") ? findFloatUniforms(file.text) : std::vector<FloatUniformDeclaration>())
            if (uniform.freeRange)
                lines << uniform.name + QString(": %1, %2").arg(uniform.freeRange->min).arg(uniform.freeRange->max);
    lines.removeDuplicates();
    return lines.join('\n');
}

Result<void> setFreeConstants(Document& document, const QString& text)
{
    const Result<NamedValues> ranges = parseNamedValues(text, "shininess: 8, 128");
    if (!ranges)
        return std::unexpected(ranges.error());
    QStringList uniformNames;
    for (const ShaderFile& file : collectShaderFiles(document.project()))
        for (const FloatUniformDeclaration& uniform : findFloatUniforms(file.text))
            uniformNames << uniform.name;
    QHash<QString, QString> annotations;
    for (const auto& [name, range] : *ranges) {
        annotations[name] = "@free(" + range + ')';
        if (!uniformNames.contains(name))
            return makeFailure(
                {}, Tr::tr("no shader declares \"uniform float %1\" in a declaration of its own").arg(name));
        if (!parseFreeRange(annotations[name]) || range.contains(')'))
            return makeFailure(
                {}, Tr::tr("%1 requires a minimum and a greater maximum, as in \"%1: 8, 128\"").arg(name));
    }
    rewriteShaderFiles(document, Tr::tr("Change Free Constants"), [&](const ShaderFile& file) {
        QByteArray newText = file.text;
        for (const FloatUniformDeclaration& uniform : findFloatUniforms(file.text) | std::views::reverse) {
            const QString annotation = annotations.value(uniform.name);
            const qsizetype length = uniform.nextOffset - uniform.endOffset;
            if (parseFreeRange(annotation) != uniform.freeRange)
                newText.replace(
                    uniform.endOffset, length,
                    replaceFreeAnnotation(file.text.mid(uniform.endOffset, length), annotation).toUtf8());
        }
        return newText;
    });
    return {};
}

} // namespace lampwork
