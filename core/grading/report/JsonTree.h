#pragma once

#include "core/base/Diagnostic.h"

#include <QJsonValue>

namespace lampwork {

/// A JSON value that, unlike QJsonObject, keeps the order and the duplicate keys of a hand-written file.
struct JsonTree {
    QString key;                    ///< Empty for the root and for an array element.
    QJsonValue value;               ///< For an object or an array, an empty one.
    std::vector<JsonTree> children; ///< The members of an object, or the elements of an array.
    qsizetype offset = 0;           ///< Of `key`, in bytes from the start of the parsed text.

    /// Parses the object in `text`. `path` is for the error message.
    static Result<JsonTree> parse(const QString& path, const QByteArray& text);
    QByteArray serialize() const;
};

} // namespace lampwork
