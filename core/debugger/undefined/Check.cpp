#include "core/debugger/undefined/Check.h"

#include "core/base/Translate.h"
#include "core/glsl/semantic/ConstantEvaluator.h"

#include <QRegularExpression>

namespace lampwork::debugger {

using namespace glsl;

namespace {

constexpr auto checkFunctions = R"(
STORAGE int lw_lastReportedCheck;
int lw_lowestViolatedCheck = 0x7fffffff;
vec4 lw_finding = vec4(0.0);
void lw_check(int lw_number, bool lw_isViolated, vec3 lw_values) {
    if (IS_ENABLED && lw_isViolated && lw_number > lw_lastReportedCheck && lw_number < lw_lowestViolatedCheck) {
        lw_lowestViolatedCheck = lw_number;
        lw_finding = vec4(lw_number, lw_values);
    }
}
void lw_stopChecks() { lw_lowestViolatedCheck = 0; }
void lw_ignore() {}
void lw_ignore(int lw_value) {}
)";

QString formatUserCode(const TranslationUnit& unit, const Node& expression)
{
    constexpr qsizetype maxLength = 60;
    std::vector<CodeToken> tokens;
    for (CodeToken token : expression.range().sliceTokens(unit.tokens.code) | std::views::take(maxLength)) {
        if (const auto alias = unit.tokens.userNames.find(token.text); alias != unit.tokens.userNames.end())
            token.text = alias->second;
        if (!token.origin.isGenerated())
            tokens.push_back(token);
    }
    static const QRegularExpression spaceAfterPrefixOperator(R"((^|[(\[]|[,*/+=<>?:-] )([-+!~]) )");
    const QString text = QString::fromUtf8(formatTokens(tokens)).replace(spaceAfterPrefixOperator, R"(\1\2)");
    return text.size() > maxLength ? text.first(maxLength - 1) + QChar(0x2026) : text;
}

/// Uses more digits for a value that would otherwise be rounded to a bound of its domain, such as 1.
QString formatOperand(float value)
{
    const QString text = QString::number(value + 0.0F, 'g', 4);
    return value == std::round(value) || text.toFloat() == std::round(value) ? QString::number(value + 0.0F, 'g', 9)
                                                                             : text;
}

/// `values` holds the bits of the unwritten components, the last variable index, and 1 if there is such an index.
QString describeUnwrittenPart(const Check& check, glm::vec3 values)
{
    QString text = '\'' + check.code + '\'';
    if (const int mask = int(values.x); check.componentMask != 0 && mask != check.componentMask) {
        QString letters;
        for (int i = 0; i < 4; ++i)
            if (mask >> i & 1)
                letters += QChar("xyzw"[i]);
        text = Tr::tr("component %1 of %2").arg(letters, text);
    }
    return values.z != 0 ? Tr::tr("%1 at index %2").arg(text, formatOperand(values.y)) : text;
}

/// Returns why the result of a check of this `kind` is undefined, and the usual fix if there is one.
std::pair<QString, QString> describeViolation(CheckKind kind, glm::vec3 values)
{
    using enum CheckKind;
    const QString first = formatOperand(values.x);
    const QString second = formatOperand(values.y);
    switch (kind) {
    case PowerBase:
        if (values.x == 0)
            return {Tr::tr("the base is 0 and the exponent is %1, which is not positive").arg(second), {}};
        return {Tr::tr("the base is %1, which is negative, and the exponent is %2").arg(first, second),
                Tr::tr("limit the base with max(x, 0.0), or use abs(x)")};
    case NegativeArgument:
        return {Tr::tr("the argument is %1, which is negative").arg(first),
                Tr::tr("limit the argument with max(x, 0.0)")};
    case NonPositiveArgument: return {Tr::tr("the argument is %1, which is not positive").arg(first), {}};
    case OutsideUnitRange:
        return {Tr::tr("the argument is %1, which is outside -1 to 1").arg(first),
                Tr::tr("limit the argument with clamp(x, -1.0, 1.0)")};
    case OutsideOpenUnitRange:
        return {Tr::tr("the argument is %1, which is not strictly between -1 and 1").arg(first), {}};
    case BelowOne: return {Tr::tr("the argument is %1, which is less than 1").arg(first), {}};
    case ZeroDirection: return {Tr::tr("both arguments are 0"), {}};
    case EdgeOrder:
        return {Tr::tr("the first edge, %1, is not less than the second, %2").arg(first, second),
                values.x > values.y ? Tr::tr("swap the edges, and subtract the result from 1.0") : QString()};
    case BoundOrder: return {Tr::tr("the minimum, %1, is greater than the maximum, %2").arg(first, second), {}};
    case ZeroVector: return {Tr::tr("the length of the vector is 0"), {}};
    case SingularMatrix: return {Tr::tr("the determinant of the matrix is 0"), {}};
    case ZeroDivisor: return {Tr::tr("the divisor is 0"), {}};
    case NegativeRemainderOperand: return {Tr::tr("an operand is %1, which is negative").arg(first), {}};
    case ShiftCount: return {Tr::tr("the shift count is %1, which is outside 0 to 31").arg(first), {}};
    case NegativeToUnsigned:
        return {Tr::tr("the argument is %1, which is negative").arg(first),
                Tr::tr("convert the argument to int first")};
    case ExponentRange: return {Tr::tr("the exponent is %1, which is greater than 128").arg(first), {}};
    case BitRange: return {Tr::tr("%2 bits at offset %1 are not within 32 bits").arg(first, second), {}};
    case TexelRange:
        return {Tr::tr("a texel coordinate is %1, but the size of the texture is %2").arg(first, second), {}};
    case IndexRange: return {Tr::tr("the index is %1, but the length is %2").arg(first, second), {}};
    default: return {Tr::tr("the function ends without returning a value"), {}};
    }
}

} // namespace

