#include "app/commands/ProbeOutput.h"

#include "core/base/Translate.h"

#include <QJsonArray>

namespace lampwork {
namespace {

using debugger::ValueRole;

QJsonValue convertNumberToJson(double number, const glsl::Type& type)
{
    if (type.base == glsl::BaseType::Bool)
        return number != 0;
    if (std::isfinite(number))
        return number;
    return std::isnan(number) ? "nan" : number > 0 ? "inf" : "-inf";
}

QJsonValue convertValueToJson(const debugger::TraceValue& value)
{
    QJsonArray components;
    for (const double number : value.numbers)
        components.append(convertNumberToJson(number, value.type));
    return value.elementCount == 0 && components.size() == 1 ? components.at(0) : QJsonValue(components);
}

void addTraceToJson(const debugger::Trace& trace, const CommandArguments& arguments, QJsonObject& json)
{
    std::map<QString, QString> displayPaths;
    const auto createEntry = [&](const debugger::TraceValue& value) {
        if (!displayPaths.contains(value.location.file))
            displayPaths[value.location.file] = arguments.formatDisplayPath(value.location.file);
        return QJsonObject{{"file", displayPaths[value.location.file]},
                           {"line", value.location.line},
                           {"name", value.name},
                           {"value", convertValueToJson(value)},
                           {"within", formatScopePath(trace, value.scopeIndex)}};
    };
    QJsonArray values;
    QJsonArray outputs;
    for (const debugger::TraceValue& value : trace.values)
        if (value.role != ValueRole::Condition)
            (value.role >= ValueRole::Output ? outputs : values).append(createEntry(value));
    if (trace.hasResult || trace.stage == Stage::Vertex || trace.stage == Stage::Fragment)
        json[trace.stage >= Stage::Fragment ? "color" : "position"] = convertValueToJson(trace.getResultValue());
    json["values"] = values;
    json["outputs"] = outputs;
    json["complete"] = !trace.isTruncated();
}

QString formatTraceTable(const debugger::Trace& trace, const CommandArguments& arguments)
{
    constexpr int digitCount = 7;
    std::vector<std::array<QString, 3>> rows;
    std::array<qsizetype, 2> widths{};
    const bool showsOutputs =
        std::ranges::count_if(trace.values, [](const debugger::TraceValue& value) {
            return value.role == ValueRole::Output && (!value.name.startsWith("gl_") || value.elementCount > 0);
        }) > 1;
    int lastScopeIndex = 0;
    bool isPastLimit = false;
    for (const debugger::TraceValue& value : trace.values) {
        if (value.role == ValueRole::Output && trace.stage == Stage::Fragment && !showsOutputs)
            continue;
        QString indent;
        for (int scopeIndex = value.scopeIndex; scopeIndex != 0; scopeIndex = trace.scopes[scopeIndex].parent)
            indent += "  ";
        // Scopes are numbered in order of entry, so those above `lastScopeIndex` are new.
        const auto insertionIndex = std::ssize(rows);
        for (int scopeIndex = value.scopeIndex, depth = int(indent.size()); scopeIndex > lastScopeIndex;
             scopeIndex = trace.scopes[scopeIndex].parent)
            rows.insert(rows.begin() + insertionIndex,
                        std::array<QString, 3>{QString(),
                                               indent.left(depth -= 2) + getScopeTitle(trace.scopes[scopeIndex])});
        lastScopeIndex = std::max(lastScopeIndex, value.scopeIndex);
        if (value.isPastLimit && !std::exchange(isPastLimit, true))
            rows.push_back({"…"});
        rows.push_back(
            {QString("%1:%2").arg(arguments.formatDisplayPath(value.location.file)).arg(value.location.line),
             indent + (value.role >= ValueRole::Output ? "out " : "") + value.name,
             formatTraceValue(value, digitCount)});
        for (size_t column = 0; column < widths.size(); ++column)
            widths[column] = std::max(widths[column], rows.back()[column].size());
    }
    QString text;
    for (const auto& [location, name, value] : rows)
        text += location.leftJustified(widths[0] + 2) +
                (value.isEmpty() ? name : name.leftJustified(widths[1] + 2) + value) + '\n';
    if (trace.stage == Stage::Fragment)
        text += Tr::tr("color: %1").arg(formatTraceValue(trace.getResultValue(), digitCount)) + '\n';
    return text;
}

void addLevels(const QString& name, const QString& key, std::span<const debugger::TessellationLevel> levels,
               QJsonObject& json, QString& text)
{
    QJsonArray entries;
    for (const debugger::TessellationLevel& level : levels) {
        text += describeLevel(QString("%1[%2]").arg(name).arg(entries.size()), level) + '\n';
        entries.append(QJsonObject{{"written", convertNumberToJson(level.written, {})},
                                   {"clamped", level.clamped},
                                   {"segments", level.segmentCount}});
    }
    json[key] = entries;
}

} // namespace

void addProbeResult(const debugger::ProbeResult& probeResult, const Preset& preset,
                    const CommandArguments& arguments, CommandResult& result)
{
    const debugger::Trace& trace = probeResult.trace;
    result.json["draw"] = probeResult.drawIndex + 1;
    if (arguments.options.isSet("json"))
        addTraceToJson(trace, arguments, result.json);
    else
        result.text += (preset.draws.size() > 1 ? preset.getTitle(probeResult.drawIndex) + '\n' : QString()) +
                       formatTraceTable(trace, arguments);
    if (const auto& instance = probeResult.instance) {
        result.json["instance"] = *instance;
        result.text += "instance: " + QString::number(*instance) + '\n';
    }
    if (const auto& id = probeResult.invocationId) {
        result.json["selection"] = QJsonObject{{"invocation", QJsonArray{id->x, id->y, id->z}}};
        result.text += "invocation: " + debugger::formatInvocationId(*id) + '\n';
    }
    result.diagnostics.append_range(trace.undefinedBehavior);
    if (const auto& nonFiniteValue = trace.nonFiniteOrigin)
        result.diagnostics.push_back(makeWarning(
            nonFiniteValue->location, Tr::tr("the non-finite output comes from %1 = %2")
                                          .arg(nonFiniteValue->name, formatTraceValue(*nonFiniteValue, 4))));
    if (const auto& stopLocation = trace.stopLocation)
        result.diagnostics.push_back(
            makeWarning(*stopLocation, Tr::tr("the trace is truncated after %1 steps by the driver's loop "
                                              "iteration limit; the outputs are those of the complete invocation")
                                           .arg(trace.stepCount)));
    else if (trace.isTruncated())
        result.diagnostics.push_back(
            makeWarning({}, Tr::tr("the invocation has %1 steps: after the first %2, only the last "
                                   "value of each assignment is listed")
                                .arg(trace.stepCount)
                                .arg(debugger::maxTracedSteps)));
}

void addPath(const debugger::PipelinePath& path, Stage stage, const debugger::DrawDebugger& draw,
             CommandResult& result)
{
    QJsonObject json;
    const auto addEntry = [&](const QString& key, const QJsonValue& value, const QString& text) {
        json[key] = value;
        result.text += key + ": " + text + '\n';
    };
    const auto addIndex = [&](const QString& key, qint64 index) { addEntry(key, index, QString::number(index)); };
    addIndex(draw.getProgram().tessLayout ? "patch" : "primitive",
             debugger::getPrimitiveNumbering(draw.getCall()).getIndex(path.inputPrimitive));
    if (stage == Stage::TessEvaluation) {
        const debugger::TraceValue tessCoord = debugger::createVectorValue({path.tessCoord, 0, 0}, 2);
        addEntry("tessCoord", convertValueToJson(tessCoord), formatTraceValue(tessCoord, 7));
    }
    if (stage == Stage::Geometry && path.generatedPrimitive)
        addIndex("primitive", *path.generatedPrimitive);
    if (stage == Stage::TessControl || stage == Stage::Geometry)
        addIndex("invocation", stage == Stage::Geometry ? path.geometryInvocation : path.controlInvocation);
    result.json["selection"] = json;
}

void addPatchLevels(const debugger::PatchLevels& levels, CommandResult& result)
{
    QJsonObject json;
    addLevels("gl_TessLevelOuter", "outer", levels.outer, json, result.text);
    addLevels("gl_TessLevelInner", "inner", levels.inner, json, result.text);
    result.json["levels"] = json;
}

void addPixelHistory(const debugger::PixelHistory& history, const Preset& preset, CommandResult& result)
{
    constexpr std::array fateKeys{"visible",     "blended",           "culled",     "discarded", "depthTestFailed",
                                  "overwritten", "stencilTestFailed", "colorMasked"};
    QJsonArray entries;
    for (const auto& [index, fragment] : std::views::enumerate(history.fragments)) {
        const debugger::TraceValue color = debugger::createVectorValue(fragment.color.value_or(glm::vec4(0)));
        entries.append(QJsonObject{{"draw", fragment.drawIndex + 1},
                                   {"primitive", qint64(fragment.numbering.getIndex(fragment.path.inputPrimitive))},
                                   {"instance", fragment.numbering.getInstance(fragment.path.inputPrimitive)},
                                   {"depth", convertNumberToJson(fragment.depth, {})},
                                   {"color", fragment.color ? convertValueToJson(color) : QJsonValue::Null},
                                   {"fate", fateKeys[std::to_underlying(fragment.fate)]}});
        result.text += Tr::tr("fragment %1: %2, primitive %3, depth %4, color %5: %6")
                           .arg(QString::number(index + 1), preset.getTitle(fragment.drawIndex),
                                fragment.numbering.formatNumber(fragment.path.inputPrimitive),
                                QString::number(fragment.depth, 'g', 7),
                                fragment.color ? formatTraceValue(color, 4) : "-", history.describeFate(index)) +
                       '\n';
    }
    result.json["fragments"] = entries;
    if (history.isTruncated)
        result.diagnostics.push_back(
            makeWarning({}, Tr::tr("only the first %1 fragments are listed").arg(debugger::maxHistoryFragments)));
}

} // namespace lampwork
