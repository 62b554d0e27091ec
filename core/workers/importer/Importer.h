#pragma once

#include "core/ipc/ImportMessage.h"

#include <functional>

namespace lampwork {

/// Imports a model in this process, which a corrupt file can crash or hang: see importInChild().
/// The mesh has all of the file's geometry in one model space, with normals, UVs and tangents.
/// `sendMessage` receives the progress and then the response, whose blocks are valid until that call returns.
void importModel(const ImportRequest& request, const std::function<void(const ImportMessage&)>& sendMessage);

} // namespace lampwork
