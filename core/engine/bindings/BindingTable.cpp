#include "core/engine/bindings/BindingTable.h"

#include <QJsonDocument>

namespace lampwork {
namespace {

/// `keys` is in the order of the enumerators.
template <class Enum>
Enum parseEnumerator(const QJsonValue& value, const QStringList& keys)
{
    const qsizetype index = keys.indexOf(value.toString());
    if (index < 0 && !value.isUndefined())
        qFatal("bindings.json: \"%s\" is not one of: %s", qPrintable(value.toString()),
               qPrintable(keys.join(", ")));
    return Enum(std::max<qsizetype>(index, 0));
}

template <class Enum>
Enum parseEnumerator(const QJsonValue& value)
{
    static const QStringList keys = getEnumKeys<Enum>();
    return parseEnumerator<Enum>(value, keys);
}

QStringList readStrings(const QJsonValue& array)
{
    return array.toVariant().toStringList();
}

template <class Function>
auto readEntries(const QJsonValue& array, const Function& readEntry)
{
    std::vector<decltype(readEntry(QJsonObject()))> entries;
    for (const auto& entry : array.toArray())
        entries.push_back(readEntry(entry.toObject()));
    return entries;
}

UniformBinding readUniformBinding(const QJsonObject& entry)
{
    UniformBinding binding{
        .names = readStrings(entry["names"]) + readStrings(entry["exactNames"]),
        .exactNameCount = int(entry["exactNames"].toArray().size()),
        .semantic = parseEnumerator<UniformSemantic>(entry["semantic"]),
        .sourceSpace = parseEnumerator<CoordinateSpace>(entry["from"]),
        .targetSpace = parseEnumerator<CoordinateSpace>(entry.contains("to") ? entry["to"] : entry["space"]),
        .isSpaceInferred = entry["inferSpace"].toBool(),
        .scale = entry["scale"].toDouble(1),
        .arity = parseEnumerator<Arity>(entry["array"], {"no", "yes", "either"}),
    };
    for (const QString& type : readStrings(entry["types"]))
        binding.types.push_back(glsl::Type::fromName(type.toStdString()).value_or(glsl::Type{}));
    return binding;
}

AttributeBinding readAttributeBinding(const QJsonObject& entry)
{
    return {readStrings(entry["names"]), parseEnumerator<AttributeSemantic>(entry["semantic"])};
}

SamplerBinding readSamplerBinding(const QJsonObject& entry)
{
    SamplerBinding binding{.names = readStrings(entry["names"]),
                           .placeholderImage = entry["placeholder"].toString()};
    if (entry.contains("semantic"))
        binding.semantic = parseEnumerator<TextureSemantic>(entry["semantic"], {"diffuse", "specular", "normal"});
    return binding;
}

DefaultValueRule readDefaultValueRule(const QJsonObject& entry)
{
    DefaultValueRule rule{
        .pattern = QRegularExpression(entry["pattern"].toString(), QRegularExpression::CaseInsensitiveOption),
        .isDirection = entry["direction"].toBool()};
    for (const auto& number : entry["numbers"].toArray())
        rule.numbers.push_back(number.toDouble());
    return rule;
}

BindingTable readBindingTable()
{
    QFile file(":/resources/bindings.json");
    if (!file.open(QIODevice::ReadOnly))
        qFatal("bindings.json is not compiled in");
    const QJsonObject root = QJsonDocument::fromJson(file.readAll()).object();
    BindingTable table{
        .uniforms = readEntries(root["uniforms"], readUniformBinding),
        .attributes = readEntries(root["attributes"], readAttributeBinding),
        .samplers = readEntries(root["samplers"], readSamplerBinding),
        .postEffectSamplers = readStrings(root["postEffectSamplers"]),
        .defaultValueRules = readEntries(root["placeholders"], readDefaultValueRule),
        .postEffectValueRules = readEntries(root["postEffectPlaceholders"], readDefaultValueRule),
        .attributeValueRules = readEntries(root["attributePlaceholders"], readDefaultValueRule),
        .wordRules = root["words"].toObject(),
    };
    // Insert in reverse, because QMultiHash returns the newest value first.
    for (size_t i = table.uniforms.size(); i-- > 0;)
        for (const QString& name : table.uniforms[i].names)
            table.uniformsByName.insert(name, i);
    const QJsonObject spaces = root["words"]["spaces"].toObject();
    for (const QString& word : spaces.keys())
        table.spacesByWord[word] = parseEnumerator<CoordinateSpace>(spaces[word]);
    return table;
}

/// `category` is a key of the table's ignored words.
NameMatcher createMatcher(const QString& category, std::span<const QStringList> names)
{
    const QJsonObject& words = getBindingTable().wordRules;
    WordRules rules{.keepsLastPrefix = category == "uniforms"};
    const QJsonObject abbreviations = words["abbreviations"].toObject();
    for (const QString& abbreviation : abbreviations.keys())
        rules.abbreviations[abbreviation] = abbreviations[abbreviation].toString().split(' ');
    for (const QString& prefix : readStrings(words["prefixes"]))
        rules.prefixes << prefix;
    for (const QString& word : readStrings(words["ignored"][category]))
        rules.ignoredWords << word;
    return {std::move(rules), names, getBindingTable().spacesByWord.keys()};
}

template <class Function>
std::vector<QStringList> collectNames(const auto& entries, Function getNames)
{
    return entries | std::views::transform(getNames) | std::ranges::to<std::vector<QStringList>>();
}

} // namespace

const BindingTable& getBindingTable()
{
    static const BindingTable table = readBindingTable();
    return table;
}

const NameMatcher& getUniformMatcher()
{
    static const NameMatcher matcher =
        createMatcher("uniforms", collectNames(getBindingTable().uniforms, [](const UniformBinding& binding) {
                          return binding.names.first(binding.names.size() - binding.exactNameCount);
                      }));
    return matcher;
}

const NameMatcher& getAttributeMatcher()
{
    static const NameMatcher matcher =
        createMatcher("attributes", collectNames(getBindingTable().attributes, &AttributeBinding::names));
    return matcher;
}

const NameMatcher& getSamplerMatcher()
{
    static const NameMatcher matcher =
        createMatcher("samplers", collectNames(getBindingTable().samplers, &SamplerBinding::names));
    return matcher;
}

std::optional<NumberList> findDefaultValue(std::span<const DefaultValueRule> rules, const QString& name,
                                           const glsl::Type& type)
{
    const auto rule = std::ranges::find_if(rules, [&](const DefaultValueRule& candidate) {
        return std::ssize(candidate.numbers) <= type.rows && candidate.pattern.match(name).hasMatch();
    });
    if (rule == rules.end())
        return std::nullopt;
    NumberList numbers(type.rows, rule->isDirection ? 0 : 1);
    for (int i = 0; i < std::min(type.rows, 3); ++i)
        numbers[i] = rule->numbers[i % rule->numbers.size()];
    return numbers;
}

} // namespace lampwork
