#pragma once

#include "core/workers/importer/assimp/ObjNormalizer.h"

#include <assimp/IOSystem.hpp>

namespace lampwork {

/// Assimp's file system: restricted to what the import's FileReader allows, with each file read once and cached.
class ModelFileSystem : public Assimp::IOSystem {
public:
    /// `modelBytes` is the content of the model file.
    ModelFileSystem(ImportContext& context, const QByteArray& modelBytes);

    const ObjNormalizer& objNormalizer() const { return m_objNormalizer; }
    /// Returns the error for the first unreadable file, unless another file with the same suffix was read instead.
    std::optional<Diagnostic> findMissingFileError() const;

    bool Exists(const char* path) const override;
    char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* path, const char* mode) override;
    void Close(Assimp::IOStream* stream) override;

private:
    void addFile(const QString& path, QByteArray bytes);

    ImportContext& m_context;
    ObjNormalizer m_objNormalizer;
    std::map<QString, QByteArray> m_contents;
    std::optional<Diagnostic> m_firstError;
};

} // namespace lampwork
