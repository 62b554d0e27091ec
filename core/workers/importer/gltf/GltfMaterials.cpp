#include "core/workers/importer/gltf/GltfMaterials.h"

namespace lampwork {
namespace {

/// Returns `vector` with its leading components replaced by `numbers`.
template <class Vector>
Vector overwriteComponents(Vector vector, std::span<const double> numbers)
{
    for (int i = 0; i < std::min<qsizetype>(Vector::length(), std::ssize(numbers)); ++i)
        vector[i] = float(numbers[i]);
    return vector;
}

template <class Vector>
Vector getVectorOr(const tinygltf::Value& array, const Vector& defaultValue)
{
    const auto getNumber = [](const tinygltf::Value& element) { return getNumberOr(element, 0); };
    return overwriteComponents(defaultValue, array.Get<tinygltf::Value::Array>() |
                                                 std::views::transform(getNumber) | std::ranges::to<std::vector>());
}

/// A material's use of a texture.
struct TextureReference {
    int textureIndex = -1;
    UvMapping uvMapping;
};

/// `transform` is the KHR_texture_transform extension, or a null value.
TextureReference makeTextureReference(int textureIndex, int uvSetIndex, const tinygltf::Value& transform)
{
    const glm::vec2 scale = getVectorOr(getMember(transform, "scale"), glm::vec2(1));
    const double angle = getNumberOr(getMember(transform, "rotation"), 0);
    // The rotation is counterclockwise as seen in the image, where v points down. The extension's description,
    // example and sample model agree on that; its GLSL listing has the opposite sign.
    return {textureIndex,
            {unsigned(int(getNumberOr(getMember(transform, "texCoord"), uvSetIndex))),
             {glm::vec2(std::cos(angle), -std::sin(angle)) * scale.x,
              glm::vec2(std::sin(angle), std::cos(angle)) * scale.y,
              getVectorOr(getMember(transform, "offset"), glm::vec2(0))}}};
}

constexpr const char* textureTransformExtension = "KHR_texture_transform";

TextureReference readTextureInfo(const auto& info)
{
    return makeTextureReference(info.index, info.texCoord,
                                getExtension(info.extensions, textureTransformExtension));
}

/// Reads a textureInfo object in an extension, which tinygltf does not parse.
TextureReference readExtensionTextureInfo(const tinygltf::Value& info)
{
    return makeTextureReference(int(getNumberOr(getMember(info, "index"), -1)),
                                int(getNumberOr(getMember(info, "texCoord"), 0)),
                                getMember(getMember(info, "extensions"), textureTransformExtension));
}

SamplingOptions convertSampler(const tinygltf::Sampler& sampler)
{
    const auto convertWrap = [](int mode) {
        return mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE     ? TextureWrap::Clamp
               : mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? TextureWrap::Mirror
                                                               : TextureWrap::Repeat;
    };
    const bool usesMipmaps =
        sampler.minFilter != TINYGLTF_TEXTURE_FILTER_NEAREST && sampler.minFilter != TINYGLTF_TEXTURE_FILTER_LINEAR;
    return {.filter = sampler.magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST ? TextureFilter::Nearest
                      : usesMipmaps                                        ? TextureFilter::Mipmap
                                                                           : TextureFilter::Linear,
            .wrap = convertWrap(sampler.wrapS),
            .verticalWrap = convertWrap(sampler.wrapT)};
}

} // namespace

const GltfMaterialReader::ConvertedMaterial& GltfMaterialReader::findOrAddMaterial(int materialIndex)
{
    const auto [entry, isNew] = m_materials.try_emplace(materialIndex);
    if (isNew)
        entry->second =
            materialIndex >= 0 && m_file.checkIndex(m_file.model().materials, materialIndex, "materials")
                ? addMaterial(m_file.model().materials[materialIndex], materialIndex)
                : addMaterial(tinygltf::Material(), -1);
    return entry->second;
}

GltfMaterialReader::ConvertedMaterial GltfMaterialReader::addMaterial(const tinygltf::Material& source,
                                                                      int materialIndex)
{
    constexpr double maxShininess = 1000;
    const tinygltf::PbrMetallicRoughness& pbr = source.pbrMetallicRoughness;
    Material material{.name = QString::fromStdString(source.name),
                      .diffuse = overwriteComponents(glm::vec4(1), pbr.baseColorFactor),
                      .emissive = overwriteComponents(glm::vec3(0), source.emissiveFactor)};
    double glossiness = std::pow(1 - pbr.roughnessFactor, 2);
    TextureReference diffuse = readTextureInfo(pbr.baseColorTexture), specular;
    const TextureReference normal = readTextureInfo(source.normalTexture);
    if (const tinygltf::Value& extension = getExtension(source.extensions, "KHR_materials_pbrSpecularGlossiness");
        extension.IsObject()) {
        material.diffuse = getVectorOr(getMember(extension, "diffuseFactor"), glm::vec4(1));
        material.specular = getVectorOr(getMember(extension, "specularFactor"), glm::vec3(1));
        glossiness = getNumberOr(getMember(extension, "glossinessFactor"), 1);
        if (extension.Has("diffuseTexture"))
            diffuse = readExtensionTextureInfo(getMember(extension, "diffuseTexture"));
        specular = readExtensionTextureInfo(getMember(extension, "specularGlossinessTexture"));
    }
    material.shininess = float(std::max(1.0, glossiness * maxShininess)); // pow(0, 0) is undefined in GLSL.

    material.diffuseMap = convertTexture(diffuse.textureIndex);
    material.specularMap = convertTexture(specular.textureIndex);
    material.normalMap = convertTexture(normal.textureIndex);
    if (diffuse.textureIndex < 0 && materialIndex >= 0)
        material.diffuseMap.emplace();
    if (material.diffuseMap)
        material.diffuseMap->factor = material.diffuse;

    std::vector<UvMapping> uvMappings;
    for (const TextureReference& reference : {diffuse, normal, specular}) {
        if (reference.textureIndex >= 0 && !std::ranges::contains(uvMappings, reference.uvMapping))
            uvMappings.push_back(reference.uvMapping);
    }
    if (uvMappings.size() > 1)
        m_file.context().addWarning(
            Tr::tr(
                "the textures of %1 differ in their UV set or transform, but the attribute uv can match only the "
                "first one")
                .arg(material.name.isEmpty() ? QString("materials[%1]").arg(materialIndex)
                                             : '"' + material.name + '"'));
    m_scene.materials.push_back(std::move(material));
    return {int(m_scene.materials.size()) - 1, uvMappings.empty() ? UvMapping() : uvMappings.front()};
}

std::optional<MaterialTexture> GltfMaterialReader::convertTexture(int textureIndex)
{
    const tinygltf::Model& model = m_file.model();
    if (textureIndex < 0 || !m_file.checkIndex(model.textures, textureIndex, "textures"))
        return std::nullopt;
    const tinygltf::Texture& texture = model.textures[textureIndex];
    const int sourceIndex =
        int(getNumberOr(getMember(getExtension(texture.extensions, "EXT_texture_webp"), "source"), texture.source));
    if (sourceIndex < 0) {
        m_file.context().addWarning(Tr::tr("textures[%1] has no PNG, JPEG or WebP image").arg(textureIndex));
        return std::nullopt;
    }
    const auto [entry, isNew] = m_imageIndices.try_emplace(sourceIndex);
    if (std::optional<MeshImage> image = isNew ? m_file.readImage(sourceIndex) : std::nullopt) {
        entry->second = int(m_scene.images.size());
        m_scene.images.push_back(std::move(*image));
    }
    if (!entry->second)
        return std::nullopt;
    const bool hasSampler = texture.sampler >= 0 && m_file.checkIndex(model.samplers, texture.sampler, "samplers");
    return MaterialTexture{entry->second,
                           hasSampler ? convertSampler(model.samplers[texture.sampler]) : SamplingOptions()};
}

} // namespace lampwork
