#include "core/session/editing/BindingPreservation.h"

#include "core/base/Translate.h"
#include "core/engine/bindings/ResolvedUniform.h"
#include "core/engine/bindings/TargetBindings.h"

namespace lampwork {
namespace {

/// All that determines the value of a bound uniform.
struct BoundValue {
    UniformSemantic semantic;
    CoordinateSpace sourceSpace;
    CoordinateSpace space;
    double scale = 1;
    std::pair<int, int> lightSlot;
    QString sizedSamplerName;

    bool operator==(const BoundValue&) const = default;
};

std::optional<BoundValue> findBoundValue(const glsl::Uniform& uniform, const UniformOverrides& overrides)
{
    const UniformBinding* binding = findBinding(uniform, overrides);
    if (!binding)
        return std::nullopt;
    const glsl::AutomaticBinding automatic =
        hasExplicitBinding(uniform, overrides) ? glsl::AutomaticBinding() : uniform.automaticBinding;
    BoundValue value{binding->semantic, binding->sourceSpace, getUniformSpace(uniform, *binding, overrides),
                     binding->scale * automatic.scale};
    if (automatic.lightIndex > 0)
        value.lightSlot = {automatic.lightIndex, automatic.lightCount};
    if (binding->semantic == UniformSemantic::TextureSize)
        value.sizedSamplerName = getSizedSamplerName(uniform.name);
    return value;
}

class BindingCorrector {
public:
    BindingCorrector(const BoundProgram& before, const BoundProgram& after,
                     const std::map<QString, QString>& newNames, const std::set<QString>& targetNames)
        : m_before(before), m_after(after), m_newNames(newNames), m_targetNames(targetNames)
    {
    }

    std::expected<BindingCorrections, QString> computeCorrections()
    {
        const auto fail = [](const QString& name) {
            return std::unexpected(Tr::tr("the value of '%1' depends on the old name in a way that no binding can "
                                          "express, so the image would change")
                                       .arg(name));
        };
        for (const glsl::Uniform& uniform : m_before.program.uniforms) {
            const glsl::Uniform* renamed = findUniform(m_after.program.uniforms, getNewName(uniform.name));
            if (renamed && uniform.type.isOpaque())
                correctSampler(uniform, *renamed);
            else if (!renamed || !correctValue(uniform, *renamed))
                return fail(uniform.name);
        }
        for (const auto& [attribute, renamed] :
             std::views::zip(m_before.program.attributes, m_after.program.attributes))
            if (!correctAttribute(attribute, renamed))
                return fail(attribute.name);
        return std::move(m_corrections);
    }

private:
    QString getNewName(const QString& name) const
    {
        const auto found = m_newNames.find(name);
        return found == m_newNames.end() ? name : found->second;
    }

    /// Returns false if no correction exists.
    bool correctValue(const glsl::Uniform& uniform, const glsl::Uniform& renamed)
    {
        std::optional<BoundValue> expected = findBoundValue(uniform, m_before.overrides);
        if (!expected) {
            if (findBinding(renamed, m_after.overrides))
                m_corrections.settings.bindings[renamed.name] = noBinding;
            else
                correctDefaultValue(uniform, renamed);
            return true;
        }
        expected->sizedSamplerName = getNewName(expected->sizedSamplerName);
        if (expected->semantic == UniformSemantic::ChannelSizes &&
            std::ranges::any_of(m_newNames, [](const auto& entry) { return entry.first.startsWith("iChannel"); }) &&
            !m_newNames.contains(uniform.name))
            return false;
        if (findBoundValue(renamed, m_after.overrides) == expected || bindToValue(renamed, *expected))
            return true;
        if (renamed.annotations.space || expected->space > CoordinateSpace::View)
            return false;
        glsl::Uniform annotated = renamed;
        annotated.annotations.space = glsl::Space(expected->space);
        m_corrections.annotations.emplace_back(
            renamed.location,
            std::array{"@space(model)", "@space(world)", "@space(view)"}[size_t(expected->space)]);
        return bindToValue(annotated, *expected);
    }

