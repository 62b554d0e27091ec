#include "core/glsl/preprocessor/Conditionals.h"

#include "core/base/Translate.h"
#include "core/glsl/semantic/Constant.h"
#include "core/glsl/syntax/SyntaxTree.h"

namespace lampwork::glsl {
namespace {

/// Every operand and result in a directive is an integer. Returns nullopt if `tokens` is not such an expression.
std::optional<double> evaluateExpression(TokenSpan tokens)
{
    const SyntaxTree tree = parseExpression(tokens);
    if (!tree.errors.empty())
        return {};
    std::vector<double> stack;
    const auto pop = [&stack] {
        const double top = stack.back();
        stack.pop_back();
        return top;
    };
    for (const Node& node : tree.nodes) {
        if (node.kind == NodeKind::Literal) {
            const std::optional<Literal> literal = parseLiteral(node.text);
            if (!literal || !getBasicType(literal->base)->isInteger())
                return {};
            stack.push_back(literal->value);
        } else if (node.kind == NodeKind::Prefix && node.text.size() == 1) {
            stack.back() = applyUnaryOperator(node.text, stack.back(), BaseType::Int);
        } else if (node.kind == NodeKind::Binary && node.text != ",") {
            const double right = pop();
            stack.back() = applyBinaryOperator(node.text, stack.back(), right, BaseType::Int);
        } else if (node.kind == NodeKind::Conditional) {
            const double ifFalse = pop();
            const double ifTrue = pop();
            stack.back() = stack.back() != 0 ? ifTrue : ifFalse;
        } else if (node.kind != NodeKind::Parentheses) {
            return {};
        }
    }
    return stack.back();
}

/// Equal conditions have the same key, except for those with no name: one `#if 0` is unrelated to another.
QByteArray getConditionKey(TokenSpan line)
{
    const CodeToken& directive = line.front();
    if (std::ranges::none_of(line.subspan(1), &CodeToken::isWord))
        return QByteArray::number(directive.origin.file) + ':' + QByteArray::number(directive.origin.offset);
    return formatTokens(directive.text.ends_with("def") ? line : line.subspan(1));
}

} // namespace

bool Conditionals::isConditional(std::string_view directiveName)
{
    return isOneOf(directiveName, {"if", "ifdef", "ifndef", "elif", "else", "endif"});
}

Result<void> Conditionals::applyDirective(TokenSpan line)
{
    const CodeToken& directive = line.front();
    if (directive.text.starts_with("if"))
        m_groups.push_back({.isResolved = !isActive()});
    if (m_groups.empty())
        return makeFailure(m_stage.locate(directive),
                           Tr::tr("#%1 has no matching #if").arg(toString(directive.text)));
    if (directive == "endif") {
        m_groups.pop_back();
        return {};
    }
    Group& group = m_groups.back();
    if (!group.lines.empty() && group.lines.back().front() == "else")
        return makeFailure(m_stage.locate(directive),
                           Tr::tr("#%1 cannot follow #else").arg(toString(directive.text)));
    group.lines.emplace_back(line.begin(), line.end());
    group.isActive = false;
    return group.isResolved ? Result<void>() : selectArm(group, line);
}

/// Determines whether the arm that starts with the directive `line` is active.
Result<void> Conditionals::selectArm(Group& group, TokenSpan line)
{
    if (!m_assumptions.values.empty()) {
        if (const auto found = m_assumptions.values.find(getConditionKey(line));
            found != m_assumptions.values.end()) {
            group.isActive = group.isResolved = found->second;
            return {};
        }
        group.isActive = std::ranges::any_of(line.subspan(1), [this](const CodeToken& token) {
            return m_assumptions.macroNames.contains(toBytes(token.text));
        });
        if (group.isActive)
            return {};
    }
    return evaluateCondition(line.front(), line.subspan(1)).transform([&group](bool value) {
        group.isActive = group.isResolved = value;
    });
}

Result<void> Conditionals::checkClosed() const
{
    if (m_groups.empty())
        return {};
    const CodeToken& opener = m_groups.back().lines.front().front();
    return makeFailure(m_stage.locate(opener), Tr::tr("#%1 has no matching #endif").arg(toString(opener.text)));
}

ConditionAssumptions Conditionals::assumeCurrentArm() const
{
    ConditionAssumptions assumptions;
    for (const Group& group : m_groups)
        for (const std::vector<CodeToken>& line : group.lines) {
            assumptions.values[getConditionKey(line)] = &line == &group.lines.back();
            for (const CodeToken& token : line | std::views::drop(1))
                if (!group.isActive && token.isWord() && token != "defined")
                    assumptions.macroNames.insert(toBytes(token.text));
        }
    return assumptions;
}

Result<bool> Conditionals::evaluateCondition(const CodeToken& directive, TokenSpan arguments)
{
    if (directive == "else")
        return true;
    if (directive.text.ends_with("def")) {
        if (arguments.empty() || !arguments.front().isWord())
            return makeFailure(m_stage.locate(directive),
                               Tr::tr("#%1 requires a macro name").arg(toString(directive.text)));
        return m_macros.isDefined(arguments.front().text) == (directive == "ifdef");
    }

    std::vector<CodeToken> resolved;
    for (size_t i = 0; i < arguments.size(); ++i) {
        const bool isParenthesized = getTokenText(arguments, i + 1) == "(" && getTokenText(arguments, i + 3) == ")";
        const size_t name = i + (isParenthesized ? 2 : 1);
        if (arguments[i] == "defined" && name < arguments.size() && arguments[name].isWord()) {
            resolved.push_back({m_macros.isDefined(arguments[name].text) ? "1" : "0", {}, TokenKind::Number});
            i = name + (isParenthesized ? 1 : 0);
        } else {
            resolved.push_back(arguments[i]);
        }
    }
    std::vector<CodeToken> expression;
    if (const Result<void> expanded = m_macros.expand(resolved, expression); !expanded)
        return std::unexpected(expanded.error());
    for (CodeToken& token : expression)
        if (token.isWord() && token != "defined")
            token = {"0", {}, TokenKind::Number};
    const std::optional<double> value = evaluateExpression(expression);
    if (!value)
        return makeFailure(m_stage.locate(directive),
                           Tr::tr("#%1 requires an integer expression").arg(toString(directive.text)));
    return *value != 0;
}

} // namespace lampwork::glsl
