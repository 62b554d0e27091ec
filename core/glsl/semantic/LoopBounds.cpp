#include "core/glsl/semantic/LoopBounds.h"

#include "core/base/Limits.h"
#include "core/glsl/semantic/ConstantEvaluator.h"

#include <cmath>

namespace lampwork::glsl {
namespace {

constexpr double unbounded = std::numeric_limits<double>::infinity();

std::optional<double> evaluateNumber(const Node& expression)
{
    return ConstantEvaluator().evaluateScalar(expression);
}

/// The operands of a chain of the left-associative operator `symbol`; `expression` itself if it is not one.
std::vector<const Node*> splitOperands(const Node& expression, std::string_view symbol)
{
    std::vector<const Node*> operands;
    const Node* rest = &skipParentheses(expression);
    for (; rest->kind == NodeKind::Binary && rest->text == symbol; rest = &skipParentheses(*rest->firstChild()))
        operands.push_back(&skipParentheses(*rest->lastChild()));
    operands.push_back(rest);
    return operands;
}

bool refersTo(const Node& expression, const Symbol& variable)
{
    const Node& inner = skipParentheses(expression);
    return inner.kind == NodeKind::Identifier && inner.symbol == &variable;
}

int countWrites(const Node& root, const Symbol& variable)
{
    return int(std::ranges::count_if(root.subtree(), [&](const Node& node) {
        // A call that is not resolved could have an `out` parameter.
        const bool isUnresolvedArgument =
            node.symbol == &variable && node.parent()->kind == NodeKind::Call && node.parent()->type->isUnknown();
        return node.kind == NodeKind::Identifier && node.symbol == &variable &&
               (isWritten(node.access) || isUnresolvedArgument);
    }));
}

std::optional<double> findInitialValue(const Node& statement, const Symbol& counter)
{
    const Node* value = nullptr;
    if (statement.kind == NodeKind::Declaration && statement.contains(*counter.declaration)) {
        if (countWrites(statement, counter) == 0)
            value = findInitializer(*counter.declaration);
    } else if (statement.kind == NodeKind::ExpressionStatement && countWrites(statement, counter) == 1) {
        for (const Node* part : splitOperands(*statement.firstChild(), ","))
            if (part->kind == NodeKind::Assignment && part->text == "=" && refersTo(*part->firstChild(), counter))
                value = part->lastChild();
    }
    const std::optional<double> number = value ? evaluateNumber(*value) : std::nullopt;
    return number.transform([&](double initial) { return convertScalar(initial, counter.type->base); });
}

std::optional<double> findStep(const Node& increment, const Symbol& counter)
{
    if (countWrites(increment, counter) != 1)
        return {};
    for (const Node* part : splitOperands(increment, ",")) {
        if (!isOneOf(part->text, {"++", "--", "+=", "-="}) || !part->firstChild() ||
            !refersTo(*part->firstChild(), counter) || part->kind == NodeKind::Binary)
            continue;
        const std::optional<double> amount =
            part->kind == NodeKind::Assignment ? evaluateNumber(*part->lastChild()) : 1;
        return amount.transform([&](double value) { return part->text.starts_with('-') ? -value : value; });
    }
    return {};
}

/// `comparison` is one operand of the `&&` chain in the condition of `loop`.
std::optional<double> computeCounterBound(const Node& loop, const Node& comparison)
{
    if (comparison.kind != NodeKind::Binary || !isOneOf(comparison.text, {"<", "<=", ">", ">="}))
        return {};
    const bool isReversed = comparison.firstChild()->isConstant;
    const Node& counterUse = skipParentheses(comparison.child(isReversed ? 1 : 0));
    const Node& limitValue = comparison.child(isReversed ? 0 : 1);
    const Symbol* counter = counterUse.kind == NodeKind::Identifier ? counterUse.symbol : nullptr;
    // A function that the loop calls could write a global counter.
    if (!counter || counter->isGlobal || !counter->type->isScalar() || countWrites(loop.child(1), *counter) > 0 ||
        countWrites(getBody(loop), *counter) > 0)
        return {};
    const std::optional<double> first = findInitialValue(loop.child(0), *counter);
    const std::optional<double> limit = evaluateNumber(limitValue);
    const std::optional<double> step = findStep(loop.child(2), *counter);
    if (!first || !limit || !step)
        return {};

    // An unsigned comparison wraps below zero, and adding a small step to a large float has no effect.
    const bool isUnsigned = counter->type->base == BaseType::Uint || limitValue.type->base == BaseType::Uint;
    const bool countsUp = comparison.text.starts_with('<') != isReversed;
    const double magnitude = std::max(std::abs(*first), std::abs(*limit));
    const bool reachesLimit =
        (countsUp ? *step > 0 : *step < 0) && (!isUnsigned || (countsUp && *first >= 0 && *limit >= 0));
    if (!reachesLimit || !(magnitude < 1e6 * std::abs(*step)) || !(magnitude + std::abs(*step) < 1e9))
        return {};
    const double steps = (*limit - *first) / *step;
    const double count = std::max(0.0, comparison.text.ends_with('=') ? std::floor(steps) + 1 : std::ceil(steps));
    // Rounding can cost each floating-point step up to 6% of its size.
    return counter->type->isReal() ? std::ceil(count * 1.07) : count;
}

class IterationCounter {
public:
    double countFunction(const Symbol& function, int depth)
    {
        if (!function.isDefinedFunction() || depth > limits::maxNestingDepth)
            return unbounded;
        // The entry is infinite while the function is being counted, which is the result for recursion.
        if (const auto [entry, isNew] = m_counts.try_emplace(&function, unbounded); !isNew)
            return entry->second;
        return m_counts[&function] = countSubtree(getBody(*function.declaration), depth);
    }

