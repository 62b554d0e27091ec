#include "core/session/debugger/LineValues.h"

#include "core/base/Translate.h"

#include <QRegularExpression>

namespace lampwork {
namespace {

bool isScopeWithin(const debugger::Trace& trace, int scopeIndex, int outerScopeIndex)
{
    while (scopeIndex > outerScopeIndex)
        scopeIndex = trace.scopes[scopeIndex].parent;
    return scopeIndex == outerScopeIndex;
}

bool isGeometricName(const QString& name)
{
    static const QRegularExpression pattern(
        "^[NLVHRPTBnpv]$|(?i:resolution|pos|normal|tangent|coord|dir$|direction|toward|halfway|weight)");
    return name.contains(pattern) && !name.contains("color", Qt::CaseInsensitive);
}

struct AssignmentExecutions {
    const debugger::TraceValue* displayedValue = nullptr;
    int ordinal = 0; ///< The 1-based execution number of `displayedValue`.
    int executionCount = 0;
    bool isTruncated = false;
};

QString formatLineValue(const AssignmentExecutions& executions)
{
    const debugger::TraceValue& value = *executions.displayedValue;
    // More than 4 numbers would push the other values out of view; the probe panel lists them.
    const QString numbers =
        value.numbers.size() > 4
            ? value.type.name() + (value.elementCount > 0 ? QString("[%1]").arg(value.elementCount) : "")
            : formatTraceValue(value, 3);
    const QString text = value.role == debugger::ValueRole::Condition     ? numbers
                         : value.role == debugger::ValueRole::Result      ? "→ " + numbers
                         : value.role == debugger::ValueRole::BuiltInCall ? '#' + numbers
                                                                          : value.name + " = " + numbers;
    if (value.isPastLimit)
        return executions.executionCount > 1 ? Tr::tr("%1 (last)").arg(text) : text;
    return executions.executionCount > 1 ? text + QString(" (%1/%2%3)")
                                                      .arg(executions.ordinal)
                                                      .arg(executions.executionCount)
                                                      .arg(executions.isTruncated ? "+" : "")
                                         : text;
}

} // namespace

std::optional<QColor> getSwatchColor(const debugger::TraceValue& value)
{
    const glm::vec3 color = value.toVector();
    const bool couldBeColor = (value.isVector(3) || value.isVector(4)) && value.isFinite() &&
                              glm::all(glm::greaterThanEqual(color, glm::vec3(0))) && !isGeometricName(value.name);
    const glm::vec3 clampedColor = glm::min(color, 1.0F);
    return couldBeColor ? std::optional(QColor::fromRgbF(clampedColor.r, clampedColor.g, clampedColor.b))
                        : std::nullopt;
}

LineValueIndex::LineValueIndex(const debugger::Trace& trace) : m_trace(trace)
{
    std::map<std::tuple<int, int, bool, QString, QString, QString>, size_t> assignmentIndices;
    for (const debugger::TraceValue& value : trace.values) {
        const bool isOutput = value.role == debugger::ValueRole::Output;
        // A built-in or emitted output is located in a statement, and its assignment already shows its value.
        if ((isOutput && value.name.startsWith("gl_")) || value.role == debugger::ValueRole::Emitted)
            continue;
        const auto [entry, isNew] =
            assignmentIndices.try_emplace({value.location.line, value.location.column, isOutput, value.identifier,
                                           value.member, value.location.file},
                                          m_executions.size());
        (isNew ? m_executions.emplace_back() : m_executions[entry->second]).push_back(&value);
    }
}

std::vector<LineValue> LineValueIndex::computeLineValues(int selectedScope, std::optional<int> stop) const
{
    std::vector<LineValue> values;
    for (const std::vector<const debugger::TraceValue*>& executions : m_executions) {
        auto end = executions.end();
        if (stop)
            end = std::ranges::upper_bound(executions, *stop, {}, &debugger::TraceValue::firstStop);
        else if (const auto inScope = std::ranges::find_last_if(executions,
                                                                [&](const debugger::TraceValue* value) {
                                                                    return isScopeWithin(m_trace, value->scopeIndex,
                                                                                         selectedScope);
                                                                });
                 !inScope.empty())
            end = inScope.begin() + 1;
        if (end == executions.begin())
            continue;
        const debugger::TraceValue& value = *end[-1];
        values.push_back({value.location,
                          formatLineValue({&value, int(end - executions.begin()), int(executions.size()),
                                           executions.back()->isPastLimit}),
                          getSwatchColor(value)});
    }
    return values;
}

} // namespace lampwork
