#pragma once

#include <QByteArray>
#include <QString>

namespace lampwork {

/// Whether `bytes` is shorter than its header or syntax requires. Checks PLY and STL, for which Assimp would hang,
/// crash or silently return a partial mesh. `suffix` is in lower case.
bool isTruncatedModel(const QByteArray& bytes, const QString& suffix);

} // namespace lampwork
