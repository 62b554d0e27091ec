#include "core/ipc/ImporterProcess.h"

#include "core/base/Limits.h"
#include "core/base/Translate.h"

namespace lampwork {
namespace {

ImportedModel makeFailedImport(const QString& path, const QString& errorMessage)
{
    return {{std::nullopt, {makeError({path}, errorMessage)}, {path}}};
}

ImportedModel adoptModel(const QString& path, ImportResponse response)
{
    ImportedModel model{std::move(response.result)};
    for (const auto& [arrayId, block] : response.blocks)
        if (model.sharedArrays[arrayId] = SharedMemory::adopt(block); !model.sharedArrays[arrayId])
            return makeFailedImport(path, Tr::tr("there is not enough memory for the meshes and textures"));
    if (model.mesh) {
        forEachArray(*model.mesh, [&]<class T>(MeshArray arrayId, std::vector<T>& values) {
            if (const auto found = model.sharedArrays.find(arrayId); found != model.sharedArrays.end()) {
                const auto* begin = reinterpret_cast<const T*>(found->second->data());
                values.assign(begin, begin + found->second->block().size / sizeof(T));
            }
        });
    }
    return model;
}

} // namespace

std::optional<ImportedModel> importInChildProcess(const QString& path, const FileScope& scope,
                                                  WaitOptions waitOptions)
{
    std::stop_source stopSource;
    const auto requestStop = [&] { stopSource.request_stop(); };
    const std::stop_callback stopCallback(waitOptions.stopToken, requestStop);
    const std::stop_callback importStopCallback(waitOptions.importStopToken, requestStop);
    waitOptions.stopToken = stopSource.get_token();
    waitOptions.preemptToken = {};
    ChildProcess child("lampwork-importer", {});
    child.send(encodeImportRequest({path, scope}));
    for (;;) {
        const auto bytes = child.receive(waitOptions);
        std::optional<ImportMessage> message = bytes ? decodeImportMessage(*bytes) : std::nullopt;
        if (!message) {
            const ProcessError error = bytes ? ProcessError::Crashed : bytes.error();
            if (error == ProcessError::Cancelled)
                return std::nullopt;
            const QString errorMessage = error == ProcessError::NotStarted
                                             ? Tr::tr("cannot start the importer, %1").arg(child.program())
                                         : error == ProcessError::TimedOut
                                             ? Tr::tr("the model is corrupt or truncated: the importer timed out")
                                             : Tr::tr("the model is corrupt or truncated: the importer crashed");
            return makeFailedImport(path, errorMessage);
        }
        if (auto* response = std::get_if<ImportResponse>(&*message))
            return adoptModel(path, std::move(*response));
        const auto& progress = std::get<ImportProgress>(*message);
        // Assimp reports no progress within a step, and a step's duration grows with the file size.
        waitOptions.inactivityTimeout = std::chrono::seconds(5 + progress.bytesRead / limits::mebibyte);
        if (waitOptions.onProgress)
            waitOptions.onProgress(progress.fraction);
    }
}

} // namespace lampwork
