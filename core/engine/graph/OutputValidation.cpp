#include "core/engine/graph/OutputValidation.h"

#include "core/base/Translate.h"
#include "core/engine/bindings/TargetBindings.h"
#include "core/engine/graph/FramePlanner.h"
#include "core/glsl/diagnostics/InterfaceFields.h"

namespace lampwork {
namespace {

bool usesSecondSource(const DrawState& state)
{
    const BlendFunction blend = state.getBlendFunction();
    return std::max({blend.source, blend.destination, blend.sourceAlpha.value_or(blend.source),
                     blend.destinationAlpha.value_or(blend.destination)}) >= BlendFactor::Source1Color;
}

std::optional<Diagnostic> checkOutput(const glsl::FragmentOutput& output,
                                      std::span<const RenderTarget* const> colorTargets, const DrawState& state)
{
    if (output.layoutLocation >= std::ssize(colorTargets))
        return Diagnostic{
            Severity::Warning, output.location,
            Tr::tr("the output %1 has location %2, where the draw call has no render target, so it is discarded")
                .arg(output.name)
                .arg(output.layoutLocation),
            Tr::tr("the displayed image has location 0; list more render targets in \"targets\"")};
    if (output.index > 0 && !usesSecondSource(state))
        return makeWarning(
            output.location,
            Tr::tr("the output %1 has index 1, but no blend factor uses the second source").arg(output.name));
    const RenderTarget& target = *colorTargets[output.layoutLocation];
    const QByteArrayView prefix = getPixelFormatInfo(target.format.value()).getTypePrefix();
    if (prefix == (output.componentType == glsl::BaseType::Int    ? "i"
                   : output.componentType == glsl::BaseType::Uint ? "u"
                                                                  : ""))
        return std::nullopt;
    return makeError(output.location,
                     Tr::tr("the output %1 must have the components of a %2vec4, because %3 has the format %4")
                         .arg(output.name, QString::fromLatin1(prefix),
                              target.name.isEmpty() ? Tr::tr("the displayed image") : target.name,
                              getEnumKey(target.format.value())));
}

bool isDisplayedOrRead(const FramePlan& plan, const QString& targetName)
{
    const RenderTarget* displayedTarget = plan.findDefaultDisplayedTarget();
    return (displayedTarget && displayedTarget->name == targetName) ||
           std::ranges::any_of(plan.draws, [&](const PlannedDraw& draw) {
               return std::ranges::any_of(draw.targetInputs | std::views::values, [&](const TargetInput& input) {
                   return input.isRead && input.targetName == targetName;
               });
           });
}

} // namespace

Diagnostics connectFragmentOutputs(const PlannedDraw& draw, DrawCall& call)
{
    std::vector<const RenderTarget*> colorTargets;
    for (const RenderTarget& target : draw.targets)
        if (!target.isDepth())
            colorTargets.push_back(&target);
    const glsl::Program& program = draw.getProgram();
    const auto& fragment = program.stages[Stage::Fragment];
    // A depth-only draw call usually shares a shader that writes a color.
    if (!fragment || colorTargets.empty() || !call.state.writesColor)
        return {};

    Diagnostics diagnostics;
    call.attachmentMask = 0;
    for (const glsl::FragmentOutput& output : program.fragmentOutputs) {
        if (!output.isWritten)
            continue;
        if (std::optional<Diagnostic> diagnostic = checkOutput(output, colorTargets, call.state))
            diagnostics.push_back(*diagnostic);
        if (output.layoutLocation < std::ssize(colorTargets))
            call.attachmentMask |= 1 << output.layoutLocation;
    }
    const glsl::SharedUnit unit = fragment->getUnit();
    const bool writesAnyColor = !unit->tree.errors.empty() || writesColorOutput(*unit);
    if (!writesAnyColor && call.storage.empty())
        diagnostics.push_back(
            {Severity::Warning, unit->locateMain(),
             Tr::tr("the fragment shader writes no color output, so the color of its pixels is undefined"),
             Tr::tr("declare an output, such as 'out vec4 color;', and assign it")});
    for (const auto& [location, target] : std::views::enumerate(colorTargets))
        if (writesAnyColor && colorTargets.size() > 1 && !(call.attachmentMask >> location & 1))
            diagnostics.push_back(makeWarning(
                unit->locateMain(),
                Tr::tr("the fragment shader writes no output at location %1, so that render target is unchanged")
                    .arg(location)));
    // A variant of the program, as for displaying a variable, writes location 0 whether or not the original does.
    if (colorTargets.size() == 1 && (call.attachmentMask != 0 || (!writesAnyColor && call.storage.empty())))
        call.attachmentMask = DrawCall().attachmentMask;
    return diagnostics;
}

Diagnostics findUnusedResources(const Project& project, const FramePlan& plan)
{
    // The reflection of an invalid program may be incomplete.
    if (!std::ranges::all_of(plan.draws, [](const PlannedDraw& draw) { return draw.latestBuild->isValid; }))
        return {};
    const Preset& preset = project.preset;
    Diagnostics warnings;
    for (const auto& [index, draw] : std::views::enumerate(plan.draws)) {
        const auto addWarning = [&](const Location& location, const QString& message) {
            warnings.push_back(prefixWithDrawName(preset, int(index), makeWarning(location, message)));
        };
        if (!draw.call)
            continue;
        const std::vector<ImageUniform> images = listImages(draw);
        for (const ImageUniform& image : images)
            if (draw.storedResources.contains(image.targetName) && !isDisplayedOrRead(plan, image.targetName))
                addWarning(image.uniform.location,
                           Tr::tr("no sampler or image reads %1, so what is stored to it has no effect")
                               .arg(image.targetName));
        for (const RenderTarget& target : preset.draws[index].renderTargets)
            if (draw.call->dispatch && !target.name.isEmpty() &&
                !std::ranges::contains(images, target.name, &ImageUniform::targetName))
                addWarning(
                    getStageLocation(project, int(index), Stage::Compute),
                    Tr::tr("the compute shader has no image named %1, so it does not write that render target")
                        .arg(target.name));
    }
    for (const QString& name : preset.buffers | std::views::keys)
        if (!plan.buffers.contains(name))
            warnings.push_back(
                makeWarning({project.path}, Tr::tr("no shader declares a storage block named %1").arg(name)));
    return warnings;
}

} // namespace lampwork
