#include "core/workers/importer/gltf/PrimitiveReader.h"

#include "core/workers/importer/gltf/Accessors.h"

#include <draco/compression/decode.h>

namespace lampwork {
namespace {

/// Returns the indices of the separate primitives that `vertices` form in the glTF primitive mode `mode`.
std::vector<quint32> expandToList(std::vector<quint32> vertices, int mode)
{
    std::vector<quint32> indices;
    switch (mode) {
    case TINYGLTF_MODE_LINE_LOOP:
    case TINYGLTF_MODE_LINE_STRIP:
        for (size_t i = 0; i + 1 < vertices.size(); ++i)
            indices.insert(indices.end(), {vertices[i], vertices[i + 1]});
        if (mode == TINYGLTF_MODE_LINE_LOOP && !indices.empty())
            indices.insert(indices.end(), {vertices.back(), vertices.front()});
        return indices;
    case TINYGLTF_MODE_TRIANGLE_STRIP:
        for (size_t i = 0; i + 2 < vertices.size(); ++i)
            indices.insert(indices.end(), {vertices[i + i % 2], vertices[i + 1 - i % 2], vertices[i + 2]});
        return indices;
    case TINYGLTF_MODE_TRIANGLE_FAN:
        for (size_t i = 0; i + 2 < vertices.size(); ++i)
            indices.insert(indices.end(), {vertices[0], vertices[i + 1], vertices[i + 2]});
        return indices;
    default: return vertices;
    }
}

class PrimitiveReader {
public:
    PrimitiveReader(GltfFile& file, int meshIndex, const tinygltf::Primitive& primitive)
        : m_file(file), m_meshIndex(meshIndex), m_primitive(primitive),
          m_dracoExtension(getExtension(primitive.extensions, "KHR_draco_mesh_compression"))
    {
    }

    SourceMesh read(const UvMapping& uvMapping) &&
    {
        if (m_dracoExtension.IsObject())
            decodeDracoMesh();
        m_mesh.positions = readAttribute<glm::vec3>("POSITION");
        if (m_mesh.positions.empty())
            return {};
        readIndices();
        m_mesh.normals = readAttribute<glm::vec3>("NORMAL");
        if (!m_mesh.normals.empty()) // Tangents are valid only with the normals that they were computed from.
            m_mesh.tangents = readAttribute<glm::vec4>("TANGENT");
        m_mesh.colors = readAttribute<glm::vec4>("COLOR_0");
        m_mesh.uvs = readUvs(uvMapping);
        if (m_mesh.uvs.empty())
            m_mesh.uvs = readUvs({0, uvMapping.transform});
        m_mesh.secondUvs = readUvs({1});
        readInfluences();
        for (const std::map<std::string, int>& target : m_primitive.targets) {
            const auto readDisplacements = [&](const std::string& name) {
                return target.contains(name)
                           ? checkVertexCount(readAccessor<glm::vec3>(m_file, target.at(name)), name)
                           : std::vector<glm::vec3>();
            };
            m_mesh.morphTargets.push_back(
                {readDisplacements("POSITION"), readDisplacements("NORMAL"), readDisplacements("TANGENT")});
        }
        return m_file.error() ? SourceMesh() : std::move(m_mesh);
    }

private:
    void reportCorruption(const QString& cause)
    {
        m_file.reportCorruption(Tr::tr("in meshes[%1], %2").arg(m_meshIndex).arg(cause));
    }

    void decodeDracoMesh()
    {
        const QByteArrayView bytes =
            m_file.readBufferView(int(getNumberOr(getMember(m_dracoExtension, "bufferView"), -1)));
        draco::DecoderBuffer buffer;
        buffer.Init(bytes.data(), size_t(bytes.size()));
        if (auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer); decoded.ok())
            m_dracoMesh = std::move(decoded).value();
        else
            reportCorruption(Tr::tr("the Draco data is invalid (%1)").arg(decoded.status().error_msg()));
    }

    /// Returns `values` if there is one per position. Otherwise reports an error about the attribute `name`.
    template <class T>
    std::vector<T> checkVertexCount(std::vector<T> values, const std::string& name)
    {
        if (m_mesh.positions.empty() || values.size() == m_mesh.positions.size())
            return values;
        reportCorruption(Tr::tr("%1 has %2 elements, but there are %3 vertices")
                             .arg(QString::fromStdString(name))
                             .arg(values.size())
                             .arg(m_mesh.positions.size()));
        return {};
    }

