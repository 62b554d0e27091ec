#include "core/assets/mesh/Shapes.h"
#include "tests/core/workers/importer/GltfWriter.h"
#include "tests/core/workers/importer/ImportTestUtils.h"

#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>

namespace lampwork::test {

class GltfGeometryTest : public QObject {
    Q_OBJECT

    QString writeGlb(const GltfWriter& file) const { return m_scratch.writeFile("model.glb", file.toGlb()); }

    template <class T>
    static int addNormalizedAccessor(GltfWriter& file, const std::vector<T>& values, const char* type,
                                     int componentType)
    {
        const int accessorIndex = file.addAccessor(values, type, componentType);
        file.setProperty("accessors", accessorIndex, "normalized", true);
        return accessorIndex;
    }

    template <class T>
    static QJsonObject createSparseProperty(GltfWriter& file, const std::vector<quint8>& indices,
                                            const std::vector<T>& values)
    {
        return {{"count", int(indices.size())},
                {"indices", QJsonObject{{"bufferView", file.addBufferView(getBytes(indices))},
                                        {"componentType", ubyteComponentType}}},
                {"values", QJsonObject{{"bufferView", file.addBufferView(getBytes(values))}}}};
    }

    /// Returns a Draco file of `mesh` with float positions, whose id is 0, and 8-bit colors, whose id is 1.
    static QByteArray encodeDracoMesh(const Mesh& mesh, const glm::u8vec3& color)
    {
        draco::TriangleSoupMeshBuilder builder;
        builder.Start(int(mesh.indices.size() / 3));
        const int positionId = builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
        const int colorId = builder.AddAttribute(draco::GeometryAttribute::COLOR, 3, draco::DT_UINT8);
        for (quint32 face = 0; face < mesh.indices.size() / 3; ++face) {
            const auto getPosition = [&](int corner) { return &mesh.positions[mesh.indices[3 * face + corner]]; };
            builder.SetAttributeValuesForFace(positionId, draco::FaceIndex(face), getPosition(0), getPosition(1),
                                              getPosition(2));
            builder.SetPerFaceAttributeValueForFace(colorId, draco::FaceIndex(face), &color);
        }
        draco::EncoderBuffer buffer;
        if (!draco::Encoder().EncodeMeshToBuffer(*builder.Finalize(), &buffer).ok())
            failTest("Draco cannot encode the mesh");
        return {buffer.data(), qsizetype(buffer.size())};
    }

    TestDirectory m_scratch;

private slots:
    void convertsNormalizedAndQuantizedAttributes()
    {
        GltfWriter file(createTriangleMesh());
        file.setRequiredExtension("KHR_mesh_quantization");
        // Each element is padded to a multiple of four bytes.
        const int positionsIndex = file.addAccessor(
            std::vector<glm::i16vec4>{{-300, 0, 0, 9}, {200, 0, 0, 9}, {0, 100, 0, 9}}, "VEC3", shortComponentType);
        file.setProperty("bufferViews", positionsIndex, "byteStride", 8);
        file.setAttribute(0, "POSITION", positionsIndex);
        file.setProperty("nodes", 0, "scale", QJsonArray{0.01, 0.01, 0.01});
        const int normalsIndex =
            addNormalizedAccessor(file, std::vector(3, glm::i8vec4(-128, 0, 127, 9)), "VEC3", byteComponentType);
        file.setProperty("bufferViews", normalsIndex, "byteStride", 4);
        file.setAttribute(0, "NORMAL", normalsIndex);
        file.setAttribute(
            0, "TEXCOORD_0",
            addNormalizedAccessor(file, std::vector(3, glm::u16vec2(13107, 65535)), "VEC2", ushortComponentType));
        file.setAttribute(
            0, "COLOR_0",
            addNormalizedAccessor(file, std::vector(3, glm::u8vec4(51, 255, 0, 102)), "VEC4", ubyteComponentType));

        const Mesh mesh = importTestMesh(writeGlb(file));
        QVERIFY(isNear(mesh.bounds.min, {-3, 0, 0}) && isNear(mesh.bounds.max, {2, 1, 0}));
        QVERIFY(isNear(mesh.normals[0], glm::normalize(glm::vec3(-1, 0, 1))));
        QVERIFY(isNear(mesh.uvs[0], {0.2F, 0}));
        QVERIFY(isNear(mesh.colors[0], {0.2F, 1, 0, 0.4F}));
    }

