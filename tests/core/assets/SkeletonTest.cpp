#include "core/assets/animation/Skeleton.h"
#include "tests/support/Suite.h"

#include <random>

namespace lampwork::test {

class SkeletonTest : public QObject {
    Q_OBJECT

    static glm::quat makeZRotation(float degrees)
    {
        return glm::angleAxis(glm::radians(degrees), glm::vec3(0, 0, 1));
    }

    /// Whether `pose` moves (2, 0, 0) on an arm along X, with its elbow at 1, to `expected`. The first clip
    /// bends the elbow by 90 degrees in 2 seconds, and the second translates the shoulder by 4.
    static bool hasHandPosition(const Pose& pose, double seconds, const glm::vec2& expected)
    {
        const Skeleton arm{
            {{"shoulder"}, {"elbow", 0, {{1, 0, 0}}}},
            {{0}, {1, Transform{{-1, 0, 0}}.toMatrix()}},
            {{"bend", 2, {{.jointIndex = 1, .rotations = {{0, makeZRotation(0)}, {2, makeZRotation(90)}}}}},
             {"lift", 1, {{.jointIndex = 0, .translations = {{0, {0, 0, 0}}, {1, {0, 4, 0}}}}}}}};
        const glm::vec2 hand = poseSkeleton(arm, pose, seconds).boneMatrices.at(1) * glm::vec4(2, 0, 0, 1);
        return glm::distance(hand, expected) < 1e-3F;
    }

private slots:
    void playsSelectedClip()
    {
        QVERIFY(hasHandPosition({}, 0, {2, 0}));
        QVERIFY(hasHandPosition({}, 2.0 / 3, {1.866F, 0.5F}));
        QVERIFY(hasHandPosition({"lift"}, 0.25, {2, 1}));
        QVERIFY(hasHandPosition({""}, 1, {2, 0}));
    }

    void loopsOrClampsToLastKeyframe()
    {
        QVERIFY(hasHandPosition({"lift"}, 7.5, {2, 2}));
        QVERIFY(hasHandPosition({"lift"}, -0.25, {2, 3}));
        QVERIFY(hasHandPosition({.isLooping = false}, 7.5, {1, 1}));
    }

    void propagatesOffsetButNotMatrixOverrideToChildren()
    {
        QVERIFY(hasHandPosition({.isLooping = false, .joints = {{"shoulder", {{.rotation = makeZRotation(90)}}}}},
                                2, {-1, 1}));
        const JointPose matrixOverride{.matrix = Transform{{0, 5, 0}}.toMatrix()};
        QVERIFY(hasHandPosition({.joints = {{"shoulder", matrixOverride}}}, 0, {2, 0}));
        QVERIFY(hasHandPosition({.joints = {{"elbow", matrixOverride}}}, 1, {2, 5}));
    }

    void roundTripsMatrixDecomposition()
    {
        std::mt19937 generator(1);
        const auto generateFloat = [&] { return std::uniform_real_distribution<float>(-2, 2)(generator); };
        for (int iteration = 0; iteration < 200; ++iteration) {
            Transform transform{{generateFloat(), generateFloat(), generateFloat()},
                                {generateFloat(), generateFloat(), generateFloat(), generateFloat()},
                                {generateFloat(), generateFloat(), generateFloat()}};
            if (iteration % 4 < 3)
                transform.scale[iteration % 4] *= iteration % 8 < 4 ? 0 : 1;
            const glm::mat4 difference =
                Transform::fromMatrix(transform.toMatrix()).toMatrix() - transform.toMatrix();
            for (int column = 0; column < 4; ++column)
                QVERIFY(glm::length(difference[column]) < 1e-4F);
        }
    }
};

LAMPWORK_SUITE(SkeletonTest)

} // namespace lampwork::test

#include "SkeletonTest.moc"
