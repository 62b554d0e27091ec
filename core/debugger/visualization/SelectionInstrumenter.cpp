#include "core/debugger/visualization/SelectionInstrumenter.h"

#include "core/base/Limits.h"
#include "core/debugger/instrumentation/LeafMember.h"
#include "core/debugger/instrumentation/StatementInstrumenter.h"

namespace lampwork::debugger {

using namespace glsl;

namespace {

bool isIdentifierByte(char byte)
{
    return QChar(uchar(byte)).isLetterOrNumber() || byte == '_';
}

/// Returns the `lw_visualize` call for `member` (in the user's names) of `value`. Empty if `type` has no such
/// member.
QByteArray formatShowCall(const StageTokens& tokens, const QByteArray& value, const Type& type,
                          const QString& member)
{
    if (member.isEmpty())
        return "lw_visualize((" + value + "))";
    const std::vector<LeafMember> leaves = findLeafMembers(type, tokens, limits::maxUniformsPerProgram);
    const auto leaf = std::ranges::find(leaves, member, &LeafMember::userPath);
    return leaf == leaves.end() ? QByteArray() : "lw_visualize(" + value + leaf->path + ')';
}

/// The innermost node that has all the tokens of `selection`.
const Node& findEnclosingNode(const TranslationUnit& unit, TokenRange selection)
{
    const Node* node = &findInnermostNode(unit.tree.root(), selection.begin);
    while (node->range().end < selection.end && node->parent())
        node = node->parent();
    return *node;
}

/// False for an initializer list, and for a name that is only qualified.
bool isOperand(const Node& node)
{
    return node.isExpression() && node.kind != NodeKind::InitializerList && node.access != Access::None &&
           node.parent()->kind != NodeKind::Qualifier;
}

/// Whether `selection` is `node`, apart from generated tokens, or is the name of the member that `node` selects.
bool isNodeSelected(const TranslationUnit& unit, TokenRange selection, const Node& node)
{
    const auto isGenerated = [&](TokenRange range) {
        return std::ranges::all_of(range.sliceTokens(unit.tokens.code), &TokenOrigin::isGenerated,
                                   &CodeToken::origin);
    };
    return isOperand(node) &&
           ((node.kind == NodeKind::Member && node.token() == selection.begin) ||
            (isGenerated({node.range().begin, selection.begin}) && isGenerated({selection.end, node.range().end})));
}

/// Shows a variable directly after the selected occurrence has assigned it.
class AssignmentFinder : public Recorder {
public:
    /// `selectedNode` is null unless the selection is an expression that can be evaluated again.
    AssignmentFinder(const TranslationUnit& unit, TokenRange selection, const Node* selectedNode, QString member)
        : m_unit(unit), m_selection(selection), m_selectedNode(selectedNode), m_member(std::move(member))
    {
    }

    QByteArrayList recordValue(const WatchExpression& watch, int /*loopDepth*/) override
    {
        const TokenRange range = m_selectedNode ? m_selectedNode->range() : m_selection;
        const bool isName = range.end == range.begin + 1;
        if (watch.tokens.begin != range.begin || watch.tokens.end < range.end || (!isName && !m_selectedNode))
            return {};
        const QByteArray call =
            isName ? formatShowCall(m_unit.tokens, watch.expression, watch.type, m_member)
                   : formatShowCall(m_unit.tokens, m_unit.format(*m_selectedNode), *m_selectedNode->type, m_member);
        m_hasMatch = m_hasMatch || !call.isEmpty();
        return call.isEmpty() ? QByteArrayList() : QByteArrayList{call};
    }

    bool hasMatch() const { return m_hasMatch; }

private:
    const TranslationUnit& m_unit;
    TokenRange m_selection;
    const Node* m_selectedNode;
    QString m_member;
    bool m_hasMatch = false;
};

} // namespace

TokenRange findSelectedTokens(const StageTokens& tokens, const VisualizedExpression& expression)
{
    const QByteArray text = expression.text.trimmed().toUtf8();
    const Location& location = expression.location;
    std::optional<size_t> nearestIndex;
    std::pair<int, int> minDistance(INT_MAX, 0);
    for (size_t i = 0; i < tokens.code.size() && !text.isEmpty(); ++i) {
        const TokenOrigin& origin = tokens.code[i].origin;
        if (origin.isGenerated() || tokens.files[origin.file].name != location.file)
            continue;
        const QByteArrayView remainingText = QByteArrayView(tokens.files[origin.file].text).sliced(origin.offset);
        if (!remainingText.startsWith(text) ||
            (remainingText.size() > text.size() && isIdentifierByte(text.back()) &&
             isIdentifierByte(remainingText[text.size()])))
            continue;
        const int column = tokens.locate(tokens.code[i]).column;
        const std::pair distance(
            std::abs(origin.line - location.line),
            std::max({column - location.column, location.column - column - int(text.size()), 0}));
        if (distance < minDistance) {
            minDistance = distance;
            nearestIndex = i;
        }
    }
    if (!nearestIndex)
        return {};
    const TokenOrigin& start = tokens.code[*nearestIndex].origin;
    TokenRange selection{*nearestIndex, *nearestIndex};
    for (size_t i = *nearestIndex; i < tokens.code.size(); ++i) {
        const TokenOrigin& origin = tokens.code[i].origin;
        if (origin.file == start.file && origin.offset >= start.offset &&
            origin.offset < start.offset + text.size())
            selection.end = i + 1;
        else if (!origin.isGenerated())
            break;
    }
    return selection;
}

Result<ValueCode> instrumentSelection(const TranslationUnit& unit, TokenRange selection,
                                      const VisualizedExpression& expression, Rewrite& rewrite)
{
    const Node& node = findEnclosingNode(unit, selection);
    const bool isNode = isNodeSelected(unit, selection, node);
    const bool isRepeatable = isOperand(node) && !WriteAnalyzer(unit).hasSideEffects(node);
    AssignmentFinder finder(unit, selection, isNode && isRepeatable ? &node : nullptr, expression.member);
    Rewrite instrumented;
    if (const Result<void> result = instrumentFunctions(unit, finder, instrumented); !result || finder.hasMatch()) {
        rewrite = std::move(instrumented);
        return result.transform([] { return ValueCode(); });
    }

    const Node* function = findAncestor(node, NodeKind::Function);
    const bool isValue = !isWritten(node.access) && !node.isCallee();
    if (function && isNode && isValue && expression.member.isEmpty()) {
        rewrite.wrap(node.range(), "lw_visualize((", "))");
        return {};
    }

    // A part of an operator chain, a member, or a global name is shown by evaluating a copy of its tokens.
    const TokenSpan tokens = (isNode ? node.range() : selection).sliceTokens(unit.tokens.code);
    const QByteArray call = formatShowCall(unit.tokens, formatTokens(tokens), *node.type, expression.member);
    if (call.isEmpty() || (function && !isRepeatable) || !parseExpression(tokens).errors.empty())
        return std::unexpected(createUnsupportedExpressionError(expression));
    if (!function) {
        const Node* declarator =
            node.kind == NodeKind::Declarator ? &node : findAncestor(node, NodeKind::Declarator);
        return declarator && findUserInitializer(unit, *declarator) ? ValueCode{.entry = call + ';'}
                                                                    : ValueCode{.exit = call + ';'};
    }
    const Node* value = &node;
    while (isWritten(value->access) || value->isCallee())
        value = value->parent();
    rewrite.wrap(value->range(), '(' + call + ',', ")");
    return {};
}

} // namespace lampwork::debugger
