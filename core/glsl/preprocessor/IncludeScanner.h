#pragma once

#include <QString>

#include <vector>

namespace lampwork {

struct ScannedInclude {
    QString path; ///< As written, with "/" for "\".
    int line = 0;
    bool isConditional = false; ///< Inside an `#if` block, so it may be skipped.
};

/// Every include directive in `text`, regardless of conditional compilation.
std::vector<ScannedInclude> scanIncludes(const QByteArray& text);

} // namespace lampwork
