#pragma once

// The implementation of ShaderGenerator.h. It writes the original and the reference as one text, with each
// difference marked by formatAlternatives(). Every numeric expression has integer components from 0 to 15.

#include "tests/support/ShaderGenerator.h"

#include <QByteArrayList>

#include <functional>
#include <optional>
#include <random>

namespace lampwork::test::generator {

/// Neither argument can contain alternatives itself.
QByteArray formatAlternatives(const QByteArray& original, const QByteArray& reference);
QByteArray extractOriginal(const QByteArray& text);
QByteArray extractReference(const QByteArray& text);

/// Unlike `+`, a braced list has a defined evaluation order, so a seed gives one shader with every compiler.
inline QByteArray concatenate(const QByteArrayList& parts)
{
    return parts.join();
}

struct Variable;

struct ValueType {
    QByteArray name;       ///< Without the array size.
    QByteArray scalarName; ///< Empty for a struct or block.
    int rows = 1;
    int columns = 1;
    int arraySize = 0;
    std::vector<Variable> members;
    bool isBlock = false;

    bool isBasic() const { return arraySize == 0 && !scalarName.isEmpty(); }
    /// A scalar or vector that is not boolean.
    bool isArithmetic() const { return isBasic() && columns == 1 && scalarName != "bool"; }
    ValueType withArraySize(int size) const;
    QByteArray format() const { return arraySize > 0 ? name + '[' + QByteArray::number(arraySize) + ']' : name; }
};

ValueType createBasicType(const QByteArray& scalarName, int rows = 1, int columns = 1);

/// A variable, member or parameter, or a part of one such as `lights[1].color`.
struct Variable {
    QByteArray text;
    ValueType type;
};

enum class SymbolKind { Writable, ReadOnly, Constant, Unassigned, Struct, Function };

struct Symbol : Variable {
    SymbolKind kind = SymbolKind::Writable;
    std::optional<int> value; ///< Of an `int` constant that array sizes can use.
    std::vector<Variable> parameters;
    QByteArray lastQualifier;     ///< `out` or `inout` for a void function, of its last parameter.
    bool needsExactTypes = false; ///< An implicit conversion could select another overload.
    QByteArray originalName = extractOriginal(text);
};

class Generator {
public:
    Generator(Dialect dialect, int seed);
    GeneratedShader generateProgram();

private:
    // ShaderGeneratorSymbols.cpp
    int pickNumber(int min, int max) { return min + int(m_random() % unsigned(max - min + 1)); }
    bool pickPercent(int percent) { return pickNumber(0, 99) < percent; }
    template <class Value>
    Value pickItem(const QList<Value>& items)
    {
        return items[pickNumber(0, int(items.size()) - 1)];
    }
    QByteArray pickText(const QByteArrayList& texts) { return pickItem(texts); }
    QByteArray pickName();
    ValueType pickBasicType(bool allowsDouble);
    ValueType pickType(bool allowsDouble);
    bool isDeclared(const QByteArray& originalName, size_t firstSymbol = 0) const;
    QList<Symbol> findVisibleSymbols(std::initializer_list<SymbolKind> kinds) const;
    bool canConstruct(const ValueType& type) const;
    void collectParts(const Variable& variable, bool allowsDynamicIndex, QList<Variable>& parts);
    QList<Variable> findParts(std::initializer_list<SymbolKind> kinds, bool allowsDynamicIndex);
    void collectScalars(const Variable& variable, QByteArrayList& scalars);

    // ShaderGeneratorExpressions.cpp
    QByteArray generateExpression(const ValueType& type, int depth);
    QByteArray generateConvertible(const ValueType& type, int depth, int minVersion = 0);
    QByteArray generateConstantExpression(const ValueType& type);
    QByteArray generateIntegerConstant(int value);
    QByteArray generateLiteral(const QByteArray& scalarName, int value);
    QByteArray generateConstructor(const ValueType& type, int depth);
    QByteArray generateCondition(int depth);
    QByteArray generateArithmetic(const ValueType& type, int depth);
    QByteArray generateBuiltInCall(const ValueType& type, int depth);
    QByteArray generateCall(const Symbol& function, int depth, const QByteArray& outputArgument = {});
    QByteArray generateModulo(const ValueType& type, const QByteArray& operand);
    static QByteArray formatZero(const ValueType& type);

    // ShaderGeneratorStatements.cpp
    /// Calls `generate` in a new scope, and appends a statement that adds the scope's variables to the checksum.
    QByteArray generateScope(const std::function<QByteArray()>& generate);
    QByteArray generateChecksumUpdate(size_t firstSymbol);
    QByteArray generateStatements(int count, int depth);
    QByteArray generateStatement(int depth);
    QByteArray generateBlock(int depth);
    QByteArray generateAssignment();
    QByteArray generateJump();
    QByteArray generateLoop(int depth);
    QByteArray generateSwitch(int depth);
    QByteArray generateCallStatement(const Symbol& function);

    // ShaderGeneratorDeclarations.cpp
    QByteArray generateDeclaration(SymbolKind kind);
    QByteArray generateInitializer(const ValueType& type, bool isConstant);
    QByteArray generateMembers(ValueType& owner, bool areGlobalNames);
    QByteArray generateStruct();
    void addUniforms(const Variable& variable, const QByteArray& interfaceName, bool hasInitializer);
    QByteArray generateUniformBlock();
    QByteArray generateOverloads(QByteArray& deferredDefinitions);
    QByteArray generateFunction(const Symbol& function);
    QByteArray generateFullAssignment(const Variable& variable);

    // ShaderGenerator.cpp
    QByteArray generateMain(const QByteArrayList& inputScalars);

    bool isEs() const { return m_version == 100 || m_version == 300; }
    /// Has `uint`, `switch`, `%`, blocks and `in`/`out` globals.
    bool isModern() const { return m_version >= 300; }

    Dialect m_dialect;
    int m_seed;
    std::mt19937 m_random;
    int m_version;                 ///< The language version of the original.
    bool m_usesLaterConversions;   ///< Uses those of GLSL 4.20, whatever `m_version` is.
    bool m_usesOnlyCountedLoops;   ///< Every loop is a `for` loop with constant bounds.
    std::vector<Symbol> m_symbols; ///< Of all open scopes, outermost first.
    size_t m_scopeStart = 0;       ///< The index in `m_symbols` at which the innermost scope starts.
    int m_nameCount = 0;
    bool m_isConstantContext = false;
    bool m_isInLoop = false;
    bool m_isInFunction = false;
    size_t m_firstWritableSymbol = 0;      ///< A function that returns a value writes no global variable.
    std::optional<ValueType> m_returnType; ///< Absent in a void function.
    std::vector<GeneratedUniform> m_uniforms;
};

} // namespace lampwork::test::generator
