#include "core/workers/importer/gltf/Accessors.h"

#include "core/base/Limits.h"

#include <QtEndian>

namespace lampwork {
namespace {

/// The location and format of an array of elements in a buffer view.
struct ElementLayout {
    int bufferViewIndex = 0;
    size_t byteOffset = 0;
    size_t count = 0;
    int componentType = 0;
    int componentCount = 1;
    bool isNormalized = false;
};

template <class Component, class T>
void convertElements(const char* source, size_t stride, const ElementLayout& layout, std::vector<T>& elements)
{
    using Scalar = std::conditional_t<std::is_integral_v<T>, T, float>;
    for (T& element : elements) {
        auto* scalars = reinterpret_cast<Scalar*>(&element);
        for (int i = 0; i < layout.componentCount; ++i) {
            scalars[i] = Scalar(qFromLittleEndian<Component>(source + i * sizeof(Component)));
            if constexpr (std::is_integral_v<Component> && !std::is_integral_v<T>) {
                if (layout.isNormalized)
                    scalars[i] = std::max(scalars[i] / float(std::numeric_limits<Component>::max()), -1.0F);
            }
        }
        source += stride;
    }
}

/// Returns an element whose components are 0, except that w is 1 if the accessor has none.
template <class T>
T makeZeroElement(int componentCount)
{
    if constexpr (std::is_same_v<T, glm::vec4>)
        return {0, 0, 0, componentCount == 3 ? 1 : 0};
    else
        return T(0);
}

template <class T>
std::vector<T> readElements(GltfFile& file, int accessorIndex, const ElementLayout& layout)
{
    const QByteArrayView bytes = file.readBufferView(layout.bufferViewIndex);
    if (file.error() || layout.count == 0)
        return {};
    std::vector<T> elements;
    const auto readComponents = [&]<class Component>(Component) {
        const size_t elementSize = sizeof(Component) * layout.componentCount;
        const size_t byteStride = file.model().bufferViews[layout.bufferViewIndex].byteStride;
        const size_t stride = byteStride > 0 ? byteStride : elementSize;
        if (layout.byteOffset > size_t(bytes.size()) ||
            (layout.count - 1) * stride + elementSize > size_t(bytes.size()) - layout.byteOffset)
            return file.reportCorruption(
                Tr::tr("accessors[%1] extends past the end of its buffer view").arg(accessorIndex));
        elements.resize(layout.count, makeZeroElement<T>(layout.componentCount));
        convertElements<Component>(bytes.data() + layout.byteOffset, stride, layout, elements);
    };
    bool isValidType = false;
    const auto readIfType = [&]([[maybe_unused]] int componentType, [[maybe_unused]] auto component) {
        // Indices must be unsigned integers.
        if constexpr (!std::is_integral_v<T> || std::is_unsigned_v<decltype(component)>) {
            if (layout.componentType == componentType) {
                isValidType = true;
                readComponents(component);
            }
        }
    };
    readIfType(TINYGLTF_COMPONENT_TYPE_BYTE, qint8());
    readIfType(TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE, quint8());
    readIfType(TINYGLTF_COMPONENT_TYPE_SHORT, qint16());
    readIfType(TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT, quint16());
    readIfType(TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT, quint32());
    readIfType(TINYGLTF_COMPONENT_TYPE_FLOAT, float());
    if (!isValidType)
        file.reportCorruption(
            Tr::tr("accessors[%1] has the invalid component type %2").arg(accessorIndex).arg(layout.componentType));
    return elements;
}

/// `layout` describes the accessor's dense elements.
template <class T>
void substituteSparseValues(GltfFile& file, int accessorIndex, ElementLayout layout, std::vector<T>& elements)
{
    const auto& sparse = file.model().accessors[accessorIndex].sparse;
    layout.bufferViewIndex = sparse.values.bufferView;
    layout.byteOffset = size_t(sparse.values.byteOffset);
    layout.count = size_t(std::max(sparse.count, 0));
    const std::vector<T> values = readElements<T>(file, accessorIndex, layout);
    const std::vector<quint32> indices = readElements<quint32>(
        file, accessorIndex,
        {sparse.indices.bufferView, size_t(sparse.indices.byteOffset), layout.count, sparse.indices.componentType});
    for (const auto& [index, value] : std::views::zip(indices, values)) {
        if (index >= elements.size())
            return file.reportCorruption(
                Tr::tr("accessors[%1] has an out-of-range sparse index").arg(accessorIndex));
        elements[index] = value;
    }
}

} // namespace

template <class T>
std::vector<T> readAccessor(GltfFile& file, int accessorIndex)
{
    if (file.error() || !file.checkIndex(file.model().accessors, accessorIndex, "accessors"))
        return {};
    const tinygltf::Accessor& accessor = file.model().accessors[accessorIndex];
    const ElementLayout layout{accessor.bufferView,
                               accessor.byteOffset,
                               accessor.count,
                               accessor.componentType,
                               tinygltf::GetNumComponentsInType(accessor.type),
                               accessor.normalized};
    constexpr int scalarSize = 4, expectedCount = sizeof(T) / scalarSize;
    if (layout.componentCount != expectedCount && (layout.componentCount != 3 || expectedCount != 4))
        file.reportCorruption(Tr::tr("accessors[%1] has %2 components, but must have %3")
                                  .arg(accessorIndex)
                                  .arg(layout.componentCount)
                                  .arg(expectedCount));
    // An accessor without a buffer view can claim any count.
    if (constexpr size_t maxCount = 3ULL * limits::maxMeshTriangles; layout.count > maxCount)
        file.reportError(Tr::tr("accessors[%1] has %2 elements, over the limit of %3 for a model of %4 triangles")
                             .arg(accessorIndex)
                             .arg(layout.count)
                             .arg(maxCount)
                             .arg(limits::maxMeshTriangles));
    if (file.error())
        return {};

    std::vector<T> elements = accessor.bufferView < 0
                                  ? std::vector(layout.count, makeZeroElement<T>(layout.componentCount))
                                  : readElements<T>(file, accessorIndex, layout);
    if (accessor.sparse.isSparse)
        substituteSparseValues(file, accessorIndex, layout, elements);
    if (file.error())
        elements.clear();
    return elements;
}

template std::vector<quint32> readAccessor(GltfFile&, int);
template std::vector<float> readAccessor(GltfFile&, int);
template std::vector<glm::vec2> readAccessor(GltfFile&, int);
template std::vector<glm::vec3> readAccessor(GltfFile&, int);
template std::vector<glm::vec4> readAccessor(GltfFile&, int);
template std::vector<glm::mat4> readAccessor(GltfFile&, int);

} // namespace lampwork