    /// Returns an empty array if the primitive has no attribute `name`.
    template <class T>
    std::vector<T> readAttribute(const std::string& name)
    {
        const auto attribute = m_primitive.attributes.find(name);
        if (m_file.error() || attribute == m_primitive.attributes.end() ||
            !m_file.checkIndex(m_file.model().accessors, attribute->second, "accessors"))
            return {};
        const tinygltf::Value& dracoId = getMember(getMember(m_dracoExtension, "attributes"), name);
        if (!dracoId.IsNumber())
            return checkVertexCount(readAccessor<T>(m_file, attribute->second), name);

        const int dracoIndex = m_dracoMesh->GetAttributeIdByUniqueId(uint32_t(dracoId.GetNumberAsInt()));
        if (dracoIndex < 0) {
            reportCorruption(Tr::tr("the Draco data has no attribute %1").arg(QString::fromStdString(name)));
            return {};
        }
        draco::PointAttribute& source = *m_dracoMesh->attribute(dracoIndex);
        source.set_normalized(m_file.model().accessors[attribute->second].normalized);
        std::vector<T> values(m_dracoMesh->num_points(), T(1));
        for (uint32_t i = 0; i < values.size(); ++i)
            source.ConvertValue(source.mapped_index(draco::PointIndex(i)),
                                int8_t(std::min<int>(source.num_components(), T::length())), &values[i].x);
        return checkVertexCount(std::move(values), name);
    }

    std::vector<glm::vec2> readUvs(const UvMapping& mapping)
    {
        std::vector<glm::vec2> uvs = readAttribute<glm::vec2>("TEXCOORD_" + std::to_string(mapping.setIndex));
        mapping.applyTransform(uvs);
        for (glm::vec2& uv : uvs)
            uv.y = 1 - uv.y; // In glTF, v = 0 is the top of an image.
        return uvs;
    }

    void readIndices()
    {
        const int mode = m_primitive.mode;
        std::vector<quint32>& indices = m_mesh.indices;
        if (m_dracoMesh) {
            indices.reserve(size_t(m_dracoMesh->num_faces()) * 3);
            for (draco::FaceIndex face(0); face < m_dracoMesh->num_faces(); ++face) {
                for (const draco::PointIndex vertex : m_dracoMesh->face(face))
                    indices.push_back(vertex.value());
            }
        } else if (mode >= TINYGLTF_MODE_POINTS && mode <= TINYGLTF_MODE_TRIANGLE_FAN) {
            m_mesh.primitiveType = mode == TINYGLTF_MODE_POINTS     ? PrimitiveType::Points
                                   : mode < TINYGLTF_MODE_TRIANGLES ? PrimitiveType::Lines
                                                                    : PrimitiveType::Triangles;
            indices =
                expandToList(m_primitive.indices < 0 ? std::views::iota(0U, quint32(m_mesh.positions.size())) |
                                                           std::ranges::to<std::vector>()
                                                     : readAccessor<quint32>(m_file, m_primitive.indices),
                             mode);
            indices.resize(indices.size() - indices.size() % size_t(m_mesh.primitiveType));
        } else {
            reportCorruption(Tr::tr("the primitive mode %1 is invalid").arg(mode));
        }
        if (!indices.empty() && std::ranges::max(indices) >= m_mesh.positions.size())
            reportCorruption(Tr::tr("the vertex index %1 is out of range for %2 vertices")
                                 .arg(std::ranges::max(indices))
                                 .arg(m_mesh.positions.size()));
    }

    void readInfluences()
    {
        std::vector<std::pair<std::vector<glm::vec4>, std::vector<glm::vec4>>> sets;
        for (int setIndex = 0;; ++setIndex) {
            auto joints = readAttribute<glm::vec4>("JOINTS_" + std::to_string(setIndex));
            auto weights = readAttribute<glm::vec4>("WEIGHTS_" + std::to_string(setIndex));
            if (joints.empty() || weights.empty())
                break;
            sets.emplace_back(std::move(joints), std::move(weights));
        }
        m_mesh.influences.resize(sets.empty() ? 0 : m_mesh.positions.size());
        std::vector<std::pair<quint16, float>> jointWeights;
        for (size_t vertex = 0; vertex < m_mesh.influences.size(); ++vertex) {
            jointWeights.clear();
            for (const auto& [joints, weights] : sets) {
                for (int slot = 0; slot < 4; ++slot) {
                    if (weights[vertex][slot] > 0)
                        jointWeights.emplace_back(std::fmin(std::abs(joints[vertex][slot]), 0xFFFF),
                                                  weights[vertex][slot]);
                }
            }
            // A shader gets a vertex's bones in the same order from every format.
            std::ranges::sort(jointWeights);
            for (const auto& [jointIndex, weight] : jointWeights)
                m_mesh.influences[vertex].addWeight(jointIndex, weight);
        }
    }

    GltfFile& m_file;
    int m_meshIndex;
    const tinygltf::Primitive& m_primitive;
    const tinygltf::Value& m_dracoExtension;
    std::unique_ptr<draco::Mesh> m_dracoMesh;
    SourceMesh m_mesh;
};

} // namespace

SourceMesh readPrimitive(GltfFile& file, int meshIndex, const tinygltf::Primitive& primitive,
                         const UvMapping& uvMapping)
{
    return PrimitiveReader(file, meshIndex, primitive).read(uvMapping);
}

} // namespace lampwork
