#include "core/engine/bindings/SubroutineResolver.h"

#include "core/base/Translate.h"

namespace lampwork {

int selectSubroutineIndex(const glsl::SubroutineUniform& uniform, const QString& indexSuffix,
                          const UniformOverrides& overrides)
{
    for (const QString& name : {uniform.name + indexSuffix, uniform.name})
        if (const auto entry = overrides.subroutines.find(name);
            entry != overrides.subroutines.end() && uniform.functionNames.contains(entry->second))
            return int(uniform.functionNames.indexOf(entry->second));
    return 0;
}

std::vector<SubroutineSelection> resolveSubroutines(const glsl::Program& program, const UniformOverrides& overrides)
{
    std::vector<SubroutineSelection> selections;
    for (const glsl::SubroutineUniform& uniform : program.subroutineUniforms)
        for (const QString& suffix : uniform.indexSuffixes)
            selections.push_back(
                {uniform.stage, (uniform.driverName + suffix).toUtf8(),
                 uniform.functionDriverNames[selectSubroutineIndex(uniform, suffix, overrides)].toUtf8()});
    return selections;
}

const glsl::SubroutineUniform* findSubroutineUniform(const glsl::Program& program, const QString& name)
{
    const auto found =
        std::ranges::find_if(program.subroutineUniforms, [&](const glsl::SubroutineUniform& uniform) {
            return name.startsWith(uniform.name) &&
                   (name == uniform.name || uniform.indexSuffixes.contains(name.sliced(uniform.name.size())));
        });
    return found == program.subroutineUniforms.end() ? nullptr : &*found;
}

std::optional<QString> validateSubroutine(const QString& name, const QString& functionName,
                                          std::span<const glsl::Program* const> programs)
{
    QStringList functionNames;
    for (const glsl::Program* program : programs)
        if (const glsl::SubroutineUniform* uniform = findSubroutineUniform(*program, name))
            functionNames += uniform->functionNames;
    functionNames.removeDuplicates();
    if (functionNames.isEmpty())
        return Tr::tr("no shader declares a subroutine uniform named %1").arg(name);
    if (functionNames.contains(functionName))
        return std::nullopt;
    return Tr::tr("%1 is not a function of the subroutine uniform %2; compatible functions: %3")
        .arg(functionName, name, functionNames.join(", "));
}

} // namespace lampwork
