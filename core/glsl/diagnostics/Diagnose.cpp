#include "core/base/Translate.h"
#include "core/glsl/Program.h"
#include "core/glsl/diagnostics/FixSuggestions.h"

#include <QRegularExpression>

namespace lampwork::glsl {
namespace {

/// Replaces each generated name in `message` with the user's name for it.
QString restoreUserNames(QString message, const StageTokens& tokens)
{
    static const QRegularExpression generatedName(R"(\blw_\w+)");
    qsizetype shift = 0;
    for (const QRegularExpressionMatch& match : generatedName.globalMatch(QString(message))) {
        const QString name = tokens.getUserName(match.captured().toStdString());
        message.replace(match.capturedStart() + shift, match.capturedLength(), name);
        shift += name.size() - match.capturedLength();
    }
    return message.remove("; candidates are:");
}

void addCompileLog(const CompiledStage& compiled, const QByteArray& log, Diagnostics& diagnostics)
{
    constexpr int maxSuggestionCount = 10;
    const StageTokens& tokens = compiled.tokens();
    SharedUnit unit;
    int suggestionCount = 0;
    // One mistake causes several messages, and the first is the most specific.
    QSet<std::pair<QString, int>> errorLines;
    for (const Diagnostic& earlier : diagnostics)
        if (earlier.severity == Severity::Error)
            errorLines.insert({earlier.location.file, earlier.location.line});

    for (const LogEntry& entry : parseDriverLog(log)) {
        Diagnostic diagnostic{entry.severity, compiled.locateLine(entry.line),
                              restoreUserNames(entry.message, tokens)};
        if (diagnostic.location.line > 0 &&
            errorLines.contains({diagnostic.location.file, diagnostic.location.line}))
            continue;
        const bool isError = entry.severity == Severity::Error;
        if (isError)
            errorLines.insert({diagnostic.location.file, diagnostic.location.line});
        if (const auto token = compiled.findToken(entry.line);
            isError && token && ++suggestionCount <= maxSuggestionCount) {
            unit = unit ? unit : compiled.getUnit();
            const FixSuggestion suggestion = suggestFix(entry, *unit, *token);
            diagnostic.suggestion = restoreUserNames(suggestion.text, tokens);
            diagnostic.citations = suggestion.citations;
            diagnostic.fixes = suggestion.fixes;
            diagnostic.location = suggestion.location.value_or(diagnostic.location);
        }
        if (diagnostic.location.line == 0)
            diagnostic.location = (unit = unit ? unit : compiled.getUnit())->locateMain();
        if (isError && diagnostic.suggestion.isEmpty() && tokens.declaredVersion > tokens.version)
            diagnostic.suggestion = Tr::tr("the shader requires GLSL %1, but the driver supports only %2")
                                        .arg(tokens.declaredVersion)
                                        .arg(tokens.version);
        // A new error is on a line of its own, so only a warning can be a duplicate.
        if (isError)
            diagnostics.push_back(std::move(diagnostic));
        else
            mergeDiagnostics(diagnostics, std::array{diagnostic});
    }
}

/// A linker gives no line, so its message is located at each declaration of the name that it quotes.
std::vector<Location> locateLinkMessage(const Program& program, const QString& message)
{
    static const QRegularExpression quotedName(R"([`'"](\w+))");
    constexpr PerStage<const char*> stageWords{
        {"vertex", "control", "evaluation", "geometry", "fragment", "compute"}};
    const std::string name = quotedName.match(message).captured(1).toStdString();
    std::vector<Location> locations;
    std::optional<Location> namedStageMain;
    Location lastMain;
    for (const Stage stage : allStages) {
        const auto& compiled = program.stages[stage];
        if (!compiled || compiled->tokens().name.isEmpty())
            continue;
        const SharedUnit unit = compiled->getUnit();
        const auto reference = std::ranges::find_if(unit->tree.nodes, [&](const Node& node) {
            return node.symbol && node.text == name && !unit->isGenerated(node);
        });
        const bool namesStage = message.contains(stageWords[stage], Qt::CaseInsensitive);
        if (!name.empty() && reference != unit->tree.nodes.end() && (namesStage || !message.contains(" shader ")))
            locations.push_back(unit->locate(*reference));
        lastMain = unit->locateMain();
        if (namesStage && !namedStageMain)
            namedStageMain = lastMain;
    }
    if (locations.empty())
        locations.push_back(namedStageMain.value_or(lastMain));
    return locations;
}

QString restoreUserNames(QString message, const Program& program)
{
    for (const auto& compiled : program.stages.items)
        if (compiled)
            message = restoreUserNames(std::move(message), compiled->tokens());
    return message;
}

void addLinkLog(const Program& program, const QByteArray& log, Diagnostics& diagnostics)
{
    for (const LogEntry& entry : parseDriverLog(log))
        for (const Location& location : locateLinkMessage(program, entry.message))
            mergeDiagnostics(diagnostics, std::array{Diagnostic{entry.severity, location,
                                                                restoreUserNames(entry.message, program)}});
}

/// For a log whose format is not recognized.
Diagnostic createRejectionError(const Program& program, const DriverLogs& logs)
{
    constexpr int maxExcerptLength = 500;
    const QString excerpt =
        QString::fromUtf8(QByteArrayList(logs.compile.items.begin(), logs.compile.items.end()).join(' ') + ' ' +
                          logs.link)
            .simplified()
            .left(maxExcerptLength);
    return makeError(locateLinkMessage(program, excerpt).front(),
                     excerpt.isEmpty()
                         ? Tr::tr("the driver rejected the program without an error log")
                         : Tr::tr("the driver rejected the program: %1").arg(restoreUserNames(excerpt, program)));
}

} // namespace

Diagnostics diagnoseProgram(const Program& program, const DriverLogs& logs)
{
    // An error in a generated stage repeats one of the user's. If it does not, the rejection error quotes it.
    Diagnostics diagnostics;
    for (const Stage stage : allStages)
        if (const auto& compiled = program.stages[stage]; compiled && !compiled->tokens().name.isEmpty())
            addCompileLog(*compiled, logs.compile[stage], diagnostics);

    // The front end's own errors assume code that compiles. They replace the linker's, which have no lines.
    const bool hasCompiled = !hasErrors(diagnostics);
    if (hasCompiled && !hasErrors(program.diagnostics))
        addLinkLog(program, logs.link, diagnostics);
    for (const Diagnostic& diagnostic : program.diagnostics)
        if (hasCompiled || diagnostic.severity == Severity::Warning)
            diagnostics.push_back(diagnostic);
    if (!logs.isLinked && !hasErrors(diagnostics))
        diagnostics.push_back(createRejectionError(program, logs));
    std::ranges::stable_partition(
        diagnostics, [](const Diagnostic& diagnostic) { return diagnostic.severity == Severity::Error; });
    return diagnostics;
}

} // namespace lampwork::glsl
