#pragma once

// Lists the input files of a command, so that it can reject an output path that would overwrite one.

#include "core/document/model/Project.h"

#include <functional>

namespace lampwork {

enum class FileRole { Shader, Image, Mesh };

/// Calls `visit` with every file path in `preset`, except those of its sources.
void forEachFilePath(Preset& preset, const std::function<void(QString& path, FileRole role)>& visit);

/// The preset file, the notes file, the sources and every path in the preset. Files that those refer to, such as
/// includes and material libraries, are known only to the code that loads them.
QStringList listInputFiles(const Project& project);

/// Whether `first` and `second` resolve to the same existing file or directory, including through links.
bool isSameFile(const QString& first, const QString& second);

/// Fails at the first of `outputPaths` that is the same file as one of `inputPaths`.
Result<void> checkOutputsAreNotInputs(const QStringList& outputPaths, const QStringList& inputPaths);

} // namespace lampwork
