#include "core/glsl/diagnostics/SemanticSuggestions.h"

#include "core/base/Translate.h"
#include "core/glsl/diagnostics/QuickFixes.h"
#include "core/glsl/diagnostics/SpellingSuggestion.h"
#include "core/glsl/semantic/BuiltIns.h"
#include "core/glsl/semantic/TypeRules.h"
#include "core/glsl/syntax/Keywords.h"

namespace lampwork::glsl {
namespace {

FixSuggestion suggestSpelling(const TranslationUnit& unit, const Node& use, const QStringList& candidates)
{
    const QString closest = findClosestName(unit.tokens.getUserName(use.text), candidates);
    if (closest.isEmpty())
        return {};
    return {Tr::tr("did you mean '%1'?").arg(closest), createReplaceFix(unit.tokens, use.token(), closest)};
}

/// A format for createRewriteFix() in which `operand`, as placeholder `number`, binds as tightly as a call.
QString formatPrimaryOperand(const Node& operand, int number)
{
    const bool isPrimary = operand.kind != NodeKind::Binary && operand.kind != NodeKind::Prefix &&
                           operand.kind != NodeKind::Conditional && operand.kind != NodeKind::Assignment;
    return isPrimary ? '%' + QString::number(number) : "(%" + QString::number(number) + ')';
}

QuickFixes createHlslFix(const TranslationUnit& unit, const Node& use, const QString& equivalent)
{
    if (!isOneOf(use.text, {"mul", "saturate"}))
        return createReplaceFix(unit.tokens, use.token(), equivalent);
    if (!use.isCallee())
        return {};
    const Node& call = *use.parent();
    if (use.text == "saturate" && call.countChildren() == 2)
        return createRewriteFix(unit.tokens, call, "clamp(%1, 0.0, 1.0)", {&call.child(1)});
    if (use.text != "mul" || call.countChildren() != 3)
        return {};
    const QString product = formatPrimaryOperand(call.child(1), 1) + " * " + formatPrimaryOperand(call.child(2), 2);
    const NodeKind context = call.parent()->kind;
    const bool isOperand =
        call.parent()->isExpression() && context != NodeKind::Assignment && context != NodeKind::Call;
    return createRewriteFix(unit.tokens, call, isOperand ? '(' + product + ')' : product,
                            {&call.child(1), &call.child(2)});
}

/// The names that are valid at `tokenIndex`: the user's, nearest first, then those of the language.
QStringList collectValidNames(const TranslationUnit& unit, size_t tokenIndex)
{
    const StageTokens& tokens = unit.tokens;
    QStringList names;
    for (const Symbol* symbol : unit.findVisibleSymbols(tokenIndex))
        if (!unit.isGenerated(*symbol->declaration))
            names << tokens.getUserName(symbol->name);
    for (const Keyword& keyword : getKeywords())
        if (keyword.kind != KeywordKind::Reserved && keyword.version <= tokens.version)
            names << toString(keyword.name);
    for (const BuiltIn& builtIn : getBuiltIns())
        if (builtIn.stages.intersects(tokens.stages) && builtIn.version <= tokens.version &&
            (!builtIn.isHostName() || tokens.hasHostNames()))
            names << toString(builtIn.name);
    return names;
}

/// Returns the last declaration of `name` before `use`, or else the first after it, in the same file.
const Node* findDeclarationOutOfScope(const TranslationUnit& unit, const Node& use, const QString& name)
{
    const Node* found = nullptr;
    const auto getFile = [&](const Node& node) { return unit.tokens.code[node.token()].origin.file; };
    for (const Symbol& symbol : unit.symbols)
        if (symbol.kind != SymbolKind::Member && !symbol.name.empty() &&
            getFile(*symbol.declaration) == getFile(use) && (!found || symbol.declaration->token() < use.token()) &&
            unit.tokens.getUserName(symbol.name) == name)
            found = symbol.declaration;
    return found;
}

FixSuggestion describeUndeclaredName(const TranslationUnit& unit, const Node& use)
{
    static const QHash<QString, QString> hlslEquivalents{{"float2", "vec2"},
                                                         {"float3", "vec3"},
                                                         {"float4", "vec4"},
                                                         {"float3x3", "mat3"},
                                                         {"float4x4", "mat4"},
                                                         {"lerp", "mix"},
                                                         {"frac", "fract"},
                                                         {"fmod", "mod"},
                                                         {"atan2", "atan"},
                                                         {"rsqrt", "inversesqrt"},
                                                         {"tex2D", "texture"},
                                                         {"ddx", "dFdx"},
                                                         {"ddy", "dFdy"},
                                                         {"mul", "matrix * vector"},
                                                         {"saturate", "clamp(x, 0.0, 1.0)"}};
    const QString name = unit.tokens.getUserName(use.text);
    if (const Node* declaration = findDeclarationOutOfScope(unit, use, name)) {
        if (declaration->token() <= use.token())
            return FixSuggestion::fromCitation(
                {Tr::tr("the '%1' declared at line %2 is out of scope here").arg(name), unit.locate(*declaration)});
        return FixSuggestion::fromCitation(
            {Tr::tr("'%1' is used before its declaration at line %2").arg(name), unit.locate(*declaration)},
            createPrototypeFix(unit, *declaration, use));
    }
    if (const QString equivalent = hlslEquivalents.value(name); !equivalent.isEmpty())
        return {Tr::tr("'%1' is HLSL; in GLSL write %2").arg(name, equivalent),
                createHlslFix(unit, use, equivalent)};
    return suggestSpelling(unit, use, collectValidNames(unit, use.token()));
}

FixSuggestion describeUnknownMember(const TranslationUnit& unit, const Node& member)
{
    const Type& operand = *member.firstChild()->type;
    if (operand.isVector())
        return {Tr::tr("%1 has the components %2, or %3")
                    .arg(operand.name(), QString("xyzw").first(operand.rows), QString("rgba").first(operand.rows))};
    QStringList names;
    if (operand.isStruct())
        for (const Symbol* candidate : operand.structure->members)
            names << unit.tokens.getUserName(candidate->name);
    return suggestSpelling(unit, member, names);
}

FixSuggestion describeUnavailableBuiltIn(const TranslationUnit& unit, const Node& use)
{
    if (!use.symbol)
        return {Tr::tr("'%1' is not available in this shader stage").arg(toString(use.text))};
    return {Tr::tr("'%1' requires #version %2 here, but this shader is compiled as %3")
                .arg(toString(use.text))
                .arg(use.symbol->version)
                .arg(unit.tokens.version),
            createVersionFix(unit.tokens, use.symbol->version)};
}

FixSuggestion describeOperandMismatch(const TranslationUnit& unit, const Node& node)
{
    const Type& left = *node.firstChild()->type;
    const Type& right = *node.lastChild()->type;
    if (node.kind != NodeKind::Binary && node.kind != NodeKind::Assignment)
        return {Tr::tr("operator '%1' is not defined for %2").arg(toString(node.text), unit.formatType(left))};
    const QString text = Tr::tr("operator '%1' is not defined for %2 (left operand) and %3 (right operand)")
                             .arg(toString(node.text), unit.formatType(left), unit.formatType(right));
    if (!node.text.starts_with('%') || (!left.isReal() && !right.isReal()))
        return {text};
    const Node* first = node.firstChild();
    return {Tr::tr("%1; use mod() for floats").arg(text),
            node.kind == NodeKind::Binary
                ? createRewriteFix(unit.tokens, node, "mod(%1, %2)", {first, node.lastChild()})
                : createRewriteFix(unit.tokens, node, "%1 = mod(%2, %3)", {first, first, node.lastChild()})};
}

FixSuggestion describeTypeMismatch(const TranslationUnit& unit, const Node& value, const Type& expected)
{
    const Type& actual = *value.type;
    const QString text =
        Tr::tr("the value is %1 where %2 is expected").arg(unit.formatType(actual), unit.formatType(expected));
    if (!actual.isBasic() || !expected.isBasic())
        return {text};
    const auto rewriteValue = [&](const QString& format) {
        return createRewriteFix(unit.tokens, value, format, {&value});
    };
    const QString conversion = expected.name() + "(%1)";
    if (actual.isVector() && !expected.isMatrix() && actual.rows > expected.rows) {
        const QString swizzle = QString("xyz").first(expected.rows);
        return {Tr::tr("%1; select components with the swizzle .%2").arg(text, swizzle),
                rewriteValue(actual.base == expected.base ? formatPrimaryOperand(value, 1) + '.' + swizzle
                                                          : conversion)};
    }
    if (actual.isVector() && expected.isVector() && actual.rows < expected.rows) {
        const QString components = QString(", 1.0").repeated(expected.rows - actual.rows);
        return {Tr::tr("%1; add the missing components, as in %2(value%3)").arg(text, expected.name(), components),
                rewriteValue(expected.name() + "(%1" + components + ')')};
    }
    const bool isConvertible = actual.isScalar() || (actual.isMatrix() && expected.isMatrix()) ||
                               actual.getComponentCount() >= expected.getComponentCount();
    return {Tr::tr("%1; convert it with %2(value)").arg(text, expected.name()),
            isConvertible ? rewriteValue(conversion) : QuickFixes()};
}

FixSuggestion describeReservedName(const TranslationUnit& unit, const Node& declaration)
{
    return {describeReservedWord(declaration.text),
            createRenameFix(unit, *declaration.symbol, toString(declaration.text) + "Value")};
}

QString describeArguments(const TranslationUnit& unit, const Node& call)
{
    const Node& callee = *call.firstChild();
    const QString name = unit.tokens.getUserName(callee.text);
    if (callee.kind == NodeKind::Identifier && callee.symbol && callee.symbol->kind != SymbolKind::Function)
        return Tr::tr("'%1' is a variable here, which hides any function of that name").arg(name);
    QStringList types;
    for (const Node& argument : getArguments(call))
        types << unit.formatType(*argument.type);
    return Tr::tr("no overload of '%1' takes (%2)").arg(name, types.join(", "));
}

} // namespace

QString describeReservedWord(std::string_view word)
{
    return Tr::tr("'%1' is a reserved keyword in GLSL; choose another identifier").arg(toString(word));
}

FixSuggestion describeSemanticError(const SemanticError& error, const TranslationUnit& unit)
{
    const Node& node = *error.node;
    switch (error.kind) {
    case SemanticErrorKind::UndeclaredName: return describeUndeclaredName(unit, node);
    case SemanticErrorKind::UnknownMember: return describeUnknownMember(unit, node);
    case SemanticErrorKind::ReservedName: return describeReservedName(unit, node);
    case SemanticErrorKind::UnavailableBuiltIn: return describeUnavailableBuiltIn(unit, node);
    case SemanticErrorKind::OperandMismatch: return describeOperandMismatch(unit, node);
    case SemanticErrorKind::TypeMismatch: return describeTypeMismatch(unit, node, *error.expectedType);
    case SemanticErrorKind::NoMatchingOverload: return {describeArguments(unit, node)};
    }
    return {};
}

} // namespace lampwork::glsl
