#pragma once

// `lampwork-importer` reads one ImportRequest from standard input, and writes any number of ImportProgress and then
// one ImportResponse to standard output. It then waits for termination, so that the parent can map its blocks.

#include "core/files/FileReader.h"
#include "core/ipc/SharedMesh.h"

#include <variant>

namespace lampwork {

struct ImportRequest {
    QString path;
    FileScope scope;
};

struct ImportProgress {
    float fraction = 0;
    qint64 bytesRead = 0; ///< The total for the model and its referenced files.
};

struct ImportResult {
    std::optional<Mesh> mesh; ///< nullopt if `diagnostics` contains an error.
    Diagnostics diagnostics;
    std::vector<QString> requestedPaths; ///< The model and its referenced files.
};

/// The mesh's arrays are not serialized: they are in the shared memory `blocks`.
struct ImportResponse {
    ImportResult result;
    std::map<MeshArray, SharedBlock> blocks;
};

using ImportMessage = std::variant<ImportProgress, ImportResponse>;

QByteArray encodeImportRequest(const ImportRequest& request);
std::optional<ImportRequest> decodeImportRequest(const QByteArray& bytes);

QByteArray encodeImportMessage(const ImportMessage& message);
std::optional<ImportMessage> decodeImportMessage(const QByteArray& bytes);

} // namespace lampwork