    double countSubtree(const Node& root, int depth)
    {
        struct EnclosingLoop {
            const Node* node;
            double executionCount;
        };
        double total = 0;
        std::vector<EnclosingLoop> loops{{&root, 1}};
        // In reverse post-order, each node comes before its descendants.
        for (const Node& node : root.subtree() | std::views::reverse) {
            if (!node.isLoop() && node.kind != NodeKind::Switch && node.kind != NodeKind::Call)
                continue;
            while (!loops.back().node->contains(node))
                loops.pop_back();
            const double executionCount = loops.back().executionCount;
            if (node.isLoop()) {
                loops.push_back({&node, executionCount * (computeIterationBound(node).value_or(unbounded) + 1)});
                total += loops.back().executionCount;
            } else if (const double count = node.kind == NodeKind::Switch ? 1 : countCall(node, depth); count > 0) {
                total += executionCount * count;
            }
            if (total == unbounded)
                break;
        }
        return total;
    }

private:
    double countCall(const Node& call, int depth)
    {
        const Node& callee = *call.firstChild();
        if (callee.kind == NodeKind::TypeSpecifier || callee.kind == NodeKind::Member)
            return 0;
        if (call.symbol && !call.type->isUnknown() &&
            std::ranges::none_of(getArguments(call), &Type::isUnknown, &Node::type))
            return call.symbol->builtIn ? 0 : countFunction(*call.symbol, depth + 1);
        // The overload is not certain. A name that the user did not declare is a built-in function of an extension.
        return callee.symbol && !callee.symbol->builtIn ? unbounded : 0;
    }

    std::unordered_map<const Symbol*, double> m_counts;
};

} // namespace

std::optional<double> computeIterationBound(const Node& loop)
{
    constexpr size_t maxComparisonCount = 8; // Each costs a pass over the body.
    if (loop.kind != NodeKind::For || !loop.child(1).isExpression())
        return {};
    for (const Node* comparison : splitOperands(loop.child(1), "&&") | std::views::take(maxComparisonCount))
        if (const std::optional<double> bound = computeCounterBound(loop, *comparison))
            return bound;
    return {};
}

double computeMaxIterationCount(const TranslationUnit& unit)
{
    const Symbol* main = unit.findFunction("main");
    const auto isCounted = [](const Node& node) { return node.isLoop() || node.kind == NodeKind::Switch; };
    if (!main || std::ranges::none_of(unit.tree.nodes, isCounted))
        return 0;
    IterationCounter counter;
    double total = counter.countFunction(*main, 0);
    for (const Node& declaration : unit.tree.root().children())
        if (declaration.kind == NodeKind::Declaration)
            total += counter.countSubtree(declaration, 0);
    return total;
}

} // namespace lampwork::glsl
