#include "core/session/BoundNames.h"

#include "core/base/Translate.h"
#include "core/engine/bindings/Bindings.h"

namespace lampwork {
namespace {

QByteArrayList getAttributeTypes(AttributeSemantic semantic)
{
    switch (semantic) {
    case AttributeSemantic::Position: return {"vec4", "vec3", "vec2"};
    case AttributeSemantic::Normal:
    case AttributeSemantic::Bitangent: return {"vec3", "vec4"};
    case AttributeSemantic::Bones: return {"uvec4", "ivec4", "vec4"};
    case AttributeSemantic::Tangent:
    case AttributeSemantic::Weights:
    case AttributeSemantic::Color: return {"vec4", "vec3"};
    default: return {"vec2"};
    }
}

std::vector<glsl::ide::BoundName> createBoundNames()
{
    std::vector<glsl::ide::BoundName> firstNames;
    std::vector<glsl::ide::BoundName> aliases;
    const auto addNames = [&](const QStringList& names, glsl::Storage storage, const QByteArrayList& types,
                              const QString& title) {
        for (const QString& name : names)
            if (!name.contains('.'))
                (name == names.front() ? firstNames : aliases)
                    .push_back({name.toUtf8(), storage, types, Tr::tr("Bound to the scene: %1.").arg(title)});
    };
    for (const UniformBinding& binding : getUniformBindings()) {
        QByteArrayList types;
        for (const glsl::Type& type : binding.types)
            types << type.name().toUtf8();
        addNames(binding.names, glsl::Storage::Uniform, types, binding.getTitle());
    }
    for (const QStringList& names : getMeshTextureNames())
        addNames(names, glsl::Storage::Uniform, {"sampler2D"}, Tr::tr("a texture of the mesh"));
    for (const AttributeBinding& binding : getAttributeBindings())
        addNames(binding.names, glsl::Storage::In, getAttributeTypes(binding.semantic),
                 getEnumTitle(binding.semantic));
    firstNames.append_range(aliases);
    return firstNames;
}

} // namespace

std::span<const glsl::ide::BoundName> getBoundNames()
{
    static const std::vector<glsl::ide::BoundName> names = createBoundNames();
    return names;
}

} // namespace lampwork
