#include "tests/support/System.h"

#include "tests/support/Failure.h"

#include <QDir>

#include <csignal>
#include <sys/wait.h>

namespace lampwork::test {

void requireLinux(const QString& /*reason*/, std::source_location /*location*/) {}

void isolateSystemSettings(const QString& directory)
{
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"})
        qputenv(variable, directory.toUtf8());
}

void createLink(const QString& target, const QString& linkPath)
{
    if (!QFile::link(target, linkPath))
        failTest("Cannot create the link " + linkPath);
}

QList<qint64> listChildProcesses(qint64 processId)
{
    QList<qint64> childIds;
    for (const QFileInfo& task :
         QDir(QString("/proc/%1/task").arg(processId)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        QFile childrenFile(task.filePath() + "/children");
        if (childrenFile.open(QIODevice::ReadOnly))
            for (const QString& id : QString(childrenFile.readAll()).split(' ', Qt::SkipEmptyParts))
                childIds.append(id.toLongLong());
    }
    return childIds;
}

bool isProcessRunning(qint64 processId)
{
    // /proc/PID/exe is missing once a process has exited, even while it is a zombie.
    return QFile::exists(QString("/proc/%1/exe").arg(processId));
}

bool killChildProcess(qint64 processId)
{
    if (kill(pid_t(processId), SIGKILL) != 0)
        return false;
    siginfo_t status{};
    waitid(P_PID, id_t(processId), &status, WEXITED | WNOWAIT | __WALL);
    return true;
}

} // namespace lampwork::test
