#include "editors/timeline/Timeline.h"
#include "tests/editors/inspector/InspectorFixture.h"
#include "tests/support/Suite.h"

#include <QSlider>

namespace lampwork::test {

class TimelineTest : public QObject {
    Q_OBJECT

    /// Adds the timeline as a child of the inspector, so that `fixture` can find its controls.
    static Timeline& addTimeline(InspectorFixture& fixture)
    {
        auto* timeline = new Timeline(fixture.document, fixture.preview);
        fixture.inspector.layout()->addWidget(timeline);
        fixture.preview.seek(0);
        fixture.waitForFinalFrame();
        return *timeline;
    }

private slots:
    void isVisibleOnlyForAnimatedFrames()
    {
        InspectorFixture fixture("uniform float time;", "vec3(0.0)");
        const Timeline& timeline = addTimeline(fixture);
        QVERIFY(!timeline.isVisible());
        fixture.replaceSourceText("vec3(0.0)", "vec3(time / 10.0)");
        QVERIFY(timeline.isVisible());
        QVERIFY(!fixture.findControl<QComboBox>("Clip"));

        auto& scrubber = fixture.getControl<QSlider>("Time");
        dragMouse(scrubber, scrubber.rect().center(), scrubber.rect().center() + QPoint(900, 0));
        QCOMPARE(fixture.getCenterColor(), QColor(Qt::white));
        fixture.clickButton("Rewind");
        QCOMPARE(fixture.getCenterColor(), QColor(Qt::black));
        fixture.clickButton("Play or pause");
        QTRY_VERIFY(getCenterPixel(fixture.preview.frameResult().image).red() > 0);
        fixture.clickButton("Play or pause");
        fixture.waitForFinalFrame();
        QVERIFY(!fixture.document.isPresetModified());
    }

    void selectsClipAndStopsAtItsEnd()
    {
        InspectorFixture fixture({"lesson:skinning"});
        addTimeline(fixture);
        auto& scrubber = fixture.getControl<QSlider>("Time");
        scrubber.setValue(scrubber.maximum() / 4);
        const QImage posedImage = fixture.waitForFinalFrame();
        fixture.selectOption("Clip", "no clip");
        QVERIFY(computeMaxDifference(posedImage, fixture.waitForFinalFrame()) > 40);
        fixture.document.undoStack().undo();
        fixture.waitForFinalFrame();

        fixture.clickButton("Loop");
        QVERIFY(!fixture.preset().draws[0].model.pose.isLooping);
        scrubber.setValue(scrubber.maximum() - 10);
        fixture.clickButton("Play or pause");
        QTRY_VERIFY(!fixture.preview.isPlaying());
        QCOMPARE(scrubber.value(), scrubber.maximum());
    }
};

LAMPWORK_SUITE(TimelineTest)

} // namespace lampwork::test

#include "TimelineTest.moc"