    void givesRgbVertexColorsFullAlpha()
    {
        GltfWriter file(createTriangleMesh());
        file.setAttribute(0, "COLOR_0", file.addAccessor(std::vector(3, glm::vec3(0.5F, 0, 1)), "VEC3"));
        QCOMPARE(importTestMesh(writeGlb(file)).colors.at(2), glm::vec4(0.5F, 0, 1, 1));
    }

    void substitutesSparseValues()
    {
        GltfWriter file(createTriangleMesh());
        file.setProperty("accessors", 0, "sparse",
                         createSparseProperty(file, {2}, std::vector{glm::vec3(0, 7, 0)}));
        // Without a buffer view, the other elements are 0.
        const QJsonObject indices{{"count", 3},
                                  {"type", "SCALAR"},
                                  {"componentType", ushortComponentType},
                                  {"sparse", createSparseProperty(file, {0, 1}, std::vector<quint16>{1, 2})}};
        file.setPrimitiveProperty(0, "indices", file.addItem("accessors", indices));
        const Mesh mesh = importTestMesh(writeGlb(file));
        QCOMPARE(mesh.positions, (std::vector<glm::vec4>{{1, 0, 0, 1}, {0, 7, 0, 1}, {0, 0, 0, 1}}));
    }

    void expandsEachPrimitiveMode_data()
    {
        QTest::addColumn<int>("mode");
        QTest::addColumn<int>("cornerCount");
        QTest::addColumn<QString>("vertices");
        QTest::newRow("points") << 0 << 1 << "01234";
        QTest::newRow("lines") << 1 << 2 << "0123";
        QTest::newRow("line loop") << 2 << 2 << "0112233440";
        QTest::newRow("line strip") << 3 << 2 << "01122334";
        QTest::newRow("triangles") << 4 << 3 << "012";
        QTest::newRow("triangle strip") << 5 << 3 << "012213234";
        QTest::newRow("triangle fan") << 6 << 3 << "012023034";
    }
    void expandsEachPrimitiveMode()
    {
        QFETCH(int, mode);
        QFETCH(int, cornerCount);
        Mesh source;
        for (int i = 0; i < 5; ++i)
            source.positions.emplace_back(i, i * i, 0, 1);
        GltfWriter file(source);
        file.setPrimitiveProperty(0, "mode", mode);
        file.setPrimitiveProperty(0, "indices", QJsonValue::Undefined);
        const Mesh mesh = importTestMesh(writeGlb(file));
        QCOMPARE(int(mesh.primitiveType), cornerCount);
        QString actualVertices;
        for (const quint32 vertex : mesh.indices)
            actualVertices += QString::number(mesh.positions[vertex].x);
        QTEST(actualVertices, "vertices");
        QVERIFY(mesh.normals.size() == mesh.positions.size() && mesh.uvs.size() == mesh.positions.size() &&
                mesh.tangents.size() == mesh.positions.size());
    }

    void warnsAboutLinesBesideTriangles()
    {
        GltfWriter file(createTriangleMesh());
        file.addItem("nodes", {{"mesh", file.addMesh(createTriangleMesh())}});
        file.setPrimitiveProperty(0, "mode", 3);
        const ImportedModel model = importTestModel(writeGlb(file));
        QCOMPARE(model.mesh.value().indices.size(), 3U);
        QVERIFY_CONTAINS(model.diagnostics.at(0).message, "not its lines");
    }

