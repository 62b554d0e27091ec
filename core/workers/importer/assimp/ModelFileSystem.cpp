#include "core/workers/importer/assimp/ModelFileSystem.h"

#include "core/files/TextFile.h"

#include <assimp/MemoryIOWrapper.h>

namespace lampwork {

ModelFileSystem::ModelFileSystem(ImportContext& context, const QByteArray& modelBytes) : m_context(context)
{
    addFile(context.modelPath(), modelBytes);
}

void ModelFileSystem::addFile(const QString& path, QByteArray bytes)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    // The only files that Assimp opens for an OBJ model are its material libraries, whatever their names.
    const bool isObjOrMtl = m_context.modelPath().endsWith(".obj", Qt::CaseInsensitive);
    // Assimp cannot parse a byte order mark or UTF-16, so convert the text-only formats to plain UTF-8.
    if ((isObjOrMtl || suffix == "dae" || suffix == "gltf") && QStringConverter::encodingForData(bytes))
        bytes = decodeText(bytes).text;
    if (isObjOrMtl)
        bytes = m_contents.empty() ? m_objNormalizer.normalizeObj(bytes) : m_objNormalizer.normalizeMtl(bytes);
    m_contents.emplace(path, std::move(bytes));
}

std::optional<Diagnostic> ModelFileSystem::findMissingFileError() const
{
    if (!m_firstError)
        return std::nullopt;
    // Assimp retries with variants of a path, and for an OBJ file with the material file of the same base name.
    const QString suffix = QFileInfo(m_firstError->location.file).suffix();
    const bool hasSubstitute =
        std::ranges::any_of(m_contents, [&](const auto& file) { return QFileInfo(file.first).suffix() == suffix; });
    return hasSubstitute ? std::nullopt : m_firstError;
}

bool ModelFileSystem::Exists(const char* path) const
{
    return m_context.reader().fileExists(m_context.resolveReference(path));
}

Assimp::IOStream* ModelFileSystem::Open(const char* path, const char* /*mode*/)
{
    const QString resolvedPath = m_context.resolveReference(path);
    if (!m_contents.contains(resolvedPath)) {
        Result<QByteArray> bytes = m_context.readFile(resolvedPath);
        if (!bytes) {
            m_firstError = m_firstError.value_or(bytes.error());
            return nullptr;
        }
        addFile(resolvedPath, std::move(*bytes));
    }
    // m_contents outlives the stream.
    const QByteArray& content = m_contents.at(resolvedPath);
    return new Assimp::MemoryIOStream(reinterpret_cast<const uint8_t*>(content.constData()), content.size());
}

void ModelFileSystem::Close(Assimp::IOStream* stream)
{
    delete stream;
}

} // namespace lampwork
