#pragma once

#include "core/assets/mesh/Mesh.h"

#include <QJsonArray>
#include <QJsonObject>

namespace lampwork::test {

inline constexpr int byteComponentType = 5120, ubyteComponentType = 5121, shortComponentType = 5122,
                     ushortComponentType = 5123, uintComponentType = 5125, floatComponentType = 5126;

template <class T>
QByteArray getBytes(const std::vector<T>& values)
{
    return {reinterpret_cast<const char*>(values.data()), qsizetype(values.size() * sizeof(T))};
}

/// Writes a glTF file for a test.
class GltfWriter {
public:
    GltfWriter() = default;
    /// Adds one node for `mesh` and one per joint, with the skin and the clips' rotation tracks.
    explicit GltfWriter(const Mesh& mesh);

    /// Appends `item` to the top-level array `arrayName`, such as "nodes", and returns its index.
    int addItem(const QString& arrayName, const QJsonObject& item);
    /// Sets `key` of the element `index` of the array `arrayName`.
    void setProperty(const QString& arrayName, int index, const QString& key, const QJsonValue& value);
    /// Writes the non-empty attribute arrays of `mesh`, and returns the mesh index.
    int addMesh(const Mesh& mesh, std::optional<int> materialIndex = {});
    /// Returns the index of a buffer view.
    int addBufferView(const QByteArray& bytes);
    /// Returns the index of an accessor of `values`. `type` is, for example, "VEC3".
    template <class T>
    int addAccessor(const std::vector<T>& values, const char* type, int componentType = floatComponentType)
    {
        return addItem("accessors", {{"bufferView", addBufferView(getBytes(values))},
                                     {"count", int(values.size())},
                                     {"type", type},
                                     {"componentType", componentType}});
    }
    /// Sets `key` of the only primitive of the mesh `meshIndex`. An undefined `value` removes the key.
    void setPrimitiveProperty(int meshIndex, const QString& key, const QJsonValue& value);
    /// Sets the attribute `name` of the only primitive of the mesh `meshIndex`.
    void setAttribute(int meshIndex, const QString& name, int accessorIndex);
    /// Adds an animation with one channel, which has keyframes at 0 and 2 seconds.
    void addAnimation(int nodeIndex, const char* path, int outputAccessorIndex,
                      const char* interpolation = "LINEAR");
    void setRequiredExtension(const QString& name)
    {
        m_arrays["extensionsRequired"] = m_arrays["extensionsUsed"] = {name};
    }

    /// If `dataUri` is empty, the buffer is embedded as Base64.
    QByteArray toGltf(const QString& dataUri = {}) const;
    QByteArray toGlb() const;
    const QByteArray& data() const { return m_data; }

private:
    void addSkeleton(const Skeleton& skeleton);
    QByteArray toJson(QJsonObject buffer) const;

    std::map<QString, QJsonArray> m_arrays;
    QByteArray m_data;
};

} // namespace lampwork::test
