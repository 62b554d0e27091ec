#pragma once

#include "core/document/model/TaskRegions.h"
#include "core/glsl/syntax/SyntaxTree.h"

#include <QSet>

namespace lampwork {

using NameSet = QSet<QByteArray>;

/// One statement of a block, or one top-level declaration, with any tokens after it that the parser skipped.
struct SourceItem {
    const glsl::Node* node = nullptr;
    glsl::TokenRange range;
};

/// The syntax tree of one file as it was written: without its includes, and with its macros unexpanded.
class SourceSyntax {
public:
    struct Macro {
        QByteArray name;
        NameSet words;
        qsizetype beginOffset = 0;
        qsizetype endOffset = 0;
    };

    explicit SourceSyntax(QByteArray text);

    const QByteArray& text() const { return m_text; }
    const glsl::Node& root() const { return m_tree.root(); }
    const std::vector<Macro>& macros() const { return m_macros; }
    glsl::TokenSpan getTokens(glsl::TokenRange range) const { return range.sliceTokens(m_tokens); }

    /// `block` is the root or a Block.
    std::vector<SourceItem> getItems(const glsl::Node& block) const;
    int getFirstLine(const SourceItem& item) const { return m_tokens[item.range.begin].origin.line; }
    int getLastLine(const SourceItem& item) const { return m_tokens[item.range.end - 1].origin.line; }
    qsizetype getBeginOffset(size_t tokenIndex) const;
    qsizetype getEndOffset(size_t tokenIndex) const;
    /// The end of the token at `tokenIndex`, or of a line comment that follows it, which may hold annotations.
    qsizetype getCommentEndOffset(size_t tokenIndex) const;
    /// Whether `item` starts between the markers of `region`.
    bool startsInRegion(const SourceItem& item, const TaskRegion& region) const;
    /// Whether both markers of `region` are inside `item`.
    bool enclosesRegion(const SourceItem& item, const TaskRegion& region) const;
    NameSet collectWords(glsl::TokenRange range) const;
    /// The text from `beginOffset` to `endOffset`, with the line numbers of text().
    CodeLines sliceLines(qsizetype beginOffset, qsizetype endOffset) const;

private:
    QByteArray m_text;
    std::vector<glsl::CodeToken> m_tokens;
    std::vector<Macro> m_macros;
    glsl::SyntaxTree m_tree;
};

/// The variables, functions and structs that `item` declares in its own scope.
NameSet collectDeclaredNames(const glsl::Node& item);
/// The names that `item` declares or assigns, and `return` if it returns. Excludes the locals of its inner scopes.
NameSet collectDefinedNames(const glsl::Node& item);
/// The outermost Block nodes below `item`, in source order.
std::vector<const glsl::Node*> findInnerBlocks(const glsl::Node& item);
/// The variable of an expression such as `a.b[1].c`, or the innermost operand if that is not an Identifier.
const glsl::Node& findAccessRoot(const glsl::Node& expression);

/// The identifiers and keywords of the GLSL `text`.
NameSet collectWords(const QByteArray& text);
/// Replaces each identifier of `text` that is a key of `newNames`. Members after a dot keep their names.
QByteArray renameIdentifiers(const QByteArray& text, const QHash<QByteArray, QByteArray>& newNames);

} // namespace lampwork
