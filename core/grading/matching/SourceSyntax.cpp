#include "core/grading/matching/SourceSyntax.h"

namespace lampwork {

using glsl::Node;
using glsl::NodeKind;

SourceSyntax::SourceSyntax(QByteArray text) : m_text(std::move(text))
{
    std::vector<glsl::Token> tokens = glsl::tokenizeText(m_text);
    std::erase_if(tokens, [](const glsl::Token& token) { return token.kind == glsl::TokenKind::Comment; });
    const auto getEnd = [&](const glsl::Token& token) {
        return glsl::getOffset(token, m_text) + std::ssize(token.text);
    };
    for (const auto line : tokens | std::views::chunk_by([](const glsl::Token&, const glsl::Token& next) {
                               return !next.startsLine;
                           })) {
        if (line.front() != "#") {
            for (const glsl::Token& token : line)
                if (token.kind <= glsl::TokenKind::Symbol)
                    m_tokens.push_back(
                        {token.text, {0, token.line, int(glsl::getOffset(token, m_text))}, token.kind});
        } else if (line.size() > 2 && line[1] == "define") {
            const qsizetype begin = glsl::getOffset(line.front(), m_text);
            const qsizetype end = getEnd(line.back());
            m_macros.push_back({glsl::toBytes(line[2].text),
                                lampwork::collectWords(m_text.sliced(begin, end - begin)), begin, end});
        }
    }
    m_tree = glsl::parseTranslationUnit(m_tokens, 110);
}

std::vector<SourceItem> SourceSyntax::getItems(const Node& block) const
{
    std::vector<SourceItem> items;
    for (const Node& child : block.children()) {
        if (child.range().empty())
            continue;
        if (!items.empty())
            items.back().range.end = child.range().begin;
        items.push_back({&child, child.range()});
    }
    return items;
}

qsizetype SourceSyntax::getBeginOffset(size_t tokenIndex) const
{
    return tokenIndex < m_tokens.size() ? m_tokens[tokenIndex].origin.offset : m_text.size();
}

qsizetype SourceSyntax::getEndOffset(size_t tokenIndex) const
{
    return getBeginOffset(tokenIndex) + std::ssize(glsl::getTokenText(m_tokens, tokenIndex));
}

qsizetype SourceSyntax::getCommentEndOffset(size_t tokenIndex) const
{
    const qsizetype offset = getEndOffset(tokenIndex);
    const QByteArray gap = m_text.sliced(offset, getBeginOffset(tokenIndex + 1) - offset);
    const QByteArray restOfLine = gap.left((gap + '\n').indexOf('\n'));
    return restOfLine.trimmed().startsWith("//") ? offset + restOfLine.size() : offset;
}

bool SourceSyntax::startsInRegion(const SourceItem& item, const TaskRegion& region) const
{
    return getFirstLine(item) > region.firstLine && getFirstLine(item) < region.lastLine;
}

bool SourceSyntax::enclosesRegion(const SourceItem& item, const TaskRegion& region) const
{
    return getFirstLine(item) < region.firstLine && getLastLine(item) > region.lastLine;
}

NameSet SourceSyntax::collectWords(glsl::TokenRange range) const
{
    NameSet words;
    for (size_t index = range.begin; index < range.end; ++index)
        if (m_tokens[index].isWord() && glsl::getTokenText(m_tokens, index - 1) != ".")
            words << glsl::toBytes(m_tokens[index].text);
    return words;
}

CodeLines SourceSyntax::sliceLines(qsizetype beginOffset, qsizetype endOffset) const
{
    CodeLines lines;
    int lineNumber = int(QByteArrayView(m_text).first(beginOffset).count('\n'));
    for (const QByteArray& line : m_text.sliced(beginOffset, endOffset - beginOffset).split('\n'))
        lines.push_back({line, ++lineNumber});
    return lines;
}

NameSet collectDeclaredNames(const Node& item)
{
    if (item.kind == NodeKind::Function)
        return {glsl::toBytes(item.text)};
    NameSet names;
    if (item.kind != NodeKind::Declaration)
        return names;
    for (const Node& declarator : glsl::getDeclarators(item))
        names << glsl::toBytes(declarator.text);
    if (const Node* definition = glsl::getTypeSpecifier(item).firstChild();
        definition && definition->kind != NodeKind::ArraySize && !definition->text.empty())
        names << glsl::toBytes(definition->text);
    return names;
}

NameSet collectDefinedNames(const Node& item)
{
    NameSet assignedNames;
    NameSet localNames;
    for (const Node& node : item.kind == NodeKind::Function ? std::span<const Node>() : item.subtree()) {
        if (node.kind == NodeKind::Assignment || (node.isExpression() && glsl::isOneOf(node.text, {"++", "--"})))
            assignedNames << glsl::toBytes(findAccessRoot(*node.firstChild()).text);
        else if (node.kind == NodeKind::Return)
            assignedNames << "return";
        else if (node.kind == NodeKind::Declarator)
            localNames << glsl::toBytes(node.text);
    }
    return assignedNames.subtract(localNames).unite(collectDeclaredNames(item));
}

std::vector<const Node*> findInnerBlocks(const Node& item)
{
    if (item.kind == NodeKind::Block)
        return {&item};
    std::vector<const Node*> blocks;
    for (const Node& node : item.subtree())
        if (node.kind == NodeKind::Block) {
            std::erase_if(blocks, [&](const Node* earlierBlock) { return node.contains(*earlierBlock); });
            blocks.push_back(&node);
        }
    return blocks;
}

const Node& findAccessRoot(const Node& expression)
{
    const Node* node = &expression;
    while (node->kind == NodeKind::Member || node->kind == NodeKind::Index || node->kind == NodeKind::Parentheses)
        node = node->firstChild();
    return *node;
}

NameSet collectWords(const QByteArray& text)
{
    NameSet words;
    for (const glsl::Token& token : glsl::tokenizeText(text))
        if (token.kind == glsl::TokenKind::Word)
            words << glsl::toBytes(token.text);
    return words;
}

QByteArray renameIdentifiers(const QByteArray& text, const QHash<QByteArray, QByteArray>& newNames)
{
    QByteArray result;
    qsizetype copiedOffset = 0;
    std::string_view previous;
    for (const glsl::Token& token : glsl::tokenizeText(text)) {
        const auto newName = newNames.constFind(glsl::toBytes(token.text));
        if (std::exchange(previous, token.text) == "." || newName == newNames.cend())
            continue;
        const qsizetype offset = glsl::getOffset(token, text);
        result += text.sliced(copiedOffset, offset - copiedOffset) + *newName;
        copiedOffset = offset + std::ssize(token.text);
    }
    return result + text.sliced(copiedOffset);
}

} // namespace lampwork
