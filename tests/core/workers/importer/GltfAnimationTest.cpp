#include "core/assets/mesh/Shapes.h"
#include "tests/core/workers/importer/GltfWriter.h"
#include "tests/core/workers/importer/ImportTestUtils.h"

#include <numbers>

namespace lampwork::test {

class GltfAnimationTest : public QObject {
    Q_OBJECT

    Mesh importGlb(const GltfWriter& file) const
    {
        return importTestMesh(m_scratch.writeFile("model.glb", file.toGlb()));
    }

    /// Returns the skinned position of `corner` at `seconds` of the first clip, which does not loop.
    static glm::vec3 computeAnimatedPosition(const Mesh& mesh, size_t corner, double seconds)
    {
        return computeSkinnedPosition(mesh, corner, poseSkeleton(mesh.skeleton, {.isLooping = false}, seconds));
    }

    static Mesh computeMorphedMesh(const Mesh& mesh, double seconds)
    {
        return computeMorphedVertices(mesh,
                                      poseSkeleton(mesh.skeleton, {.isLooping = false}, seconds).morphWeights);
    }

    /// Returns a triangle whose vertices all belong to joint 0 of a skin.
    static GltfWriter createFileWithSkinnedMesh()
    {
        Mesh triangle = createTriangleMesh();
        triangle.bones.resize(3);
        triangle.weights.assign(3, {1, 0, 0, 0});
        GltfWriter file;
        file.addMesh(triangle);
        return file;
    }

    /// Gives the triangle in `file` one morph target for each of `displacements`, which moves only its last corner.
    static void addMorphTargets(GltfWriter& file, const std::vector<glm::vec3>& displacements)
    {
        QJsonArray targets;
        for (const glm::vec3& displacement : displacements)
            targets.append(
                QJsonObject{{"POSITION", file.addAccessor(std::vector<glm::vec3>{{}, {}, displacement}, "VEC3")}});
        file.setPrimitiveProperty(0, "targets", targets);
    }

    TestDirectory m_scratch;

private slots:
    void interpolatesNodeTranslation_data()
    {
        QTest::addColumn<QByteArray>("interpolation");
        QTest::addColumn<float>("expectedZ");
        QTest::newRow("linear") << QByteArray("LINEAR") << 2.0F;
        QTest::newRow("step") << QByteArray("STEP") << 0.0F;
        // The keyframes are those of z = t³.
        QTest::newRow("cubic") << QByteArray("CUBICSPLINE") << 0.125F;
    }
    void interpolatesNodeTranslation()
    {
        QFETCH(QByteArray, interpolation);
        QFETCH(float, expectedZ);
        GltfWriter file(createTriangleMesh());
        std::vector<glm::vec3> outputs;
        for (const float z :
             interpolation == "CUBICSPLINE" ? std::vector<float>{99, 0, 0, 12, 8, 99} : std::vector<float>{0, 8})
            outputs.emplace_back(0, 0, z);
        file.addAnimation(0, "translation", file.addAccessor(outputs, "VEC3"), interpolation);
        const Mesh mesh = importGlb(file);
        QVERIFY(isNear(computeAnimatedPosition(mesh, 1, 0.5), {1, 0, expectedZ}));
        QVERIFY(isNear(computeAnimatedPosition(mesh, 1, 3), {1, 0, 8}));
    }

    void animatesChildOfRotatingNodeButNotItsSibling()
    {
        GltfWriter file(createTriangleMesh());
        file.setProperty("nodes", 0, "translation", QJsonArray{2, 0, 0});
        file.addItem("nodes", {{"children", QJsonArray{0}}, {"scale", QJsonArray{1, -1, 1}}});
        file.addItem("nodes", {{"mesh", 0}});
        const int outputIndex = file.addAccessor(std::vector<glm::i16vec4>{{0, 0, 0, 32767}, {0, 0, 23170, 23170}},
                                                 "VEC4", shortComponentType);
        file.setProperty("accessors", outputIndex, "normalized", true);
        file.addAnimation(1, "rotation", outputIndex);
        const Mesh mesh = importGlb(file);
        QVERIFY(isNear(computeAnimatedPosition(mesh, 0, 1), {std::numbers::sqrt2, std::numbers::sqrt2, 0}));
        // The mirroring parent reverses the winding, so corner 1 is the vertex at +Y.
        QVERIFY(isNear(computeAnimatedPosition(mesh, 1, 2), {1, 2, 0}));
        QVERIFY(isNear(computeAnimatedPosition(mesh, 4, 2), {1, 0, 0}));
    }

