#include "core/glsl/preprocessor/HostConventions.h"

#include "core/glsl/preprocessor/StageTokens.h"

#include <QRegularExpression>

namespace lampwork::glsl {

bool isPassMacro(const QString& name)
{
    static const QRegularExpression pattern(
        QRegularExpression::anchoredPattern(R"((DOUBLE_)?BUFFER_\d\d?|POSTPROCESSING|BACKGROUND)"));
    return pattern.match(name).hasMatch();
}

QStringList findPassMacros(const QByteArray& text)
{
    if (!text.contains("BUFFER_") && !text.contains("POSTPROCESSING") && !text.contains("BACKGROUND"))
        return {};
    QStringList testedNames;
    QStringList definedNames;
    std::string_view directive;
    std::string_view previous;
    for (const Token& token : tokenizeText(text)) {
        if (token.startsLine)
            directive = {};
        else if (previous == "#")
            directive = token.text;
        const bool isTested = isOneOf(directive, {"if", "ifdef", "ifndef", "elif"});
        if ((isTested || (directive == "define" && previous == "define")) && isPassMacro(toString(token.text)))
            (isTested ? testedNames : definedNames) << toString(token.text);
        previous = token.text;
    }
    // A macro that the shader defines itself is an option of that shader.
    testedNames.removeDuplicates();
    testedNames.removeIf([&](const QString& name) { return definedNames.contains(name); });
    return testedNames;
}

bool declaresSceneCubeMap(const QByteArray& text)
{
    static const QRegularExpression declaration(R"(^[^/\n]*\bsamplerCube\s+u_cubeMap\s*;)",
                                                QRegularExpression::MultilineOption);
    return text.contains("u_cubeMap") && QString::fromUtf8(text).contains(declaration);
}

QByteArray getPredefinedMacroText(const QString& name)
{
    return name == "LIGHT_SHADOWMAP" ? "u_lightShadowMap" : name == "LIGHT_SHADOWMAP_SIZE" ? "2048.0" : "1";
}

bool isChunkName(const QString& reference)
{
    return !reference.contains('.') && !reference.contains('/');
}

std::optional<QString> findChunkPath(const QString& name)
{
    if (name != "common" && name != "packing")
        return std::nullopt;
    return ":/resources/three/" + name + ".glsl";
}

} // namespace lampwork::glsl
