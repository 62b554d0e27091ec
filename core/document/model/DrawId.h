#pragma once

#include <QtGlobal>

namespace lampwork {

/// Identifies a draw call while it is edited, reordered, renamed or disabled. It is never saved.
enum class DrawId : quint64 {};

/// Returns an id that is unique within the process. Thread-safe.
DrawId createDrawId();

/// Holds the id of a DrawConfig. A copy keeps the id, but the id is not content, so all instances compare equal.
struct DrawIdentity {
    DrawId id = createDrawId();

    bool operator==(const DrawIdentity& /*other*/) const { return true; }
};

} // namespace lampwork
