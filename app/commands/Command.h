#pragma once

#include "core/base/Diagnostic.h"

#include <QCommandLineParser>
#include <QJsonObject>

namespace lampwork {

enum class ExitStatus { Success, InputError, UsageError };

/// The output of a command. Any error in `diagnostics` makes the exit status 1.
struct CommandResult {
    Diagnostics diagnostics;
    QString text;     ///< For standard output without --json.
    QJsonObject json; ///< For standard output with --json; `diagnostics` are added to it.
    bool isUsageError = false;

    static CommandResult makeInputError(Diagnostic error) { return {{std::move(error)}}; }
    static CommandResult makeUsageError(const QString& message) { return {{makeError({}, message)}, {}, {}, true}; }
};

/// The command line, parsed.
struct CommandArguments {
    const QCommandLineParser& options;
    QStringList inputs; ///< Without the command's own name.

    /// `path` as it was typed if it is one of `inputs`; otherwise relative if an input is.
    QString formatDisplayPath(const QString& path) const;
};

struct Command {
    QString name;
    QString synopsis; ///< The arguments in the usage line.
    QString summary;
    QList<QCommandLineOption> options;
    int minInputCount = 1;
    std::function<CommandResult(const CommandArguments&)> run;
};

Command createListCommand();
Command createCheckCommand();
Command createRenderCommand();
Command createProbeCommand();
Command createCaptureCommand();
Command createPackCommand();
Command createGradeCommand();

} // namespace lampwork
