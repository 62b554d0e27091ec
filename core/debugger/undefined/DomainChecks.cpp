#include "core/debugger/undefined/Instrumenters.h"

namespace lampwork::debugger {

using namespace glsl;

namespace {

/// In `condition` and `values`, `$N` is one component of parameter N, and `@N` is the whole parameter.
struct DomainRule {
    CheckKind kind;
    const char* condition; ///< True outside the domain.
    const char* values = "$0, 0";
};

struct FunctionRule {
    std::string_view name;
    size_t parameterCount;
    DomainRule rule;
};

constexpr DomainRule nonPositiveRule{CheckKind::NonPositiveArgument, "$0 <= 0.0"};
constexpr DomainRule unitRangeRule{CheckKind::OutsideUnitRange, "abs($0) > 1.0"};

constexpr std::array functionRules = std::to_array<FunctionRule>({
    {"pow", 2, {CheckKind::PowerBase, "$0 < 0.0 || $0 == 0.0 && $1 <= 0.0", "$0, $1"}},
    {"sqrt", 1, {CheckKind::NegativeArgument, "$0 < 0.0"}},
    {"inversesqrt", 1, nonPositiveRule},
    {"log", 1, nonPositiveRule},
    {"log2", 1, nonPositiveRule},
    {"asin", 1, unitRangeRule},
    {"acos", 1, unitRangeRule},
    {"acosh", 1, {CheckKind::BelowOne, "$0 < 1.0"}},
    {"atanh", 1, {CheckKind::OutsideOpenUnitRange, "abs($0) >= 1.0"}},
    {"atan", 2, {CheckKind::ZeroDirection, "$0 == 0.0 && $1 == 0.0"}},
    {"smoothstep", 3, {CheckKind::EdgeOrder, "$0 >= $1", "$0, $1"}},
    {"clamp", 3, {CheckKind::BoundOrder, "$1 > $2", "$1, $2"}},
    {"mod", 2, {CheckKind::ZeroDivisor, "$1 == 0.0"}},
    {"normalize", 1, {CheckKind::ZeroVector, "dot(@0, @0) == 0.0", "0, 0"}},
    {"inverse", 1, {CheckKind::SingularMatrix, "determinant(@0) == 0.0", "0, 0"}},
    {"ldexp", 2, {CheckKind::ExponentRange, "$1 > 128", "$1, 0"}},
    {"bitfieldExtract", 3, {CheckKind::BitRange, "@1 < 0 || @2 < 0 || @1 + @2 > 32", "@1, @2"}},
    {"bitfieldInsert", 4, {CheckKind::BitRange, "@2 < 0 || @3 < 0 || @2 + @3 > 32", "@2, @3"}},
    // `#` selects the current component.
    {"texelFetch", 3, {CheckKind::TexelRange, "$1 < 0 || $1 >= textureSize(@0, @2)#", "$1, textureSize(@0, @2)#"}},
});

/// Returns the parameter list and body of a function that checks `rule` and returns `result`. Its first parameter
/// is the number of the check.
QByteArray generateCheckedFunction(const DomainRule& rule, std::span<const Type* const> parameterTypes,
                                   const QByteArray& result)
{
    const QByteArray statement =
        "lw_check(lw_number, " + QByteArray(rule.condition) + ", vec3(" + rule.values + ", 0));";
    QByteArray text = "(int lw_number";
    int componentCount = 1;
    for (const auto& [i, type] : std::views::enumerate(parameterTypes)) {
        text += ", " + type->name().toUtf8() + " @" + QByteArray::number(i);
        if (statement.contains('$' + QByteArray::number(i)))
            componentCount = std::max(componentCount, type->rows);
    }
    text += ") {";
    for (int component = 0; component < componentCount; ++component) {
        QByteArray componentStatement = statement;
        for (const auto& [i, type] : std::views::enumerate(parameterTypes))
            componentStatement.replace('$' + QByteArray::number(i),
                                       '@' + QByteArray::number(i) + (type->isVector() ? "#" : ""));
        text += componentStatement.replace('#', componentCount > 1 ? '[' + QByteArray::number(component) + ']'
                                                                   : QByteArray());
    }
    text += "return " + result + "; }";
    return text.replace('@', "lw_argument");
}

class DomainChecker {
public:
    DomainChecker(CheckList& checks, Rewrite& rewrite) : m_checks(checks), m_rewrite(rewrite) {}

