// A preset that contains an image of 100 MiB.

#include "bench/Bench.h"

#include <QRandomGenerator>
#include <QTest>

namespace lampwork::bench {

void measureLargePack(ResultTable& table)
{
    const TestDirectory scratch;
    QImage noise(5900, 5900, QImage::Format_RGB32);
    QRandomGenerator(1).fillRange(reinterpret_cast<quint32*>(noise.bits()), noise.sizeInBytes() / 4);
    noise.save(scratch.getPath("noise.bmp"));
    table.addTime(
        "packing 100 MiB",
        measureCommandTime({"pack", "lesson:decal", "--texture", "diffuseMap=noise.bmp", "-o", "a.lamp"}, scratch));
    table.addTime("rendering the pack", measureCommandTime({"render", "a.lamp", "-o", "a.png"}, scratch));

    TestWindow window({"lesson:lambert"}, {512, 512});
    const auto addStallRow = [&](const QString& label, const std::function<bool()>& action) {
        window.waitForFinalFrame();
        const StallMonitor stallMonitor;
        if (!action())
            qFatal("Failed: %s", qPrintable(label));
        window.waitForFinalFrame();
        table.addTimeWithLimit("the window's longest stall, " + label, stallMonitor.getMaxStall(), 50);
    };
    QTest::qWait(1000); // Excludes the stall at startup.
    addStallRow("opening the pack", [&] { return window.openFiles({scratch.getPath("a.lamp")}); });
    addStallRow("editing and saving it", [&] {
        window->document().changePreset({}, [](Preset& preset) { preset.backgroundColor.r = 0.5F; });
        QTest::qWait(2000); // The journal is written meanwhile.
        return window.saveDocument();
    });
    addStallRow("closing it", [&] { return window.openFiles({"lesson:lambert"}); });
}

} // namespace lampwork::bench
