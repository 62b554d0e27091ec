#include "core/glsl/Program.h"
#include "core/glsl/semantic/TranslationUnit.h"

namespace lampwork::glsl {
namespace {

QByteArray emitText(const StageTokens& tokens)
{
    qsizetype size = 0;
    for (const auto* section : {&tokens.directives, &tokens.code})
        for (const CodeToken& token : *section)
            size += std::ssize(token.text) + 1;
    QByteArray text(size, '\n');
    char* end = text.data();
    for (const auto* section : {&tokens.directives, &tokens.code})
        for (const CodeToken& token : *section)
            end = std::ranges::copy(token.text, end).out + 1;
    return text;
}

} // namespace

CompiledStage::CompiledStage(SharedUnit unit)
    : m_unit(std::move(unit)), m_tokens(m_unit, &m_unit->tokens), m_text(emitText(*m_tokens))
{
}

CompiledStage::CompiledStage(StageTokens tokens)
    : m_tokens(std::make_shared<const StageTokens>(std::move(tokens))), m_text(emitText(*m_tokens))
{
}

SharedUnit CompiledStage::getUnit() const
{
    return m_unit ? m_unit : analyzeTokens(*m_tokens);
}

std::optional<size_t> CompiledStage::findToken(int line) const
{
    if (line <= std::ssize(m_tokens->directives) || m_tokens->code.empty())
        return {};
    return std::min(line - m_tokens->directives.size(), m_tokens->code.size()) - 1;
}

Location CompiledStage::locateLine(int line) const
{
    const std::optional<size_t> index = findToken(line);
    if (!index)
        return line > 0 && line <= std::ssize(m_tokens->directives)
                   ? m_tokens->locate(m_tokens->directives[line - 1])
                   : Location{m_tokens->name};
    const TokenSpan code = m_tokens->code;
    for (const CodeToken& token : code.first(*index + 1) | std::views::reverse)
        if (!token.origin.isGenerated())
            return m_tokens->locate(token);
    for (const CodeToken& token : code.subspan(*index))
        if (!token.origin.isGenerated())
            return m_tokens->locate(token);
    return {m_tokens->name};
}

} // namespace lampwork::glsl
