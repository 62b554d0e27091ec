#include "core/document/io/JsonText.h"

#include <QCborArray>
#include <QCborStreamWriter>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLocale>

namespace lampwork {
namespace {

constexpr qsizetype maxSingleLineJsonLength = 100;

QByteArray formatScalar(const QCborValue& value)
{
    if (value.isDouble() && !std::isfinite(value.toDouble()))
        return '"' + QByteArray::number(value.toDouble()) + '"';
    if (value.isDouble()) {
        const bool isInteger =
            std::abs(value.toDouble()) < 1e15 && std::trunc(value.toDouble()) == value.toDouble();
        return QByteArray::number(value.toDouble(), isInteger ? 'f' : 'g', QLocale::FloatingPointShortest);
    }
    return QJsonDocument(QJsonArray{value.toJsonValue()}).toJson(QJsonDocument::Compact).mid(1).chopped(1);
}

bool isMultilineKey(const QCborValue& key)
{
    return key == QCborValue("source") || key == QCborValue("notes");
}

/// Appends `value` on multiple lines, then collapses it to one if it is short. Returns true if it stays multiline.
bool appendJson(QByteArray& json, const QCborValue& value, const QByteArray& indent, bool isMultiline)
{
    if (value.isByteArray()) {
        json.append('"').append(value.toByteArray().toBase64()).append('"');
        return false;
    }
    if (!value.isContainer()) {
        json += formatScalar(value);
        return false;
    }
    const QByteArray innerIndent = indent + "  ";
    json += value.isMap() ? '{' : '[';
    const qsizetype start = json.size();
    qsizetype elementCount = 0;
    const auto beginElement = [&] { json += (elementCount++ == 0 ? "\n" : ",\n") + innerIndent; };
    const QCborMap map = value.toMap();
    for (const auto& entry : map) {
        beginElement();
        json += formatScalar(entry.first) + ": ";
        isMultiline |=
            appendJson(json, entry.second, innerIndent, isMultilineKey(entry.first)) || json.endsWith('}');
    }
    const QCborArray array = value.toArray();
    for (const QCborValue item : array) {
        beginElement();
        isMultiline |= appendJson(json, item, innerIndent, false);
    }
    const bool isShortNumberArray = !array.isEmpty() && array.first().isDouble() && array.size() <= 16;
    const qsizetype singleLineLength = json.size() - start - (elementCount - 1) * innerIndent.size() + 1;
    isMultiline =
        elementCount > 0 && (isMultiline || (!isShortNumberArray && singleLineLength > maxSingleLineJsonLength));
    if (isMultiline)
        json += '\n' + indent;
    else
        json.replace(start, json.size() - start, json.mid(start).replace('\n' + innerIndent, " ").mid(1));
    json += value.isMap() ? '}' : ']';
    return isMultiline;
}

} // namespace

Location locateKey(const QString& filePath, const QByteArray& json, const QStringList& keyPath)
{
    struct NestingLevel {
        bool isArray = false;
        int index = 0;
    };
    std::vector<NestingLevel> levels;
    qsizetype matchOffset = 0;
    qsizetype matchedDepth = 0;
    bool isEntryStart = false;
    for (qsizetype offset = 0; offset < json.size() && matchedDepth < keyPath.size(); ++offset) {
        const char c = json[offset];
        if (QChar::isSpace(uchar(c)))
            continue;
        const qsizetype end = c == '"' ? findJsonStringEnd(json, offset) : offset;
        if (std::exchange(isEntryStart, false) && std::ssize(levels) == matchedDepth + 1) {
            const QString pathSegment = levels.back().isArray
                                            ? QString("[%1]").arg(levels.back().index++)
                                            : decodeJsonString(json.mid(offset, end + 1 - offset));
            if (pathSegment == keyPath[matchedDepth]) {
                matchOffset = offset;
                ++matchedDepth;
            }
        }
        if (c == '{' || c == '[')
            levels.push_back({c == '['});
        if ((c == '}' || c == ']') && !levels.empty())
            levels.pop_back();
        if ((c == '}' || c == ']' || c == ',') && std::ssize(levels) <= matchedDepth)
            break;
        isEntryStart = c == '{' || c == '[' || c == ',';
        offset = end;
    }
    return {filePath, locateOffset(filePath, json, matchOffset).line};
}

QCborMap createCborMap(const MapEntries& entries)
{
    QByteArray encoded;
    QCborStreamWriter writer(&encoded);
    writer.startMap(entries.size());
    for (const auto& [key, value] : entries) {
        writer.append(key);
        value.toCbor(writer);
    }
    writer.endMap();
    return QCborValue::fromCbor(encoded).toMap();
}

QByteArray formatJson(const QCborValue& value)
{
    QByteArray json;
    appendJson(json, value, {}, true);
    json += '\n';
    return json;
}

} // namespace lampwork
