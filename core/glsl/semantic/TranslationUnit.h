#pragma once

#include "core/glsl/semantic/Symbol.h"
#include "core/glsl/syntax/SyntaxTree.h"

#include <deque>
#include <unordered_map>

namespace lampwork::glsl {

enum class SemanticErrorKind {
    UndeclaredName,     ///< The node is an Identifier or a TypeSpecifier.
    UnknownMember,      ///< The node is a Member.
    ReservedName,       ///< The node declares a reserved word.
    UnavailableBuiltIn, ///< The node is an Identifier of another stage or of a later version.
    OperandMismatch,    ///< The node is an operator.
    TypeMismatch,       ///< The node is a value that does not convert to SemanticError::expectedType.
    NoMatchingOverload, ///< The node is a Call.
};

inline constexpr size_t maxSemanticErrorCount = 1000;

/// The driver decides whether a shader is valid. These errors explain its messages.
struct SemanticError {
    SemanticErrorKind kind = SemanticErrorKind::UndeclaredName;
    const Node* node = nullptr;
    const Type* expectedType = nullptr;
};

/// An implicit conversion that the stage's declared or compiled version does not have.
struct LaterConversion {
    const Node* node = nullptr;
    const Type* type = nullptr; ///< What `node` is converted to.
    int version = 0;            ///< The first desktop version that converts it implicitly.
};

/// One stage's tokens, with their syntax tree, symbols and types.
struct TranslationUnit {
    /// Parses and analyzes `input`, which can be incomplete or invalid.
    explicit TranslationUnit(StageTokens input);
    Q_DISABLE_COPY_MOVE(TranslationUnit)
    ~TranslationUnit() = default;

    StageTokens tokens;
    SyntaxTree tree;
    std::deque<Symbol> symbols; ///< All that the stage declares, in source order.
    std::deque<Type> types;     ///< Owns the array, struct and subroutine types.
    /// In source order. A block with no instance name is one Variable with an empty name.
    std::vector<const Symbol*> globalVariables;
    std::vector<const Symbol*> functions; ///< Those with a body, in the order of their definitions.
    std::vector<SemanticError> errors;    ///< At most the first maxSemanticErrorCount.
    std::vector<LaterConversion> laterConversions;
    /// How the code uses each global variable, built-in variable and block member that it names.
    std::unordered_map<const Symbol*, Access> globalAccess;
    std::unordered_map<const Symbol*, int> highestIndices; ///< The constant indices applied to unsized arrays.
    /// `gl_WorkGroupSize` with its value, once a layout qualifier has given one.
    std::optional<Symbol> workGroupSize;

    /// Also finds the members of blocks that have no instance name. Returns null if there is none.
    const Symbol* findGlobalVariable(std::string_view name) const;
    /// Returns the first defined overload of `name`, or null.
    const Symbol* findFunction(std::string_view name) const;
    /// The declared symbols that a name at `tokenIndex` can refer to, nearest first, including hidden ones.
    std::vector<const Symbol*> findVisibleSymbols(size_t tokenIndex) const;
    /// For a block with no instance name, the combined access of its members.
    Access getAccess(const Symbol& globalVariable) const;
    /// The combined access of the global variables and block members called `name`, such as `gl_Position`.
    Access getAccess(std::string_view name) const;
    /// The declared size of an array, or else 1 more than the highest constant index that the code applies to it.
    int computeArraySize(const Symbol& array) const;

    Location locate(const Node& node) const;
    /// The location for a message about the whole stage.
    Location locateMain() const;
    /// Whether the node's token was added by a transform, and so is not in the user's text.
    bool isGenerated(const Node& node) const;
    /// The node's tokens as one line of GLSL.
    QByteArray format(const Node& node) const { return formatTokens(node.range().sliceTokens(tokens.code)); }
    /// The name of `type` for a message, so with the user's name for a renamed struct.
    QString formatType(const Type& type) const;
};

using SharedUnit = std::shared_ptr<const TranslationUnit>;

inline SharedUnit analyzeTokens(StageTokens tokens)
{
    return std::make_shared<const TranslationUnit>(std::move(tokens));
}

} // namespace lampwork::glsl
