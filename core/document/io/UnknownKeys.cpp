#include "core/document/io/UnknownKeys.h"

#include "core/document/io/JsonText.h"

#include <QCborArray>

namespace lampwork {
namespace {

using UnknownKeyList = std::vector<const UnknownKey*>;

/// Returns the empty container for the key `name` if the writer omits that key when it has only default values.
std::optional<QCborValue> createOmittedContainer(const QString& name)
{
    if (name == "directional")
        return QCborArray{QCborMap(), QCborMap(), QCborMap()};
    if (QStringList{"camera", "lights", "point", "patch", "transform", "offset", "pose"}.contains(name))
        return QCborMap();
    return std::nullopt;
}

/// The first `depth` path segments of each of `keys` lead to `container`.
QCborValue insertKeysRecursively(const QCborValue& container, const UnknownKeyList& keys, qsizetype depth)
{
    std::map<QString, UnknownKeyList> nestedKeys;
    for (const UnknownKey* key : keys)
        if (key->path.size() > depth + 1)
            nestedKeys[key->path[depth]].push_back(key);
    if (container.isArray()) {
        QCborArray array = container.toArray();
        for (const auto& [pathSegment, childKeys] : nestedKeys)
            if (const qsizetype index = pathSegment.mid(1, pathSegment.size() - 2).toInt(); index < array.size())
                array[index] = insertKeysRecursively(array.at(index), childKeys, depth + 1);
        return array;
    }
    if (!container.isMap())
        return container;

    MapEntries entries;
    QSet<QString> insertedNames;
    const auto addEntry = [&](const QString& name, const QCborValue& value) {
        const auto childKeys = nestedKeys.find(name);
        entries.emplace_back(name, childKeys == nestedKeys.end()
                                       ? value
                                       : insertKeysRecursively(value, childKeys->second, depth + 1));
        insertedNames.insert(name);
    };
    const QCborMap map = container.toMap();
    for (const auto& entry : map)
        addEntry(entry.first.toString(), entry.second);
    for (const UnknownKey* key : keys) {
        const QString& name = key->path[depth];
        const auto value =
            key->path.size() == depth + 1 ? QCborValue::fromJsonValue(key->value) : createOmittedContainer(name);
        if (value && !insertedNames.contains(name))
            addEntry(name, *value);
    }
    return createCborMap(entries);
}

} // namespace

QCborMap insertUnknownKeys(const QCborMap& map, std::span<const UnknownKey> keys)
{
    UnknownKeyList keyList;
    for (const UnknownKey& key : keys)
        keyList.push_back(&key);
    return keyList.empty() ? map : insertKeysRecursively(map, keyList, 0).toMap();
}

} // namespace lampwork