Diagnostic Check::createWarning(const glm::vec4& finding) const
{
    const glm::vec3 values(finding.y, finding.z, finding.w);
    Diagnostic warning = makeWarning(location, {});
    if (kind == CheckKind::UnwrittenVariable) {
        warning.message =
            Tr::tr("%1 is undefined: it is read before it is written").arg(describeUnwrittenPart(*this, values));
    } else if (kind == CheckKind::UnwrittenOutput) {
        warning.message = Tr::tr("%1 is undefined: the shader ends here without writing this output")
                              .arg(describeUnwrittenPart(*this, values));
    } else if (kind == CheckKind::UnwrittenAtEmit) {
        warning.message = Tr::tr("%1 is undefined: this output is not written for this vertex")
                              .arg(describeUnwrittenPart(*this, values));
        warning.suggestion = Tr::tr("each EmitVertex() makes every output undefined");
    } else {
        const auto [reason, suggestion] = describeViolation(kind, values);
        warning.message = Tr::tr("'%1' is undefined: %2").arg(code, reason);
        warning.suggestion = suggestion;
    }
    return warning;
}

QByteArray CheckList::addCheck(CheckKind kind, size_t tokenIndex, const QString& code, int componentMask)
{
    m_checks.push_back({kind, m_unit.tokens.locate(m_unit.tokens.code[tokenIndex]), code, componentMask});
    return QByteArray::number(m_checks.size());
}

QByteArray CheckList::addCheck(CheckKind kind, const Node& expression, int componentMask)
{
    const size_t firstToken = expression.range().begin;
    const bool usesOperator =
        expression.kind == NodeKind::Binary || m_unit.tokens.code[firstToken].origin.isGenerated();
    return addCheck(kind, usesOperator ? expression.token() : firstToken, formatUserCode(m_unit, expression),
                    componentMask);
}

QByteArray CheckList::defineFunction(const Type& returnType, const QByteArray& parametersAndBody)
{
    const QByteArray typeName = returnType.name().toUtf8();
    const auto [entry, isNew] = m_functionNames.try_emplace(
        typeName + parametersAndBody, "lw_checkFunction" + QByteArray::number(m_functionNames.size()));
    if (isNew)
        m_definitions += typeName + ' ' + entry->second + parametersAndBody;
    return entry->second;
}

void CheckList::declareGlobal(const QByteArray& typeName, const QByteArray& assignment)
{
    m_definitions += typeName + ' ' + assignment + ';';
    m_resets += assignment + ';';
}

QByteArray CheckList::generatePrologue(const QByteArray& declarations, const QByteArray& finalStatements) const
{
    const QByteArray functions = QByteArray(checkFunctions)
                                     .replace("STORAGE", m_replayedPatchSize ? "" : "uniform")
                                     .replace("IS_ENABLED", m_replayedPatchSize ? "lw_isRecording" : "true");
    return functions + m_definitions +
           "void lw_resetChecks() { lw_lowestViolatedCheck = 0x7fffffff; lw_finding = vec4(0.0);" + m_resets + '}' +
           declarations + "void lw_finishChecks() {" + finalStatements + '}';
}

bool CheckList::isCheckable(const Node& expression) const
{
    if (m_unit.isGenerated(expression) || !canRewrite(expression) || expression.type->isUnknown())
        return false;
    if (!expression.isConstant)
        return true;
    // An unsized array takes only constant indices.
    const Node* indexing = findAncestor(expression, NodeKind::Index);
    return !requiresConstant(expression) && !(indexing && indexing->lastChild()->isConstant);
}

} // namespace lampwork::debugger
