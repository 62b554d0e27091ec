#include "core/assets/mesh/Shapes.h"
#include "tests/core/workers/importer/GltfWriter.h"
#include "tests/core/workers/importer/ImportTestUtils.h"

namespace lampwork::test {

class SceneHierarchyTest : public QObject {
    Q_OBJECT

    Mesh importGlb(const GltfWriter& file) const
    {
        return importTestMesh(m_scratch.writeFile("model.glb", file.toGlb()));
    }

    TestDirectory m_scratch;

private slots:
    void bakesNestedTransformsOfEachInstance()
    {
        GltfWriter file;
        Mesh tiltedPlane = makeShape(Shape::Plane, 1);
        tiltedPlane.normals.assign(4, glm::normalize(glm::vec3(1, 0, 1)));
        const int meshIndex = file.addMesh(tiltedPlane);
        const int childIndex = file.addItem("nodes", {{"mesh", meshIndex}, {"translation", QJsonArray{1, 0, 0}}});
        file.addItem("nodes", {{"children", QJsonArray{childIndex}}, {"scale", QJsonArray{3, 1, 1}}});
        file.addItem("nodes", {{"mesh", meshIndex}, {"translation", QJsonArray{0, 0, -5}}});
        const Mesh actualMesh = importGlb(file);
        QCOMPARE(actualMesh.indices.size(), 12U);
        QCOMPARE(actualMesh.bounds, (Bounds{{-1, -1, -5}, {6, 1, 0}}));
        QVERIFY(isNear(actualMesh.normals[actualMesh.indices[0]], glm::normalize(glm::vec3(1, 0, 3))));
        QVERIFY(isNear(actualMesh.normals[actualMesh.indices[6]], tiltedPlane.normals[0]));
    }

    void correctsWindingOfMirroredNode()
    {
        GltfWriter file(makeShape(Shape::Plane, 1));
        file.setProperty("nodes", 0, "scale", QJsonArray{-1, 1, 1});
        const Mesh actualMesh = importGlb(file);
        const auto getPosition = [&](int i) { return glm::vec3(actualMesh.positions[actualMesh.indices[i]]); };
        QVERIFY(glm::cross(getPosition(1) - getPosition(0), getPosition(2) - getPosition(0)).z > 0);
        QVERIFY(isNear(actualMesh.normals[0], {0, 0, 1}));
        QVERIFY(isNear(actualMesh.tangents[0], {-1, 0, 0, -1}));
    }

    void defaultsMissingVertexColorsToWhite()
    {
        Mesh redPlane = makeShape(Shape::Plane, 1);
        GltfWriter file(redPlane);
        redPlane.colors.assign(4, {1, 0, 0, 1});
        file.addItem("nodes", {{"mesh", file.addMesh(redPlane)}});
        const Mesh actualMesh = importGlb(file);
        QCOMPARE(actualMesh.colors.size(), 8U);
        QCOMPARE(actualMesh.colors.front(), glm::vec4(1));
        QCOMPARE(actualMesh.colors.back(), redPlane.colors[0]);
    }

    void importsAnimationClips_data()
    {
        QTest::addColumn<double>("meshScale");
        QTest::newRow("plain") << 1.0;
        QTest::newRow("glTF ignores a skinned node's transform") << 100.0;
    }
    void importsAnimationClips()
    {
        QFETCH(double, meshScale);
        const Mesh limb = makeShape(Shape::Limb, 3);
        GltfWriter file(limb);
        file.setProperty("nodes", 0, "scale", QJsonArray{meshScale, meshScale, meshScale});
        const Mesh actualMesh = importGlb(file);
        QVERIFY(isNear(actualMesh.bounds.max, limb.bounds.max));
        QCOMPARE(actualMesh.skeleton.joints.size(), 4U);
        QCOMPARE(actualMesh.skeleton.joints[actualMesh.skeleton.bones[2].jointIndex].name, "wrist");
        QCOMPARE(actualMesh.skeleton.clips.size(), limb.skeleton.clips.size());
        for (const AnimationClip& clip : limb.skeleton.clips) {
            const PosedSkeleton expected = poseSkeleton(limb.skeleton, {clip.name}, 4.7);
            const PosedSkeleton actual = poseSkeleton(actualMesh.skeleton, {clip.name}, 4.7);
            for (size_t corner = 0; corner < limb.indices.size(); ++corner)
                QVERIFY(isNear(computeSkinnedPosition(actualMesh, corner, actual),
                               computeSkinnedPosition(limb, corner, expected)));
        }
    }

    void bindsUnskinnedMeshesToAncestorJointOrRoot()
    {
        const Mesh limb = makeShape(Shape::Limb, 2);
        GltfWriter file(limb);
        const int planeIndex = file.addMesh(makeShape(Shape::Plane, 1));
        const int attachedNodeIndex =
            file.addItem("nodes", {{"mesh", planeIndex}, {"name", "finger"}, {"translation", QJsonArray{0, 0, 1}}});
        file.setProperty("nodes", 4, "children", QJsonArray{attachedNodeIndex});
        file.addItem("nodes", {{"mesh", planeIndex}, {"translation", QJsonArray{0, 0, -9}}});
        const Mesh actualMesh = importGlb(file);

        const PosedSkeleton posed = poseSkeleton(actualMesh.skeleton, {}, 1);
        const glm::mat4 finger = poseSkeleton(limb.skeleton, {}, 1).jointToModel[3];
        QVERIFY(isNear(computeSkinnedPosition(actualMesh, limb.indices.size(), posed),
                       glm::vec3(finger * glm::vec4(-1, -1, 1, 1))));
        QVERIFY(isNear(computeSkinnedPosition(actualMesh, limb.indices.size() + 6, posed), {-1, -1, -9}));
    }

    void deduplicatesClipNamesAndNormalizesWeights()
    {
        Mesh limb = makeShape(Shape::Limb, 2);
        for (AnimationClip& clip : limb.skeleton.clips)
            clip.name = "take";
        for (glm::vec4& weights : limb.weights)
            weights *= 0.5F;
        const Mesh actualMesh = importGlb(GltfWriter(limb));
        QCOMPARE(actualMesh.skeleton.clips.at(0).name, "take");
        QCOMPARE(actualMesh.skeleton.clips.at(2).name, "take 3");
        for (const glm::vec4& weights : actualMesh.weights)
            QVERIFY(isNear(glm::dot(weights, glm::vec4(1)), 1.0F));
    }
};

LAMPWORK_SUITE(SceneHierarchyTest)

} // namespace lampwork::test

#include "SceneHierarchyTest.moc"
