#include "tests/core/workers/importer/ImportTestUtils.h"

namespace lampwork::test {

class ObjImportTest : public QObject {
    Q_OBJECT

    static constexpr const char* triangleObj =
        "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\nusemtl red\nf 1/1 2/2 3/3\n";

    /// Imports a triangle whose material has the MTL statements `statements`.
    Mesh importWithMaterial(const QByteArray& statements) const
    {
        m_scratch.writeFile("a.mtl", "newmtl red\n" + statements);
        return importTestMesh(m_scratch.writeFile("a.obj", QByteArray("mtllib a.mtl\n") + triangleObj));
    }

    TestDirectory m_scratch;

private slots:
    void readsIndentedLinesAndTrailingComments()
    {
        const Mesh mesh = importTestMesh(m_scratch.writeFile(
            "a.obj", "o a\r\n  v 0 0 0\r\n\tv 1 0 0 # right\r\n v 0 2 0\r\n   f 1 2 \\\r\n 3\r\nf 3 2 1 # back"));
        QCOMPARE(mesh.indices.size(), 6U);
        QCOMPARE(mesh.bounds, (Bounds{{0, 0, 0}, {1, 2, 0}}));
    }

    void readsNumbersWithoutLeadingZero()
    {
        const Mesh mesh = importTestMesh(
            m_scratch.writeFile("a.obj", "v -.5 0 0\nv .5 0 0\nv\t0\t.25\t0\nvt .5 .75\nf 1/1 2/1 3/1\n"));
        QCOMPARE(mesh.bounds, (Bounds{{-0.5F, 0, 0}, {0.5F, 0.25F, 0}}));
        QVERIFY(mesh.uvs.at(0) == glm::vec2(0.5F, 0.75F));
    }

    void findsMaterialLibraries()
    {
        m_scratch.writeFile("my wall.mtl", "newmtl red\nNs 77\n");
        m_scratch.writeFile("other.mtl", "newmtl blue\n");
        for (const char* names : {"my wall.mtl", "\"my wall.mtl\"", "other.mtl my wall.mtl # both",
                                  "\"other.mtl\"\t\"my wall.mtl\" "}) {
            const Mesh mesh =
                importTestMesh(m_scratch.writeFile("a.obj", QByteArray("mtllib ") + names + '\n' + triangleObj));
            QCOMPARE(mesh.materials.at(0).shininess, 77.0F);
        }
    }

    void separatesImageNameFromOptions()
    {
        const QString path = m_scratch.writeFile("1 old-wall #2.png", "");
        for (const char* arguments :
             {"%1", "\"%1\"", "%1 -bm 1", "-blendu off -mm 0 1 %1 -type sphere", "-o 0 0 0\t%1 # note"}) {
            const Mesh mesh =
                importWithMaterial("\tmap_Kd " + QString(arguments).arg("1 old-wall #2.png").toUtf8());
            QCOMPARE(mesh.images.at(0).path, path);
        }
    }

    void appliesScaleOffsetAndClampOptions()
    {
        m_scratch.writeFile("wall.png", "");
        const Mesh mesh = importWithMaterial("map_Kd -s 2 3 wall.png -o 0.5 -clamp on\n");
        QCOMPARE(mesh.uvs, (std::vector<glm::vec2>{{0.5F, 0}, {2.5F, 0}, {0.5F, 3}}));
        QCOMPARE(mesh.materials.at(0).diffuseMap.value().sampling.wrap, TextureWrap::Clamp);
    }

    void readsSingleColorComponentAsGray()
    {
        QCOMPARE(importWithMaterial("Kd 0.25\n").materials.at(0).diffuse, glm::vec4(0.25, 0.25, 0.25, 1));
    }

    void warnsAboutUndefinedMaterial()
    {
        m_scratch.writeFile("a.mtl", "newmtl Red\n");
        const ImportedModel model =
            importTestModel(m_scratch.writeFile("a.obj", QByteArray("mtllib a.mtl\n") + triangleObj));
        QVERIFY(model.mesh);
        QVERIFY_CONTAINS(
            model.diagnostics.at(0).toString(),
            "a.obj:8: warning: the material \"red\" is not defined in the material library; did you mean \"Red\"?");
    }

    void triangulatesConcavePolygon_data()
    {
        QTest::addColumn<QList<QPointF>>("corners");
        QTest::addColumn<float>("area");
        QTest::newRow("dart") << QList<QPointF>{{0, 0}, {2, 1}, {4, 0}, {2, 3}} << 4.0F;
        QTest::newRow("corner on a diagonal")
            << QList<QPointF>{{0, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 2}} << 3.0F;
        QTest::newRow("collinear corners")
            << QList<QPointF>{{0, 0}, {1, 0}, {2, 0}, {3, 0}, {3, 2}, {2, 2}, {2, 1}, {1, 1}, {1, 2}, {0, 2}}
            << 5.0F;
        QTest::newRow("hole") << QList<QPointF>{{0, 0}, {3, 0}, {3, 3}, {0, 3}, {0, 0},
                                                {1, 1}, {1, 2}, {2, 2}, {2, 1}, {1, 1}}
                              << 8.0F;
    }
    void triangulatesConcavePolygon()
    {
        QFETCH(QList<QPointF>, corners);
        QFETCH(float, area);
        // One face for each choice of the first corner, in a plane that faces -X.
        QString text;
        for (const QPointF& corner : std::as_const(corners))
            text += QString("v 5 %2 %1\n").arg(corner.x()).arg(corner.y());
        for (qsizetype first = 0; first < corners.size(); ++first) {
            text += "\nf";
            for (qsizetype i = 0; i < corners.size(); ++i)
                text += QString(" %1").arg((first + i) % corners.size() + 1);
        }
        const Mesh mesh = importTestMesh(m_scratch.writeFile("a.obj", text.toUtf8()));
        float totalArea = 0;
        for (size_t i = 0; i < mesh.indices.size(); i += 3) {
            const auto getPosition = [&](int corner) {
                return glm::vec3(mesh.positions[mesh.indices[i + corner]]);
            };
            // An inverted triangle, or one outside the polygon, would add to the total.
            totalArea +=
                glm::length(glm::cross(getPosition(1) - getPosition(0), getPosition(2) - getPosition(0))) / 2;
        }
        QCOMPARE(totalArea, area * float(corners.size()));
    }
};

LAMPWORK_SUITE(ObjImportTest)

} // namespace lampwork::test

#include "ObjImportTest.moc"
