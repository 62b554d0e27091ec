// The job object that holds the workers.

#include "core/platform/ProcessSetup.h"

#include <qt_windows.h>

namespace lampwork {
namespace {

/// The handle is never closed, so Windows closes it when this process exits for any reason, and kills the workers.
HANDLE createWorkerJob()
{
    MEMORYSTATUSEX memoryStatus{.dwLength = sizeof(MEMORYSTATUSEX)};
    GlobalMemoryStatusEx(&memoryStatus);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_PROCESS_MEMORY |
                                              JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    limits.ProcessMemoryLimit = computeWorkerMemoryLimit(memoryStatus.ullTotalPhys);
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof(limits));
    return job;
}

/// The extended arguments of CreateProcess(), which refers to all of these members.
class WorkerStartupInfo {
public:
    WorkerStartupInfo()
    {
        constexpr DWORD attributeCount = 2;
        SIZE_T byteCount = 0;
        InitializeProcThreadAttributeList(nullptr, attributeCount, 0, &byteCount);
        m_attributeBytes.resize(byteCount);
        m_info.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(m_attributeBytes.data());
        InitializeProcThreadAttributeList(m_info.lpAttributeList, attributeCount, 0, &byteCount);
    }

    ~WorkerStartupInfo() { DeleteProcThreadAttributeList(m_info.lpAttributeList); }
    Q_DISABLE_COPY_MOVE(WorkerStartupInfo)

    void applyTo(QProcess::CreateProcessArguments& arguments)
    {
        STARTUPINFOW& info = m_info.StartupInfo = *arguments.startupInfo;
        info.cb = sizeof(m_info);
        info.dwFlags |= STARTF_FORCEOFFFEEDBACK; // No busy cursor.
        // A process that starts in the job cannot outlive this one, as it could before a later assignment.
        static HANDLE job = createWorkerJob();
        addAttribute(PROC_THREAD_ATTRIBUTE_JOB_LIST, {&job, 1});
        // Otherwise a worker inherits the pipes and files that other threads have open.
        m_standardHandles = {info.hStdInput, info.hStdOutput, info.hStdError};
        addAttribute(PROC_THREAD_ATTRIBUTE_HANDLE_LIST, m_standardHandles);
        arguments.startupInfo = &info;
        arguments.flags |= EXTENDED_STARTUPINFO_PRESENT;
    }

private:
    void addAttribute(DWORD_PTR attribute, std::span<HANDLE> handles) const
    {
        UpdateProcThreadAttribute(m_info.lpAttributeList, 0, attribute, static_cast<void*>(handles.data()),
                                  handles.size_bytes(), nullptr, nullptr);
    }

    STARTUPINFOEXW m_info{};
    std::vector<std::byte> m_attributeBytes;
    std::array<HANDLE, 3> m_standardHandles{};
};

} // namespace

void applyProcessLimits(QProcess& process)
{
    process.setCreateProcessArgumentsModifier(
        [info = std::make_shared<WorkerStartupInfo>()](auto* arguments) { info->applyTo(*arguments); });
}

} // namespace lampwork
