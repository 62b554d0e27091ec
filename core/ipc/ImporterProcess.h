#pragma once

#include "core/files/FileReader.h"
#include "core/ipc/ChildProcess.h"
#include "core/ipc/ImportMessage.h"

namespace lampwork {

struct ImportedModel : ImportResult {
    SharedArrays sharedArrays; ///< The mesh's arrays, in the shared memory that the importer allocated.
};

/// Imports the model at `path` in a child process. A crash or timeout becomes an error located at `path`.
/// Returns nullopt only if the import was cancelled.
std::optional<ImportedModel> importInChildProcess(const QString& path, const FileScope& scope,
                                                  WaitOptions waitOptions);

} // namespace lampwork
