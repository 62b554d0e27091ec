#pragma once

#include "core/base/TextEdit.h"

#include <QString>

#include <expected>
#include <vector>

namespace lampwork::glsl::ide {

struct SearchQuery {
    QString pattern;
    QString replacement; ///< With a regular expression, `\1` to `\9` are its groups and `\n` is a line break.
    bool isCaseSensitive = false;
    bool matchesWholeWords = false;
    bool isRegularExpression = false;
};

/// Returns each nonempty match in order, as an edit of `text` that replaces only that match. The error describes an
/// invalid regular expression.
std::expected<std::vector<TextEdit>, QString> findAllMatches(const QByteArray& text, const SearchQuery& query);

} // namespace lampwork::glsl::ide
