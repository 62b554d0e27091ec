#include "core/engine/PresetValidation.h"

#include "core/base/Translate.h"
#include "core/engine/bindings/ResolvedUniform.h"
#include "core/engine/bindings/SubroutineResolver.h"
#include "core/engine/graph/FramePlanner.h"

namespace lampwork {
namespace {

void validateBindings(const PlannedDraw& draw, Diagnostics& diagnostics)
{
    for (const glsl::Uniform& uniform : draw.latestBuild->program.uniforms) {
        const auto explicitBinding = draw.overrides.bindings.find(uniform.name);
        const QString name = explicitBinding == draw.overrides.bindings.end() ? uniform.annotations.bindingName
                                                                              : explicitBinding->second;
        if (!name.isEmpty() && name != noBinding && !uniform.type.isOpaque() && !findBindingByName(name, uniform))
            diagnostics.push_back(makeWarning(
                uniform.location,
                Tr::tr("there is no binding named %1 for a uniform of type %2").arg(name, uniform.type.name())));
        if (uniform.type.isMatrix() && name.isEmpty() && !uniform.hasInitializer &&
            !findBinding(uniform, draw.overrides) && !draw.overrides.hasEntry(uniform.name) &&
            draw.latestBuild->usesUniform(uniform))
            diagnostics.push_back(
                makeWarning(uniform.location,
                            Tr::tr("the matrix %1 is unbound, so it is the identity; set its value, or bind it "
                                   "with an annotation such as // @bind(modelToClip)")
                                .arg(uniform.name)));
    }
    for (const glsl::Attribute& attribute : draw.latestBuild->program.attributes)
        if (!findAttributeSemantic(attribute, draw.overrides) && !draw.overrides.bindings.contains(attribute.name))
            diagnostics.push_back(makeWarning(
                attribute.location, Tr::tr("the attribute %1 is unbound; bind it with an annotation such as // "
                                           "@bind(normal)")
                                        .arg(attribute.name)));
}

} // namespace

QStringList validateOverrides(const UniformOverrides& overrides, std::span<const glsl::Program* const> programs)
{
    if (overrides.overrides.empty() && overrides.textures.empty() && overrides.subroutines.empty())
        return {};
    std::map<QString, const glsl::Uniform*> uniformsByName;
    for (const glsl::Program* program : programs)
        for (const glsl::Uniform& uniform : program->uniforms)
            uniformsByName.try_emplace(uniform.name, &uniform);
    const auto findDeclaredUniform = [&](const QString& name) -> const glsl::Uniform* {
        const auto found =
            uniformsByName.find(uniformsByName.contains(name) ? name : name.left(name.lastIndexOf('[')));
        return found == uniformsByName.end() ? nullptr : findUniform({found->second, 1}, name);
    };
    const auto formatUndeclaredError = [&](const QString& name) {
        const bool isSubroutine = std::ranges::any_of(programs, [&](const glsl::Program* program) {
            return findSubroutineUniform(*program, name) != nullptr;
        });
        return (isSubroutine ? Tr::tr("%1 is a subroutine uniform, which expects the name of a function")
                             : Tr::tr("no shader declares a uniform named %1"))
            .arg(name);
    };
    QStringList errorMessages;
    for (const auto& [name, numbers] : overrides.overrides) {
        const glsl::Uniform* uniform = findDeclaredUniform(name);
        if (const auto errorMessage =
                uniform ? validateOverride(*uniform, name, numbers) : formatUndeclaredError(name))
            errorMessages.append(*errorMessage);
    }
    for (const auto& [name, texture] : overrides.textures) {
        const glsl::Uniform* uniform = findDeclaredUniform(name);
        if (!texture.isDefault && (!uniform || !uniform->type.isOpaque()))
            errorMessages.append(uniform
                                     ? Tr::tr("%1 is not a sampler, so a texture cannot be bound to it").arg(name)
                                     : formatUndeclaredError(name));
    }
    for (const auto& [name, functionName] : overrides.subroutines)
        if (const auto errorMessage = validateSubroutine(name, functionName, programs))
            errorMessages.append(*errorMessage);
    return errorMessages;
}

Diagnostics validatePresetValues(const Project& project, const FramePlan& plan)
{
    Diagnostics diagnostics;
    std::vector<const glsl::Program*> programs;
    for (int i = 0; i < std::ssize(plan.draws); ++i) {
        const PlannedDraw& draw = plan.draws[i];
        // The uniform list of an invalid program may be incomplete.
        if (!draw.latestBuild->isValid || draw.usesSubdivisionFallback)
            continue;
        programs.push_back(&draw.latestBuild->program);
        validateBindings(draw, diagnostics);
        for (const QString& errorMessage :
             validateOverrides(project.preset.draws[i].uniforms, std::span(&programs.back(), 1)))
            diagnostics.push_back(prefixWithDrawName(project.preset, i, makeWarning({project.path}, errorMessage)));
    }
    if (programs.size() == plan.draws.size())
        for (const QString& errorMessage : validateOverrides(project.preset.uniforms, programs))
            diagnostics.push_back(makeWarning({project.path}, errorMessage));
    return diagnostics;
}

Diagnostics validateBoneCount(const Build& build, const UniformOverrides& overrides, int boneCount,
                              const DriverInfo& driver)
{
    for (const glsl::Uniform& uniform : build.program.uniforms) {
        const UniformBinding* binding =
            uniform.arraySize > 0 && boneCount > 0 ? findBinding(uniform, overrides) : nullptr;
        if (!binding || binding->semantic != UniformSemantic::Bones)
            continue;
        if (uniform.arraySize < boneCount)
            return {makeError(uniform.location,
                              Tr::tr("the mesh has %1 bones, but %2 has %3 elements; size it with #define "
                                     "MAX_BONES, which is increased automatically")
                                  .arg(boneCount)
                                  .arg(uniform.name)
                                  .arg(uniform.arraySize))};
        constexpr int vectorsForOtherUniforms = 16;
        const int maxBoneCount = (driver.maxVertexUniformVectors - vectorsForOtherUniforms) / uniform.type.columns;
        if (!build.isValid && boneCount > maxBoneCount)
            return {makeError(uniform.location, Tr::tr("the mesh has %1 bones, but this driver supports about %2")
                                                    .arg(boneCount)
                                                    .arg(maxBoneCount))};
    }
    return {};
}

} // namespace lampwork
