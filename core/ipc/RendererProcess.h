#pragma once

#include "core/ipc/ChildProcess.h"
#include "core/ipc/Response.h"

namespace lampwork {

struct RenderError {
    ProcessError kind;
    QString message;
    ContentId programId{};           ///< Set for ProcessError::LoopTruncated.
    bool isInvalidOperation = false; ///< See ErrorResponse.
};

template <class T>
using RenderResult = std::expected<T, RenderError>;

/// The client of the renderer process. Starts it on construction, and restarts it after a crash, timeout or
/// cancellation.
class RendererProcess {
public:
    explicit RendererProcess(CodeOptimization optimization = CodeOptimization::Off);

    /// Blocks until the renderer has started.
    RenderResult<std::shared_ptr<const DriverInfo>> getDriverInfo();
    RenderResult<CompileResponse> compile(const CompileRequest& request, const WaitOptions& waitOptions);
    RenderResult<DrawResponse> draw(const DrawRequest& request, const WaitOptions& waitOptions);
    /// Sends `request` without waiting. Make no other call until pollDraw() has returned a value.
    void beginDraw(const DrawRequest& request);
    /// Returns nullopt until the request of beginDraw() has ended, and then whether it succeeded.
    std::optional<bool> pollDraw();
    /// Restarts the renderer, which empties its caches, if that changes the code that the driver generates.
    void setOptimization(CodeOptimization optimization);

private:
    void start();
    RenderResult<void> waitForDriverInfo();
    template <class ResponseType>
    RenderResult<ResponseType> receiveResponse(const WaitOptions& waitOptions);
    template <class ResponseType>
    RenderResult<ResponseType> sendRequest(const Request& request, const WaitOptions& waitOptions);

    QString m_savedGpuName; ///< Read once, so that a restarted renderer uses the GPU in `m_driverInfo`.
    CodeOptimization m_optimization;
    std::unique_ptr<ChildProcess> m_child;
    bool m_isReady = false;
    std::shared_ptr<const DriverInfo> m_driverInfo;
};

} // namespace lampwork
