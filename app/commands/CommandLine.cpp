#include "app/commands/CommandLine.h"

#include "app/commands/SceneOptions.h"
#include "core/base/Translate.h"
#include "core/engine/SystemInfo.h"
#include "core/files/FileReader.h"
#include "core/platform/Wildcards.h"

#include <QJsonDocument>
#include <QTextStream>

namespace lampwork {
namespace {

std::vector<Command> createAllCommands()
{
    return {createListCommand(),    createCheckCommand(), createRenderCommand(), createProbeCommand(),
            createCaptureCommand(), createPackCommand(),  createGradeCommand()};
}

QString formatHelpRow(const QString& term, const QString& description)
{
    constexpr int termWidth = 26;
    return "  " +
           (term.size() < termWidth ? term.leftJustified(termWidth) : term + '\n' + QString(termWidth + 2, ' ')) +
           description + '\n';
}

QString formatOptionsHelp(const QList<QCommandLineOption>& options)
{
    QString text = '\n' + Tr::tr("Options:") + '\n';
    for (const QCommandLineOption& option : options) {
        const QString name = option.names().first();
        text +=
            formatHelpRow((name.size() == 1 ? "-" : "--") + name + ' ' + option.valueName(), option.description());
    }
    return text;
}

QString formatGeneralHelp()
{
    QString text = Tr::tr("Lampwork, a shader workbench.") + "\n\n" + Tr::tr("Usage: lampwork [COMMAND] …") + '\n' +
                   formatHelpRow("[INPUT…]", Tr::tr("open the window"));
    for (const Command& command : createAllCommands())
        text += formatHelpRow(command.name + ' ' + command.synopsis, command.summary);
    return text + '\n' +
           Tr::tr("An INPUT is lesson:ID, a .lamp preset, a Shadertoy .json export, or a shader file\n"
                  "whose extension identifies its stage.\n"
                  "`lampwork COMMAND --help` lists the options of a command.") +
           '\n' + formatOptionsHelp(createSceneOptions()) +
           formatHelpRow("--version", Tr::tr("print version and driver information")) + '\n' +
           Tr::tr("Exit status: 0 success, 1 invalid input, 2 usage error.") + '\n';
}

ExitStatus printResult(CommandResult result, const CommandArguments& arguments, bool isJson)
{
    QTextStream errorStream(stderr);
    QJsonArray diagnosticsJson;
    for (Diagnostic& diagnostic : result.diagnostics) {
        diagnostic.location.file = arguments.formatDisplayPath(diagnostic.location.file);
        errorStream << diagnostic.toString() << '\n';
        diagnosticsJson.append(QJsonObject{{"file", diagnostic.location.file},
                                           {"line", diagnostic.location.line},
                                           {"column", diagnostic.location.column},
                                           {"severity", getEnumKey(diagnostic.severity)},
                                           {"message", diagnostic.formatText()}});
    }
    if (result.isUsageError)
        errorStream << Tr::tr("Try `lampwork --help`.") << '\n';
    result.json["diagnostics"] = diagnosticsJson;
    QTextStream(stdout) << (isJson ? QString(QJsonDocument(result.json).toJson(QJsonDocument::Compact) + '\n')
                                   : result.text);
    return result.isUsageError             ? ExitStatus::UsageError
           : hasErrors(result.diagnostics) ? ExitStatus::InputError
                                           : ExitStatus::Success;
}

bool hasHelpOption(const QStringList& commandLine)
{
    return commandLine.contains("--help") || commandLine.contains("-h");
}

} // namespace

QString CommandArguments::formatDisplayPath(const QString& path) const
{
    if (isBuiltIn(path))
        return path.mid(2);
    if (!QDir::isAbsolutePath(path))
        return path;
    bool hasRelativeInput = false;
    for (const QString& input : inputs) {
        const QString absoluteInput = getAbsolutePath(input);
        if (path == absoluteInput || path.startsWith(absoluteInput + '#'))
            return input + path.mid(absoluteInput.size());
        hasRelativeInput |= QDir::isRelativePath(input) && !input.startsWith("lesson:");
    }
    const QString relativePath = QDir::current().relativeFilePath(path);
    return hasRelativeInput && relativePath.size() < path.size() ? relativePath : path;
}

bool isCommandInvocation(const QStringList& commandLine)
{
    const auto matchesName = [&](const Command& command) { return command.name == commandLine.value(0); };
    return hasHelpOption(commandLine) || commandLine.contains("--version") ||
           std::ranges::any_of(createAllCommands(), matchesName);
}

ExitStatus runCommandLine(const QStringList& commandLine)
{
    for (const Command& command : createAllCommands())
        if (command.name == commandLine.value(0))
            return runCommand(command, commandLine.mid(1));
    QTextStream(stdout) << (hasHelpOption(commandLine)
                                ? formatGeneralHelp()
                                : formatSystemInfo(RendererProcess().getDriverInfo().value_or(nullptr).get()));
    return ExitStatus::Success;
}

ExitStatus runCommand(const Command& command, const QStringList& commandLine)
{
    QList<QCommandLineOption> options = command.options;
    options.append({"json", Tr::tr("print the result or the errors as one JSON object")});
    if (hasHelpOption(commandLine)) {
        QTextStream(stdout) << Tr::tr("Usage: lampwork %1 %2").arg(command.name, command.synopsis) << "\n  "
                            << command.summary << '\n'
                            << formatOptionsHelp(options);
        return ExitStatus::Success;
    }
    QCommandLineParser parser;
    parser.addOptions(options);
    const bool isParsed = parser.parse(QStringList("lampwork") + commandLine);
    const CommandArguments arguments{parser, expandWildcards(parser.positionalArguments())};
    const CommandResult result =
        !isParsed ? CommandResult::makeUsageError(parser.errorText())
        : arguments.inputs.size() < command.minInputCount
            ? CommandResult::makeUsageError(
                  Tr::tr("missing argument: lampwork %1 %2").arg(command.name, command.synopsis))
            : command.run(arguments);
    return printResult(result, arguments, commandLine.contains("--json"));
}

} // namespace lampwork