    bool bindToValue(const glsl::Uniform& uniform, const BoundValue& expected)
    {
        for (const UniformBinding& binding : getUniformBindings()) {
            if (binding.semantic != expected.semantic)
                continue;
            for (const QString& name : binding.names)
                if (findBoundValue(uniform, {.bindings = {{uniform.name, name}}}) == expected) {
                    m_corrections.settings.bindings[uniform.name] = name;
                    return true;
                }
        }
        return false;
    }

    /// An override of an array's element leaves the other elements at the default value.
    void correctDefaultValue(const glsl::Uniform& uniform, const glsl::Uniform& renamed)
    {
        const NumberList element = computeDefaultValue(uniform);
        if (uniform.hasInitializer || m_after.overrides.overrides.contains(renamed.name) ||
            element == computeDefaultValue(renamed))
            return;
        for (int index = 0; index < uniform.getElementCount(); ++index)
            m_corrections.settings.overrides[renamed.name].append_range(element);
    }

    /// The name selects a render target, a texture of the mesh or a placeholder.
    QString describeSamplerInput(const QString& bindingName, const glsl::Type& type, bool hasImage) const
    {
        if (m_targetNames.contains(bindingName))
            return "target " + bindingName;
        const std::optional<TextureSemantic> semantic = findTextureSemantic(bindingName);
        return QString::number(semantic ? int(*semantic) : -1) +
               (hasImage ? QString() : getPlaceholderImageName(bindingName, type));
    }

    void correctSampler(const glsl::Uniform& sampler, const glsl::Uniform& renamed)
    {
        const QStringList names = getSamplerNames(sampler);
        const QStringList newNames = getSamplerNames(renamed);
        for (const auto& [name, newName] : std::views::zip(names, newNames)) {
            const auto texture = m_before.overrides.textures.find(name);
            const bool hasImage = texture != m_before.overrides.textures.end() && !texture->second.image.isEmpty();
            if (hasImage && !texture->second.isDefault)
                continue;
            const QString bindingName = getResourceName(sampler, name, m_before.overrides);
            if (describeSamplerInput(bindingName, sampler.type, hasImage) !=
                describeSamplerInput(getResourceName(renamed, newName, m_after.overrides), sampler.type, hasImage))
                m_corrections.settings.bindings[newName] = bindingName;
        }
    }

    /// Returns false if no correction exists.
    bool correctAttribute(const glsl::Attribute& attribute, const glsl::Attribute& renamed)
    {
        const std::optional<AttributeSemantic> semantic = findAttributeSemantic(attribute, m_before.overrides);
        if (semantic != findAttributeSemantic(renamed, m_after.overrides))
            m_corrections.settings.bindings[renamed.name] =
                semantic ? std::ranges::find(getAttributeBindings(), *semantic, &AttributeBinding::semantic)
                               ->names.front()
                         : noBinding;
        return semantic ||
               computeDefaultValue(attribute, m_before.program) == computeDefaultValue(renamed, m_after.program);
    }

    const BoundProgram& m_before;
    const BoundProgram& m_after;
    const std::map<QString, QString>& m_newNames;
    const std::set<QString>& m_targetNames;
    BindingCorrections m_corrections;
};

} // namespace

std::set<QString> listImageTargets(const BoundProgram& program)
{
    std::set<QString> names;
    for (const glsl::Uniform& uniform : program.program.uniforms)
        if (const auto type = glsl::describeOpaqueType(uniform.type); type && type->isImage)
            for (const QString& name : getSamplerNames(uniform))
                names.insert(getResourceName(uniform, name, program.overrides));
    return names;
}

std::expected<BindingCorrections, QString> computeBindingCorrections(const BoundProgram& before,
                                                                     const BoundProgram& after,
                                                                     const std::map<QString, QString>& newNames,
                                                                     const std::set<QString>& targetNames)
{
    if (isPostEffect(before.program) != isPostEffect(after.program))
        return std::unexpected(Tr::tr("the names of its inputs determine whether this shader is a post effect"));
    return BindingCorrector(before, after, newNames, targetNames).computeCorrections();
}

} // namespace lampwork
