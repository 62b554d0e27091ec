// The latency from a keystroke, a save or a drag to the screen, in a 512x512 viewport.

#include "app/viewport/Viewport.h"
#include "app/window/DocumentFileController.h"
#include "bench/Samples.h"
#include "core/files/FileWriter.h"

#include <QJsonDocument>
#include <QTest>

namespace lampwork::bench {
namespace {

constexpr QSize viewportSize(512, 512);

double measureCodeEditLatency(TestWindow& window)
{
    return measureMedian(8, [&](int trialIndex) {
        window.selectText(Stage::Fragment, "vec3(" + QByteArray(1, char('a' + trialIndex)) + ',');
        window.pressKeys(Qt::Key_Left);
        for (int i = 0; i < 5; ++i)
            window.pressKeys(Qt::Key_Right);
        window.pressKeys(Qt::SHIFT | Qt::Key_Right);
        return measureDisplayLatency(
            window, [&] { window.typeText(QChar('b' + trialIndex)); },
            [&](const QImage& image) { return hasCenterChannelValue(image, 0, 0.1 * (trialIndex + 2)); });
    });
}

double measureLiteralEditLatency(TestWindow& window)
{
    return measureMedian(8, [&](int trialIndex) {
        window.selectText(Stage::Fragment, "        0." + QByteArray::number(trialIndex + 1));
        window.pressKeys(Qt::Key_Right);
        window.pressKeys(Qt::SHIFT | Qt::Key_Left);
        return measureDisplayLatency(
            window, [&] { window.typeText(QString::number(trialIndex + 2)); },
            [&](const QImage& image) { return hasCenterChannelValue(image, 1, 0.1 * (trialIndex + 2)); });
    });
}

/// Four draw calls into render targets and the framebuffer, and then the sphere with the marker.
QString writeFiveDrawPreset(const TestDirectory& scratch)
{
    writeMarkerShaders(scratch);
    scratch.writeFile("other.frag", generateMarkerShader());
    const auto createDraw = [](const char* fragment, const char* target) {
        QJsonObject drawJson{{"stages", QJsonObject{{"vertex", QJsonObject{{"file", "marked.vert"}}},
                                                    {"fragment", QJsonObject{{"file", fragment}}}}}};
        if (target)
            drawJson["target"] = target;
        return drawJson;
    };
    const QJsonArray draws{createDraw("other.frag", "one"), createDraw("other.frag", "two"),
                           createDraw("other.frag", nullptr), createDraw("other.frag", nullptr),
                           createDraw("marked.frag", nullptr)};
    return scratch.writeFile("five.lamp", QJsonDocument(QJsonObject{{"format", 1}, {"draws", draws}}).toJson());
}

double measureLastDrawEditLatency(const TestDirectory& scratch)
{
    TestWindow window({writeFiveDrawPreset(scratch)}, viewportSize);
    window->document().selectDraw(4);
    return measureCodeEditLatency(window);
}

} // namespace

void measureEditLoop(ResultTable& table)
{
    const TestDirectory scratch;
    const double fiveDrawLatency = measureLastDrawEditLatency(scratch);
    const QStringList files = writeMarkerShaders(scratch);
    TestWindow window(files, viewportSize);

    const double saveLatency = measureMedian(9, [&](int trialIndex) {
        const QByteArray text = generateMarkerShader(0.1 * trialIndex);
        return measureDisplayLatency(
            window, [&] { scratch.writeFile("marked.frag", text); },
            [&](const QImage& image) { return hasCenterChannelValue(image, 2, 0.1 * trialIndex); });
    });
    table.addTime("a digit typed → pixels", measureLiteralEditLatency(window), 0.3);
    const double oneDrawLatency = measureCodeEditLatency(window);
    table.addTime("any other code edit → pixels", oneDrawLatency, 0.65);
    table.addTime("saved by another editor → pixels", saveLatency, 0.75);

    const auto measureMedianLatency = [&](const std::function<void(Preset&, int)>& change) {
        return measureMedian(9, [&](int trialIndex) {
            return measureChangeLatency(window, [&](Preset& preset) { change(preset, trialIndex); });
        });
    };
    table.addTime("slider → pixels", measureMedianLatency([](Preset& preset, int trialIndex) {
                      preset.uniforms.overrides["shine"] = {5.0 + trialIndex};
                  }),
                  1);
    table.addTime("light → pixels", measureMedianLatency([](Preset& preset, int trialIndex) {
                      preset.lights.point.position = glm::vec3(trialIndex, 2, 3);
                  }),
                  1);
    table.addTime("camera → pixels",
                  measureMedian(9,
                                [&](int) {
                                    return measureDisplayLatency(
                                        window, [&] { QTest::keyClick(&window->viewport(), Qt::Key_Left); });
                                }),
                  1);
    table.addRatio("an edit to the last of five draws → pixels", fiveDrawLatency, oneDrawLatency, "one draw", 1.2);
}

} // namespace lampwork::bench
