// lampwork-renderer: executes requests from standard input until it is closed. The arguments are the saved GPU name
// and a CodeOptimization.

#include "core/ipc/Messages.h"
#include "core/ipc/ParentConnection.h"
#include "core/platform/LargePages.h"
#include "core/workers/renderer/GlContext.h"
#include "core/workers/renderer/Renderer.h"

using namespace lampwork;

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape): the parent reports an abort as a crash
{
    releaseLargeBlocksWhenFreed();
    ParentConnection parent(argc, argv);
    const auto sendResponse = [&](const Response& response) { return parent.send(encodeResponse(response)); };
    const auto receiveRequest = [&] { return decodeRequest(parent.receive()); };

    const QStringList arguments = QCoreApplication::arguments();
    const Result<DriverInfo> driver =
        gl::createContext(arguments.value(1), CodeOptimization(arguments.value(2).toInt()));
    if (!driver) {
        sendResponse(ErrorResponse{driver.error().message});
        return 1;
    }
    sendResponse(*driver);

    gl::Renderer renderer([&](float fraction) {
        const auto message = sendResponse(Progress{fraction}) ? receiveRequest() : std::nullopt;
        const auto* reply = message ? std::get_if<ProgressReply>(&*message) : nullptr;
        return reply && reply->shouldContinue;
    });
    while (const auto request = receiveRequest()) {
        const auto* compileRequest = std::get_if<CompileRequest>(&*request);
        const Response response = compileRequest ? renderer.handleRequest(*compileRequest)
                                                 : renderer.handleRequest(std::get<DrawRequest>(*request));
        // After a reset OpenGL ignores every call, so `response` and the pixels that were read are invalid.
        if (const auto contextLost = driver->detectsReset ? gl::checkContextLost() : std::nullopt) {
            sendResponse(*contextLost);
            return 1;
        }
        if (!sendResponse(response))
            return 1;
    }
    return 0;
}
