#include "core/platform/ProcessSetup.h"

#include "core/platform/FileNames.h"

#include <QDir>

#include <csignal>

#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

namespace lampwork {
namespace {

// AddressSanitizer reserves terabytes of address space at startup.
#ifdef __SANITIZE_ADDRESS__
constexpr bool hasAddressSanitizer = true;
#else
constexpr bool hasAddressSanitizer = false;
#endif

} // namespace

void initializeProcess() {}

QStringList decodeArguments(int argc, char** argv)
{
    QStringList arguments;
    for (const char* argument : std::span(argv, argc).subspan(1))
        arguments.append(decodePath(argument));
    return arguments;
}

QString getWorkerExecutablePath(const QString& name)
{
    return QFileInfo(QFile::symLinkTarget("/proc/self/exe")).dir().filePath(name);
}

void applyProcessLimits(QProcess& process)
{
    // Enable huge pages: page faults dominate the time to load a large mesh.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("GLIBC_TUNABLES", environment.value("GLIBC_TUNABLES", "glibc.malloc.hugetlb=1"));
    process.setProcessEnvironment(environment);

    const rlim_t physicalBytes = rlim_t(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
    const rlim_t maxDataBytes = hasAddressSanitizer ? RLIM_INFINITY : computeWorkerMemoryLimit(physicalBytes);
    process.setChildProcessModifier([maxDataBytes, parentPid = getpid()] {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (getppid() != parentPid)
            _exit(1);
        const rlimit coreLimit{0, 0};
        const rlimit dataLimit{maxDataBytes, maxDataBytes};
        setrlimit(RLIMIT_CORE, &coreLimit);
        setrlimit(RLIMIT_DATA, &dataLimit);
    });
}

} // namespace lampwork
