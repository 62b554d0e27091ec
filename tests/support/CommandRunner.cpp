#include "tests/support/CommandRunner.h"

#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>

namespace lampwork::test {

QJsonObject ProcessResult::parseJson() const
{
    return QJsonDocument::fromJson(standardOutput.toUtf8()).object();
}

ProcessResult runLampwork(const QStringList& arguments, const QString& workingDirectory,
                          const QMap<QString, QString>& variables)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE"})
        environment.remove(name);
    environment.insert("LC_ALL", "C.UTF-8");
    for (auto variable = variables.begin(); variable != variables.end(); ++variable)
        environment.insert(variable.key(), variable.value());
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(workingDirectory);
    process.start(QCoreApplication::applicationDirPath() + "/lampwork", arguments);
    const bool hasExited = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    static const QRegularExpression progressLine(R"(^(graded \d+ of \d+|rendering, \d+ %)\n)",
                                                 QRegularExpression::MultilineOption);
    return {hasExited ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString(process.readAllStandardError()).remove(progressLine)};
}

} // namespace lampwork::test
