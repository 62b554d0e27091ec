#include "core/assets/mesh/VertexAttributes.h"
#include "tests/support/Suite.h"

namespace lampwork::test {

class TangentsTest : public QObject {
    Q_OBJECT

    /// Appends the triangle between the origin, which is vertex 0, and two new vertices in the XY plane. Its u
    /// increases along `uDirection`.
    static void appendSector(Mesh& mesh, float startDegrees, float endDegrees, const glm::vec2& uDirection)
    {
        mesh.indices.push_back(0);
        for (const float degrees : {startDegrees, endDegrees}) {
            const glm::vec2 point(std::cos(glm::radians(degrees)), std::sin(glm::radians(degrees)));
            mesh.indices.push_back(quint32(mesh.positions.size()));
            mesh.positions.emplace_back(point, 0, 1);
            mesh.normals.emplace_back(0, 0, 1);
            mesh.uvs.emplace_back(glm::dot(point, uDirection), glm::dot(point, {-uDirection.y, uDirection.x}));
        }
    }

private slots:
    void weightsTrianglesByCornerAngle()
    {
        // 90 degrees have u along +X, in any number of triangles, and 30 degrees have u along +Y.
        for (const int triangleCount : {1, 9}) {
            Mesh mesh{.positions = {{0, 0, 0, 1}}, .normals = {{0, 0, 1}}, .uvs = {{0, 0}}};
            const float stepDegrees = 90.0F / float(triangleCount);
            for (int i = 0; i < triangleCount; ++i)
                appendSector(mesh, float(i) * stepDegrees, float(i + 1) * stepDegrees, {1, 0});
            appendSector(mesh, 90, 120, {0, 1});
            QVERIFY(glm::distance(computeTangents(mesh)[0], glm::vec4(glm::normalize(glm::vec2(3, 1)), 0, 1)) <
                    1e-3F);
        }
    }
};

LAMPWORK_SUITE(TangentsTest)

} // namespace lampwork::test

#include "TangentsTest.moc"
