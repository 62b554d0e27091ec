#pragma once

#include "core/workers/importer/SourceScene.h"
#include "core/workers/importer/gltf/GltfFile.h"

namespace lampwork {

/// Converts the materials that a glTF scene uses, and their images, without duplicates.
class GltfMaterialReader {
public:
    struct ConvertedMaterial {
        int index = 0;       ///< Into SourceScene::materials.
        UvMapping uvMapping; ///< In glTF's texture space, where v points down.
    };

    /// Appends to the materials and images of `scene`.
    GltfMaterialReader(GltfFile& file, SourceScene& scene) : m_file(file), m_scene(scene) {}

    /// A negative `materialIndex` selects glTF's default material.
    const ConvertedMaterial& findOrAddMaterial(int materialIndex);

private:
    ConvertedMaterial addMaterial(const tinygltf::Material& source, int materialIndex);
    std::optional<MaterialTexture> convertTexture(int textureIndex);

    GltfFile& m_file;
    SourceScene& m_scene;
    std::map<int, ConvertedMaterial> m_materials;
    std::map<int, std::optional<int>> m_imageIndices;
};

} // namespace lampwork
