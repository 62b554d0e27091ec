#include "core/glsl/semantic/Type.h"

#include "core/glsl/semantic/Symbol.h"
#include "core/glsl/syntax/Keywords.h"

namespace lampwork::glsl {
namespace {

constexpr std::array<std::string_view, 5> scalarNames{"float", "double", "int", "uint", "bool"};
constexpr std::array<std::string_view, 5> vectorPrefixes{"", "d", "i", "u", "b"};
constexpr std::array<std::string_view, 3> boundSamplerNames{"sampler2D", "sampler2DShadow", "samplerCube"};

Type createBuiltInType(std::string_view name)
{
    if (name == "void")
        return {BaseType::Void};
    if (const auto* found = std::ranges::find(boundSamplerNames, name); found != boundSamplerNames.end())
        return {BaseType(int(BaseType::Sampler2D) + (found - boundSamplerNames.begin()))};
    for (size_t i = 0; i < scalarNames.size(); ++i) {
        if (name == scalarNames[i])
            return {BaseType(i)};
        if (!name.starts_with(vectorPrefixes[i]))
            continue;
        const std::string_view shape = name.substr(vectorPrefixes[i].size());
        if (shape.starts_with("vec"))
            return {BaseType(i), shape[3] - '0'};
        if (shape.starts_with("mat"))
            return {BaseType(i), shape.back() - '0', shape[3] - '0'};
    }
    return {.base = BaseType::OtherOpaque, .opaqueName = name};
}

} // namespace

std::optional<Type> Type::fromName(std::string_view name)
{
    const Type* type = findBuiltInType(name);
    return type && type->base != BaseType::Void ? std::optional(*type) : std::nullopt;
}

QString Type::name() const
{
    if (isArray()) {
        QString text = getInnermostElement().name();
        for (const Type* array = this; array->isArray(); array = array->element)
            text += '[' + (array->arraySize > 0 ? QString::number(array->arraySize) : QString()) + ']';
        return text;
    }
    if (isStruct())
        return toString(structure->name);
    if (isOpaque())
        return toString(base == BaseType::OtherOpaque ? opaqueName
                                                      : boundSamplerNames[int(base) - int(BaseType::Sampler2D)]);
    if (!isBasic())
        return isUnknown() ? "?" : "void";
    if (isScalar())
        return toString(scalarNames[size_t(base)]);
    const QString prefix = toString(vectorPrefixes[size_t(base)]);
    if (isVector())
        return prefix + "vec" + QString::number(rows);
    return prefix + "mat" + QString::number(columns) + (rows == columns ? QString() : 'x' + QString::number(rows));
}

const Type& Type::getInnermostElement() const
{
    const Type* type = this;
    while (type->isArray())
        type = type->element;
    return *type;
}

bool Type::operator==(const Type& other) const
{
    return base == other.base && rows == other.rows && columns == other.columns && arraySize == other.arraySize &&
           structure == other.structure && opaqueName == other.opaqueName &&
           (element == other.element || *element == *other.element);
}

const Type* getBasicType(BaseType base, int rows, int columns)
{
    static constexpr auto types = [] {
        std::array<Type, scalarNames.size() * 16> table;
        for (int i = 0; i < std::ssize(table); ++i)
            table[i] = {BaseType(i / 16), i % 4 + 1, i / 4 % 4 + 1};
        return table;
    }();
    return &types[int(base) * 16 + (columns - 1) * 4 + rows - 1];
}

const Type* getUnknownType()
{
    static constexpr Type unknown{BaseType::Unknown};
    return &unknown;
}

const Type* findBuiltInType(std::string_view name)
{
    static const std::vector<Type> typesByKeyword = [] {
        std::vector<Type> types;
        for (const Keyword& keyword : getKeywords())
            types.push_back(keyword.kind == KeywordKind::Type ? createBuiltInType(keyword.name) : Type());
        return types;
    }();
    const Keyword* keyword = findKeyword(name);
    if (!keyword || keyword->kind != KeywordKind::Type)
        return nullptr;
    const Type& type = typesByKeyword[keyword - getKeywords().data()];
    return type.isBasic() ? getBasicType(type.base, type.rows, type.columns) : &type;
}

qint64 countScalars(const Type& type)
{
    constexpr double maxCount = 0x1p40;
    if (type.isArray())
        return qint64(std::min(double(type.arraySize) * double(countScalars(*type.element)), maxCount));
    if (type.isStruct())
        return std::min(type.structure->scalarCount, qint64(maxCount));
    return type.isBasic() ? type.getComponentCount() : 0;
}

} // namespace lampwork::glsl
