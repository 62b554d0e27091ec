#include "core/session/inspector/Accessor.h"
#include "core/session/inspector/NumberScale.h"
#include "tests/support/Suite.h"

namespace lampwork::test {

class NumberControlsTest : public QObject {
    Q_OBJECT

    template <class T>
    static Accessor<T> makeVariableAccessor(T& variable)
    {
        return {[&variable] { return variable; }, [&variable](const T& value) { variable = value; }};
    }

private slots:
    void clampsDragToRangeButKeepsOutlyingValue()
    {
        const NumberScale scale{.range = glsl::Range{0, 1}};
        QCOMPARE(scale.applyDrag(0.5, 10), 0.6);
        QCOMPARE(scale.applyDrag(0.5, 1000), 1.0);
        QCOMPARE(scale.applyDrag(3, 10), 3.0);
        QCOMPARE(scale.applyDrag(3, -10), 2.9);
        QCOMPARE(scale.clampValue(3), 3.0);
    }

    void stepsAndLimitsIntegers()
    {
        const NumberScale scale = NumberScale::makeInteger(1, 5);
        QCOMPARE(scale.applyDrag(2, NumberScale::pixelsPerStep), 3.0);
        QCOMPARE(scale.clampValue(2.6), 3.0);
        QCOMPARE(scale.clampValue(9), 5.0);
    }

    void computesRoundDefaultRange()
    {
        QCOMPARE(computeDefaultRange(0.3, false).max, 1.0);
        QCOMPARE(computeDefaultRange(0.002, false).max, 0.01);
        QCOMPARE(computeDefaultRange(16, false).max, 50.0);
        QCOMPARE(computeDefaultRange(-3, true).min, -10.0);
    }

    void writesMatrixRowThroughSlice()
    {
        NumberList matrix{1, 2, 3, 4};
        const Accessor<NumberList> row = makeSliceAccessor(makeVariableAccessor(matrix), 1, 2, 2);
        QCOMPARE(row.get(), NumberList({2, 4}));
        row.set({7, 8});
        QCOMPARE(matrix, NumberList({1, 7, 3, 8}));
    }

    void keepsEnteredEulerAnglesUntilRotationChanges()
    {
        glm::quat rotation(1, 0, 0, 0);
        const Accessor<NumberList> angles = makeEulerAccessor(makeVariableAccessor(rotation));
        angles.set({0, 450, 0});
        QVERIFY(glm::distance(rotation * glm::vec3(0, 0, 1), glm::vec3(1, 0, 0)) < 1e-5F);
        QCOMPARE(angles.get(), NumberList({0, 450, 0}));
        rotation = glm::angleAxis(glm::radians(30.0F), glm::vec3(1, 0, 0));
        QCOMPARE(angles.get(), NumberList({30, 0, 0}));
    }
};

LAMPWORK_SUITE(NumberControlsTest)

} // namespace lampwork::test

#include "NumberControlsTest.moc"
