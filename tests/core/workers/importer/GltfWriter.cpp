#include "tests/core/workers/importer/GltfWriter.h"

#include <QJsonDocument>

namespace lampwork::test {
namespace {

QByteArray padToFourBytes(const QByteArray& bytes, char paddingByte)
{
    return bytes + QByteArray(-bytes.size() & 3, paddingByte);
}

QByteArray encodeUint32(qsizetype value)
{
    const auto narrowed = quint32(value);
    return {reinterpret_cast<const char*>(&narrowed), sizeof narrowed};
}

} // namespace

GltfWriter::GltfWriter(const Mesh& mesh)
{
    addItem("nodes", {{"mesh", addMesh(mesh)}});
    if (!mesh.bones.empty())
        addSkeleton(mesh.skeleton);
}

int GltfWriter::addItem(const QString& arrayName, const QJsonObject& item)
{
    m_arrays[arrayName].append(item);
    return int(m_arrays[arrayName].size() - 1);
}

void GltfWriter::setProperty(const QString& arrayName, int index, const QString& key, const QJsonValue& value)
{
    QJsonObject item = m_arrays[arrayName][index].toObject();
    item[key] = value;
    m_arrays[arrayName][index] = item;
}

int GltfWriter::addBufferView(const QByteArray& bytes)
{
    const int viewIndex =
        addItem("bufferViews", {{"buffer", 0}, {"byteOffset", m_data.size()}, {"byteLength", bytes.size()}});
    m_data += padToFourBytes(bytes, 0);
    return viewIndex;
}

void GltfWriter::setPrimitiveProperty(int meshIndex, const QString& key, const QJsonValue& value)
{
    QJsonObject primitive = m_arrays["meshes"].at(meshIndex)["primitives"][0].toObject();
    primitive.insert(key, value);
    setProperty("meshes", meshIndex, "primitives", QJsonArray{primitive});
}

void GltfWriter::setAttribute(int meshIndex, const QString& name, int accessorIndex)
{
    QJsonObject attributes = m_arrays["meshes"].at(meshIndex)["primitives"][0]["attributes"].toObject();
    attributes[name] = accessorIndex;
    setPrimitiveProperty(meshIndex, "attributes", attributes);
}

void GltfWriter::addAnimation(int nodeIndex, const char* path, int outputAccessorIndex, const char* interpolation)
{
    const QJsonObject sampler{{"input", addAccessor(std::vector{0.0F, 2.0F}, "SCALAR")},
                              {"output", outputAccessorIndex},
                              {"interpolation", interpolation}};
    const QJsonObject channel{{"sampler", 0}, {"target", QJsonObject{{"node", nodeIndex}, {"path", path}}}};
    addItem("animations", {{"samplers", QJsonArray{sampler}}, {"channels", QJsonArray{channel}}});
}

int GltfWriter::addMesh(const Mesh& mesh, std::optional<int> materialIndex)
{
    QJsonObject attributes;
    const auto addAttribute = [&](const char* name, const auto& values, const char* type, int componentType) {
        if (!values.empty())
            attributes[name] = addAccessor(values, type, componentType);
    };
    std::vector<glm::vec2> flippedUvs = mesh.uvs;
    for (glm::vec2& uv : flippedUvs)
        uv.y = 1 - uv.y;
    addAttribute("POSITION", std::vector<glm::vec3>(mesh.positions.begin(), mesh.positions.end()), "VEC3",
                 floatComponentType);
    addAttribute("NORMAL", mesh.normals, "VEC3", floatComponentType);
    addAttribute("TEXCOORD_0", flippedUvs, "VEC2", floatComponentType);
    addAttribute("TANGENT", mesh.tangents, "VEC4", floatComponentType);
    addAttribute("COLOR_0", mesh.colors, "VEC4", floatComponentType);
    addAttribute("JOINTS_0", mesh.bones, "VEC4", ushortComponentType);
    addAttribute("WEIGHTS_0", mesh.weights, "VEC4", floatComponentType);
    QJsonObject primitive{{"attributes", attributes},
                          {"indices", addAccessor(mesh.indices, "SCALAR", uintComponentType)}};
    if (materialIndex)
        primitive["material"] = *materialIndex;
    return addItem("meshes", {{"primitives", QJsonArray{primitive}}});
}

void GltfWriter::addSkeleton(const Skeleton& skeleton)
{
    constexpr int firstJointNodeIndex = 1;
    std::map<int, QJsonArray> children;
    for (const Joint& joint : skeleton.joints) {
        const glm::vec3& translation = joint.restTransform.translation;
        const int node =
            addItem("nodes", {{"name", joint.name},
                              {"translation", QJsonArray{translation.x, translation.y, translation.z}}});
        if (joint.parentIndex >= 0) {
            children[joint.parentIndex].append(node);
            setProperty("nodes", firstJointNodeIndex + joint.parentIndex, "children", children[joint.parentIndex]);
        }
    }
    QJsonArray joints;
    std::vector<glm::mat4> inverseBinds;
    for (const Bone& bone : skeleton.bones) {
        joints.append(firstJointNodeIndex + bone.jointIndex);
        inverseBinds.push_back(bone.inverseBindMatrix);
    }
    setProperty("nodes", 0, "skin",
                addItem("skins", {{"joints", joints},
                                  {"inverseBindMatrices", addAccessor(inverseBinds, "MAT4", floatComponentType)}}));

    for (const AnimationClip& clip : skeleton.clips) {
        QJsonArray samplers, channels;
        for (const AnimationTrack& track : clip.tracks) {
            std::vector<float> times;
            std::vector<glm::vec4> rotations;
            for (const Keyframe<glm::quat>& keyframe : track.rotations) {
                times.push_back(keyframe.seconds);
                rotations.emplace_back(keyframe.value.x, keyframe.value.y, keyframe.value.z, keyframe.value.w);
            }
            const QJsonObject target{{"node", firstJointNodeIndex + track.jointIndex}, {"path", "rotation"}};
            channels.append(QJsonObject{{"sampler", samplers.size()}, {"target", target}});
            samplers.append(QJsonObject{{"input", addAccessor(times, "SCALAR", floatComponentType)},
                                        {"output", addAccessor(rotations, "VEC4", floatComponentType)}});
        }
        addItem("animations", {{"name", clip.name}, {"samplers", samplers}, {"channels", channels}});
    }
}

QByteArray GltfWriter::toJson(QJsonObject buffer) const
{
    const QJsonArray& nodes = m_arrays.at("nodes");
    QSet<int> children;
    for (const auto& node : nodes) {
        for (const auto& child : node[u"children"].toArray())
            children.insert(child.toInt());
    }
    QJsonArray roots;
    for (int node = 0; node < nodes.size(); ++node) {
        if (!children.contains(node))
            roots.append(node);
    }
    buffer["byteLength"] = m_data.size();
    QJsonObject file{{"asset", QJsonObject{{"version", "2.0"}}},
                     {"scene", 0},
                     {"scenes", QJsonArray{QJsonObject{{"nodes", roots}}}},
                     {"buffers", QJsonArray{buffer}}};
    for (const auto& [name, list] : m_arrays)
        file[name] = list;
    return QJsonDocument(file).toJson(QJsonDocument::Compact);
}

QByteArray GltfWriter::toGltf(const QString& dataUri) const
{
    return toJson({{"uri", dataUri.isEmpty() ? "data:application/octet-stream;base64," + QString(m_data.toBase64())
                                             : dataUri}});
}

QByteArray GltfWriter::toGlb() const
{
    const QByteArray jsonChunk = padToFourBytes(toJson({}), ' ');
    const QByteArray chunks = encodeUint32(jsonChunk.size()) + "JSON" + jsonChunk + encodeUint32(m_data.size()) +
                              QByteArray("BIN\0", 4) + m_data;
    return "glTF" + encodeUint32(2) + encodeUint32(12 + chunks.size()) + chunks;
}

} // namespace lampwork::test
