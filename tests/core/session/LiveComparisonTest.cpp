#include "core/session/debugger/LiveComparison.h"
#include "core/session/debugger/ChangedSources.h"
#include "tests/core/session/SessionFixture.h"
#include "tests/support/Suite.h"

namespace lampwork::test {

class LiveComparisonTest : public QObject {
    Q_OBJECT

private slots:
    void compositesAndMeasuresPinnedProject()
    {
        SessionFixture fixture("", "0.2, 0, 0");
        LiveComparison comparison(fixture.preview);
        comparison.setTarget(LiveComparison::ComparisonTarget{"B", fixture.document.project()});
        fixture.replaceSourceText("0.2", "0.8");
        QTRY_VERIFY_WITH_TIMEOUT(comparison.getDifference() && comparison.getDifference()->maxDifference == 153,
                                 30'000);
        QCOMPARE(comparison.getDifference()->meanDifference, 51.0);

        const auto getCompositeColor = [&](int x) {
            QImage image = fixture.waitForFinalFrame();
            comparison.compositeImage(image);
            return image.pixelColor(x, 36);
        };
        comparison.setWipePosition(0.25);
        QCOMPARE(getCompositeColor(23), QColor(204, 0, 0));
        QCOMPARE(getCompositeColor(24), QColor(51, 0, 0));
        comparison.setLayout(LiveComparison::Layout::SideBySide);
        QCOMPARE(getCompositeColor(40), QColor(204, 0, 0));
        QCOMPARE(getCompositeColor(56), QColor(51, 0, 0));
        comparison.setLayout(LiveComparison::Layout::Difference);
        QCOMPARE(getCompositeColor(56), QColor(Qt::red));
        comparison.setTarget(std::nullopt);
        QCOMPARE(getCompositeColor(56), QColor(204, 0, 0));
    }

    void reportsCompileErrorOfTarget()
    {
        SessionFixture fixture("", "vec3(0)");
        LiveComparison comparison(fixture.preview);
        const QString path =
            fixture.temporaryDirectory.writeFile("b.frag", "out vec4 c; void main() { c = missing; }");
        comparison.setTarget(LiveComparison::ComparisonTarget{"B", createJob({path}).project});
        QTRY_VERIFY_WITH_TIMEOUT(!comparison.errorMessage().isEmpty(), 30'000);
        QVERIFY_CONTAINS(comparison.errorMessage(), "b.frag:1");
        QVERIFY(!comparison.getDifference());
    }

    void collectsOnlyChangedSources()
    {
        const RenderJob jobA = createJob({"lesson:gouraud"});
        RenderJob jobB = jobA;
        QVERIFY(collectChangedSources(jobA.project, 0, jobB.project).empty());
        const QByteArray originalText = std::exchange(getStageText(jobB, Stage::Vertex), "edited");
        QVERIFY(collectChangedSources(jobA.project, 0, jobB.project) ==
                std::vector<ChangedSource>({{"Vertex", originalText, "edited"}}));
    }
};

LAMPWORK_SUITE(LiveComparisonTest)

} // namespace lampwork::test

#include "LiveComparisonTest.moc"
