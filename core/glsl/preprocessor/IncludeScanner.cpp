#include "core/glsl/preprocessor/IncludeScanner.h"

#include "core/glsl/lexer/Token.h"

namespace lampwork {

std::vector<ScannedInclude> scanIncludes(const QByteArray& text)
{
    if (!text.contains("include"))
        return {};
    std::vector<glsl::Token> tokens = glsl::tokenizeText(text);
    std::erase_if(tokens, [](const glsl::Token& token) { return token.kind == glsl::TokenKind::Comment; });
    std::vector<ScannedInclude> includes;
    int conditionalDepth = 0;
    for (size_t tokenIndex = 0; tokenIndex + 2 < tokens.size(); ++tokenIndex) {
        if (!tokens[tokenIndex].startsLine || tokens[tokenIndex].text != "#")
            continue;
        const size_t keywordIndex = tokenIndex + (tokens[tokenIndex + 1] == "pragma" ? 2 : 1);
        conditionalDepth +=
            int(tokens[tokenIndex + 1].text.starts_with("if")) - int(tokens[tokenIndex + 1] == "endif");
        if (tokens[keywordIndex].text != "include" || keywordIndex + 1 == tokens.size())
            continue;
        const std::string_view remainingText =
            std::string_view(text.constData(), text.size()).substr(glsl::getOffset(tokens[keywordIndex + 1], text));
        if (remainingText[0] != '"' && remainingText[0] != '<')
            continue;
        const size_t end = remainingText.find_first_of(remainingText[0] == '<' ? ">\n" : "\"\n", 1);
        if (end != std::string_view::npos && remainingText[end] != '\n')
            includes.push_back({QString::fromUtf8(remainingText.substr(1, end - 1)).replace('\\', '/'),
                                tokens[tokenIndex].line, conditionalDepth > 0});
    }
    return includes;
}

} // namespace lampwork
