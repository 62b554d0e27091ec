#include "core/workers/importer/assimp/ObjNormalizer.h"

#include "core/base/Translate.h"

#include <QRegularExpression>

namespace lampwork {
namespace {

// Names must keep their bytes in any encoding, so regular expressions are applied to the text as Latin-1.

/// Replaces each line of `text` for which `rewriteLine(line, lineNumber)` returns a value. `line` has no line
/// ending. If there is no replacement, `text` is not copied.
template <class Function>
QByteArray rewriteLines(const QByteArray& text, const Function& rewriteLine)
{
    const char lineEnding = text.contains('\n') ? '\n' : '\r';
    QByteArray rewrittenText;
    qsizetype copiedSize = 0;
    int lineNumber = 0;
    for (qsizetype start = 0, end = 0; start < text.size(); start = end + 1) {
        end = text.indexOf(lineEnding, start);
        end = end < 0 ? text.size() : end;
        const qsizetype contentEnd = end > start && text[end - 1] == '\r' ? end - 1 : end;
        if (const std::optional<QByteArray> replacement =
                rewriteLine(QByteArrayView(text).sliced(start, contentEnd - start), ++lineNumber)) {
            rewrittenText.append(QByteArrayView(text).sliced(copiedSize, start - copiedSize)).append(*replacement);
            copiedSize = contentEnd;
        }
    }
    return copiedSize == 0 ? text : rewrittenText.append(QByteArrayView(text).sliced(copiedSize));
}

bool isBlankCharacter(char c)
{
    return c == ' ' || c == '\t';
}

struct Statement {
    QByteArray keyword;
    QByteArray arguments;
};

Statement splitStatement(QByteArrayView line)
{
    const QByteArrayView trimmedLine = line.trimmed();
    const qsizetype keywordSize = std::ranges::find_if(trimmedLine, isBlankCharacter) - trimmedLine.begin();
    return {trimmedLine.first(keywordSize).toByteArray(), trimmedLine.sliced(keywordSize).trimmed().toByteArray()};
}

/// Returns one `mtllib` statement for each name in `arguments`. A name may contain spaces, with or without quotes.
QByteArray formatLibraryStatements(const QByteArray& arguments)
{
    static const QRegularExpression namePattern(R"((?|\s#\s.*()|"([^"]+)\"|(\S.*?\.mtl)(?=\s|$)|(\S.*)))",
                                                QRegularExpression::CaseInsensitiveOption);
    QByteArrayList statements;
    for (const QRegularExpressionMatch& match : namePattern.globalMatch(QString::fromLatin1(arguments))) {
        if (match.capturedLength(1) > 0)
            statements.append("mtllib " + match.captured(1).toLatin1());
    }
    return statements.join('\n');
}

struct MapArguments {
    QByteArray imageName;
    std::map<QString, QStringList> options; ///< By name, without the hyphen.

    glm::vec2 readVector(const QString& optionName, float defaultValue) const
    {
        glm::vec2 vector(defaultValue);
        if (const auto option = options.find(optionName); option != options.end()) {
            for (int i = 0; i < std::min<qsizetype>(2, option->second.size()); ++i)
                vector[i] = option->second[i].toFloat();
        }
        return vector;
    }
};

/// Options may precede or follow the image name, and -o, -s and -t take from one to three numbers.
MapArguments parseMapArguments(const QByteArray& arguments)
{
    static const QRegularExpression optionPattern(
        R"((?:^|\s)-(?|(mm)(\s+\S+(?:\s+[-+]?[.\d]+(?=\s|$))?)|(o|s|t)((?:\s+[-+]?[.\d]+(?:[eE][-+]?\d+)?(?=\s|$)){1,3}))"
        R"(|(bm|blendu|blendv|boost|cc|clamp|colorspace|imfchan|texres|type)(\s+\S+)))");
    static const QRegularExpression commentPattern(R"(\s#\s.*)");
    QString text = QString::fromLatin1(arguments).remove(commentPattern);
    MapArguments parsed;
    for (const QRegularExpressionMatch& match : optionPattern.globalMatch(text))
        parsed.options[match.captured(1)] = match.captured(2).simplified().split(' ');
    parsed.imageName = text.remove(optionPattern).remove('"').toLatin1().trimmed();
    return parsed;
}

} // namespace

QByteArray ObjNormalizer::normalizeObj(const QByteArray& text)
{
    bool isContinuation = false;
    return rewriteLines(text, [&](QByteArrayView line, int lineNumber) -> std::optional<QByteArray> {
        if (std::exchange(isContinuation, line.endsWith('\\')) || line.isEmpty())
            return std::nullopt;
        const QByteArrayView content = line.sliced(std::ranges::find_if_not(line, isBlankCharacter) - line.begin());
        if (content.startsWith('v') || content.startsWith('f')) {
            // Assimp does not count a number such as `.5` as a component.
            if (const qsizetype commentStart = content.indexOf('#');
                commentStart >= 0 || content.contains(" .") || content.contains("\t."))
                return content.toByteArray()
                    .left(commentStart < 0 ? content.size() : commentStart)
                    .simplified()
                    .replace(" .", " 0.");
        } else if (const auto [keyword, arguments] = splitStatement(content); keyword == "mtllib") {
            return formatLibraryStatements(arguments);
        } else if (keyword == "usemtl") {
            m_firstUseLines.try_emplace(arguments, lineNumber);
        }
        return content.size() == line.size() ? std::nullopt : std::optional(content.toByteArray());
    });
}

QByteArray ObjNormalizer::normalizeMtl(const QByteArray& text)
{
    m_hasLibrary = true;
    QByteArray materialName;
    return rewriteLines(text, [&](QByteArrayView line, int /*lineNumber*/) {
        auto [keyword, arguments] = splitStatement(line);
        const QByteArray lowerKeyword = keyword.toLower();
        if (keyword == "newmtl") {
            m_materials.insert(materialName = arguments, {});
        } else if (QByteArrayList{"ka", "kd", "ks", "ke"}.contains(lowerKeyword)) {
            arguments = arguments.split('#').front().simplified();
            if (!arguments.contains(' '))
                arguments = QByteArrayList(3, arguments).join(' ');
        } else if (lowerKeyword.startsWith("map_") || lowerKeyword == "bump" || lowerKeyword == "norm") {
            MapArguments parsed = parseMapArguments(arguments);
            if (parsed.imageName.isEmpty())
                return std::optional(QByteArray());
            if (lowerKeyword == "map_kd")
                m_materials[materialName] =
                    UvMapping::fromScaleAndOffset(parsed.readVector("s", 1), parsed.readVector("o", 0));
            arguments = (parsed.options["clamp"].contains("on") ? "-clamp on " : "") + parsed.imageName;
        }
        return std::optional<QByteArray>(keyword + ' ' + arguments);
    });
}

void ObjNormalizer::warnAboutUndefinedMaterials(ImportContext& context) const
{
    constexpr int maxWarningCount = 20;
    const QByteArrayList definedNames = m_materials.keys();
    int warningCount = 0;
    for (const auto& [name, line] : m_firstUseLines) {
        // Exporters write these names for a face that has no material.
        const bool meansNoMaterial = QByteArrayList{"", "(null)", "None", "default"}.contains(name);
        if (!m_hasLibrary || meansNoMaterial || m_materials.contains(name) || ++warningCount > maxWarningCount)
            continue;
        const auto similarName = std::ranges::find(
            definedNames, name.toLower(), [](const QByteArray& definedName) { return definedName.toLower(); });
        context.addWarning(
            similarName == definedNames.end()
                ? Tr::tr("the material \"%1\" is not defined in the material library").arg(QString(name))
                : Tr::tr("the material \"%1\" is not defined in the material library; did you mean "
                         "\"%2\"? Names are case-sensitive")
                      .arg(QString(name), QString(*similarName)),
            line);
    }
}

} // namespace lampwork
