// CTest runs this suite at device pixel ratios of 1.5 and 2.

#include "app/viewport/Viewport.h"
#include "core/session/debugger/TraceModel.h"
#include "tests/support/Suite.h"
#include "tests/support/TestWindow.h"

namespace lampwork::test {
namespace {

class ScaleTest : public QObject {
    Q_OBJECT

private slots:
    void imageMouseProbeAndResolutionMatchFragCoord()
    {
        const TestDirectory directory;
        TestWindow window({directory.writeFile(
            "a.frag", "uniform vec2 resolution, mouse;\nout vec4 c;\nvoid main() {\n"
                      "float x = floor(gl_FragCoord.x);\n"
                      "c = vec4(mod(x, 2.0), gl_FragCoord.xy == mouse, resolution == vec2(240, 180), 1);\n}\n")});
        Viewport& viewport = window->viewport();
        const QPoint point(100, 40);
        const QPoint pixel = point * viewport.devicePixelRatio();
        QCOMPARE(viewport.size() * viewport.devicePixelRatio(), QSize(240, 180));
        window.waitForFinalFrame();
        QTest::mouseMove(window->windowHandle(), viewport.mapTo(&*window, point));
        QTRY_COMPARE(window.waitForFinalFrame().pixelColor(pixel), QColor(0, 255, 255));
        // Any resampling would blur these one-pixel stripes.
        const QImage displayedImage = window.waitForFinalFrame();
        for (int x = 0; x < 240; ++x)
            QCOMPARE(displayedImage.pixelColor(x, 170), QColor(x % 2 * 255, 0, 255));

        QTest::mouseClick(&viewport, Qt::LeftButton, {}, point);
        const auto getProbedValue = [&] {
            const auto* model = window->findChild<TraceModel*>();
            const auto rows = model ? model->match(model->index(0, 0), Qt::DisplayRole, "x", 1, Qt::MatchExactly)
                                    : QModelIndexList();
            return rows.isEmpty() ? -1 : rows[0].siblingAtColumn(TraceModel::ValueColumn).data().toInt();
        };
        QTRY_COMPARE(getProbedValue(), pixel.x());
    }
};

LAMPWORK_SUITE(ScaleTest)

} // namespace
} // namespace lampwork::test

#include "ScaleTest.moc"
