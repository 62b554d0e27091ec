#include "core/engine/bindings/UnboundSamplers.h"

#include "core/base/Translate.h"
#include "core/engine/bindings/Bindings.h"
#include "core/engine/bindings/TargetBindings.h"
#include "core/glsl/diagnostics/SpellingSuggestion.h"

namespace lampwork {

std::optional<Diagnostic> diagnosePlaceholder(const glsl::Uniform& uniform, const QString& name,
                                              const QString& placeholderName, const PlannedDraw& draw,
                                              const FramePlan& plan)
{
    const QString bindingName = getResourceName(uniform, name, draw.overrides);
    if (bindingName == noBinding)
        return std::nullopt;
    const auto targetNames = plan.renderTargets | std::views::keys | std::ranges::to<QStringList>();
    QStringList compatibleNames;
    for (const auto& [targetName, target] : plan.renderTargets)
        if (!findTypeMismatch(uniform.type, target))
            compatibleNames.append(targetName);
    const bool isKnownName = isKnownSamplerName(bindingName);
    const bool isMaterialMap = findTextureSemantic(bindingName) && draw.mesh && !draw.usesScreenQuad;
    const bool isLikelyMistake = (!targetNames.isEmpty() && !isMaterialMap) ||
                                 (uniform.type.base == glsl::BaseType::OtherOpaque && !isKnownName);

    QString suggestion;
    if (const QString closestName = glsl::findClosestName(bindingName, targetNames); !closestName.isEmpty())
        suggestion = Tr::tr("did you mean the render target %1?").arg(closestName);
    else if (bindingName != name && !isKnownName)
        suggestion = Tr::tr("there is no render target or mesh texture named %1").arg(bindingName);
    else if (!isLikelyMistake)
        return std::nullopt;
    else if (compatibleNames.isEmpty())
        suggestion = Tr::tr("bind an image or a built-in texture to it");
    else
        suggestion =
            Tr::tr("bind an image to it, or one of the render targets: %1").arg(compatibleNames.join(", "));
    return Diagnostic{
        Severity::Warning, uniform.location,
        Tr::tr("%1 is unbound, so it reads the placeholder texture \"%2\"").arg(name, placeholderName), suggestion};
}

} // namespace lampwork
