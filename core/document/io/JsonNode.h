#pragma once

#include "core/base/Diagnostic.h"
#include "core/document/model/Preset.h"

#include <QJsonObject>

#include <functional>

namespace lampwork {

/// The parser state for one JSON file. After an error, parsing continues with default values and `error` keeps
/// the first one.
struct JsonParseContext {
    QString filePath;
    QByteArray text;
    std::optional<Diagnostic> error;
    Diagnostics warnings;
    std::vector<UnknownKey> unknownKeys;
};

class JsonFields;

/// A JSON value with its key path, so that a diagnostic can report the line and the key.
class JsonNode {
public:
    /// Parses `context.text` and returns its root, which must be an object.
    static JsonNode parse(JsonParseContext& context);

    /// Whether the value is defined and not null.
    explicit operator bool() const { return !m_value.isUndefined() && !m_value.isNull(); }
    const QJsonValue& value() const { return m_value; }
    const QStringList& path() const { return m_path; }
    JsonNode getChild(const QString& key) const;

    /// `message` is appended to the key path, for example "must be a number".
    void reportError(const QString& message) const;
    void reportWarning(const QString& message) const;

    bool readBool() const;
    double readNumber() const;
    int readInteger(int min, int max) const;
    NumberList readNumbers(int minCount, int maxCount) const;
    /// Reads a number, a boolean, or nested arrays of those as one flat list.
    NumberList readFlattenedNumbers() const;
    QString readString() const;
    /// Reads a string or an array of lines.
    QString readMultilineText() const;
    /// Returns the index of this string value in `names`.
    int readEnumIndex(const QStringList& names) const;
    void forEachItem(const std::function<void(const JsonNode&)>& callback) const;
    void forEachEntry(const std::function<void(const QString&, const JsonNode&)>& callback) const;
    /// Reads an object. Each key that `callback` does not request produces a warning and is preserved.
    void readFields(const std::function<void(JsonFields&)>& callback) const;

private:
    JsonNode(JsonParseContext& context, QJsonValue value, QStringList path);
    QString formatMessage(const QString& message) const;
    QJsonObject readObject() const;

    JsonParseContext* m_context;
    QJsonValue m_value;
    QStringList m_path;
};

class JsonFields {
public:
    explicit JsonFields(const JsonNode& node) : m_node(node) {}

    JsonNode operator[](const QString& key);
    const JsonNode& node() const { return m_node; }
    const QStringList& requestedKeys() const { return m_requestedKeys; }

private:
    const JsonNode& m_node;
    QStringList m_requestedKeys;
};

} // namespace lampwork
