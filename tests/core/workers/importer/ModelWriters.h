#pragma once

#include "core/assets/mesh/Mesh.h"

#include <QStringList>

namespace lampwork::test {

/// Returns one file name for each format that serializeModel() supports.
QStringList getModelFileNames();

/// Serializes `mesh` in the format that `name` selects, with every attribute that the format supports.
QByteArray serializeModel(const QString& name, const Mesh& mesh);

} // namespace lampwork::test
