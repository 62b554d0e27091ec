#pragma once

#include "core/glsl/preprocessor/StageTokens.h"

#include <ranges>

namespace lampwork::glsl {

struct Symbol;
struct Type;

/// Each comment lists the node's children in order, then what Node::text is. `?` is optional and `*` is repeated.
enum class NodeKind : quint8 {
    // Expressions.
    Literal,           ///< text: the number, `true` or `false`.
    Identifier,        ///< text: the name.
    Parentheses,       ///< operand.
    Prefix,            ///< operand. text: the operator.
    Postfix,           ///< operand. text: `++` or `--`.
    Binary,            ///< left, right. text: the operator, which can be `,`.
    Assignment,        ///< target, value. text: `=`, `+=` and so on.
    Conditional,       ///< condition, value if true, value if false.
    Index,             ///< operand, index. text: `[`.
    Member,            ///< operand. text: the member or swizzle; empty, at the dot, if it is missing.
    Call,              ///< callee, argument*. The callee is a TypeSpecifier for every constructor. text: `(`.
    InitializerList,   ///< value*.
    MissingExpression, ///< Has no tokens.

    // Declarations.
    Declaration,          ///< Qualifiers, TypeSpecifier, Declarator*. Includes its `;`. Also a parameter.
    Qualifiers,           ///< Qualifier*.
    Qualifier,            ///< LayoutItem* for `layout`, Identifier* for `subroutine`. text: the keyword.
    LayoutItem,           ///< value?. text: the name.
    TypeSpecifier,        ///< (StructSpecifier | BlockSpecifier)?, ArraySize*. text: the type name or `struct`.
    StructSpecifier,      ///< Declaration*. text: the name; empty, at `struct`, if there is none.
    BlockSpecifier,       ///< Declaration*. text: the block name.
    ArraySize,            ///< size?.
    Declarator,           ///< ArraySize*, initializer?. text: the name.
    Function,             ///< Qualifiers, TypeSpecifier, Parameters, Block (Empty in a prototype). text: the name.
    Parameters,           ///< Declaration*.
    QualifierDeclaration, ///< Qualifiers, Identifier*: `layout(triangles) in;` or `invariant gl_Position;`.
    PrecisionDeclaration,

    // Statements. A Declaration is a statement too.
    Block,               ///< statement*.
    ExpressionStatement, ///< expression.
    If,                  ///< condition, statement, else statement?.
    For,                 ///< initial statement, condition, increment, body. An omitted part is Empty.
    While,               ///< condition, body. The condition of a For or While can be a Declaration.
    DoWhile,             ///< body, condition.
    Switch,              ///< selector, Block.
    CaseLabel,           ///< value?. text: `case` or `default`.
    Return,              ///< value?.
    Jump,                ///< text: `break`, `continue` or `discard`.
    Empty,

    Root, ///< (Declaration | Function | QualifierDeclaration | PrecisionDeclaration)*.
};

enum class Access : quint8 { None = 0, Read = 1, Write = 2, ReadWrite = 3 };

constexpr Access operator|(Access left, Access right)
{
    return Access(std::to_underlying(left) | std::to_underlying(right));
}

constexpr bool isRead(Access access)
{
    return access == Access::Read || access == Access::ReadWrite;
}

constexpr bool isWritten(Access access)
{
    return access == Access::Write || access == Access::ReadWrite;
}

template <class NodeType>
class SiblingIterator {
public:
    using value_type = std::remove_const_t<NodeType>;
    using difference_type = std::ptrdiff_t;

    SiblingIterator() = default;
    explicit SiblingIterator(NodeType* node) : m_node(node) {}

    NodeType& operator*() const { return *m_node; }
    SiblingIterator& operator++()
    {
        m_node = m_node->nextSibling();
        return *this;
    }
    SiblingIterator operator++(int) { return std::exchange(*this, SiblingIterator(m_node->nextSibling())); }
    bool operator==(const SiblingIterator&) const = default;

private:
    NodeType* m_node = nullptr;
};

/// A node of the syntax tree. All nodes are in one array in post-order, so a subtree is a span in which each
/// operand precedes its operator, and a pass over a long expression needs no recursion. The links are offsets
/// within that array, so a node cannot be copied out of it.
class Node {
public:
    Node() = default;
    Node(Node&&) = default;
    Node& operator=(Node&&) = default;
    ~Node() = default;