    void scalesUpNodeWhoseRestScaleIsZero()
    {
        GltfWriter file(createTriangleMesh());
        file.setProperty("nodes", 0, "scale", QJsonArray{0, 0, 0});
        file.addAnimation(0, "scale", file.addAccessor(std::vector{glm::vec3(0), glm::vec3(4)}, "VEC3"));
        const Mesh mesh = importGlb(file);
        QVERIFY(isNear(computeAnimatedPosition(mesh, 1, 0), {0, 0, 0}));
        QVERIFY(isNear(computeAnimatedPosition(mesh, 1, 1), {2, 0, 0}));
    }

    void createsNoSkeletonForConstantTracks()
    {
        GltfWriter file(createTriangleMesh());
        file.addAnimation(0, "scale", file.addAccessor(std::vector(2, glm::vec3(1)), "VEC3"));
        const Mesh mesh = importGlb(file);
        QVERIFY(mesh.skeleton.bones.empty() && mesh.skeleton.clips.empty());
    }

    void bindsEachSkinToItsJointsByIndex()
    {
        GltfWriter file = createFileWithSkinnedMesh();
        for (const int z : {3, 5}) {
            const int jointIndex = file.addItem("nodes", {{"name", "arm"}, {"translation", QJsonArray{0, 0, z}}});
            file.addItem("nodes",
                         {{"mesh", 0}, {"skin", file.addItem("skins", {{"joints", QJsonArray{jointIndex}}})}});
        }
        const Mesh mesh = importGlb(file);
        const PosedSkeleton posed = poseSkeleton(mesh.skeleton, {.joints = {{"arm 2", {{{0, 4, 0}}}}}}, 0);
        QVERIFY(isNear(computeSkinnedPosition(mesh, 1, posed), {1, 0, 3}));
        QVERIFY(isNear(computeSkinnedPosition(mesh, 4, posed), {1, 4, 5}));
    }

    void keepsFourLargestWeightsOfAllSets()
    {
        GltfWriter file = createFileWithSkinnedMesh();
        QJsonArray joints;
        for (int i = 0; i < 5; ++i)
            joints.append(file.addItem("nodes", {}));
        file.addItem("nodes", {{"mesh", 0}, {"skin", file.addItem("skins", {{"joints", joints}})}});
        const auto setAttribute = [&](const QString& name, const glm::u8vec4& value) {
            const int accessorIndex = file.addAccessor(std::vector(3, value), "VEC4", ubyteComponentType);
            file.setProperty("accessors", accessorIndex, "normalized", name.startsWith("WEIGHTS"));
            file.setAttribute(0, name, accessorIndex);
        };
        setAttribute("JOINTS_0", {3, 2, 1, 0});
        setAttribute("WEIGHTS_0", {25, 50, 75, 5});
        setAttribute("JOINTS_1", {4, 0, 0, 0});
        setAttribute("WEIGHTS_1", {100, 0, 0, 0});
        const Mesh mesh = importGlb(file);
        QCOMPARE(mesh.bones.at(0), glm::u16vec4(4, 1, 2, 3));
        QVERIFY(isNear(mesh.weights.at(0), {0.4F, 0.3F, 0.2F, 0.1F}));

        setAttribute("JOINTS_1", {5, 0, 0, 0});
        QVERIFY_CONTAINS(getImportError(m_scratch.writeFile("model.glb", file.toGlb())), "joint index 5");
    }

    void keepsNamesThatPresetsStore()
    {
        GltfWriter file = createFileWithSkinnedMesh();
        addMorphTargets(file, {{0, 0, 1}});
        file.addItem("nodes", {{"mesh", 0}, {"skin", 0}});
        file.addItem("nodes", {{"name", "hip"}});
        file.addItem("nodes", {{"children", QJsonArray{1}}, {"translation", QJsonArray{1, 0, 0}}});
        file.addItem("nodes", {{"mesh", file.addMesh(createTriangleMesh())}});
        file.addItem("skins", {{"joints", QJsonArray{1}}});
        file.addAnimation(0, "weights", file.addAccessor(std::vector{0.0F, 1.0F}, "SCALAR"));
        file.addAnimation(1, "scale", file.addAccessor(std::vector{glm::vec3(1), glm::vec3(2)}, "VEC3"));
        const Skeleton skeleton = importGlb(file).skeleton;
        QCOMPARE(skeleton.joints | std::views::transform(&Joint::name) | std::ranges::to<QStringList>(),
                 QStringList({"ROOT", "nodes[2]", "hip"}));
        QCOMPARE(skeleton.clips.at(0).name, "clip");
        QCOMPARE(skeleton.clips.at(0).tracks.size(), 1U);
        QCOMPARE(skeleton.clips.at(1).name, "clip 2");
    }

