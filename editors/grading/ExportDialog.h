#pragma once

#include "core/document/model/Project.h"

class QWidget;

namespace lampwork {

enum class ExportKind { SingleFile, Exercise };

/// Packs `project`, lists the contents, and writes `path` if the user confirms. Returns whether it was written.
Result<bool> exportPack(QWidget* window, const Project& project, const QString& path, ExportKind kind);

} // namespace lampwork
