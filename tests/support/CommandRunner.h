#pragma once

#include <QJsonObject>
#include <QProcessEnvironment>

namespace lampwork::test {

struct ProcessResult {
    int exitCode = -1; ///< -1 after a crash or a timeout.
    QString standardOutput;
    QString standardError; ///< Without the progress lines, which only a slow machine prints.

    QJsonObject parseJson() const;
};

/// Runs the built `lampwork` without a display, with `variables` added to its environment.
ProcessResult runLampwork(const QStringList& arguments, const QString& workingDirectory,
                          const QMap<QString, QString>& variables = {});

} // namespace lampwork::test