    // The members are ordered so that a node has no padding, and takes 64 bytes.
    std::string_view text;

    // Set by semantic analysis.
    /// Of an expression, TypeSpecifier, Declarator or Function. Never null after analysis; Unknown after an error.
    const Type* type = nullptr;
    /// What the name in `text` refers to or declares. For a Call, the selected overload or the constructed struct.
    const Symbol* symbol = nullptr;
    Access access = Access::Read; ///< Of an Identifier, and of each Index, Member and Parentheses applied to it.
    bool isConstant = false;      ///< The node is a constant expression.

    NodeKind kind = NodeKind::Empty;
    bool isKeyword = false; ///< Distinguishes a built-in type from a struct that takes a later version's keyword.

    /// The index in StageTokens::code of the token that `text` is from. It is within range() unless that is empty.
    size_t token() const { return m_token; }
    TokenRange range() const { return {m_begin, m_end}; }

    auto* parent(this auto& self) { return self.m_parentOffset ? &self + self.m_parentOffset : nullptr; }
    auto* nextSibling(this auto& self) { return self.m_siblingOffset ? &self + self.m_siblingOffset : nullptr; }
    auto* firstChild(this auto& self) { return self.m_childOffset ? &self - self.m_childOffset : nullptr; }
    auto* lastChild(this auto& self) { return self.m_childOffset ? &self - 1 : nullptr; }

    auto children(this auto& self)
    {
        using Iterator = SiblingIterator<std::remove_reference_t<decltype(self)>>;
        return std::ranges::subrange(Iterator(self.firstChild()), Iterator());
    }

    /// Takes time linear in `index`. The child must exist.
    auto& child(this auto& self, int index) { return *std::next(self.children().begin(), index); }
    int countChildren() const { return int(std::ranges::distance(children())); }
    /// The descendants in post-order, then the node itself.
    auto subtree(this auto& self) { return std::span(&self - self.m_descendantCount, self.m_descendantCount + 1); }
    /// Whether `other` is this node or one of its descendants.
    bool contains(const Node& other) const { return &other <= this && &other >= this - m_descendantCount; }

    bool isExpression() const { return kind <= NodeKind::MissingExpression; }
    bool isLoop() const { return kind == NodeKind::For || kind == NodeKind::While || kind == NodeKind::DoWhile; }
    bool isCallee() const { return parent() && parent()->kind == NodeKind::Call && parent()->firstChild() == this; }

private:
    friend class Parser;

    quint32 m_token = 0;
    quint32 m_begin = 0;
    quint32 m_end = 0;
    quint32 m_descendantCount = 0;
    quint32 m_parentOffset = 0;
    quint32 m_siblingOffset = 0;
    quint32 m_childOffset = 0;
};

// Named access to the children of declarations, calls and loops.

/// Of a Declaration, Function or QualifierDeclaration.
inline auto& getQualifiers(auto& declaration)
{
    return declaration.child(0);
}

/// Of a Declaration or Function.
inline auto& getTypeSpecifier(auto& declaration)
{
    return declaration.child(1);
}

inline auto getDeclarators(auto& declaration)
{
    return declaration.children().next(2);
}

inline auto getArguments(auto& call)
{
    return call.children().next(1);
}

/// Returns null if `declarator` has no initializer.
inline auto* findInitializer(auto& declarator)
{
    auto* last = declarator.lastChild();
    return last && last->isExpression() ? last : nullptr;
}

/// Of a Function or a loop.
inline auto& getBody(auto& node)
{
    return node.kind == NodeKind::DoWhile ? *node.firstChild() : *node.lastChild();
}

/// Returns the nearest ancestor of `node` that has this `kind`, or null.
inline const Node* findAncestor(const Node& node, NodeKind kind)
{
    const Node* ancestor = node.parent();
    while (ancestor && ancestor->kind != kind)
        ancestor = ancestor->parent();
    return ancestor;
}

inline const Node& skipParentheses(const Node& expression)
{
    const Node* inner = &expression;
    while (inner->kind == NodeKind::Parentheses)
        inner = inner->firstChild();
    return *inner;
}

} // namespace lampwork::glsl
