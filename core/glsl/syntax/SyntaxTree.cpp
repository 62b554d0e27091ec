#include "core/glsl/syntax/SyntaxTree.h"

#include "core/glsl/syntax/Parser.h"

namespace lampwork::glsl {

SyntaxTree parseTranslationUnit(TokenSpan tokens, int keywordVersion)
{
    return Parser(tokens, keywordVersion).parseRoot();
}

SyntaxTree parseExpression(TokenSpan tokens)
{
    return Parser(tokens, 110).parseRootExpression();
}

const Node& findInnermostNode(const Node& root, size_t tokenIndex)
{
    for (const Node* node = &root;;) {
        const auto children = node->children();
        const auto found =
            std::ranges::find_if(children, [&](const Node& child) { return child.range().contains(tokenIndex); });
        if (found == children.end())
            return *node;
        node = &*found;
    }
}

} // namespace lampwork::glsl
