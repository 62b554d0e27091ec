// Image stacks, built-in noise and the texture viewer.

#include "bench/Samples.h"
#include "editors/viewer/TextureCanvas.h"

#include <QTest>

namespace lampwork::bench {
namespace {

void measureVolumes(ResultTable& table)
{
    const TestDirectory scratch;
    scratch.writeFile("a.frag", "#version 400\nuniform sampler3D volume; out vec4 c;\n"
                                "void main() { c = texture(volume, gl_FragCoord.xxy / 800.0); }\n");
    const QImage slice = createPatternImage(256);
    for (int z = 0; z < 256; ++z)
        slice.save(scratch.writeFile(QString("stack/%1.png").arg(z), {}));
    for (const auto& [label, texture] : {std::pair{"the 3D Perlin noise", "builtin:perlin-3d"},
                                         {"the 3D Worley noise", "builtin:worley-3d"},
                                         {"a 256³ image stack", "stack"}})
        table.addTime(QString("%1: render").arg(label), measureMedian(3, [&](int) {
                          return measureCommandTime(
                              {"render", "a.frag", "--texture", QString("volume=") + texture, "-o", "a.png"},
                              scratch);
                      }));
}

/// Runs `action`, and returns the time until the viewer has painted its result.
double measureViewerLatency(TestWindow& window, const std::function<void()>& action)
{
    const auto& model = *window->findChild<TextureViewModel*>();
    return measureMilliseconds([&] {
        action();
        while (!model.view() || model.isBusy())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        window->findChild<TextureCanvas*>()->repaint();
    });
}

void measureViewer(ResultTable& table)
{
    const TestDirectory scratch;
    createPatternImage(8192).save(scratch.getPath("large.bmp"));
    TestWindow window({"lesson:decal"}, {512, 512});
    window->document().changePreset({}, [&](Preset& preset) {
        preset.uniforms.textures["diffuseMap"] = {{.path = scratch.getPath("large.bmp")}};
    });
    window.waitForFinalFrame();
    const auto addRow = [&](const QString& label, int trialCount, const std::function<void(int)>& action) {
        table.addTime("the texture viewer at 8K: " + label, measureMedian(trialCount, [&](int trial) {
                          return measureViewerLatency(window, [&] { action(trial); });
                      }));
    };
    addRow("open", 1, [&](int) { window.showDock("textureViewer"); });
    auto& model = *window->findChild<TextureViewModel*>();
    auto& canvas = *window->findChild<TextureCanvas*>();
    addRow("a texel", 11, [&](int trial) { model.setPointerPosition({0.05 * trial, 0.5}); });
    addRow("a zoom step", 7, [&](int) { canvas.setZoom(1.5 * canvas.getZoom(), canvas.rect().center()); });
    addRow("another mip level", 3, [&](int trial) { model.setMipLevel(trial + 1); });
    table.addTime("the texture viewer at 8K: a change → pixels", measureMedian(7, [&](int trial) {
                      return measureChangeLatency(
                          window, [trial](Preset& preset) { preset.backgroundColor.r = 0.1F * float(trial + 2); });
                  }));
}

} // namespace

void measureTextures(ResultTable& table)
{
    measureVolumes(table);
    measureViewer(table);
}

} // namespace lampwork::bench
