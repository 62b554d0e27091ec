#include "core/document/io/JsonNode.h"

#include "core/base/Translate.h"
#include "core/document/io/JsonText.h"
#include "core/glsl/diagnostics/SpellingSuggestion.h"

#include <QJsonArray>

namespace lampwork {
namespace {

/// Each warning costs a pass over the file to find its line.
constexpr size_t maxJsonWarningCount = 20;

/// JSON cannot represent NaN or infinity, so they are stored as the strings "nan", "inf" and "-inf".
std::optional<double> parseJsonNumber(const QJsonValue& value)
{
    if (value.isDouble())
        return value.toDouble();
    if (QStringList{"nan", "inf", "-inf"}.contains(value.toString()))
        return value.toString().toDouble();
    return std::nullopt;
}

bool flattenJson(const QJsonValue& value, NumberList& numbers)
{
    if (value.isArray()) {
        const QJsonArray items = value.toArray();
        return std::all_of(items.begin(), items.end(),
                           [&](const QJsonValue& item) { return flattenJson(item, numbers); });
    }
    const auto number = value.isBool() ? std::optional<double>(value.toBool()) : parseJsonNumber(value);
    if (number)
        numbers.push_back(*number);
    return number.has_value();
}

} // namespace

JsonNode::JsonNode(JsonParseContext& context, QJsonValue value, QStringList path)
    : m_context(&context), m_value(std::move(value)), m_path(std::move(path))
{
}

JsonNode JsonNode::parse(JsonParseContext& context)
{
    const Result<QJsonObject> root = parseJsonObject(context.filePath, context.text, context.warnings);
    if (!root)
        context.error = root.error();
    return {context, root.value_or(QJsonObject()), {}};
}

JsonNode JsonNode::getChild(const QString& key) const
{
    return {*m_context, m_value[key], m_path + QStringList(key)};
}

QString JsonNode::formatMessage(const QString& message) const
{
    return m_path.isEmpty() ? Tr::tr("the file %1").arg(message)
                            : '"' + m_path.join('.').replace(".[", "[") + "\" " + message;
}

void JsonNode::reportError(const QString& message) const
{
    if (!m_context->error)
        m_context->error =
            makeError(locateKey(m_context->filePath, m_context->text, m_path), formatMessage(message));
}

void JsonNode::reportWarning(const QString& message) const
{
    if (m_context->warnings.size() < maxJsonWarningCount)
        m_context->warnings.push_back(
            makeWarning(locateKey(m_context->filePath, m_context->text, m_path), formatMessage(message)));
}

bool JsonNode::readBool() const
{
    if (!m_value.isBool())
        reportError(Tr::tr("must be true or false"));
    return m_value.toBool();
}

double JsonNode::readNumber() const
{
    const auto number = parseJsonNumber(m_value);
    if (!number)
        reportError(Tr::tr("must be a number"));
    return number.value_or(0);
}

int JsonNode::readInteger(int min, int max) const
{
    const qint64 number = m_value.toInteger(qint64(min) - 1);
    if (number < min || number > max)
        reportError(Tr::tr("must be an integer from %1 to %2").arg(min).arg(max));
    return int(std::clamp<qint64>(number, min, max));
}

NumberList JsonNode::readNumbers(int minCount, int maxCount) const
{
    const QJsonArray items = m_value.toArray();
    NumberList numbers;
    for (const auto& item : items)
        if (const auto number = parseJsonNumber(item))
            numbers.push_back(*number);
    if (std::ssize(numbers) == items.size() && items.size() >= minCount && items.size() <= maxCount)
        return numbers;
    reportError(minCount == maxCount ? Tr::tr("must be an array of %1 numbers").arg(maxCount)
                                     : Tr::tr("must be an array of %1 to %2 numbers").arg(minCount).arg(maxCount));
    return NumberList(minCount);
}

NumberList JsonNode::readFlattenedNumbers() const
{
    NumberList numbers;
    if (!flattenJson(m_value, numbers) || numbers.empty())
        reportError(Tr::tr("must be a number, a boolean or an array of those"));
    return numbers;
}

QString JsonNode::readString() const
{
    if (!m_value.isString())
        reportError(Tr::tr("must be a string"));
    return m_value.toString();
}

QString JsonNode::readMultilineText() const
{
    if (m_value.isString())
        return m_value.toString();
    if (!m_value.isArray())
        reportError(Tr::tr("must be a string or an array of strings"));
    QStringList lines;
    forEachItem([&](const JsonNode& line) { lines << line.readString(); });
    return lines.join('\n');
}

int JsonNode::readEnumIndex(const QStringList& names) const
{
    const int index = int(names.indexOf(m_value.toString()));
    if (index < 0 && m_value.isString())
        reportError(Tr::tr("is \"%1\", but must be one of %2").arg(m_value.toString().left(60), names.join(", ")));
    if (index < 0)
        reportError(Tr::tr("must be one of %1").arg(names.join(", ")));
    return std::max(index, 0);
}

void JsonNode::forEachItem(const std::function<void(const JsonNode&)>& callback) const
{
    if (*this && !m_value.isArray())
        reportError(Tr::tr("must be a JSON array"));
    const QJsonArray items = m_value.toArray();
    for (qsizetype index = 0; index < items.size() && !m_context->error; ++index)
        callback({*m_context, items[index], m_path + QStringList('[' + QString::number(index) + ']')});
}

QJsonObject JsonNode::readObject() const
{
    if (*this && !m_value.isObject())
        reportError(Tr::tr("must be a JSON object"));
    return m_value.toObject();
}

void JsonNode::forEachEntry(const std::function<void(const QString&, const JsonNode&)>& callback) const
{
    for (const QString& key : readObject().keys())
        if (!m_context->error)
            callback(key, getChild(key));
}

void JsonNode::readFields(const std::function<void(JsonFields&)>& callback) const
{
    const QJsonObject jsonObject = readObject();
    JsonFields fields(*this);
    callback(fields);
    for (const QString& key : jsonObject.keys()) {
        if (fields.requestedKeys().contains(key))
            continue;
        const JsonNode unknownNode = getChild(key);
        m_context->unknownKeys.push_back({unknownNode.m_path, unknownNode.m_value});
        if (key == "$schema" || m_context->warnings.size() >= maxJsonWarningCount)
            continue;
        const QString closestKey = glsl::findClosestName(key, fields.requestedKeys());
        unknownNode.reportWarning(closestKey.isEmpty()
                                      ? Tr::tr("is not a known key; it is kept but has no effect")
                                      : Tr::tr("is not a known key; did you mean \"%1\"?").arg(closestKey));
    }
}

JsonNode JsonFields::operator[](const QString& key)
{
    m_requestedKeys << key;
    return m_node.getChild(key);
}

} // namespace lampwork
