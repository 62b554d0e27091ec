#pragma once

#include "core/base/Diagnostic.h"

#include <QJsonObject>

namespace lampwork {

/// Parses the UTF-8 `text` of the file `filePath`, which must be one JSON object. An error names the mistake, such
/// as a trailing comma. Appends to `warnings` where the parser discards text: a duplicate key or an unknown escape.
Result<QJsonObject> parseJsonObject(const QString& filePath, const QByteArray& text, Diagnostics& warnings);

/// Returns the offset of the quote that closes the string at `start`, or of the last byte if there is none.
qsizetype findJsonStringEnd(const QByteArray& json, qsizetype start);
/// Returns the value of the JSON string `literal`, which includes its quotes.
QString decodeJsonString(const QByteArray& literal);
Location locateOffset(const QString& filePath, const QByteArray& text, qsizetype offset);

} // namespace lampwork
