#include "core/grading/report/JsonTree.h"

#include "core/document/io/JsonNode.h"
#include "core/document/io/JsonText.h"

#include <QCborArray>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace lampwork {
namespace {

constexpr int offsetDigitCount = 10;

/// Prefixes each key of valid `json` with its zero-padded offset, so that keys are unique and sort in file order.
QByteArray prefixKeysWithOffsets(const QByteArray& json)
{
    static const QRegularExpression stringPattern(R"re("(?:[^"\\]++|\\.)*+"(\s*:)?)re");
    QByteArray prefixed;
    qsizetype copiedLength = 0;
    for (const QRegularExpressionMatch& match : stringPattern.globalMatch(QString::fromLatin1(json))) {
        if (match.capturedLength(1) == 0)
            continue;
        const qsizetype keyOffset = match.capturedStart() + 1;
        prefixed += json.sliced(copiedLength, keyOffset - copiedLength) +
                    QByteArray::number(keyOffset).rightJustified(offsetDigitCount, '0');
        copiedLength = keyOffset;
    }
    return prefixed + json.sliced(copiedLength);
}

JsonTree buildJsonTree(const QString& prefixedKey, const QJsonValue& value)
{
    const bool isContainer = value.isObject() || value.isArray();
    JsonTree tree{prefixedKey.mid(offsetDigitCount),
                  isContainer ? QJsonValue(value.type()) : value,
                  {},
                  prefixedKey.left(offsetDigitCount).toLongLong()};
    const QJsonObject object = value.toObject();
    for (auto member = object.begin(); member != object.end(); ++member)
        tree.children.push_back(buildJsonTree(member.key(), member.value()));
    for (const QJsonValue element : value.toArray())
        tree.children.push_back(buildJsonTree({}, element));
    return tree;
}

QCborValue convertToCbor(const JsonTree& tree)
{
    if (tree.value.isObject()) {
        MapEntries members;
        for (const JsonTree& child : tree.children)
            members.emplace_back(child.key, convertToCbor(child));
        return createCborMap(members);
    }
    if (!tree.value.isArray())
        return QCborValue::fromJsonValue(tree.value);
    QCborArray elements;
    for (const JsonTree& child : tree.children)
        elements << convertToCbor(child);
    return elements;
}

} // namespace

Result<JsonTree> JsonTree::parse(const QString& path, const QByteArray& text)
{
    JsonParseContext context{path, text};
    JsonNode::parse(context);
    if (context.error)
        return std::unexpected(*context.error);
    return buildJsonTree({}, QJsonDocument::fromJson(prefixKeysWithOffsets(text)).object());
}

QByteArray JsonTree::serialize() const
{
    return formatJson(convertToCbor(*this));
}

} // namespace lampwork
