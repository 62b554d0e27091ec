#pragma once

#include "core/glsl/semantic/ConstantEvaluator.h"
#include "core/glsl/semantic/SymbolTable.h"
#include "core/glsl/semantic/TranslationUnit.h"

namespace lampwork::glsl {

/// Semantic analysis: resolves the names and computes the types in a TranslationUnit, whose constructor runs it.
/// An expression with an error has the Unknown type, which causes no further errors.
class Analyzer {
public:
    explicit Analyzer(TranslationUnit& unit) : m_unit(unit) {}

    void analyzeRoot();

private:
    /// What the qualifiers of a declaration specify.
    struct Qualifiers {
        Storage storage = Storage::None;
        bool isPatch = false;
        bool isFlat = false;
        bool isSubroutineType = false;
        std::optional<int> location;
    };

    /// A call of a function with more overloads is not resolved, so that analysis takes linear time.
    static constexpr size_t maxOverloadCount = 512;

    // Analyzer.cpp: statements.
    void analyzeStatement(Node& statement);
    void analyzeInOwnScope(Node& statement);
    size_t getScopeEnd(const Node& statement) const;
    void recordAccess(const Node& declaration);
    void reportError(SemanticErrorKind kind, const Node& node, const Type* expectedType = nullptr);

    // DeclarationAnalyzer.cpp
    void analyzeDeclaration(Node& declaration, SymbolKind kind, Symbol* owner = nullptr);
    void declareBlockMembers(const Symbol& block, size_t firstToken);
    void analyzeInitializer(Node& initializer, Symbol& variable);
    const Type* applyInitializerType(Node& value, const Type* type);
    void analyzeFunction(Node& function);
    Symbol& declareOverload(Symbol& candidate, Node& function);
    Qualifiers analyzeQualifiers(Node& qualifiers);
    void setWorkGroupSize(size_t axis, int size);
    const Type* analyzeTypeSpecifier(Node& specifier, Storage storage);
    const Type* resolveTypeName(Node& specifier);
    void analyzeMembers(Node& specifier, Storage storage);
    void analyzeArraySizes(Node& owner);
    const Type* applyArraySizes(const Node& owner, const Type* element);
    const Type* createArrayType(const Type* element, int size);
    std::optional<int> evaluateInteger(const Node& expression);
    Symbol& createSymbol(SymbolKind kind, Node& declaration, const Type* type);

    // ExpressionAnalyzer.cpp. The computeX functions require that the node's children have been analyzed.
    void analyzeExpression(Node& expression);
    const Type* computeType(Node& node);
    const Type* computeIdentifierType(Node& identifier);
    const Type* computeOperatorType(Node& node);
    const Type* computeAssignmentType(Node& assignment);
    const Type* computeConditionalType(Node& conditional);
    const Type* computeIndexType(Node& index);
    const Type* computeMemberType(Node& member);
    void convertOperands(const Node& left, const Node& right);
    void convertValue(const Node& value, const Type& type, int minVersion = 0);
    const BuiltIn* selectBuiltIn(const SymbolTable::Entry& entry) const;
    bool isAvailable(const BuiltIn& builtIn) const;
    static void markAccess(Node& target, Access access);

    // CallAnalyzer.cpp
    const Type* computeCallType(Node& call);
    const Type* computeConstructorType(Node& call);
    const Type* resolveOverload(Node& call);
    void bindArguments(Node& call, const Symbol& function, int minVersion);

    TranslationUnit& m_unit;
    SymbolTable m_symbols;
    ConstantEvaluator m_evaluator;
    const Type* m_returnType = nullptr;       ///< Of the function that is being analyzed.
    std::vector<const Type*> m_argumentTypes; ///< Reused by every call, to avoid an allocation.
};

} // namespace lampwork::glsl
