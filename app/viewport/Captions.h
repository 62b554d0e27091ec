#pragma once

#include <QString>

namespace lampwork {

struct FrameResult;

/// Returns the warning to display over a missing, stale or CPU-subdivided image; otherwise an empty string.
QString formatCaption(const FrameResult& frameResult);

} // namespace lampwork
