#include "core/assets/mesh/Shapes.h"
#include "core/base/Language.h"
#include "tests/core/workers/importer/GltfWriter.h"
#include "tests/core/workers/importer/ImportTestUtils.h"
#include "tests/core/workers/importer/ModelWriters.h"

namespace lampwork::test {

class InvalidModelTest : public QObject {
    Q_OBJECT

    TestDirectory m_scratch;

private slots:
    void reportsErrorsInParentProcessLanguage()
    {
        setProcessLanguage(Language::Korean);
        const ImportedModel result = importTestModel(m_scratch.writeFile("empty.obj", ""));
        setProcessLanguage(Language::English);
        QVERIFY2(result.diagnostics.at(0).message.startsWith("파일"), qPrintable(result.diagnostics.at(0).message));
    }

    void reportsCauseOfFailure()
    {
        QVERIFY(getImportError(m_scratch.getPath("gone.obj")).contains("no such file"));
        QVERIFY(getImportError(m_scratch.writeFile("empty.glb", "")).contains("empty"));
        QVERIFY(getImportError(m_scratch.writeFile("notes.txt", "v 0 0 0")).contains("OBJ, glTF"));
        QVERIFY(getImportError(m_scratch.writeFile("line.obj", "v 0 0 0\nv 1 1 1\nl 1 2\n"))
                    .contains("only points and lines"));
        const GltfWriter file(makeShape(Shape::Cube, 1));
        QVERIFY(getImportError(m_scratch.writeFile("alone.gltf", file.toGltf("gone.bin")))
                    .contains(m_scratch.getPath("gone.bin")));
    }

    void rejectsWrongFileContent()
    {
        for (const QString& name : getModelFileNames())
            QVERIFY2(
                !getImportError(m_scratch.writeFile(name, QByteArray("\x89PNG\r\n\x1a\n").repeated(40))).isEmpty(),
                qPrintable(name));
    }

    void rejectsTruncatedFile_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : getModelFileNames()) {
            if (!name.endsWith("obj")) // Truncation of an OBJ file is undetectable.
                QTest::newRow(qPrintable(name)) << name;
        }
    }
    void rejectsTruncatedFile()
    {
        QFETCH(QString, name);
        const QByteArray completeFile = serializeModel(name, makeShape(Shape::Torus, 4));
        for (const qsizetype size :
             {qsizetype(30), completeFile.size() / 3, completeFile.size() * 9 / 10, completeFile.size() - 9}) {
            const QString message = getImportError(m_scratch.writeFile(name, completeFile.first(size)));
            QVERIFY2(message.contains("truncated") && !message.contains("timed out"),
                     qPrintable(QString("at %1 of %2: %3").arg(size).arg(completeFile.size()).arg(message)));
        }
    }

    void rejectsOutOfRangeVertexIndex()
    {
        Mesh mesh = makeShape(Shape::Plane, 1);
        mesh.indices[4] = 4000;
        for (const char* name : {"text.ply", "binary.ply", "model.obj", "model.fbx", "model.dae", "model.glb"})
            QVERIFY2(getImportError(m_scratch.writeFile(name, serializeModel(name, mesh))).contains("corrupt"),
                     name);
    }

    void dropsTrianglesWithNonFinitePositions()
    {
        Mesh mesh = makeShape(Shape::Plane, 1);
        mesh.positions[1].x = std::numeric_limits<float>::quiet_NaN();
        mesh.normals[0].x = std::numeric_limits<float>::infinity();
        const ImportedModel result = importTestModel(m_scratch.writeFile("nan.glb", GltfWriter(mesh).toGlb()));
        const Mesh actual = result.mesh.value_or(Mesh());
        QCOMPARE(actual.indices.size(), 3U);
        QCOMPARE(actual.normals, std::vector(3, glm::vec3(0, 0, 1)));
        QCOMPARE(actual.bounds, mesh.bounds);
        QVERIFY(result.diagnostics.at(0).message.contains("non-finite vertex position"));
    }

    void ignoresEmptySubmesh()
    {
        const QByteArray file =
            serializeModel("text.stl", makeShape(Shape::Plane, 1)) + "solid none\nendsolid none\n";
        QCOMPARE(importTestMesh(m_scratch.writeFile("two.stl", file)).indices.size(), 6U);
    }

    void countsInstancesTowardTriangleLimit()
    {
        GltfWriter file;
        const int meshIndex = file.addMesh(stripAttributes(makeShape(Shape::Plane, 100)));
        for (int i = 0; i < 1001; ++i)
            file.addItem("nodes", {{"mesh", meshIndex}});
        QCOMPARE(getImportError(m_scratch.writeFile("forest.glb", file.toGlb())),
                 "the model has 20020000 triangles, over the limit of 20000000");
    }
};

LAMPWORK_SUITE(InvalidModelTest)

} // namespace lampwork::test

#include "InvalidModelTest.moc"
