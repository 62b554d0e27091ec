#include "core/glsl/preprocessor/Macros.h"

#include "core/base/Limits.h"
#include "core/base/Translate.h"
#include "core/glsl/preprocessor/PreprocessRecord.h"

namespace lampwork::glsl {
namespace {

/// Marks a macro's name within its own expansion, which must never be expanded. The input has no comments, so
/// their kind is unused.
constexpr TokenKind unexpandableKind = TokenKind::Comment;

quint64 getLengthBit(std::string_view name)
{
    return quint64(1) << (name.size() % 64);
}

bool isLocationMacro(std::string_view name)
{
    return name == "__LINE__" || name == "__FILE__";
}

} // namespace

/// Reads the input, and before that a stack of the expansions that are being rescanned.
class Macros::Reader {
public:
    explicit Reader(TokenSpan input) : m_input(input) {}
    Q_DISABLE_COPY_MOVE(Reader)
    ~Reader() { discardExpansions(); }

    const CodeToken* peek()
    {
        for (; !m_expansions.empty(); m_expansions.pop_back()) {
            Expansion& innermost = m_expansions.back();
            if (innermost.index < innermost.tokens.size())
                return &innermost.tokens[innermost.index];
            innermost.macro->isExpanding = false;
        }
        return m_index < m_input.size() ? &m_input[m_index] : nullptr;
    }

    /// Consumes the token that peek() returned.
    void advance() { ++(m_expansions.empty() ? m_index : m_expansions.back().index); }

    void pushExpansion(Macro& macro, std::vector<CodeToken> tokens)
    {
        macro.isExpanding = true;
        m_expansions.push_back({&macro, std::move(tokens)});
    }

    int depth() const { return int(m_expansions.size()); }

    /// Notes that the latest token is a macro's name, if it is from the input and not from an expansion.
    void markCall(size_t outputSize)
    {
        if (!m_expansions.empty())
            return;
        m_callEnd = m_index;
        m_callOutputSize = outputSize;
    }

    /// Replaces the output of the marked call with the macro's name, and continues after that name.
    void revertCall(std::vector<CodeToken>& output)
    {
        discardExpansions();
        m_index = m_callEnd;
        output.resize(m_callOutputSize);
        output.push_back(m_input[m_index - 1]);
    }

private:
    struct Expansion {
        Macro* macro;
        std::vector<CodeToken> tokens;
        size_t index = 0;
    };

    void discardExpansions()
    {
        for (; !m_expansions.empty(); m_expansions.pop_back())
            m_expansions.back().macro->isExpanding = false;
    }

