#include "core/engine/bindings/SamplerResolver.h"

#include "core/assets/texture/Images.h"
#include "core/assets/texture/TextureSize.h"
#include "core/base/Translate.h"
#include "core/engine/bindings/ResolvedUniform.h"
#include "core/engine/bindings/SamplerTypes.h"
#include "core/engine/bindings/TargetBindings.h"
#include "core/engine/bindings/UnboundSamplers.h"
#include "core/glsl/semantic/OpaqueType.h"

namespace lampwork {
namespace {

/// Replaces the settings with which a texture of `type` would be incomplete.
void restrictSampling(TextureType type, SamplingOptions& sampling)
{
    if (type.isInteger())
        sampling.filter = TextureFilter::Nearest;
    if (type.kind != TextureKind::Rectangle)
        return;
    sampling.wrap = TextureWrap::Clamp;
    if (sampling.filter == TextureFilter::Mipmap)
        sampling.filter = TextureFilter::Linear;
}

} // namespace

void SamplerResolver::bindSamplers(const glsl::Program& program, const Material* material, Batch& batch)
{
    for (const glsl::Uniform& uniform : program.uniforms)
        if (uniform.type.isOpaque())
            for (const QString& name : getSamplerNames(uniform))
                bindSampler(uniform, name, material, batch);
}

void SamplerResolver::bindSampler(const glsl::Uniform& uniform, const QString& name, const Material* material,
                                  Batch& batch)
{
    const auto type = glsl::describeOpaqueType(uniform.type);
    if (type && type->isImage)
        return;
    const std::optional<TextureType> textureType = findTextureType(uniform.type);
    if (!textureType && !m_plan.renderTargets.contains(getResourceName(uniform, name, m_plannedDraw.overrides))) {
        reportIfUsed(uniform,
                     makeWarning(uniform.location,
                                 Tr::tr("%1 is unbound: a %2 is not supported").arg(name, uniform.type.name())));
        return;
    }
    ResolvedSampler sampler = resolveTexture(uniform, name, textureType.value_or(TextureType()), material);
    sampler.bindingName = (uniform.driverName + name.mid(uniform.name.size())).toUtf8();
    m_plannedDraw.samplers.try_emplace(name, sampler);
    TextureBinding binding{sampler.bindingName, ResourceId{}, sampler.sampling};
    if (sampler.texture) {
        binding.source = sampler.texture->imageData;
        m_plannedDraw.retainedMemory.push_back(sampler.texture);
    } else if (sampler.source == TextureSource::RenderTarget) {
        if (auto input = findTargetInput(m_job.project.preset, m_plan, m_drawIndex, sampler.targetName))
            m_plannedDraw.targetInputs[binding.name] = std::move(*input);
        else
            reportIfUsed(uniform,
                         makeWarning(uniform.location,
                                     Tr::tr("%1 reads zero, because every draw call that renders to %2 is disabled")
                                         .arg(name, sampler.targetName)));
    }
    batch.textures.push_back(binding);
}

std::optional<ResolvedSampler> SamplerResolver::resolveRenderTarget(const glsl::Uniform& uniform,
                                                                    const QString& name,
                                                                    const std::optional<SamplingOptions>& sampling)
{
    const auto entry = m_plan.renderTargets.find(name);
    if (entry == m_plan.renderTargets.end())
        return std::nullopt;
    const RenderTarget& target = entry->second;
    if (const std::optional<QString> mismatch = findTypeMismatch(uniform.type, target))
        reportError(uniform.location, *mismatch);
    const SamplingOptions defaultSampling{target.hasMipmaps ? TextureFilter::Mipmap : TextureFilter::Linear,
                                          TextureWrap::Clamp};
    return ResolvedSampler{TextureSource::RenderTarget,        name, nullptr,
                           sampling.value_or(defaultSampling), name, target.size.value()};
}

ResolvedSampler SamplerResolver::resolveTexture(const glsl::Uniform& uniform, const QString& name, TextureType type,
                                                const Material* material)
{
    const UniformOverrides& overrides = m_plannedDraw.overrides;
    const auto textureEntry = overrides.textures.find(name);
    const TextureConfig config = textureEntry == overrides.textures.end() ? TextureConfig{} : textureEntry->second;
    const QString bindingName = getResourceName(uniform, name, overrides);
    const bool isUserImage = !config.image.isEmpty() && !config.isDefault;
    if (!isUserImage)
        if (auto sampler = resolveRenderTarget(
                uniform, bindingName,
                textureEntry == overrides.textures.end() ? std::nullopt : std::optional(config.sampling)))
            return *sampler;

    const FileScope& scope = m_job.project.fileScope;
    const bool isColorImage = type.kind == TextureKind::Texture2D && !type.isInteger();
    std::optional<MaterialTexture> meshTexture;
    if (const auto semantic = findTextureSemantic(bindingName); semantic && material && isColorImage)
        meshTexture =
            std::array{material->diffuseMap, material->specularMap, material->normalMap}[size_t(*semantic)];

    ResolvedSampler sampler{.sampling = config.sampling};
    AssetLoadResult<TextureAsset> loadResult;
    if (meshTexture && !isUserImage) {
        const Mesh& mesh = m_plannedDraw.mesh->mesh();
        // The shader determines sRGB decoding. The model determines the rest, unless the user has set it.
        if (textureEntry != overrides.textures.end() && !config.isDefault)
            meshTexture->sampling = config.sampling;
        meshTexture->sampling.isSrgb = config.sampling.isSrgb;
        if (meshTexture->factor != glm::vec4(1) && m_plannedDraw.usesSemantic(UniformSemantic::MaterialDiffuse))
            meshTexture->factor = glm::vec4(1);
        sampler = {TextureSource::Mesh,
                   meshTexture->imageIndex ? QFileInfo(mesh.images[*meshTexture->imageIndex].path).fileName()
                                           : Tr::tr("base color"),
                   nullptr, meshTexture->sampling};
        loadResult = m_assetCache.loadTexture(mesh, *meshTexture, scope, m_reader);
    } else if (config.image.builtInName == keyboardImageName && isColorImage) {
        sampler.source = TextureSource::Keyboard;
        sampler.title = config.image.builtInName;
        loadResult = m_assetCache.loadKeyboardTexture(m_job.keyboard);
    } else if (!config.image.isEmpty()) {
        sampler.source = isUserImage ? TextureSource::User : TextureSource::Lesson;
        sampler.title = config.image.getFilePaths().isEmpty()
                            ? config.image.builtInName
                            : QFileInfo(config.image.getFilePaths()[0]).fileName();
        loadResult = m_assetCache.loadTexture(config.image, type, sampler.sampling, scope, m_reader);
        if (!config.missingMedia.isEmpty())
            reportMissingMedia(uniform, config.missingMedia, sampler);
    }
    mergeDiagnostics(m_diagnostics, loadResult.diagnostics);
    if (!loadResult.asset) {
        sampler.source = TextureSource::Placeholder;
        sampler.title = getPlaceholderImageName(bindingName, uniform.type);
        if (loadResult.diagnostics.empty())
            if (const auto warning = diagnosePlaceholder(uniform, name, sampler.title, m_plannedDraw, m_plan))
                reportIfUsed(uniform, *warning);
        loadResult =
            m_assetCache.loadTexture({.builtInName = sampler.title}, type, sampler.sampling, scope, m_reader);
    }
    sampler.texture = loadResult.asset;
    if (sampler.texture) {
        sampler.size = sampler.texture->imageData.size;
        checkDriverLimits(uniform, sampler);
    }
    restrictSampling(type, sampler.sampling);
    return sampler;
}

void SamplerResolver::checkDriverLimits(const glsl::Uniform& uniform, const ResolvedSampler& sampler)
{
    const ImageData& image = sampler.texture->imageData;
    const bool isVolume = image.kind == TextureKind::Texture3D;
    const int maxSize = isVolume ? m_plan.driver->max3DTextureSize : m_plan.driver->maxTextureSize;
    const int maxLayerCount = isVolume ? maxSize : m_plan.driver->maxArrayLayers;
    if (std::max(image.size.x, image.size.y) > maxSize)
        reportError(uniform.location,
                    Tr::tr("%1 is %2x%3 pixels, over this driver's limit of %4 pixels in width or height")
                        .arg(sampler.title)
                        .arg(image.size.x)
                        .arg(image.size.y)
                        .arg(maxSize));
    else if (isLayered(image.kind) && image.layerCount > maxLayerCount)
        reportError(uniform.location, Tr::tr("%1 has %2 layers, over this driver's limit of %3")
                                          .arg(uniform.name)
                                          .arg(image.layerCount)
                                          .arg(maxLayerCount));
}

void SamplerResolver::reportMissingMedia(const glsl::Uniform& uniform, const QString& mediaName,
                                         ResolvedSampler& sampler)
{
    reportIfUsed(uniform,
                 makeWarning(uniform.location, Tr::tr("%1 reads the placeholder texture \"%2\" in place of %3, "
                                                      "which was not imported; bind an image to replace it")
                                                   .arg(uniform.name, sampler.title, mediaName)));
    sampler.source = TextureSource::Placeholder;
    sampler.title = Tr::tr("%1, for %2").arg(sampler.title, mediaName);
}

void SamplerResolver::reportIfUsed(const glsl::Uniform& uniform, const Diagnostic& warning)
{
    if (m_plannedDraw.latestBuild->usesUniform(uniform))
        mergeDiagnostics(m_diagnostics, std::array{warning});
}

void SamplerResolver::reportError(const Location& location, const QString& message)
{
    m_hasFailed = true;
    mergeDiagnostics(m_diagnostics, std::array{makeError(location, message)});
}

void preloadTextures(const Project& project, AssetCache& assetCache, FileReader& reader)
{
    // Skip image files: only the program determines whether one is a cube map, or is used at all.
    for (const auto& [name, config] : project.preset.uniforms.textures)
        if (!config.image.builtInName.isEmpty() && findTextureSemantic(name))
            assetCache.loadTexture(config.image, TextureKind::Texture2D, config.sampling, project.fileScope,
                                   reader);
}

} // namespace lampwork
