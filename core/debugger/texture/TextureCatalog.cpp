#include "core/debugger/texture/TextureCatalog.h"

#include "core/base/Translate.h"

namespace lampwork::debugger {
namespace {

TextureInfo describeTarget(const RenderTarget& target, bool usesMipmaps)
{
    TextureInfo info{.id = {target.name},
                     .title = target.name,
                     .kind = target.isCube() ? TextureKind::CubeMap : TextureKind::Texture2D,
                     .format = target.format.value(),
                     .size = {target.size.value(), target.isCube() ? cubeFaceCount : 1}};
    if (usesMipmaps && !target.isDepth() && !getPixelFormatInfo(info.format).isInteger())
        info.mipLevelCount = computeMaxMipLevelCount(info.kind, info.size);
    return info;
}

TextureInfo describeImage(const ImageData& image, bool usesMipmaps)
{
    TextureInfo info{.kind = image.kind, .format = image.format, .size = image.getSize(), .image = image};
    if (usesMipmaps)
        info.mipLevelCount =
            image.mipLevelCount > 1 ? image.mipLevelCount : computeMaxMipLevelCount(info.kind, info.size);
    return info;
}

/// Appends the textures that the sampler `name` of `draw` reads: one, unless they differ between submeshes.
void appendSamplerTextures(const FramePlan& plan, const PlannedDraw& draw, const QString& name,
                           const QString& titleSuffix, std::vector<TextureInfo>& textures)
{
    const ResolvedSampler& sampler = draw.samplers.at(name);
    std::set<ContentId> listedImages;
    for (const auto& [submeshIndex, batch] : std::views::enumerate(draw.call->batches)) {
        const auto binding = std::ranges::find(batch.textures, sampler.bindingName, &TextureBinding::name);
        if (binding == batch.textures.end())
            continue;
        const auto* image = std::get_if<ImageData>(&binding->source);
        if (!listedImages.insert(image ? image->texels.id : ContentId()).second)
            continue;
        const bool usesMipmaps = binding->sampling.filter == TextureFilter::Mipmap;
        TextureInfo info = image ? describeImage(*image, usesMipmaps)
                                 : describeTarget(plan.renderTargets.at(sampler.targetName), usesMipmaps);
        const auto input = draw.targetInputs.find(sampler.bindingName);
        const QString sourceTitle = submeshIndex > 0 ? Tr::tr("submesh %1").arg(submeshIndex)
                                    : input != draw.targetInputs.end() && !input->second.writerId
                                        ? Tr::tr("%1, previous frame").arg(sampler.title)
                                        : sampler.title;
        info.id = {name, draw.id, int(submeshIndex)};
        info.title = (sourceTitle == name ? name : QString("%1 (%2)").arg(name, sourceTitle)) + titleSuffix;
        info.bindingName = sampler.bindingName;
        textures.push_back(std::move(info));
    }
}

} // namespace

std::vector<TextureInfo> listTextures(const RenderJob& job, const FramePlan& plan)
{
    std::vector<TextureInfo> textures;
    for (const auto& [name, target] : plan.renderTargets) {
        const auto writesTarget = [&](const PlannedDraw& draw) { return draw.call && draw.writesResource(name); };
        if (std::ranges::any_of(plan.draws, writesTarget))
            textures.push_back(describeTarget(target, target.hasMipmaps));
    }
    for (const auto& [drawIndex, draw] : std::views::enumerate(plan.draws)) {
        const QString titleSuffix =
            plan.draws.size() > 1 ? " · " + job.project.preset.getTitle(int(drawIndex)) : "";
        if (draw.call)
            for (const QString& name : draw.samplers | std::views::keys)
                appendSamplerTextures(plan, draw, name, titleSuffix, textures);
    }
    return textures;
}

} // namespace lampwork::debugger