    void decodesDracoCompression()
    {
        const Mesh cube = makeShape(Shape::Cube, 2);
        GltfWriter file;
        file.setRequiredExtension("KHR_draco_mesh_compression");
        const auto addEmptyAccessor = [&](const char* type, int componentType, bool isNormalized) {
            return file.addItem(
                "accessors",
                {{"type", type}, {"componentType", componentType}, {"count", 26}, {"normalized", isNormalized}});
        };
        const QByteArray dracoBytes = encodeDracoMesh(cube, {255, 51, 0});
        const int viewIndex = file.addBufferView(dracoBytes);
        const QJsonObject extension{{"bufferView", viewIndex},
                                    {"attributes", QJsonObject{{"POSITION", 0}, {"COLOR_0", 1}}}};
        const QJsonObject primitive{
            {"attributes", QJsonObject{{"POSITION", addEmptyAccessor("VEC3", floatComponentType, false)},
                                       {"COLOR_0", addEmptyAccessor("VEC3", ubyteComponentType, true)}}},
            {"indices", addEmptyAccessor("SCALAR", ushortComponentType, false)},
            {"extensions", QJsonObject{{"KHR_draco_mesh_compression", extension}}}};
        file.addItem("nodes", {{"mesh", file.addItem("meshes", {{"primitives", QJsonArray{primitive}}})}});

        const Mesh mesh = importTestMesh(writeGlb(file));
        QCOMPARE(mesh.indices.size(), cube.indices.size());
        QCOMPARE(mesh.bounds, cube.bounds);
        QVERIFY(isNear(mesh.colors.at(0), {1, 0.2F, 0, 1}));
        for (size_t i = 0; i < mesh.positions.size(); ++i)
            QVERIFY2(glm::dot(mesh.normals[i], glm::vec3(mesh.positions[i])) > 0, "each face must point outward");

        file.setProperty("bufferViews", viewIndex, "byteLength", dracoBytes.size() / 2);
        QVERIFY_CONTAINS(getImportError(writeGlb(file)), "Draco");
    }

    void readsBufferFileWithPlusInNameAndTrailingBytes()
    {
        const GltfWriter file(createTriangleMesh());
        m_scratch.writeFile("a+b.bin", file.data() + "padding");
        QCOMPARE(importTestMesh(m_scratch.writeFile("plus.gltf", file.toGltf("a+b.bin"))).indices.size(), 3U);
    }

    void readsOnlyBuffersInScope()
    {
        const GltfWriter file(createTriangleMesh());
        m_scratch.writeFile("outside.bin", file.data());
        const QString path = m_scratch.writeFile("inside/model.gltf", file.toGltf("../outside.bin"));
        QVERIFY(importTestModel(path).mesh);
        QVERIFY(!importTestModel(path, {.allowedPaths = std::vector{m_scratch.getPath("inside")}}).mesh);
    }

    void namesUnsupportedRequiredExtension()
    {
        GltfWriter file(createTriangleMesh());
        file.setRequiredExtension("EXT_meshopt_compression");
        QVERIFY_CONTAINS(getImportError(writeGlb(file)), "unsupported glTF extension: EXT_meshopt_compression");
    }

    void namesCauseOfCorruption_data()
    {
        QTest::addColumn<QString>("arrayName");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QJsonValue>("value");
        QTest::addColumn<QString>("cause");
        const auto addRow = [](const char* arrayName, const char* key, const QJsonValue& value, const char* cause) {
            QTest::newRow(cause) << arrayName << key << value << cause;
        };
        addRow("accessors", "count", 4, "accessors[0] extends past the end of its buffer view");
        addRow("accessors", "count", 2, "the vertex index 2 is out of range for 2 vertices");
        addRow("accessors", "count", 1e12, "over the limit");
        addRow("accessors", "type", "VEC2", "accessors[0] has 2 components, but must have 3");
        addRow("accessors", "componentType", 5130, "invalid component type 5130");
        addRow("accessors", "bufferView", 9, "bufferViews[9] does not exist");
        addRow("bufferViews", "byteOffset", 1000, "bufferViews[0] extends past the end of its buffer");
        addRow("nodes", "mesh", 5, "meshes[5] does not exist");
        addRow("nodes", "skin", 0, "skins[0] does not exist");
        addRow("nodes", "children", QJsonArray{7}, "nodes[7] does not exist");
    }
    void namesCauseOfCorruption()
    {
        QFETCH(QString, arrayName);
        QFETCH(QString, key);
        QFETCH(QJsonValue, value);
        QFETCH(QString, cause);
        GltfWriter file(createTriangleMesh());
        file.setProperty(arrayName, 0, key, value);
        QVERIFY_CONTAINS(getImportError(writeGlb(file)), cause);
    }

    void rejectsNodeCycle()
    {
        GltfWriter file(createTriangleMesh());
        file.setProperty("nodes", 0, "children", QJsonArray{1});
        file.addItem("nodes", {{"children", QJsonArray{1}}});
        QVERIFY_CONTAINS(getImportError(writeGlb(file)), "cycle");
    }
};

LAMPWORK_SUITE(GltfGeometryTest)

} // namespace lampwork::test

#include "GltfGeometryTest.moc"
