#include "core/grading/similarity/SyntaxFingerprint.h"

#include "core/glsl/syntax/SyntaxTree.h"

#include <QHash>

#include <unordered_set>

namespace lampwork {
namespace {

using glsl::NodeKind;

/// The hashes of one node with 0, 1 and 2 levels of descendants, and with all of them.
using DepthHashes = std::array<size_t, 4>;

std::vector<glsl::CodeToken> tokenizeCode(const QByteArray& code)
{
    std::vector<glsl::CodeToken> tokens;
    bool isDirective = false;
    for (const glsl::Token& token : glsl::tokenizeText(code)) {
        if (token.startsLine)
            isDirective = token == "#";
        if (!isDirective && token.kind <= glsl::TokenKind::Symbol)
            tokens.push_back({token.text, {0, token.line}, token.kind});
    }
    return tokens;
}

/// The tree's nodes point into the text of `tokens`, not into `tokens`.
glsl::SyntaxTree parseCodeFragment(std::vector<glsl::CodeToken> tokens)
{
    constexpr int keywordVersion = 400;
    glsl::SyntaxTree globalTree = glsl::parseTranslationUnit(tokens, keywordVersion);
    if (globalTree.errors.empty())
        return globalTree;
    constexpr auto symbol = glsl::TokenKind::Symbol;
    tokens.insert(tokens.begin(), {{"void"}, {"main"}, {"(", {}, symbol}, {")", {}, symbol}, {"{", {}, symbol}});
    tokens.push_back({"}", {}, symbol});
    glsl::SyntaxTree bodyTree = glsl::parseTranslationUnit(tokens, keywordVersion);
    return std::move(bodyTree.errors.size() <= globalTree.errors.size() ? bodyTree : globalTree);
}

class TreeHasher {
public:
    explicit TreeHasher(const glsl::SyntaxTree& tree) : m_tree(tree)
    {
        for (const glsl::Node& node : tree.nodes)
            if (isNameDeclaration(node))
                m_declaredNames.insert(node.text);
    }

    SyntaxFingerprint run()
    {
        for (const glsl::Node& node : m_tree.nodes)
            m_hashes.push_back(hashNode(node));
        std::ranges::sort(m_features);
        // Number the repetitions, so that a set intersection counts each of them.
        SyntaxFingerprint fingerprint{m_hashes.back().back()};
        for (size_t index = 0, repetition = 0; index < m_features.size(); ++index) {
            repetition = index > 0 && m_features[index] == m_features[index - 1] ? repetition + 1 : 0;
            fingerprint.features.push_back(quint32(qHashMulti(0, m_features[index], repetition)));
        }
        std::ranges::sort(fingerprint.features);
        fingerprint.features.erase(std::ranges::unique(fingerprint.features).begin(), fingerprint.features.end());
        return fingerprint;
    }

private:
    static bool isNameDeclaration(const glsl::Node& node)
    {
        return node.kind == NodeKind::Declarator || node.kind == NodeKind::Function ||
               node.kind == NodeKind::StructSpecifier;
    }

    DepthHashes hashNode(const glsl::Node& node)
    {
        std::vector<DepthHashes> operands;
        for (const glsl::Node& child : node.children())
            if (child.kind != NodeKind::Qualifiers)
                operands.push_back(m_hashes[&child - m_tree.nodes.data()]);
        const bool isWrapper = node.kind == NodeKind::Parentheses || node.kind == NodeKind::Block ||
                               node.kind == NodeKind::ExpressionStatement;
        if (isWrapper && operands.size() == 1)
            return operands.front();
        if (node.kind == NodeKind::Call) {
            // The callee is part of the label, so that it counts at every depth.
            const size_t callee = operands.front().back();
            operands.erase(operands.begin());
            return hashOperation(qHashMulti(0, int(node.kind), callee), std::move(operands), false);
        }
        if (node.kind == NodeKind::Binary)
            return hashBinary(node.text, std::move(operands));
        if (node.kind == NodeKind::Assignment && node.text != "=")
            operands[1] = hashBinary(node.text.substr(0, node.text.size() - 1), operands);
        return hashOperation(hashLabel(node), std::move(operands), node.kind == NodeKind::Root);
    }

    size_t hashLabel(const glsl::Node& node) const
    {
        const int kind = int(node.kind == NodeKind::Postfix ? NodeKind::Prefix : node.kind);
        if (node.kind == NodeKind::Literal && !glsl::isOneOf(node.text, {"true", "false"}))
            return qHashMulti(0, kind, glsl::toBytes(node.text).toLower().replace('f', ' ').toDouble());
        const bool isName = node.kind == NodeKind::Identifier || node.kind == NodeKind::TypeSpecifier;
        const bool hasSignificantText = isName ? !m_declaredNames.contains(node.text)
                                               : node.kind == NodeKind::Member || node.kind == NodeKind::Prefix ||
                                                     node.kind == NodeKind::Postfix ||
                                                     node.kind == NodeKind::Literal || node.kind == NodeKind::Jump;
        return qHashMulti(0, kind, hasSignificantText ? node.text : std::string_view());
    }

    DepthHashes hashBinary(std::string_view spelling, std::vector<DepthHashes> operands)
    {
        if (spelling == ">" || spelling == ">=") {
            spelling = spelling == ">" ? "<" : "<=";
            std::ranges::reverse(operands);
        }
        return hashOperation(qHashMulti(0, int(NodeKind::Binary), spelling), std::move(operands),
                             glsl::isOneOf(spelling, {"+", "*", "==", "!=", "&&", "||", "&", "|", "^"}));
    }

    DepthHashes hashOperation(size_t label, std::vector<DepthHashes> operands, bool isCommutative)
    {
        DepthHashes hashes{label, label, label, label};
        for (size_t depth = 1; depth < hashes.size(); ++depth) {
            const size_t operandDepth = depth == hashes.size() - 1 ? depth : depth - 1;
            if (isCommutative)
                std::ranges::sort(operands, {}, [&](const DepthHashes& operand) { return operand[operandDepth]; });
            for (const DepthHashes& operand : operands)
                hashes[depth] = qHashMulti(0, hashes[depth], operand[operandDepth]);
        }
        if (!operands.empty())
            m_features.push_back(hashes[2]);
        return hashes;
    }

    const glsl::SyntaxTree& m_tree;
    std::unordered_set<std::string_view> m_declaredNames;
    std::vector<DepthHashes> m_hashes; ///< Parallel to the tree's nodes.
    std::vector<size_t> m_features;
};

} // namespace

SyntaxFingerprint computeSyntaxFingerprint(const QByteArray& code)
{
    return TreeHasher(parseCodeFragment(tokenizeCode(code))).run();
}

} // namespace lampwork