    TokenSpan m_input;
    size_t m_index = 0;
    size_t m_callEnd = 0;
    size_t m_callOutputSize = 0;
    std::vector<Expansion> m_expansions;
};

void Macros::define(std::string_view name, Macro macro)
{
    m_nameLengths[uchar(name.front())] |= getLengthBit(name);
    m_macros[name] = std::move(macro);
}

const Macro* Macros::findConflict(std::string_view name, const Macro& macro) const
{
    const auto found = m_macros.find(name);
    if (found == m_macros.end() || found->second.origin.isGenerated())
        return nullptr;
    const bool isSame = found->second.parameters == macro.parameters &&
                        std::ranges::equal(found->second.body, macro.body, {}, &CodeToken::text, &CodeToken::text);
    return isSame ? nullptr : &found->second;
}

bool Macros::isDefined(std::string_view name) const
{
    return m_macros.contains(name) || isLocationMacro(name);
}

Result<void> Macros::expand(TokenSpan input, std::vector<CodeToken>& output)
{
    const size_t first = output.size();
    Reader reader(input);
    while (!expandInto(reader, output, 0)) {
        if (!m_record)
            return std::unexpected(m_error);
        reader.revertCall(output);
    }
    for (size_t i = first; i < output.size(); ++i)
        if (output[i].kind == unexpandableKind)
            output[i].kind = TokenKind::Word;
    return {};
}

Macro* Macros::findMacro(const CodeToken& token)
{
    if (!token.isWord() || !(m_nameLengths[uchar(token.text.front())] & getLengthBit(token.text)))
        return nullptr;
    const auto found = m_macros.find(token.text);
    return found == m_macros.end() ? nullptr : &found->second;
}

bool Macros::expandInto(Reader& reader, std::vector<CodeToken>& output, int depth)
{
    while (const CodeToken* next = reader.peek()) {
        CodeToken token = *next;
        reader.advance();
        Macro* macro = findMacro(token);
        if (macro)
            reader.markCall(output.size());
        if (macro && macro->isExpanding) {
            token.kind = unexpandableKind;
        } else if (macro && (!macro->parameters || (reader.peek() && *reader.peek() == "("))) {
            const int innerDepth = depth + reader.depth() + 1;
            if (innerDepth > limits::maxNestingDepth)
                return reportError(
                    token, Tr::tr("macros are nested more than %1 levels deep").arg(limits::maxNestingDepth));
            if (m_record && !m_record->skipsOtherBlocks)
                m_record->expandedNames.push_back(token.text);
            Arguments arguments;
            std::vector<CodeToken> expansion;
            if ((macro->parameters && !readArguments(reader, token, *macro, arguments)) ||
                (m_record && !omitUnusedArguments(*macro, arguments)) ||
                !substituteArguments(token, *macro, arguments, expansion, innerDepth))
                return false;
            reader.pushExpansion(*macro, std::move(expansion));
            continue;
        } else if (token.text.front() == '_' && isLocationMacro(token.text)) {
            token.text = m_stage.storeText(QByteArray::number(token == "__LINE__" ? token.origin.line : 0));
            token.kind = TokenKind::Number;
        }
        output.push_back(token);
    }
    return true;
}

bool Macros::readArguments(Reader& reader, const CodeToken& call, const Macro& macro, Arguments& arguments)
{
    reader.advance();
    arguments.emplace_back();
    for (int depth = 0;;) {
        const CodeToken* token = reader.peek();
        if (!token)
            return reportError(
                call, Tr::tr("the arguments of the macro '%1' have no closing ')'").arg(toString(call.text)));
        reader.advance();
        if (!countTokens({token, 1}, call))
            return false;
        depth += int(*token == "(") - int(*token == ")");
        if (depth < 0)
            break;
        if (depth == 0 && *token == ",")
            arguments.emplace_back();
        else
            arguments.back().push_back(*token);
    }
    const size_t expectedCount = macro.parameters->size();
    if (expectedCount == arguments.size() ||
        (expectedCount == 0 && arguments.size() == 1 && arguments.front().empty()))
        return true;
    return reportError(call, Tr::tr("the macro '%1' takes %2 argument(s), but is given %3")
                                 .arg(toString(call.text))
                                 .arg(expectedCount)
                                 .arg(arguments.size()));
}

/// Returns false if the caret is in an argument that `macro` does not use, so that the call is not expanded.
bool Macros::omitUnusedArguments(const Macro& macro, const Arguments& arguments)
{
    if (!macro.parameters)
        return true;
    for (const auto& [parameter, argument] : std::views::zip(*macro.parameters, arguments)) {
        if (argument.empty() || argument.front().isFromMacro ||
            argument.front().origin.file != m_record->editedFile)
            continue;
        if (!std::ranges::contains(macro.body, parameter, &CodeToken::text) &&
            !m_record->tryOmit({argument.front().origin.offset, getEndOffset(argument.back())}))
            return false;
    }
    return true;
}

bool Macros::substituteArguments(const CodeToken& call, const Macro& macro, const Arguments& arguments,
                                 std::vector<CodeToken>& output, int depth)
{
    if (!countTokens(macro.body, call))
        return false;
    std::vector<std::optional<std::vector<CodeToken>>> expanded(arguments.size());
    size_t pasteStart = 0;
    for (size_t i = 0; i < macro.body.size(); ++i) {
        const CodeToken bodyToken{macro.body[i].text, call.origin, macro.body[i].kind, true};
        if (bodyToken == "##")
            continue;
        const bool isPasted = getTokenText(macro.body, i - 1) == "##";
        TokenSpan replacement(&bodyToken, 1);
        if (macro.parameters && bodyToken.isWord()) {
            const size_t index = std::ranges::find(*macro.parameters, bodyToken.text) - macro.parameters->begin();
            if (index < macro.parameters->size()) {
                replacement = arguments[index];
                if (!isPasted && getTokenText(macro.body, i + 1) != "##") {
                    if (Reader reader(replacement);
                        !expanded[index] && !expandInto(reader, expanded[index].emplace(), depth))
                        return false;
                    replacement = *expanded[index];
                }
                if (!countTokens(replacement, call))
                    return false;
            }
        }
        if (!isPasted) {
            pasteStart = output.size();
        } else if (!replacement.empty() && output.size() > pasteStart) {
            if (!pasteTokens(output.back(), replacement.front(), call))
                return false;
            replacement = replacement.subspan(1);
        }
        output.insert(output.end(), replacement.begin(), replacement.end());
    }
    return true;
}

bool Macros::pasteTokens(CodeToken& left, const CodeToken& right, const CodeToken& call)
{
    const std::vector<CodeToken> joined =
        m_stage.createTokens(toBytes(left.text) + toBytes(right.text), call.origin);
    if (joined.size() != 1)
        return reportError(call, Tr::tr("## cannot concatenate '%1' and '%2' into a valid token")
                                     .arg(toString(left.text), toString(right.text)));
    if (m_record && !m_record->skipsOtherBlocks)
        m_record->pastedOperands.append_range(std::array{left.text, right.text});
    left = joined.front();
    left.isFromMacro = true;
    return countTokens(joined, call);
}

bool Macros::countTokens(TokenSpan tokens, const CodeToken& call)
{
    m_tokenCount += std::ssize(tokens);
    for (const CodeToken& token : tokens)
        m_byteCount += std::ssize(token.text);
    if (m_tokenCount <= limits::maxExpandedTokens && m_byteCount <= limits::maxExpandedSourceBytes)
        return true;
    return reportError(call, Tr::tr("macro expansion exceeds the limit of %1 tokens or %2 MiB")
                                 .arg(limits::maxExpandedTokens)
                                 .arg(limits::maxExpandedSourceBytes / limits::mebibyte));
}

bool Macros::reportError(const CodeToken& token, const QString& message)
{
    m_error = makeError(m_stage.locate(token), message);
    return false;
}

} // namespace lampwork::glsl
