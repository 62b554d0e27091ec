#include "core/assets/mesh/Shapes.h"
#include "core/files/TextFile.h"
#include "tests/core/workers/importer/ImportTestUtils.h"
#include "tests/core/workers/importer/ModelWriters.h"

namespace lampwork::test {

class ModelFormatsTest : public QObject {
    Q_OBJECT

    static void addFormatRows(const QString& excludedSuffixes = {})
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : getModelFileNames()) {
            if (!excludedSuffixes.contains(QFileInfo(name).suffix()))
                QTest::newRow(qPrintable(name)) << name;
        }
    }

    Mesh roundTripMesh(const QString& name, const Mesh& mesh) const
    {
        return importTestMesh(m_scratch.writeFile("모형 folder/" + name, serializeModel(name, mesh)));
    }

    TestDirectory m_scratch;

private slots:
    void preservesVertexAttributes_data() { addFormatRows("stl"); }
    void preservesVertexAttributes()
    {
        QFETCH(QString, name);
        const Mesh original = makeShape(Shape::Torus, 5);
        const Mesh actual = roundTripMesh(name, original);
        QCOMPARE(actual.indices.size(), original.indices.size());
        QCOMPARE(actual.positions.size(), original.positions.size());
        for (size_t i = 0; i < actual.indices.size(); ++i) {
            QVERIFY(isNear(actual.positions[actual.indices[i]], original.positions[original.indices[i]]));
            QVERIFY(isNear(actual.normals[actual.indices[i]], original.normals[original.indices[i]]));
            QVERIFY(isNear(actual.uvs[actual.indices[i]], original.uvs[original.indices[i]]));
        }
        QVERIFY(isNear(actual.bounds.max, original.bounds.max));
        QVERIFY(actual.bones.empty() && actual.skeleton.joints.empty());
    }

    void readsTextWithByteOrderMark_data() { addFormatRows("glb fbx ply stl"); }
    void readsTextWithByteOrderMark()
    {
        QFETCH(QString, name);
        const TestDirectory scratch;
        const QByteArray text = serializeModel(name, makeShape(Shape::Cube, 1));
        const Mesh expected = importTestMesh(scratch.writeFile(name, text));
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            const Mesh actual =
                importTestMesh(scratch.writeFile(name, encodeText(text, {encoding, true, LineEnding::CrLf})));
            QVERIFY(actual.positions == expected.positions && actual.indices == expected.indices);
        }
    }

    void preservesExplicitTangents_data() { addFormatRows("obj ply stl"); }
    void preservesExplicitTangents()
    {
        QFETCH(QString, name);
        Mesh original = makeShape(Shape::Plane, 1);
        original.tangents.assign(4, {0.6F, 0.8F, 0, -1});
        for (const glm::vec4& tangent : roundTripMesh(name, original).tangents)
            QVERIFY(isNear(tangent, original.tangents[0]));
    }

    void generatesTangentsForMirroredUvs_data() { addFormatRows("stl"); }
    void generatesTangentsForMirroredUvs()
    {
        // The right half is the left one mirrored, and the two share their middle vertices.
        QFETCH(QString, name);
        Mesh original = makeShape(Shape::Plane, 2);
        original.tangents.clear();
        for (glm::vec2& uv : original.uvs)
            uv.x = std::min(uv.x, 1 - uv.x);
        const Mesh actual = roundTripMesh(name, original);
        for (size_t corner = 0; corner < actual.indices.size(); ++corner) {
            const auto getX = [&](int i) { return actual.positions[actual.indices[corner / 3 * 3 + i]].x; };
            const float expectedSign = getX(0) + getX(1) + getX(2) < 0 ? 1 : -1;
            QVERIFY(isNear(actual.tangents[actual.indices[corner]], glm::vec4(expectedSign, 0, 0, expectedSign)));
        }
    }

    void generatesMissingAttributes_data() { addFormatRows(); }
    void generatesMissingAttributes()
    {
        QFETCH(QString, name);
        const Mesh sphere = roundTripMesh(name, stripAttributes(makeShape(Shape::Sphere, 12)));
        for (size_t i = 0; i < sphere.positions.size(); ++i) {
            QVERIFY(isNear(sphere.normals[i], glm::vec3(sphere.positions[i]), 0.08F));
            QVERIFY(isNear(sphere.uvs[i], glm::vec2(0.5F), 0.71F));
            QVERIFY(std::abs(glm::dot(sphere.normals[i], glm::vec3(sphere.tangents[i]))) < 1e-4F);
            QVERIFY(isNear(glm::length(glm::vec3(sphere.tangents[i])), 1.0F));
        }

        // A cube keeps its hard edges, and each face maps the full, unmirrored UV range.
        const Mesh original = makeShape(Shape::Cube, 1);
        const Mesh cube = roundTripMesh(name, stripAttributes(original));
        QCOMPARE(cube.positions.size(), 24U);
        for (size_t i = 0; i < cube.indices.size(); ++i) {
            QVERIFY(isNear(cube.normals[cube.indices[i]], original.normals[original.indices[i]]));
            QVERIFY(isNear(cube.uvs[cube.indices[i]], original.uvs[original.indices[i]]));
            QVERIFY(isNear(cube.tangents[cube.indices[i]], original.tangents[original.indices[i]]));
        }
    }

    void generatesNormalsAtExtremeScaleAndOffset_data()
    {
        QTest::addColumn<float>("scale");
        QTest::addColumn<float>("offset");
        QTest::newRow("tiny") << 1e-25F << 0.0F;
        QTest::newRow("huge") << 1e25F << 0.0F;
        QTest::newRow("far away") << 100.0F << 1e6F;
    }
    void generatesNormalsAtExtremeScaleAndOffset()
    {
        QFETCH(float, scale);
        QFETCH(float, offset);
        const Mesh reference = makeShape(Shape::Sphere, 12);
        Mesh original = stripAttributes(reference);
        for (glm::vec4& position : original.positions)
            position = {glm::vec3(position) * scale + offset, 1};
        const Mesh actual = roundTripMesh("binary.ply", original);
        QCOMPARE(actual.bounds.max.y, scale + offset);
        for (size_t i = 0; i < actual.indices.size(); ++i) {
            QVERIFY(isNear(actual.normals[actual.indices[i]], reference.normals[reference.indices[i]], 0.08F));
            QVERIFY(isNear(glm::length(glm::vec3(actual.tangents[actual.indices[i]])), 1.0F));
        }
    }

    void triangulatesPolygonsAndDropsLines()
    {
        const Mesh mesh = importTestMesh(m_scratch.writeFile(
            "MIXED.OBJ", "v 0 0 0\nv 2 0 0\nv 3 1 0\nv 1 2 0\nv -1 1 0\nv 50 50 50\nf 1 2 3 4 5\nl 1 6\np 6\n"));
        QCOMPARE(mesh.indices.size(), 9U);
        QCOMPARE(mesh.bounds, (Bounds{{-1, 0, 0}, {3, 2, 0}}));
    }

    void reportsProgressInOrder()
    {
        std::vector<float> fractions;
        const QString path = m_scratch.writeFile(
            "long.obj", serializeModel("long.obj", stripAttributes(makeShape(Shape::Sphere, 60))));
        QVERIFY(
            importInChildProcess(path, {}, {.onProgress = [&](float fraction) { fractions.push_back(fraction); }}));
        QVERIFY(fractions.size() > 4);
        QVERIFY(std::ranges::is_sorted(fractions));
        QVERIFY(fractions.front() < 0.1F && isNear(fractions.back(), 1.0F, 0.02F));
        std::stop_source stopSource;
        stopSource.request_stop();
        QVERIFY(!importInChildProcess(path, {}, {.stopToken = stopSource.get_token()}));
        QVERIFY(!importInChildProcess(path, {}, {.importStopToken = stopSource.get_token()}));
        QVERIFY(importInChildProcess(path, {}, {.preemptToken = stopSource.get_token()}));
    }
};

LAMPWORK_SUITE(ModelFormatsTest)

} // namespace lampwork::test

#include "ModelFormatsTest.moc"
