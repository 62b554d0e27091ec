#pragma once

#include "core/workers/importer/assimp/ObjNormalizer.h"

#include <assimp/scene.h>

namespace lampwork {

/// Converts the materials that an Assimp scene uses, and their images, without duplicates.
class MaterialConverter {
public:
    /// Appends to the materials and images of `scene`. A missing image is omitted, with a warning.
    MaterialConverter(ImportContext& context, const aiScene& source, const ObjNormalizer& objNormalizer,
                      SourceScene& scene)
        : m_context(context), m_source(source), m_objNormalizer(objNormalizer), m_scene(scene)
    {
    }

    /// Maps Assimp's `materialIndex` to an index into the scene's materials; nullopt for Assimp's default material.
    std::optional<int> findOrAddMaterial(unsigned materialIndex);
    /// Returns the mapping of the diffuse texture of the material `materialIndex`.
    UvMapping getUvMapping(unsigned materialIndex) const;

private:
    Material convertMaterial(const aiMaterial& source);
    std::optional<MaterialTexture> convertTexture(const aiMaterial& source, aiTextureType type);
    std::optional<MeshImage> findImage(const QString& reference);
    bool isHeightMap(const MeshImage& image);

    ImportContext& m_context;
    const aiScene& m_source;
    const ObjNormalizer& m_objNormalizer;
    SourceScene& m_scene;
    std::map<unsigned, int> m_materialIndices;
    std::map<QString, std::optional<int>> m_imageIndices; ///< Keyed by the reference in the file.
};

} // namespace lampwork
