#include "core/glsl/preprocessor/Preprocessor.h"

#include "core/base/Limits.h"
#include "core/base/Translate.h"
#include "core/glsl/lexer/StrayCharacter.h"
#include "core/glsl/preprocessor/HostConventions.h"
#include "core/glsl/preprocessor/StagePreprocessor.h"
#include "core/platform/LargePages.h"
#include "core/platform/PathComparison.h"

namespace lampwork::glsl {
namespace {

/// Pasted text usually has several typographic operators, so the fix replaces all of them.
Diagnostic createStrayError(const StageTokens& tokens, const CodeToken& stray)
{
    Diagnostic error = makeError(tokens.locate(stray), describeStrayCharacter(stray.text));
    QuickFix fix{Tr::tr("Replace the typographic operators")};
    for (const CodeToken& token : tokens.code)
        if (token.kind == TokenKind::Stray && !token.isFromMacro && !findAsciiOperator(token.text).isEmpty())
            fix.edits.push_back({tokens.locate(token), toBytes(token.text), findAsciiOperator(token.text)});
    if (!fix.edits.empty() && !findAsciiOperator(stray.text).isEmpty())
        error.fixes.push_back(std::move(fix));
    return error;
}

} // namespace

StagePreprocessor::StagePreprocessor(const IncludeReader& readInclude, const PreprocessOptions& options,
                                     ConditionAssumptions assumptions)
    : m_readInclude(readInclude), m_target(options.target), m_record(options.tolerantRecord),
      m_assumptions(std::move(assumptions)), m_macros(m_output, m_record)
{
    m_output.stages = options.stages;
    m_output.hasMainImage = options.hasMainImage;
    if (m_record)
        *m_record = {.caretOffset = m_record->caretOffset,
                     .skipsOtherBlocks = m_record->skipsOtherBlocks,
                     .editedPath = m_record->editedPath,
                     .isCaretSpecific = !m_assumptions.values.empty()};
}

Result<StageTokens> StagePreprocessor::run(std::span<const SourceText> sources)
{
    m_output.name = sources.back().name;
    m_output.directives.emplace_back();
    setVersion(0);
    // Shaders for glslViewer test the MODEL_VERTEX macros to find out which attributes the geometry has.
    for (const char* name : {"GL_core_profile", "GL_FRAGMENT_PRECISION_HIGH", "MODEL_VERTEX_TEXCOORD"})
        predefineMacro(name, 1);
    if (m_target.hasMesh)
        predefineMacro(meshMacroName, 1);
    for (const Stage stage : allStages)
        if (m_output.stages == StageSet(stage))
            for (const QString& name : m_target.macroNames[stage])
                m_macros.define(m_output.storeText(name.toUtf8()),
                                {{}, m_output.createTokens(getPredefinedMacroText(name))});
    for (const SourceText& source : sources) {
        const int file = addFile({source.name, source.text});
        if (m_record && m_record->editedPath.isEmpty() && &source == &sources.back())
            m_record->editedFile = file;
        if (Result<void> result = readFile(file, source.directory, {source.name}); !result && !isTolerant())
            return std::unexpected(result.error());
    }
    if (Result<void> result = expandPending(); !result)
        return std::unexpected(result.error());

    const auto isStray = [](const CodeToken& token) {
        return token.kind > TokenKind::Symbol || token.text.front() == '#';
    };
    if (isTolerant())
        std::erase_if(m_output.code, isStray);
    else if (const auto stray = std::ranges::find_if(m_output.code, isStray); stray != m_output.code.end())
        return std::unexpected(createStrayError(m_output, *stray));
    if (isTessellationStage() && m_output.version < 400)
        m_output.enableExtension("GL_ARB_tessellation_shader");
    return std::move(m_output);
}

/// Returns the index of `file` in StageTokens::files.
int StagePreprocessor::addFile(const SourceFile& file)
{
    m_output.files.push_back(file);
    if (m_record && !file.name.isEmpty() && file.name == m_record->editedPath)
        m_record->editedFile = int(m_output.files.size()) - 1;
    if (m_record)
        m_record->files.push_back({.includeOffset = m_editedOffset});
    return int(m_output.files.size()) - 1;
}

Result<void> StagePreprocessor::readFile(int file, const QString& directory, const Location& includeLocation)
{
    constexpr int bytesPerFile = 256; // Makes the limit apply to endless includes of empty files.
    const SourceFile source = m_output.files[file];
    m_byteCount += source.text.size() + bytesPerFile;
    if (m_byteCount > limits::maxExpandedSourceBytes)
        return makeFailure(includeLocation, Tr::tr("the shader and its includes exceed the limit of %1 MiB")
                                                .arg(limits::maxExpandedSourceBytes / limits::mebibyte));
    std::vector<Token> tokens = readTokens(source.text);
    m_tokenCount += std::ssize(tokens);
    if (m_tokenCount > limits::maxExpandedTokens)
        return makeFailure(includeLocation,
                           Tr::tr("the shader exceeds the limit of %1 tokens").arg(limits::maxExpandedTokens));

    if (declaresSceneCubeMap(source.text) && !m_macros.isDefined("SCENE_CUBEMAP"))
        m_macros.define("SCENE_CUBEMAP", {{}, m_output.createTokens("u_cubeMap")});
    m_includeStack.push_back(getPathKey(source.name));
    reserveInLargePages(m_pending, tokens.size());
    Result<void> result = readLines(file, tokens, directory);
    m_includeStack.pop_back();
    // After readLines(), because a #version determines where a `//` comment ends.
    if (!isTolerant() && !tokens.empty() && tokens.back().text.starts_with("/*") &&
        !tokens.back().text.substr(2).ends_with("*/"))
        return makeTokenFailure(createCodeToken(tokens.back(), file), Tr::tr("this comment has no closing */"));
    if (m_record)
        m_record->files[file].tokens = std::move(tokens);
    return result;
}

/// Replaces `tokens` if a #version changes how the rest of the file is tokenized.
Result<void> StagePreprocessor::readLines(int file, std::vector<Token>& tokens, const QString& directory)
{
    const QByteArray text = m_output.files[file].text;
    Conditionals conditionals(m_output, m_macros, m_assumptions);
    constexpr qint64 longStageTokenCount = 5000;
    const bool skipsBlocks = m_record && m_record->skipsOtherBlocks && m_tokenCount > longStageTokenCount;
    size_t searchEnd = 0;
    int armOffset = 0;
    for (size_t i = 0; i < tokens.size();) {
        const Token& token = tokens[i++];
        if (!token.startsLine || token != "#") {
            if (token.kind == TokenKind::Comment || !conditionals.isActive())
                continue;
            const bool opensBlock = skipsBlocks && token == "{" && !m_pending.empty() && m_pending.back() == ")";
            m_pending.push_back(createCodeToken(token, file));
            if (opensBlock && i > searchEnd)
                i = skipBlock(file, tokens, i, searchEnd);
            continue;
        }
        std::vector<CodeToken> line;
        for (; i < tokens.size() && !tokens[i].startsLine; ++i)
            if (tokens[i].kind != TokenKind::Comment)
                line.push_back(createCodeToken(tokens[i], file));
        if (m_record && file == m_record->editedFile) {
            m_editedOffset = int(getOffset(token, text));
            if (Conditionals::isConditional(getTokenText(line, 0))) {
                recordInactiveArm(conditionals, {armOffset, m_editedOffset});
                armOffset = getEndOffset(line.back()) + 1;
            }
        }
        const bool continuedComments = continuesComments();
        if (Result<void> result = executeDirective(line, conditionals, directory); !result && !isTolerant())
            return result;
        if (continuesComments() != continuedComments && i < tokens.size() && text.contains("\\\n")) {
            const int nextLine = line.back().origin.line + 1;
            tokens = readTokens(text);
            i = std::ranges::lower_bound(tokens, nextLine, {}, &Token::line) - tokens.begin();
        }
    }
    if (m_record && file == m_record->editedFile)
        recordInactiveArm(conditionals, {armOffset});
    return conditionals.checkClosed();
}

std::vector<Token> StagePreprocessor::readTokens(const QByteArray& text) const
{
    return tokenizeText(text, continuesComments() ? CommentContinuation::On : CommentContinuation::Off);
}

CodeToken StagePreprocessor::createCodeToken(const Token& token, int file)
{
    const TokenOrigin origin{file, token.line, int(getOffset(token, m_output.files[file].text))};
    const bool isContinued = token.isContinued && token.kind != TokenKind::Comment;
    return {isContinued ? m_output.storeText(removeContinuations(token.text)) : token.text, origin, token.kind};
}

/// `index` follows a `{`. Returns the index of the matching `}`, or `index` if the block cannot be skipped. Sets
/// `searchEnd` to the last token that it read; searching only after that token keeps the total time linear.
size_t StagePreprocessor::skipBlock(int file, std::span<const Token> tokens, size_t index, size_t& searchEnd)
{
    const QByteArray& text = m_output.files[file].text;
    const int begin = int(getOffset(tokens[index - 1], text)) + 1;
    const bool isEdited = file == m_record->editedFile;
    const qsizetype limit = isEdited && m_record->caretOffset >= begin ? m_record->caretOffset : text.size();
    int depth = 1;
    for (searchEnd = index; searchEnd < tokens.size(); ++searchEnd) {
        const char first = tokens[searchEnd].text.front();
        const qsizetype offset = getOffset(tokens[searchEnd], text);
        if (first == '#' || offset >= limit)
            break;
        depth += int(first == '{') - int(first == '}');
        if (depth > 0)
            continue;
        if (isEdited)
            m_record->omittedRanges.push_back({begin, int(offset)});
        return searchEnd;
    }
    return index;
}

/// `range` is the edited file's text since its latest conditional directive. Does nothing if that text is active.
void StagePreprocessor::recordInactiveArm(const Conditionals& conditionals, OffsetRange range)
{
    if (!conditionals.isActive() && !m_record->tryOmit(range))
        m_caretAssumptions = conditionals.assumeCurrentArm();
}

Result<void> StagePreprocessor::expandPending()
{
    reserveInLargePages(m_output.code, m_pending.capacity());
    Result<void> result = m_macros.expand(m_pending, m_output.code);
    m_pending.clear();
    return result;
}

std::unexpected<Diagnostic> StagePreprocessor::makeTokenFailure(const CodeToken& token, QString message) const
{
    return makeFailure(m_output.locate(token), std::move(message));
}

Result<StageTokens> preprocessStage(std::span<const SourceText> sources, const IncludeReader& readInclude,
                                    const PreprocessOptions& options)
{
    StagePreprocessor preprocessor(readInclude, options);
    Result<StageTokens> tokens = preprocessor.run(sources);
    if (const std::optional<ConditionAssumptions>& assumptions = preprocessor.caretAssumptions())
        return StagePreprocessor(readInclude, options, *assumptions).run(sources);
    return tokens;
}

} // namespace lampwork::glsl
