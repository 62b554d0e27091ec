#pragma once

#include "core/base/Translate.h"
#include "core/workers/importer/ImportContext.h"

#include <QJsonArray>
#include <QJsonObject>

#include <tiny_gltf.h>

namespace lampwork {

/// The parts of a .gltf or .glb file.
struct GltfContainer {
    bool isVersion1 = false; ///< An unrelated format, for which the other members are unset.
    QJsonObject json;
    QByteArrayView binaryChunk; ///< Points into the file's bytes; empty unless it is a GLB file.
};

Result<GltfContainer> parseGltfContainer(ImportContext& context, const QByteArray& bytes);

/// A glTF 2.0 document and its binary data. After an error, reading continues with empty values, and error() keeps
/// the first one.
class GltfFile {
public:
    GltfFile(ImportContext& context, const GltfContainer& container);

    ImportContext& context() const { return m_context; }
    /// Has no buffers or images: use readBufferView() and readImage().
    const tinygltf::Model& model() const { return m_model; }
    const std::optional<Diagnostic>& error() const { return m_error; }

    void reportError(const QString& message);
    /// `cause` says how the file violates the specification.
    void reportCorruption(const QString& cause);

    /// Whether `index` is in range for `items`, the array called `arrayName`. If not, reports an error.
    bool checkIndex(const auto& items, int index, const char* arrayName)
    {
        const bool isInRange = index >= 0 && index < std::ssize(items);
        if (!isInRange)
            reportCorruption(Tr::tr("%1[%2] does not exist").arg(arrayName).arg(index));
        return isInRange;
    }

    /// The result is valid for the lifetime of this object.
    QByteArrayView readBufferView(int bufferViewIndex);
    /// Returns nullopt, with a warning, for a missing image file.
    std::optional<MeshImage> readImage(int imageIndex);

private:
    void checkRequirements(const QJsonObject& json);
    void parseModel(QJsonObject json);
    QByteArray loadBuffer(int bufferIndex);

    ImportContext& m_context;
    QByteArrayView m_binaryChunk;
    QJsonArray m_buffers;
    QJsonArray m_images;
    std::map<int, QByteArray> m_loadedBuffers;
    tinygltf::Model m_model;
    std::optional<Diagnostic> m_error;
};

// Each of these returns a null value if there is no such entry.
const tinygltf::Value& getExtension(const tinygltf::ExtensionMap& extensions, std::string_view name);
const tinygltf::Value& getMember(const tinygltf::Value& object, std::string_view key);

/// Returns `value`, or `defaultValue` if it is not a number.
double getNumberOr(const tinygltf::Value& value, double defaultValue);

} // namespace lampwork
