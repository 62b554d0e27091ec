#include "core/assets/mesh/Shapes.h"
#include "core/assets/mesh/VertexAttributes.h"
#include "tests/support/Suite.h"

namespace lampwork::test {

class ShapesTest : public QObject {
    Q_OBJECT

    static void addShapeRows()
    {
        QTest::addColumn<int>("shape");
        QTest::addColumn<int>("detail");
        for (const ShapeInfo& info : getAllShapes()) {
            for (const int detail : std::set{info.minDetail + 4, info.defaultDetail})
                QTest::addRow("%s %d", info.name, detail) << int(info.shape) << detail;
        }
    }

    static Mesh makeShapeFromTestRow()
    {
        QFETCH(int, shape);
        QFETCH(int, detail);
        return makeShape(Shape(shape), detail);
    }

    /// Returns the normal of `polygon` times its area.
    static glm::vec3 computeAreaVector(const Mesh& mesh, std::span<const quint32> polygon)
    {
        glm::vec3 sum(0);
        const auto getCornerOffset = [&](size_t i) {
            return glm::vec3(mesh.positions[polygon[i]] - mesh.positions[polygon[0]]);
        };
        for (size_t i = 2; i < polygon.size(); ++i)
            sum += glm::cross(getCornerOffset(i - 1), getCornerOffset(i)) / 2.0F;
        return sum;
    }

    /// Returns the total polygon area, or -1 if a polygon's winding opposes its vertex normal.
    static float computeSurfaceArea(const Mesh& mesh, std::span<const quint32> indices, size_t cornerCount)
    {
        float area = 0;
        for (size_t firstIndex = 0; firstIndex < indices.size(); firstIndex += cornerCount) {
            const glm::vec3 areaVector = computeAreaVector(mesh, indices.subspan(firstIndex, cornerCount));
            if (glm::dot(areaVector, mesh.normals[indices[firstIndex]]) <= 0)
                return -1;
            area += glm::length(areaVector);
        }
        return area;
    }

private slots:
    void windsTrianglesAndQuadsOutward_data() { addShapeRows(); }
    void windsTrianglesAndQuadsOutward()
    {
        const Mesh mesh = makeShapeFromTestRow();
        const float area = computeSurfaceArea(mesh, mesh.indices, 3);
        QVERIFY(area > 2);
        QVERIFY(std::abs(computeSurfaceArea(mesh, mesh.quadIndices, 4) / area - 1) <
                0.08F); // Non-planar quads are smaller.
        QVERIFY(mesh.bounds.getRadius() > 1 && mesh.bounds.getRadius() < 1.8F);
    }

    void alignsTangentsWithUvs_data() { addShapeRows(); }
    void alignsTangentsWithUvs()
    {
        const Mesh mesh = makeShapeFromTestRow();
        const std::vector<glm::vec4> expectedTangents = computeTangents(mesh);
        for (const quint32 vertex : mesh.indices) {
            const glm::vec3 tangent = mesh.tangents[vertex];
            QVERIFY(std::abs(glm::length(mesh.normals[vertex]) - 1) < 1e-4F);
            QVERIFY(std::abs(glm::dot(mesh.normals[vertex], tangent)) < 1e-3F);
            QVERIFY(glm::dot(tangent, glm::vec3(expectedTangents[vertex])) > 0.85F);
            QCOMPARE(mesh.tangents[vertex].w, expectedTangents[vertex].w);
        }
    }

    void generatesWatertightSolids_data() { addShapeRows(); }
    void generatesWatertightSolids()
    {
        // Tessellation produces cracks unless adjacent triangles have bit-identical edge positions.
        QFETCH(int, shape);
        const Mesh mesh = makeShapeFromTestRow();
        std::map<std::array<float, 6>, int> edges;
        for (size_t corner = 0; corner < mesh.indices.size(); ++corner) {
            const glm::vec4& from = mesh.positions[mesh.indices[corner]];
            const glm::vec4& to = mesh.positions[mesh.indices[corner % 3 == 2 ? corner - 2 : corner + 1]];
            ++edges[{from.x, from.y, from.z, to.x, to.y, to.z}];
            --edges[{to.x, to.y, to.z, from.x, from.y, from.z}];
        }
        QCOMPARE(std::ranges::all_of(edges, [](const auto& edge) { return edge.second == 0; }),
                 Shape(shape) != Shape::Plane);
    }

    void clampsDetail()
    {
        QCOMPARE(makeShape(Shape::Plane, -5).indices.size(), 6U);
        QCOMPARE(makeShape(Shape::Cylinder, 1 << 30).indices.size(),
                 makeShape(Shape::Cylinder, 512).indices.size());
    }

    void preservesSurfaceOnSubdivision()
    {
        const Mesh limb = makeShape(Shape::Limb, 3);
        const Mesh subdivided = subdivideMesh(limb, 4);
        QCOMPARE(subdivided.indices.size(), limb.indices.size() * 16);
        QCOMPARE(subdivided.submeshes.at(0).indexCount, subdivided.indices.size());
        QVERIFY(std::abs(computeSurfaceArea(subdivided, subdivided.indices, 3) -
                         computeSurfaceArea(limb, limb.indices, 3)) < 1e-3F);
        for (const glm::vec4& weights : subdivided.weights)
            QVERIFY(std::abs(glm::dot(weights, glm::vec4(1)) - 1) < 1e-5F);
    }

    void createsPointMeshInOrderWithAttributes()
    {
        const std::vector<glm::vec4> points{{-1, -1, 0, 1}, {3, -1, 0, 1}, {1, 2, 0, 0.5F}};
        const Mesh mesh = createPointMesh(points);
        QCOMPARE(mesh.positions, points);
        QCOMPARE(mesh.normals.at(2), glm::vec3(0, 0, 1));
        QCOMPARE(mesh.uvs, (std::vector<glm::vec2>{{0, 0}, {1, 0}, {0.5F, 1}}));
        QCOMPARE(createPointMesh(std::span(points).first(1)).uvs.at(0), glm::vec2(0));
    }
};

LAMPWORK_SUITE(ShapesTest)

} // namespace lampwork::test

#include "ShapesTest.moc"
