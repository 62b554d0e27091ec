#pragma once

#include "core/workers/importer/ImportContext.h"
#include "core/workers/importer/SourceScene.h"

namespace lampwork {

/// Rewrites OBJ and MTL text into the subset that Assimp parses correctly, and records what Assimp discards.
class ObjNormalizer {
public:
    /// Removes indentation and the comments after vertices and faces, and gives each material library an unquoted
    /// statement of its own.
    QByteArray normalizeObj(const QByteArray& text);
    /// Removes indentation, unquotes image names, separates them from their options, and expands gray colors.
    QByteArray normalizeMtl(const QByteArray& text);

    /// Returns the scale and offset options of the diffuse map of the material `materialName`.
    UvMapping getUvMapping(const QByteArray& materialName) const { return m_materials.value(materialName); }
    /// Warns about each `usemtl` whose material no library defines, if any library was read.
    void warnAboutUndefinedMaterials(ImportContext& context) const;

private:
    bool m_hasLibrary = false;
    QMap<QByteArray, UvMapping> m_materials;   ///< By the name in `newmtl`.
    std::map<QByteArray, int> m_firstUseLines; ///< By the name in `usemtl`.
};

} // namespace lampwork
