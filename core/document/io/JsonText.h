#pragma once

#include "core/files/JsonSyntax.h"

#include <QCborMap>
#include <QStringList>

namespace lampwork {

/// Returns the location of `keyPath` in the valid JSON text `json`, or of its closest existing ancestor.
/// A path segment such as "[2]" is an array index.
Location locateKey(const QString& filePath, const QByteArray& json, const QStringList& keyPath);

using MapEntries = std::vector<std::pair<QString, QCborValue>>;
/// Runs in linear time, whereas each QCborMap::insert() searches all previous keys.
QCborMap createCborMap(const MapEntries& entries);

/// Formats `value` as diff-friendly JSON: keys in insertion order, short values on one line, one line per text
/// line. `value` is CBOR because QCborMap preserves key order and QJsonObject does not. Bytes become Base64.
QByteArray formatJson(const QCborValue& value);

} // namespace lampwork
