#include "core/assets/mesh/Shapes.h"
#include "core/assets/texture/DecodedTexture.h"
#include "tests/core/workers/importer/GltfWriter.h"
#include "tests/core/workers/importer/ImportTestUtils.h"

#include <QBuffer>

namespace lampwork::test {

class MaterialImportTest : public QObject {
    Q_OBJECT

    static QByteArray createSolidPng(const QColor& color)
    {
        QImage image(2, 2, QImage::Format_RGB32);
        image.fill(color);
        QBuffer buffer;
        image.save(&buffer, "png");
        return buffer.data();
    }

    static QColor readImageColor(const Mesh& mesh, const std::optional<MaterialTexture>& map)
    {
        FileReader reader;
        const MeshImage& image = mesh.images.at(map.value().imageIndex.value());
        return loadDecodedTexture(&image, map->factor, {}, reader).value().images.at(0).pixelColor(0, 0);
    }

    static QByteArray createTwoTriangleObj(const QByteArray& library)
    {
        return "mtllib " + library + "\nv 0 0 0\nv 1 0 0\nv 0 1 0\nv 1 1 0\nusemtl a\nf 1 2 3\nusemtl b\nf 2 4 3\n";
    }

private slots:
    void importsMaterialPerSubmesh()
    {
        const TestDirectory scratch;
        scratch.writeFile("look/red one.png", createSolidPng(Qt::red));
        scratch.writeFile("look/maps/green.png", createSolidPng(Qt::green));
        scratch.writeFile("bumps.png", createSolidPng({128, 128, 255}));
        scratch.writeFile("heights.png", createSolidPng(Qt::gray));
        const QString library = scratch.writeFile(
            "look/all.mtl", "newmtl a\nKd 0.25 0.5 0.75\nKs 1 0 0.5\nNs 90\nd 0.5\nmap_Kd red one.png\n"
                            "map_Ks maps\\green.png\nmap_Bump C:\\Users\\artist\\bumps.png\n"
                            "newmtl b\nmap_Kd maps\\green.png\nbump heights.png\n");
        const QString path = scratch.writeFile("model.obj", createTwoTriangleObj("look/all.mtl"));
        const Mesh mesh = importTestMesh(path);

        QCOMPARE(mesh.submeshes.size(), 2U);
        QCOMPARE(mesh.submeshes[1].firstIndex, 3U);
        const Material& firstMaterial = mesh.materials.at(mesh.submeshes[0].materialIndex.value_or(-1));
        const Material& secondMaterial = mesh.materials.at(mesh.submeshes[1].materialIndex.value_or(-1));
        QCOMPARE(firstMaterial.diffuse, glm::vec4(0.25, 0.5, 0.75, 0.5));
        QCOMPARE(firstMaterial.specular, glm::vec3(1, 0, 0.5));
        QCOMPARE(firstMaterial.shininess, 90.0F);
        QCOMPARE(readImageColor(mesh, firstMaterial.diffuseMap), QColor(Qt::red));
        QCOMPARE(readImageColor(mesh, firstMaterial.specularMap), QColor(Qt::green));
        QCOMPARE(readImageColor(mesh, firstMaterial.normalMap), QColor(128, 128, 255));
        QCOMPARE(secondMaterial.diffuseMap.value().imageIndex, firstMaterial.specularMap->imageIndex);
        QVERIFY2(!secondMaterial.normalMap, "a height map must not be imported as a normal map");
        QCOMPARE(std::ranges::count(importTestModel(path).requestedPaths, library), 1);
    }

    void readsEmbeddedAndExternalGltfImages()
    {
        const TestDirectory scratch;
        scratch.writeFile("normal map.png", createSolidPng(Qt::blue));
        GltfWriter file;
        file.addItem("images",
                     {{"bufferView", file.addBufferView(createSolidPng(Qt::red))}, {"mimeType", "image/png"}});
        file.addItem("images", {{"uri", "normal%20map.png"}});
        const auto addTexture = [&](int imageIndex) {
            return QJsonObject{{"index", file.addItem("textures", {{"source", imageIndex}})}};
        };
        const int materialIndex =
            file.addItem("materials", {{"pbrMetallicRoughness", QJsonObject{{"baseColorTexture", addTexture(0)}}},
                                       {"normalTexture", addTexture(1)}});
        file.addItem("nodes", {{"mesh", file.addMesh(makeShape(Shape::Plane, 1), materialIndex)}});
        scratch.writeFile("the data.bin", file.data());

        for (const QString& path : {scratch.writeFile("model.glb", file.toGlb()),
                                    scratch.writeFile("model.gltf", file.toGltf("the%20data.bin"))}) {
            const Mesh mesh = importTestMesh(path);
            QCOMPARE(readImageColor(mesh, mesh.materials.at(0).diffuseMap), QColor(Qt::red));
            QCOMPARE(readImageColor(mesh, mesh.materials.at(0).normalMap), QColor(Qt::blue));
        }
    }

    void reportsAndWatchesMissingTextureOrLibrary()
    {
        const TestDirectory scratch;
        scratch.writeFile("some.mtl", "newmtl a\nmap_Kd gone.png\nnewmtl b\n");
        for (const auto& [library, missingName] : {std::pair{"some.mtl", "gone.png"}, {"gone.mtl", "gone.mtl"}}) {
            const ImportedModel result =
                importTestModel(scratch.writeFile("model.obj", createTwoTriangleObj(library)));
            QVERIFY(result.mesh && result.mesh->images.empty());
            QCOMPARE(result.diagnostics.size(), 1U);
            QCOMPARE(result.diagnostics[0].severity, Severity::Warning);
            QVERIFY(result.diagnostics[0].message.contains(scratch.getPath(missingName)));
            QCOMPARE(std::ranges::count(result.requestedPaths, scratch.getPath(missingName)), 1);
        }
    }

    void readsOnlyFilesInScope()
    {
        const TestDirectory scratch;
        const QByteArray library = "newmtl a\nNs 77\nnewmtl b\n";
        const auto hasLibraryMaterial = [](const ImportedModel& result) {
            return result.mesh && std::ranges::count(result.mesh->materials, 77.0F, &Material::shininess) == 1;
        };
        scratch.writeFile("outside.mtl", library);
        const QString path = scratch.writeFile("inside/model.obj", createTwoTriangleObj("../outside.mtl"));
        QVERIFY(hasLibraryMaterial(importTestModel(path)));
        QVERIFY(
            !hasLibraryMaterial(importTestModel(path, {.allowedPaths = std::vector{scratch.getPath("inside")}})));

        const FileScope packedScope{{{scratch.getPath("packed/model.obj"), createTwoTriangleObj("all.mtl")},
                                     {scratch.getPath("packed/all.mtl"), library}}};
        QVERIFY(hasLibraryMaterial(importTestModel(scratch.getPath("packed/model.obj"), packedScope)));
    }
};

LAMPWORK_SUITE(MaterialImportTest)

} // namespace lampwork::test

#include "MaterialImportTest.moc"
