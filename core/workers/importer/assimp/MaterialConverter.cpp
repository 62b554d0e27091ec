#include "core/workers/importer/assimp/MaterialConverter.h"

#include "core/assets/texture/Images.h"
#include "core/base/Limits.h"
#include "core/base/Translate.h"
#include "core/workers/importer/assimp/AssimpTypes.h"

namespace lampwork {
namespace {

TextureWrap convertMappingMode(int mode)
{
    return mode == aiTextureMapMode_Mirror                                    ? TextureWrap::Mirror
           : mode == aiTextureMapMode_Clamp || mode == aiTextureMapMode_Decal ? TextureWrap::Clamp
                                                                              : TextureWrap::Repeat;
}

} // namespace

std::optional<int> MaterialConverter::findOrAddMaterial(unsigned materialIndex)
{
    if (materialIndex >= m_source.mNumMaterials)
        return std::nullopt;
    const aiMaterial& source = *m_source.mMaterials[materialIndex];
    if (source.GetName() == aiString(AI_DEFAULT_MATERIAL_NAME) &&
        source.GetTextureCount(aiTextureType_DIFFUSE) == 0)
        return std::nullopt;
    const auto [entry, isNew] = m_materialIndices.try_emplace(materialIndex, int(m_scene.materials.size()));
    if (isNew)
        m_scene.materials.push_back(convertMaterial(source));
    return entry->second;
}

UvMapping MaterialConverter::getUvMapping(unsigned materialIndex) const
{
    if (materialIndex >= m_source.mNumMaterials)
        return {};
    const aiMaterial& source = *m_source.mMaterials[materialIndex];
    UvMapping mapping = m_objNormalizer.getUvMapping(source.GetName().C_Str());
    if (aiUVTransform transform; source.Get(AI_MATKEY_UVTRANSFORM_DIFFUSE(0), transform) == AI_SUCCESS)
        mapping = UvMapping::fromScaleAndOffset({transform.mScaling.x, transform.mScaling.y},
                                                {transform.mTranslation.x, transform.mTranslation.y});
    if (int setIndex = 0; source.Get(AI_MATKEY_UVWSRC_DIFFUSE(0), setIndex) == AI_SUCCESS)
        mapping.setIndex = unsigned(setIndex);
    return mapping;
}

Material MaterialConverter::convertMaterial(const aiMaterial& source)
{
    const auto readColor = [&](auto& color, const char* key, unsigned type, unsigned index) {
        if (aiColor4D found; source.Get(key, type, index, found) == AI_SUCCESS)
            color = fromAssimp(found);
    };
    Material material{fromAssimp(source.GetName())};
    readColor(material.diffuse, AI_MATKEY_COLOR_DIFFUSE);
    readColor(material.specular, AI_MATKEY_COLOR_SPECULAR);
    readColor(material.ambient, AI_MATKEY_COLOR_AMBIENT);
    readColor(material.emissive, AI_MATKEY_COLOR_EMISSIVE);
    source.Get(AI_MATKEY_OPACITY, material.diffuse.a);
    // pow(0, 0) is undefined in GLSL.
    if (float shininess = 0; source.Get(AI_MATKEY_SHININESS, shininess) == AI_SUCCESS)
        material.shininess = std::max(1.0F, shininess);

    material.diffuseMap = convertTexture(source, aiTextureType_DIFFUSE);
    material.specularMap = convertTexture(source, aiTextureType_SPECULAR);
    material.normalMap = convertTexture(source, aiTextureType_NORMALS);
    // Most OBJ files declare their normal map as a bump map.
    if (!material.normalMap)
        material.normalMap = convertTexture(source, aiTextureType_HEIGHT);
    if (aiUVTransform transform;
        source.Get(AI_MATKEY_UVTRANSFORM_DIFFUSE(0), transform) == AI_SUCCESS && transform.mRotation != 0)
        m_context.addWarning(Tr::tr("the material \"%1\" rotates its texture, which is read only from glTF; export "
                                    "the model as GLB")
                                 .arg(material.name));
    return material;
}

std::optional<MaterialTexture> MaterialConverter::convertTexture(const aiMaterial& source, aiTextureType type)
{
    aiString name;
    if (source.GetTexture(type, 0, &name) != AI_SUCCESS || name.length == 0)
        return std::nullopt;
    const bool isBumpMap = type == aiTextureType_HEIGHT;
    const auto [entry, isNew] = m_imageIndices.try_emplace((isBumpMap ? "bump " : "image ") + fromAssimp(name));
    if (isNew) {
        if (std::optional<MeshImage> image = findImage(fromAssimp(name));
            image && !(isBumpMap && isHeightMap(*image))) {
            entry->second = int(m_scene.images.size());
            m_scene.images.push_back(std::move(*image));
        }
    }
    if (!entry->second)
        return std::nullopt;
    int horizontalMode = aiTextureMapMode_Wrap, verticalMode = aiTextureMapMode_Wrap;
    source.Get(AI_MATKEY_MAPPINGMODE_U(type, 0), horizontalMode);
    source.Get(AI_MATKEY_MAPPINGMODE_V(type, 0), verticalMode);
    return MaterialTexture{
        entry->second,
        {.wrap = convertMappingMode(horizontalMode), .verticalWrap = convertMappingMode(verticalMode)}};
}

std::optional<MeshImage> MaterialConverter::findImage(const QString& reference)
{
    const auto [texture, index] = m_source.GetEmbeddedTextureAndIndex(qUtf8Printable(reference));
    if (texture && texture->mHeight == 0 && texture->mWidth > 0)
        return m_context.makeEmbeddedImage(
            index, {reinterpret_cast<const char*>(texture->pcData), qsizetype(texture->mWidth)});
    return m_context.findImage(reference);
}

bool MaterialConverter::isHeightMap(const MeshImage& image)
{
    const QByteArray bytes =
        image.bytes.isEmpty()
            ? m_context.reader().read(image.path, limits::maxImageFileBytes).value_or(QByteArray())
            : image.bytes;
    const Result<QImage> decoded = decodeImage(bytes, image.path);
    if (!decoded)
        return false;
    // The mean of a tangent-space normal map points along +Z, so its blue channel dominates.
    constexpr int samplesPerAxis = 32;
    const QColor mean = decoded->scaled(samplesPerAxis, samplesPerAxis)
                            .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                            .pixelColor(0, 0);
    return mean.blueF() < std::max(mean.redF(), mean.greenF()) + 0.1F;
}

} // namespace lampwork
