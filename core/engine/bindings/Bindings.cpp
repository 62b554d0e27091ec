#include "core/engine/bindings/Bindings.h"

#include "core/assets/texture/stack/BuiltInStacks.h"
#include "core/engine/bindings/BindingTable.h"
#include "core/glsl/semantic/OpaqueType.h"

namespace lampwork {
namespace {

template <class Entry>
const Entry* findEntryByName(const std::vector<Entry>& entries, const QString& name,
                             const NameMatcher& (*getMatcher)())
{
    const auto found =
        std::ranges::find_if(entries, [&](const Entry& entry) { return entry.names.contains(name); });
    if (found != entries.end())
        return &*found;
    const QList<size_t> indices = getMatcher().findEntries(name);
    return indices.isEmpty() ? nullptr : &entries[indices.front()];
}

const SamplerBinding* findSamplerBinding(const QString& name)
{
    return findEntryByName(getBindingTable().samplers, name, getSamplerMatcher);
}

const UniformBinding* findCompatibleBinding(const QList<size_t>& indices, const glsl::Uniform& uniform)
{
    for (const size_t index : indices)
        if (const UniformBinding& binding = getBindingTable().uniforms[index]; binding.isCompatibleWith(uniform))
            return &binding;
    return nullptr;
}

QString getExplicitBindingName(const QString& name, const glsl::Annotations& annotations,
                               const UniformOverrides& overrides)
{
    const auto found = overrides.bindings.find(name);
    return found == overrides.bindings.end() ? annotations.bindingName : found->second;
}

} // namespace

bool UniformBinding::isCompatibleWith(const glsl::Uniform& uniform) const
{
    return std::ranges::find(types, uniform.type) != types.end() &&
           (arity == Arity::Either || (arity == Arity::Array) == (uniform.arraySize > 0));
}

QString UniformBinding::getTitle(std::optional<CoordinateSpace> space) const
{
    const QString title = getEnumTitle(semantic);
    if (semantic == UniformSemantic::Matrix)
        return title.arg(getEnumTitle(sourceSpace), getEnumTitle(targetSpace));
    return semantic == UniformSemantic::NormalMatrix ? title.arg(getEnumTitle(space.value_or(targetSpace))) : title;
}

std::span<const UniformBinding> getUniformBindings()
{
    return getBindingTable().uniforms;
}

const UniformBinding* findBindingByName(const QString& name, const glsl::Uniform& uniform)
{
    const UniformBinding* binding = findCompatibleBinding(getBindingTable().uniformsByName.values(name), uniform);
    return binding ? binding : findCompatibleBinding(getUniformMatcher().findEntries(name), uniform);
}

const UniformBinding* findBindingByWords(const QStringList& words, const glsl::Uniform& uniform)
{
    return findCompatibleBinding(getUniformMatcher().findEntries(words), uniform);
}

bool hasExplicitBinding(const glsl::Uniform& uniform, const UniformOverrides& overrides)
{
    return !getExplicitBindingName(uniform.name, uniform.annotations, overrides).isEmpty();
}

const UniformBinding* findBinding(const glsl::Uniform& uniform, const UniformOverrides& overrides)
{
    if (const QString explicitName = getExplicitBindingName(uniform.name, uniform.annotations, overrides);
        !explicitName.isEmpty())
        return explicitName == noBinding ? nullptr : findBindingByName(explicitName, uniform);
    const std::optional<size_t>& index = uniform.automaticBinding.tableIndex;
    return index ? &getBindingTable().uniforms[*index] : nullptr;
}

CoordinateSpace getUniformSpace(const glsl::Uniform& uniform, const UniformBinding& binding,
                                const UniformOverrides& overrides)
{
    const std::optional<glsl::Space> space = uniform.annotations.space || hasExplicitBinding(uniform, overrides)
                                                 ? uniform.annotations.space
                                                 : uniform.automaticBinding.space;
    if (!space || binding.semantic == UniformSemantic::Matrix)
        return binding.targetSpace;
    return space == glsl::Space::Model   ? CoordinateSpace::Model
           : space == glsl::Space::World ? CoordinateSpace::World
                                         : CoordinateSpace::View;
}

QString getSizedSamplerName(const QString& uniformName)
{
    constexpr QLatin1StringView suffix("Resolution");
    return uniformName.endsWith(suffix) ? uniformName.chopped(suffix.size()) : QString();
}

std::span<const AttributeBinding> getAttributeBindings()
{
    return getBindingTable().attributes;
}

std::optional<AttributeSemantic> findAttributeSemantic(const glsl::Attribute& attribute,
                                                       const UniformOverrides& overrides)
{
    const QString explicitName = getExplicitBindingName(attribute.name, attribute.annotations, overrides);
    if (attribute.type.isMatrix())
        return std::nullopt;
    if (const auto* entry =
            findEntryByName(getBindingTable().attributes, explicitName.isEmpty() ? attribute.name : explicitName,
                            getAttributeMatcher))
        return entry->semantic;
    return explicitName.isEmpty() && attribute.layoutLocation == 0 ? std::optional(AttributeSemantic::Position)
                                                                   : std::nullopt;
}

glm::vec4 computeDefaultValue(const glsl::Attribute& attribute, const glsl::Program& program)
{
    constexpr float visiblePointSize = 8;
    if (program.writesPointSize && attribute.type.isScalar() &&
        attribute.name.contains("size", Qt::CaseInsensitive))
        return glm::vec4(visiblePointSize);
    const NumberList numbers = findDefaultValue(getBindingTable().attributeValueRules, attribute.name,
                                                *glsl::getBasicType(glsl::BaseType::Float, 4))
                                   .value_or(NumberList{0, 0, 0, 1});
    return {numbers[0], numbers[1], numbers[2], numbers[3]};
}

std::vector<QStringList> getMeshTextureNames()
{
    std::vector<QStringList> names;
    for (const SamplerBinding& binding : getBindingTable().samplers)
        if (binding.semantic)
            names.push_back(binding.names);
    return names;
}

std::optional<TextureSemantic> findTextureSemantic(const QString& name)
{
    const SamplerBinding* entry = findSamplerBinding(name);
    return entry ? entry->semantic : std::nullopt;
}

bool isKnownSamplerName(const QString& name)
{
    return findSamplerBinding(name) != nullptr;
}

QString getPlaceholderImageName(const QString& name, const glsl::Type& type)
{
    const glsl::OpaqueType sampler = glsl::describeOpaqueType(type).value_or(glsl::OpaqueType());
    if (sampler.isShadow)
        return "white";
    if (type.base == glsl::BaseType::SamplerCube)
        return "sky";
    if (sampler.isArrayed || sampler.dimension == glsl::TextureDimension::ThreeD)
        return sampler.isArrayed ? arrayPlaceholderName : volumePlaceholderName;
    const SamplerBinding* entry = findSamplerBinding(name);
    return entry                                          ? entry->placeholderImage
           : name.contains("normal", Qt::CaseInsensitive) ? "flat-normal"
                                                          : "checker";
}

bool isPostEffect(const glsl::Program& program)
{
    const auto isInputImage = [](const glsl::Uniform& uniform) {
        return uniform.type.isOpaque() && getBindingTable().postEffectSamplers.contains(uniform.name);
    };
    return std::ranges::any_of(program.uniforms, isInputImage) && !readsNormals(program);
}

bool readsNormals(const glsl::Program& program)
{
    return std::ranges::any_of(program.attributes, [](const glsl::Attribute& attribute) {
        return findAttributeSemantic(attribute, {}) == AttributeSemantic::Normal;
    });
}

NumberList computeDefaultValue(const glsl::Uniform& uniform)
{
    const glsl::Type& type = uniform.type;
    if (type.isMatrix()) {
        NumberList identity(type.getComponentCount(), 0);
        for (int i = 0; i < std::min(type.rows, type.columns); ++i)
            identity[i * type.rows + i] = 1;
        return identity;
    }
    NumberList numbers(type.rows,
                       type.base == glsl::BaseType::Bool || !uniform.annotations.options.isEmpty() ? 0 : 1);
    if (const auto& range = uniform.annotations.range) {
        const double midpoint = (range->min + range->max) / 2;
        std::ranges::fill(numbers, type.isReal() ? midpoint : std::round(midpoint));
    } else if (!uniform.automaticBinding.defaultValue.empty()) {
        return uniform.automaticBinding.defaultValue;
    } else if (type.isReal()) {
        return findDefaultValue(getBindingTable().defaultValueRules, uniform.name, type).value_or(numbers);
    }
    return numbers;
}

} // namespace lampwork
