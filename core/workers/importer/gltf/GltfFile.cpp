#include "core/workers/importer/gltf/GltfFile.h"

#include "core/files/JsonSyntax.h"
#include "core/files/TextFile.h"

#include <QJsonDocument>
#include <QVersionNumber>
#include <QtEndian>

namespace lampwork {
namespace {

/// Returns the payload of `uri`, or nullopt if it is not a data URI.
std::optional<QByteArray> decodeDataUri(const QString& uri)
{
    const qsizetype commaIndex = uri.startsWith("data:") ? uri.indexOf(',') : -1;
    if (commaIndex < 0)
        return std::nullopt;
    const QByteArray payload = QStringView(uri).sliced(commaIndex + 1).toLatin1();
    return QStringView(uri).first(commaIndex).endsWith(u";base64") ? QByteArray::fromBase64(payload)
                                                                   : QByteArray::fromPercentEncoding(payload);
}

} // namespace

Result<GltfContainer> parseGltfContainer(ImportContext& context, const QByteArray& bytes)
{
    const QString& path = context.modelPath();
    GltfContainer container;
    QByteArray jsonText = bytes;
    if (bytes.startsWith("glTF")) {
        constexpr qsizetype headerSize = 12, chunkHeaderSize = 8;
        const auto readUint32 = [&](qsizetype offset) -> qsizetype {
            return qFromLittleEndian<quint32>(bytes.constData() + offset);
        };
        if (bytes.size() < headerSize || readUint32(8) > bytes.size())
            return makeFailure({path}, Tr::tr("the model is truncated"));
        if (readUint32(4) == 1)
            return GltfContainer{.isVersion1 = true};
        std::map<QByteArray, QByteArrayView> chunks; // By type.
        for (qsizetype offset = headerSize; offset + chunkHeaderSize <= readUint32(8);) {
            const qsizetype chunkSize = readUint32(offset);
            if (offset + chunkHeaderSize + chunkSize > bytes.size())
                return makeFailure({path}, Tr::tr("the model is truncated"));
            chunks.try_emplace(bytes.mid(offset + 4, 4),
                               QByteArrayView(bytes).sliced(offset + chunkHeaderSize, chunkSize));
            offset += chunkHeaderSize + chunkSize;
        }
        container.binaryChunk = chunks[QByteArray("BIN\0", 4)];
        // Some exporters pad the JSON chunk with zeros instead of spaces.
        jsonText = chunks["JSON"].toByteArray().replace('\0', ' ');
    } else if (path.endsWith(".glb", Qt::CaseInsensitive) && !QByteArrayView(bytes).trimmed().startsWith('{')) {
        return makeFailure({path}, Tr::tr("the model is corrupt, truncated or in another format (%1)")
                                       .arg(Tr::tr("it has no GLB header")));
    }

    Diagnostics warnings;
    Result<QJsonObject> json = parseJsonObject(path, decodeText(jsonText).text, warnings);
    if (!json)
        return std::unexpected(json.error());
    if (json->value("meshes").isObject())
        return GltfContainer{.isVersion1 = true};
    for (const Diagnostic& warning : warnings)
        context.addWarning(warning.message, warning.location.line);
    container.json = std::move(*json);
    return container;
}

GltfFile::GltfFile(ImportContext& context, const GltfContainer& container)
    : m_context(context), m_binaryChunk(container.binaryChunk), m_buffers(container.json["buffers"].toArray()),
      m_images(container.json["images"].toArray())
{
    checkRequirements(container.json);
    if (!m_error)
        parseModel(container.json);
}

void GltfFile::checkRequirements(const QJsonObject& json)
{
    const QString version = json["asset"]["version"].toString();
    const QString minVersion = json["asset"]["minVersion"].toString();
    if (version.isEmpty())
        reportCorruption(Tr::tr("asset.version is missing"));
    else if (!version.startsWith('2') || QVersionNumber::fromString(minVersion).normalized() > QVersionNumber(2))
        reportError(Tr::tr("the model requires glTF %1, but the latest supported version is 2.0")
                        .arg(minVersion.isEmpty() ? version : minVersion));

    const QStringList supportedExtensions{"EXT_texture_webp", "KHR_draco_mesh_compression",
                                          "KHR_materials_pbrSpecularGlossiness", "KHR_mesh_quantization",
                                          "KHR_texture_transform"};
    QStringList unsupportedExtensions = json["extensionsRequired"].toVariant().toStringList();
    unsupportedExtensions.removeIf([&](const QString& name) { return supportedExtensions.contains(name); });
    if (!unsupportedExtensions.isEmpty())
        reportError(Tr::tr("the model requires an unsupported glTF extension: %1; export the model without it")
                        .arg(unsupportedExtensions.join(", ")));
}

void GltfFile::parseModel(QJsonObject json)
{
    // tinygltf would read every buffer and image at once. It also rejects valid ones: a URI that contains "+", a
    // WebP data URI, and a file that is longer than its buffer.
    for (const char* key : {"buffers", "images", "cameras", "extensions"})
        json.remove(key);

    // tinygltf requires a buffer view for indices, which sparse and Draco accessors do not have.
    QJsonArray bufferViews = json.take("bufferViews").toArray(), accessors = json.take("accessors").toArray();
    std::vector<qsizetype> accessorsWithoutView;
    for (qsizetype i = 0; i < accessors.size(); ++i) {
        if (QJsonObject accessor = accessors.at(i).toObject(); !accessor.contains("bufferView")) {
            accessor["bufferView"] = bufferViews.size();
            accessors[i] = accessor;
            accessorsWithoutView.push_back(i);
        }
    }
    bufferViews.append(QJsonObject{{"buffer", 0}, {"byteLength", 0}});
    json["bufferViews"] = bufferViews;
    json["accessors"] = accessors;

    const QByteArray text = QJsonDocument(json).toJson(QJsonDocument::Compact);
    std::string errorText, warningText;
    if (!tinygltf::TinyGLTF().LoadASCIIFromString(&m_model, &errorText, &warningText, text.constData(),
                                                  unsigned(text.size()), {})) {
        m_model = {};
        return reportCorruption(QString::fromStdString(errorText).simplified().right(200));
    }
    m_model.bufferViews.pop_back();
    for (const qsizetype accessorIndex : accessorsWithoutView)
        m_model.accessors[accessorIndex].bufferView = -1;
}

void GltfFile::reportError(const QString& message)
{
    if (!m_error)
        m_error = makeError({m_context.modelPath()}, message);
}

void GltfFile::reportCorruption(const QString& cause)
{
    reportError(Tr::tr("the model is corrupt: %1").arg(cause));
}

QByteArray GltfFile::loadBuffer(int bufferIndex)
{
    const QJsonValue buffer = m_buffers.at(bufferIndex);
    const QString uri = buffer["uri"].toString();
    Result<QByteArray> bytes;
    if (uri.isEmpty() && bufferIndex == 0 && !m_binaryChunk.isEmpty())
        bytes = QByteArray::fromRawData(m_binaryChunk.data(), m_binaryChunk.size());
    else if (uri.isEmpty())
        reportCorruption(Tr::tr("buffers[%1] has no URI").arg(bufferIndex));
    else if (std::optional<QByteArray> payload = decodeDataUri(uri))
        bytes = std::move(*payload);
    else if (bytes = m_context.readFile(m_context.resolveReference(uri)); !bytes)
        reportError(ImportContext::formatReferenceError(bytes.error()));

    if (const qint64 expectedSize = buffer["byteLength"].toInteger(); bytes && bytes->size() < expectedSize)
        reportError(
            Tr::tr("the model is truncated: %1 has %2 bytes, but must have %3")
                .arg(uri.isEmpty() || uri.startsWith("data:") ? QString("buffers[%1]").arg(bufferIndex) : uri,
                     QString::number(bytes->size()), QString::number(expectedSize)));
    return bytes.value_or(QByteArray());
}

QByteArrayView GltfFile::readBufferView(int bufferViewIndex)
{
    if (!checkIndex(m_model.bufferViews, bufferViewIndex, "bufferViews"))
        return {};
    const tinygltf::BufferView& view = m_model.bufferViews[bufferViewIndex];
    if (!checkIndex(m_buffers, view.buffer, "buffers"))
        return {};
    const auto [entry, isNew] = m_loadedBuffers.try_emplace(view.buffer);
    if (isNew)
        entry->second = loadBuffer(view.buffer);
    const QByteArrayView buffer = entry->second;
    if (view.byteOffset <= size_t(buffer.size()) && view.byteLength <= size_t(buffer.size()) - view.byteOffset)
        return buffer.sliced(qsizetype(view.byteOffset), qsizetype(view.byteLength));
    reportCorruption(Tr::tr("bufferViews[%1] extends past the end of its buffer").arg(bufferViewIndex));
    return {};
}

std::optional<MeshImage> GltfFile::readImage(int imageIndex)
{
    if (!checkIndex(m_images, imageIndex, "images"))
        return std::nullopt;
    const QJsonValue image = m_images.at(imageIndex);
    const QString uri = image["uri"].toString();
    const std::optional<QByteArray> payload = decodeDataUri(uri);
    if (!uri.isEmpty() && !payload)
        return m_context.findImage(uri);
    const QByteArrayView bytes = payload                          ? QByteArrayView(*payload)
                                 : image["bufferView"].isDouble() ? readBufferView(image["bufferView"].toInt())
                                                                  : QByteArrayView();
    if (bytes.isEmpty())
        reportCorruption(Tr::tr("images[%1] has no data").arg(imageIndex));
    return m_context.makeEmbeddedImage(imageIndex, bytes);
}

const tinygltf::Value& getExtension(const tinygltf::ExtensionMap& extensions, std::string_view name)
{
    static const tinygltf::Value nullValue;
    const auto found = extensions.find(std::string(name));
    return found == extensions.end() ? nullValue : found->second;
}

const tinygltf::Value& getMember(const tinygltf::Value& object, std::string_view key)
{
    // A value of another type holds an empty map.
    return getExtension(object.Get<tinygltf::Value::Object>(), key);
}

double getNumberOr(const tinygltf::Value& value, double defaultValue)
{
    return value.IsNumber() ? value.GetNumberAsDouble() : defaultValue;
}

} // namespace lampwork
