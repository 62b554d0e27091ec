#pragma once

#include <QStringList>

namespace lampwork {

/// Replaces each of `arguments` that has "*" or "?" with the paths that match, on a system whose shells do not.
/// As in a POSIX shell, names that start with "." are omitted, and an argument without a match is kept.
QStringList expandWildcards(const QStringList& arguments);

} // namespace lampwork