    void appliesDefaultMorphWeightsOfMeshOrNode()
    {
        GltfWriter file(createTriangleMesh());
        addMorphTargets(file, {{0, 2, 0}, {0, 0, 4}});
        file.setProperty("meshes", 0, "weights", QJsonArray{0.5, 0.25});
        file.addItem("nodes", {{"mesh", 0}, {"weights", QJsonArray{0, -1}}});
        const Mesh mesh = importGlb(file);
        QCOMPARE(mesh.positions.at(mesh.indices[2]), glm::vec4(0, 2, 1, 1));
        QCOMPARE(mesh.positions.at(mesh.indices[5]), glm::vec4(0, 1, -4, 1));
    }

    void animatesMorphWeightsOfOneInstance()
    {
        GltfWriter file(createTriangleMesh());
        addMorphTargets(file, {{0, 2, 0}, {0, 0, 4}});
        file.setProperty("meshes", 0, "weights", QJsonArray{1, 0});
        const int nodeIndex = file.addItem("nodes", {{"mesh", 0}, {"scale", QJsonArray{10, 10, 10}}});
        // Per keyframe: two in-tangents, two values and two out-tangents.
        const std::vector<float> outputs{9, 9, 0, 0, 0, 0, 0, 0, 1, 1, 9, 9};
        file.addAnimation(nodeIndex, "weights", file.addAccessor(outputs, "SCALAR"), "CUBICSPLINE");
        const Mesh mesh = importGlb(file);
        QVERIFY(mesh.skeleton.bones.empty());
        const Mesh morphed = computeMorphedMesh(mesh, 1);
        QVERIFY(isNear(morphed.positions.at(mesh.indices[2]), {0, 3, 0, 1}));
        QVERIFY(isNear(morphed.positions.at(mesh.indices[5]), {0, 20, 20, 1}));
        QVERIFY(isNear(morphed.positions.at(mesh.indices[4]), {10, 0, 0, 1}));
    }

    void morphsExplicitAndGeneratedNormals()
    {
        for (const bool hasNormals : {false, true}) {
            GltfWriter file(createTriangleMesh());
            QJsonObject target{{"POSITION", file.addAccessor(std::vector<glm::vec3>{{}, {}, {0, -1, 1}}, "VEC3")}};
            if (hasNormals) {
                file.setAttribute(0, "NORMAL", file.addAccessor(std::vector(3, glm::vec3(0, 0, 1)), "VEC3"));
                target["NORMAL"] = file.addAccessor(std::vector(3, glm::vec3(0, -1, -1)), "VEC3");
            }
            file.setPrimitiveProperty(0, "targets", QJsonArray{target});
            file.setProperty("nodes", 0, "scale", QJsonArray{5, 5, 5});
            file.addAnimation(0, "weights", file.addAccessor(std::vector{0.0F, 1.0F}, "SCALAR"));
            const Mesh mesh = importGlb(file);
            QVERIFY(isNear(computeMorphedMesh(mesh, 1).normals.at(0), glm::normalize(glm::vec3(0, -1, 1))));
            QVERIFY(isNear(computeMorphedMesh(mesh, 2).normals.at(0), {0, -1, 0}));
        }
    }

    void morphsEveryCopyOfSplitVertex()
    {
        // Generating the normals of this cube splits each of its eight vertices into three.
        Mesh cube = stripAttributes(makeShape(Shape::Cube, 1));
        for (quint32& index : cube.indices)
            index = quint32(std::ranges::find(cube.positions, cube.positions[index]) - cube.positions.begin());
        GltfWriter file(cube);
        const int displacementsIndex =
            file.addAccessor(std::vector<glm::vec3>(cube.positions.begin(), cube.positions.end()), "VEC3");
        file.setPrimitiveProperty(0, "targets", QJsonArray{QJsonObject{{"POSITION", displacementsIndex}}});
        file.addAnimation(0, "weights", file.addAccessor(std::vector{0.0F, 1.0F}, "SCALAR"));
        const Mesh mesh = importGlb(file);
        const Mesh morphed = computeMorphedMesh(mesh, 2);
        QCOMPARE(mesh.positions.size(), 24U);
        for (size_t i = 0; i < mesh.positions.size(); ++i)
            QVERIFY(isNear(glm::vec3(morphed.positions[i]), 2.0F * glm::vec3(mesh.positions[i])));
    }
};

LAMPWORK_SUITE(GltfAnimationTest)

} // namespace lampwork::test

#include "GltfAnimationTest.moc"
