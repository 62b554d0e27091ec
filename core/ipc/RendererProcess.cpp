#include "core/ipc/RendererProcess.h"

#include "core/base/Translate.h"
#include "core/ipc/GpuSetting.h"
#include "core/ipc/Messages.h"

namespace lampwork {
namespace {

QString formatProcessError(ProcessError error, const ChildProcess& child, const WaitOptions& waitOptions)
{
    switch (error) {
    case ProcessError::NotStarted: return Tr::tr("cannot start the renderer, %1").arg(child.program());
    case ProcessError::TimedOut:
        return Tr::tr("the driver timed out after %1 s without progress")
            .arg(std::chrono::duration<double>(waitOptions.inactivityTimeout).count());
    default: return Tr::tr("the driver crashed");
    }
}

/// A guilty reset maps to GpuReset, which is not retried; any other reset maps to Crashed, which is.
RenderError makeResetError(const ContextLost& contextLost)
{
    if (contextLost.isGuilty)
        return {ProcessError::GpuReset,
                Tr::tr("the GPU was reset because a shader ran too long or accessed invalid memory")};
    return {ProcessError::Crashed, Tr::tr("the GPU was reset")};
}

} // namespace

RendererProcess::RendererProcess(CodeOptimization optimization)
    : m_savedGpuName(loadGpuName()), m_optimization(optimization)
{
    start();
}

void RendererProcess::start()
{
    m_child.reset();
    m_child = std::make_unique<ChildProcess>("lampwork-renderer",
                                             QStringList{m_savedGpuName, QString::number(int(m_optimization))});
    m_isReady = false;
}

template <class ResponseType>
RenderResult<ResponseType> RendererProcess::receiveResponse(const WaitOptions& waitOptions)
{
    for (bool isStopped = false;;) {
        const auto message = m_child->receive(waitOptions);
        std::optional<Response> response = message ? decodeResponse(*message) : std::nullopt;
        if (response && std::holds_alternative<ResponseType>(*response))
            return std::get<ResponseType>(std::move(*response));
        if (response && std::holds_alternative<ErrorResponse>(*response))
            return std::unexpected(RenderError{isStopped ? ProcessError::Cancelled : ProcessError::Rejected,
                                               std::get<ErrorResponse>(*response).message,
                                               {},
                                               std::get<ErrorResponse>(*response).isInvalidOperation});
        if (response && std::holds_alternative<LoopTruncated>(*response))
            return std::unexpected(RenderError{ProcessError::LoopTruncated,
                                               Tr::tr("the loops exceeded the driver's iteration limit"),
                                               std::get<LoopTruncated>(*response).programId});
        if (response && std::holds_alternative<ContextLost>(*response)) {
            start();
            return std::unexpected(makeResetError(std::get<ContextLost>(*response)));
        }
        if (!response || !std::holds_alternative<Progress>(*response)) {
            const ProcessError error = message ? ProcessError::Crashed : message.error();
            const RenderError renderError{error, formatProcessError(error, *m_child, waitOptions)};
            if (m_isReady)
                start();
            return std::unexpected(renderError);
        }
        if (waitOptions.onProgress)
            waitOptions.onProgress(std::get<Progress>(*response).fraction);
        isStopped = waitOptions.isStopRequested();
        m_child->send(encodeRequest(ProgressReply{!isStopped}));
    }
}

auto RendererProcess::waitForDriverInfo() -> RenderResult<void>
{
    if (m_isReady)
        return {};
    if (!m_child)
        start();
    RenderResult<DriverInfo> info = receiveResponse<DriverInfo>({});
    // A renderer that is killed early enough counts as not started.
    if (!info && (info.error().kind == ProcessError::Crashed || info.error().kind == ProcessError::NotStarted)) {
        start();
        info = receiveResponse<DriverInfo>({});
    }
    if (!info) {
        m_child.reset();
        if (info.error().kind == ProcessError::Crashed)
            info.error().message = Tr::tr("no usable OpenGL: the driver crashed during initialization");
        return std::unexpected(RenderError{ProcessError::NotStarted, info.error().message});
    }
    m_isReady = true;
    m_driverInfo = std::make_shared<const DriverInfo>(std::move(*info));
    return {};
}

template <class ResponseType>
RenderResult<ResponseType> RendererProcess::sendRequest(const Request& request, const WaitOptions& waitOptions)
{
    const auto tryRequest = [&]() -> RenderResult<ResponseType> {
        if (const RenderResult<void> startupResult = waitForDriverInfo(); !startupResult)
            return std::unexpected(startupResult.error());
        m_child->send(encodeRequest(request));
        return receiveResponse<ResponseType>(waitOptions);
    };
    if (m_isReady && m_child->hasExited())
        start();
    // Retry once after a crash, because something other than `request` may have killed the renderer.
    RenderResult<ResponseType> result = tryRequest();
    return !result && result.error().kind == ProcessError::Crashed ? tryRequest() : result;
}

RenderResult<std::shared_ptr<const DriverInfo>> RendererProcess::getDriverInfo()
{
    if (!m_driverInfo)
        if (const RenderResult<void> startupResult = waitForDriverInfo(); !startupResult)
            return std::unexpected(startupResult.error());
    return m_driverInfo;
}

RenderResult<CompileResponse> RendererProcess::compile(const CompileRequest& request,
                                                       const WaitOptions& waitOptions)
{
    return sendRequest<CompileResponse>(request, waitOptions);
}

RenderResult<DrawResponse> RendererProcess::draw(const DrawRequest& request, const WaitOptions& waitOptions)
{
    return sendRequest<DrawResponse>(request, waitOptions);
}

void RendererProcess::beginDraw(const DrawRequest& request)
{
    m_child->send(encodeRequest(request));
}

std::optional<bool> RendererProcess::pollDraw()
{
    while (m_child->isReadable()) {
        const auto message = m_child->receive({});
        const std::optional<Response> response = message ? decodeResponse(*message) : std::nullopt;
        if (response && std::holds_alternative<DriverInfo>(*response))
            m_isReady = true;
        else if (response && std::holds_alternative<Progress>(*response))
            m_child->send(encodeRequest(ProgressReply{}));
        else
            return response && std::holds_alternative<DrawResponse>(*response);
    }
    return std::nullopt;
}

void RendererProcess::setOptimization(CodeOptimization optimization)
{
    const auto driver = getDriverInfo();
    if (driver && canOptimizeCode(**driver) && std::exchange(m_optimization, optimization) != optimization)
        start();
}

} // namespace lampwork
