#include "core/glsl/ide/formatting/Nesting.h"

#include "core/base/Limits.h"
#include "core/glsl/preprocessor/StageTokens.h"

#include <ranges>

namespace lampwork::glsl::ide {

bool Nesting::opensBlock(const Token& token) const
{
    return token == "{" && m_previous != "=" && m_initializerDepth == 0;
}

bool Nesting::continuesStatement(const Token& token) const
{
    return m_isInStatement && !opensBlock(token) && (token != "}" || m_initializerDepth > 0);
}

const Nesting::Header* Nesting::findContinuedHeader(const Token& token) const
{
    if (!m_hasBodyEnded || (token != "else" && token != "while"))
        return nullptr;
    for (const Header& header : m_blocks.back().headers | std::views::reverse)
        if (header.keyword == (token == "else" ? "if" : "do"))
            return &header;
    return nullptr;
}

int Nesting::computeLevel(const Token& token) const
{
    const Block& block = m_blocks.back();
    if (token == "}" && m_initializerDepth == 0)
        return std::max(block.level, 0);
    if (m_isInStatement)
        return m_statementLevel;
    if (const Header* header = findContinuedHeader(token))
        return header->level;
    const int level = !m_hasBodyEnded && !block.headers.empty()
                          ? block.headers.back().level + int(token != "{")
                          : block.level + 1 + int(block.hasLabel && !isLabel(token.text));
    return std::min(level, limits::maxNestingDepth);
}

void Nesting::consumeToken(const Token& token, int lineLevel)
{
    if (!m_isInStatement)
        startStatement(token, lineLevel);
    if (token == "{" || token == "}") {
        consumeBrace(token);
    } else if (token == "(" || token == "[") {
        ++m_bracketDepth;
    } else if (token == ")" || token == "]") {
        m_bracketDepth = std::max(m_bracketDepth - 1, m_initializerDepth);
    } else if (token == ";" && (m_bracketDepth == 0 || m_firstWord != "for")) {
        endStatement();
    } else if (token == ":" && isInLabel()) {
        m_blocks.back().hasLabel = true;
        endStatement();
    }
    const bool endsCondition =
        token == ")" && m_bracketDepth == 0 && isOneOf(m_firstWord, {"if", "for", "while", "switch"});
    if (endsCondition || (token.text == m_firstWord && isOneOf(m_firstWord, {"else", "do"}))) {
        m_blocks.back().headers.push_back({m_firstWord, m_statementLevel});
        m_isInStatement = false;
    }
    m_previous = token.text;
}

void Nesting::startStatement(const Token& token, int lineLevel)
{
    std::vector<Header>& headers = m_blocks.back().headers;
    const Header* continued = findContinuedHeader(token);
    // A statement after a brace in the middle of a line is indented as if it began a line.
    m_statementLevel = continued                                         ? continued->level
                       : token != "{" && isOneOf(m_previous, {"{", "}"}) ? computeLevel(token)
                                                                         : lineLevel;
    if (m_hasBodyEnded)
        headers.resize(continued ? continued - headers.data() : 0);
    m_hasBodyEnded = false;
    m_isInStatement = true;
    m_firstWord = token.text;
}

void Nesting::endStatement()
{
    m_bracketDepth = m_initializerDepth = 0;
    m_isInStatement = false;
    m_hasBodyEnded = true;
}

void Nesting::consumeBrace(const Token& token)
{
    if (opensBlock(token)) {
        m_blocks.push_back({m_statementLevel});
        endStatement();
    } else if (token == "{") {
        ++m_initializerDepth;
        ++m_bracketDepth;
    } else if (m_initializerDepth > 0) {
        --m_initializerDepth;
        --m_bracketDepth;
    } else {
        if (m_blocks.size() > 1)
            m_blocks.pop_back();
        endStatement();
    }
}

} // namespace lampwork::glsl::ide
