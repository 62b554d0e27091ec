#include "core/base/Limits.h"
#include "core/base/Translate.h"
#include "core/files/FileReader.h"
#include "core/glsl/lexer/StrayCharacter.h"
#include "core/glsl/preprocessor/HostConventions.h"
#include "core/glsl/preprocessor/StagePreprocessor.h"
#include "core/glsl/preprocessor/Version.h"
#include "core/glsl/semantic/Constant.h"
#include "core/platform/PathComparison.h"

#include <QFileInfo>

namespace lampwork::glsl {

/// `line` is the directive's tokens after the `#`.
Result<void> StagePreprocessor::executeDirective(TokenSpan line, Conditionals& conditionals,
                                                 const QString& directory)
{
    if (line.empty())
        return {};
    const CodeToken& name = line.front();
    const TokenSpan arguments = line.subspan(1);
    predefineExtensions(arguments);
    if (Conditionals::isConditional(name.text)) {
        if (m_record)
            for (const CodeToken& token : arguments)
                m_record->conditionNames.insert(token.text);
        return conditionals.applyDirective(line);
    }
    if (!conditionals.isActive() || name == "line")
        return {};
    if (name == "define" || name == "undef")
        return expandPending().and_then([&] { return executeDefine(name, arguments); });
    if (name == "include")
        return executeInclude(name, arguments, directory);
    if (name == "version")
        return executeVersion(name, arguments);
    if (name == "error")
        return makeTokenFailure(name, ("#error " + getWrittenText(arguments)).trimmed());
    if (name != "pragma" && name != "extension")
        return makeTokenFailure(name, Tr::tr("#%1 is not a GLSL preprocessor directive").arg(toString(name.text)));

    const std::string_view option = getTokenText(arguments, 0);
    if (name == "pragma" && option == "include")
        return executeInclude(name, arguments.subspan(1), directory);
    if (name == "pragma" && option == "once")
        m_pragmaOncePaths.insert(m_includeStack.back());
    else if (name == "pragma" ? isOneOf(option, {"optimize", "debug", "STDGL"}) : !isBuiltInExtension(option))
        m_output.directives.push_back({m_output.storeText('#' + formatTokens(line)), name.origin});
    return {};
}

Result<void> StagePreprocessor::executeVersion(const CodeToken& directive, TokenSpan arguments)
{
    const int number = toBytes(getTokenText(arguments, 0)).toInt();
    if (arguments.size() > 2 || !isKnownVersion(number, getTokenText(arguments, 1)))
        return makeTokenFailure(directive,
                                Tr::tr("'%1' is not a valid GLSL version; use, for example, '#version 400 core'")
                                    .arg(getWrittenText(arguments)));
    // Each of the stage's files can declare a version, and the highest applies.
    if (number > m_output.declaredVersion) {
        setVersion(number);
        m_output.directives.front().origin = directive.origin;
        if (m_record)
            m_record->isCompatibilityProfile = getTokenText(arguments, 1) == "compatibility";
    }
    return {};
}

/// Executes a #define or an #undef.
Result<void> StagePreprocessor::executeDefine(const CodeToken& directive, TokenSpan arguments)
{
    if (arguments.empty() || !arguments.front().isWord())
        return makeTokenFailure(directive, Tr::tr("#%1 requires a macro name").arg(toString(directive.text)));
    const CodeToken& name = arguments.front();
    if (directive == "undef") {
        m_macros.undefine(name.text);
        if (m_record)
            recordUndefinition(name);
        return {};
    }
    Macro macro;
    size_t index = 1;
    if (getTokenText(arguments, 1) == "(" && getEndOffset(name) == arguments[1].origin.offset) {
        std::vector<std::string_view>& parameters = macro.parameters.emplace();
        for (++index; index < arguments.size() && arguments[index].isWord() &&
                      std::ssize(parameters) < limits::maxNestingDepth;
             ++index) {
            parameters.push_back(arguments[index].text);
            if (getTokenText(arguments, ++index) != ",")
                break;
        }
        if (getTokenText(arguments, index++) != ")")
            return makeTokenFailure(name,
                                    Tr::tr("the parameters of the macro '%1' must be comma-separated identifiers")
                                        .arg(toString(name.text)));
    }
    macro.body.assign(arguments.begin() + qsizetype(index), arguments.end());
    macro.origin = name.origin;
    if (m_record)
        recordDefinition(name, macro);
    else if (const Macro* earlier = m_macros.findConflict(name.text, macro))
        return makeTokenFailure(name,
                                Tr::tr("the macro '%1' already has a different definition, at line %2 of %3; put "
                                       "'#undef %1' before this one")
                                    .arg(toString(name.text), QString::number(earlier->origin.line),
                                         QFileInfo(m_output.files[earlier->origin.file].name).fileName()));
    m_macros.define(name.text, std::move(macro));
    if (name == "MAX_BONES")
        raiseBoneLimit(arguments.subspan(index));
    return {};
}

/// If the macro's body contains the caret, also outputs that body as a block, so that it is analyzed.
void StagePreprocessor::recordDefinition(const CodeToken& name, const Macro& macro)
{
    recordUndefinition(name);
    m_definitionIndices[name.text] = m_record->macros.size();
    m_record->macros.push_back({name.text, macro, {m_editedOffset}});
    if (name.origin.file != m_record->editedFile || macro.body.empty())
        return;
    const OffsetRange range{macro.body.front().origin.offset, getEndOffset(macro.body.back())};
    if (m_record->tryOmit(range))
        return;
    m_pending.push_back({"{", name.origin, TokenKind::Symbol, true});
    m_pending.append_range(macro.body);
    m_pending.push_back(
        {"}", {name.origin.file, macro.body.back().origin.line, range.last}, TokenKind::Symbol, true});
}

void StagePreprocessor::recordUndefinition(const CodeToken& name)
{
    if (const auto definition = m_definitionIndices.extract(name.text))
        m_record->macros[definition.mapped()].scope.last = m_editedOffset;
}

void StagePreprocessor::raiseBoneLimit(TokenSpan body)
{
    if (body.size() == 3 && body.front() == "(")
        body = body.subspan(1, 1);
    const std::optional<Literal> limit = body.size() == 1 ? parseLiteral(body.front().text) : std::nullopt;
    if (!limit || limit->value >= m_target.boneCount)
        return;
    const char* suffix = limit->base == BaseType::Uint ? "u" : "";
    m_macros.define("MAX_BONES", {{}, m_output.createTokens(QByteArray::number(m_target.boneCount) + suffix)});
}

Result<void> StagePreprocessor::executeInclude(const CodeToken& directive, TokenSpan arguments,
                                               const QString& directory)
{
    const bool isQuoted = arguments.size() == 1 && arguments.front().kind == TokenKind::Quoted;
    if (!isQuoted && (arguments.size() < 3 || arguments.front() != "<" || arguments.back() != ">")) {
        const bool isNonAscii = !arguments.empty() && uchar(arguments.front().text.front()) >= 0x80;
        return makeTokenFailure(directive, isNonAscii ? describeStrayCharacter(arguments.front().text)
                                                      : Tr::tr("#include requires a file name in double quotes"));
    }
    const QString reference = getWrittenText(arguments).sliced(1).chopped(1);
    QString path = resolvePath(directory, reference);
    if (!isQuoted && isChunkName(reference) && !m_readInclude(path)) {
        const std::optional<QString> chunkPath = findChunkPath(reference);
        if (!chunkPath)
            return makeTokenFailure(directive,
                                    Tr::tr("cannot include <%1>: there is no such file, and of three.js's "
                                           "chunks only <common> and <packing> are available")
                                        .arg(reference));
        path = *chunkPath;
    }
    if (m_record && directive.origin.file == m_record->editedFile)
        m_record->includes.push_back({directive.origin.line, path});
    const QString pathKey = getPathKey(path);
    if (m_pragmaOncePaths.contains(pathKey))
        return {};
    // An include guard ends a cycle on the second inclusion, so only a third is an error.
    if (m_includeStack.count(pathKey) > (isTolerant() ? 0 : 1))
        return makeTokenFailure(directive,
                                Tr::tr("'%1' includes itself, directly or through another file").arg(reference));
    if (m_includeStack.size() > limits::maxIncludeDepth)
        return makeTokenFailure(
            directive, Tr::tr("includes are nested more than %1 levels deep").arg(limits::maxIncludeDepth));
    if (!m_fileIndices.contains(pathKey)) {
        const Result<QByteArray> text = m_readInclude(path);
        if (!text)
            return makeTokenFailure(directive,
                                    Tr::tr("cannot include '%1': %2").arg(reference, text.error().message));
        m_fileIndices.insert(pathKey, addFile({path, *text}));
    }
    return readFile(m_fileIndices.value(pathKey), QFileInfo(path).path(), m_output.locate(directive));
}

void StagePreprocessor::predefineMacro(std::string_view name, int value)
{
    m_macros.define(name, {{}, m_output.createTokens(QByteArray::number(value))});
}

/// A driver has hundreds of extensions, so each one's macro is defined when a directive first names it.
void StagePreprocessor::predefineExtensions(TokenSpan line)
{
    for (const CodeToken& token : line)
        if (token.text.starts_with("GL_") &&
            (isBuiltInExtension(token.text) || m_target.extensions.contains(toBytes(token.text))))
            predefineMacro(token.text, 1);
}

void StagePreprocessor::setVersion(int declaredVersion)
{
    m_output.declaredVersion = declaredVersion;
    const int stageVersion = m_output.stages == StageSet(Stage::Compute) ? minComputeVersion
                             : isTessellationStage()                     ? minTessellationVersion
                                                                         : 0;
    m_output.version = computeCompiledVersion(declaredVersion, stageVersion, m_target.version);
    m_output.directives.front().text =
        m_output.storeText("#version " + QByteArray::number(m_output.version) + " core");
    const int languageVersion = getLanguageVersion();
    predefineMacro("__VERSION__",
                   languageVersion == 0 ? m_output.version : std::min(languageVersion, m_output.version));
    m_macros.undefine("GL_ES");
    if (isEsVersion(languageVersion))
        predefineMacro("GL_ES", 1);
    if (m_output.hasMainImage)
        predefineMacro("HW_PERFORMANCE", 1);
}

/// Shadertoy compiles a shader as `#version 300 es`.
int StagePreprocessor::getLanguageVersion() const
{
    return m_output.declaredVersion == 0 && m_output.hasMainImage ? 300 : m_output.declaredVersion;
}

/// Whether a backslash continues a `//` comment, as it does from GLSL 4.20 and ES 3.00.
bool StagePreprocessor::continuesComments() const
{
    const int version = getLanguageVersion();
    return version >= 420 || (version >= 300 && isEsVersion(version));
}

bool StagePreprocessor::isTessellationStage() const
{
    return m_output.stages == StageSet(Stage::TessControl) || m_output.stages == StageSet(Stage::TessEvaluation);
}

/// The tokens of one directive with their original spacing.
QString StagePreprocessor::getWrittenText(TokenSpan line) const
{
    if (line.empty())
        return {};
    const int begin = line.front().origin.offset;
    return m_output.files[line.front().origin.file].text.mid(begin, getEndOffset(line.back()) - begin);
}

} // namespace lampwork::glsl