    void checkBuiltInCall(const Node& call)
    {
        const Symbol& function = *call.symbol;
        const auto* found = std::ranges::find_if(functionRules, [&](const FunctionRule& candidate) {
            return candidate.name == function.name && candidate.parameterCount == function.parameters.size();
        });
        // The third argument for a multisample texture is not a mip level.
        if (found == functionRules.end() || function.parameters[0]->type->name().contains("MS"))
            return;
        std::vector<const Type*> types;
        QByteArrayList arguments;
        for (const Symbol* parameter : function.parameters) {
            arguments << '@' + QByteArray::number(types.size());
            types.push_back(parameter->type);
        }
        const QByteArray result = toBytes(function.name) + '(' + arguments.join(", ") + ')';
        m_rewrite.replace(
            call.firstChild()->token(),
            m_checks.defineFunction(*function.type, generateCheckedFunction(found->rule, types, result)));
        m_rewrite.insertBefore(call.token() + 1, m_checks.addCheck(found->rule.kind, call) + ',');
    }

    void checkUnsignedConstructor(const Node& call)
    {
        for (const Node& argument : getArguments(call))
            if (argument.type->isReal() && !argument.type->isMatrix())
                checkOperand(call, argument, {CheckKind::NegativeToUnsigned, "$0 < 0.0"});
    }

    void checkIntegerOperator(const Node& operation)
    {
        const Node& right = *operation.lastChild();
        if (isOneOf(operation.text, {"/", "/=", "%", "%="}))
            checkOperand(operation, right, {CheckKind::ZeroDivisor, "int($0) == 0"});
        if (isOneOf(operation.text, {"<<", "<<=", ">>", ">>="}))
            checkOperand(operation, right, {CheckKind::ShiftCount, "uint($0) > 31u"});
        if (!isOneOf(operation.text, {"%", "%="}) || operation.type->base != BaseType::Int)
            return;
        for (const Node& operand : operation.children())
            if (!isWritten(operand.access))
                checkOperand(operation, operand, {CheckKind::NegativeRemainderOperand, "$0 < 0"});
    }

private:
    void checkOperand(const Node& operation, const Node& operand, const DomainRule& rule)
    {
        const QByteArray function =
            m_checks.defineFunction(*operand.type, generateCheckedFunction(rule, {&operand.type, 1}, "@0"));
        m_rewrite.wrap(operand.range(), function + '(' + m_checks.addCheck(rule.kind, operation) + ", (", "))");
    }

    CheckList& m_checks;
    Rewrite& m_rewrite;
};

} // namespace

void addDomainChecks(const TranslationUnit& unit, CheckList& checks, Rewrite& rewrite)
{
    DomainChecker checker(checks, rewrite);
    for (const Node& node : unit.tree.nodes) {
        const bool isCall = node.kind == NodeKind::Call;
        const bool isOperator = node.kind == NodeKind::Binary || node.kind == NodeKind::Assignment;
        if (isCall && node.symbol && node.symbol->builtIn && checks.isCheckable(node))
            checker.checkBuiltInCall(node);
        else if (isCall && node.firstChild()->kind == NodeKind::TypeSpecifier &&
                 node.type->base == BaseType::Uint && checks.isCheckable(node))
            checker.checkUnsignedConstructor(node);
        else if (isOperator && node.type->isInteger() && checks.isCheckable(node))
            checker.checkIntegerOperator(node);
    }
    for (const Symbol* function : unit.functions) {
        const Node& body = getBody(*function->declaration);
        const size_t closingBrace = body.range().end - 1;
        if (function->type->base == BaseType::Void || unit.tokens.code[closingBrace].origin.isGenerated() ||
            (body.lastChild() && body.lastChild()->kind == NodeKind::Return))
            continue;
        const QByteArray number =
            checks.addCheck(CheckKind::MissingReturn, closingBrace, unit.tokens.getUserName(function->name) + "()");
        rewrite.insertBefore(closingBrace, "lw_check(" + number + ", true, vec3(0));");
    }
}

} // namespace lampwork::debugger
