// Each feature on an input far larger than the lessons'.

#include "app/viewport/Viewport.h"
#include "bench/Samples.h"
#include "editors/code/assist/CompletionList.h"

#include <QImageReader>
#include <QTest>

namespace lampwork::bench {
namespace {

void measureLongShader(ResultTable& table, int lineCount)
{
    const QByteArray functions = generateFunctions(lineCount);
    const TestDirectory scratch;
    const auto writeUncachedShader = [&] {
        return writeMarkerShaders(scratch, generateMarkerShader(1, functions, "    lit += shape7(P) * 0.0001;\n"));
    };
    const QString labelPrefix = QString("a %L1-line shader: ").arg(lineCount);
    table.addTime(labelPrefix + "check", measureMedian(3, [&](int) {
                      return measureCommandTime(QStringList("check") + writeUncachedShader(), scratch);
                  }));

    TestWindow window(writeUncachedShader(), {512, 512});
    window.selectText(Stage::Fragment, "0.0001");
    window.pressKeys(Qt::Key_Right);
    const auto measureKeyLatency = [&](const QKeySequence& keys) {
        return measureMilliseconds([&] {
            window.pressKeys(keys);
            QCoreApplication::sendPostedEvents();
        });
    };
    table.addTimeWithLimit(labelPrefix + "a key painted, during rebuilds",
                           measureMedian(21,
                                         [&](int) {
                                             QTest::qWait(5);
                                             return measureKeyLatency(Qt::Key_1);
                                         }),
                           5);
    table.addTime(
        labelPrefix + "an edit → pixels",
        measureMedian(5, [&](int) { return measureDisplayLatency(window, [&] { window.typeText("*a"); }); }), 4);
    window.typeText(" * sh");
    table.addTimeWithLimit(labelPrefix + "completion opens",
                           measureMedian(5,
                                         [&](int) {
                                             window.typeText("a");
                                             window.pressKeys(Qt::Key_Escape);
                                             window.pressKeys(Qt::Key_Backspace);
                                             window.waitForFinalFrame();
                                             const double time = measureKeyLatency(Qt::CTRL | Qt::Key_Space);
                                             if (!window->findChild<CompletionList*>()->isVisible())
                                                 qFatal("Completion did not open");
                                             return time;
                                         }),
                           20);
}

void measureManyUniforms(ResultTable& table)
{
    QByteArray declarations;
    QByteArray uses;
    for (int i = 0; i < 500; ++i) {
        declarations += QString("uniform float knob%1 = 0.001; // @range(0, 1)\n").arg(i).toUtf8();
        uses += QString("    lit.r += knob%1;\n").arg(i).toUtf8();
    }
    const TestDirectory scratch;
    TestWindow window(writeMarkerShaders(scratch, generateMarkerShader(1, declarations, uses)), {512, 512});
    table.addTime("500 uniforms: slider → pixels",
                  measureMedian(7,
                                [&](int trialIndex) {
                                    return measureChangeLatency(window, [&](Preset& preset) {
                                        preset.uniforms.overrides["knob3"] = {0.01 * trialIndex};
                                    });
                                }),
                  0.6);
}

/// The baseline has the same loop, and differs only in that its square roots are defined.
void measureNonFinitePixels(ResultTable& table)
{
    const TestDirectory scratch;
    const auto measureRenderTime = [&](const QByteArray& radicand) {
        return measureMedian(3, [&](int) {
            scratch.writeFile("a.frag",
                              "#version 400\nout vec4 c; void main() { vec2 p = gl_FragCoord.xy / 400.0 - 1.0;"
                              "for (int i = 1; i < 200; ++i) p += sin(p.yx * float(i)) * 0.01 + " +
                                  generateUniqueNumber() + "; c = vec4(sqrt(" + radicand + "), p, 1); }\n");
            return measureCommandTime({"render", "a.frag", "-o", "a.png"}, scratch);
        });
    };
    table.addRatio("a heavy shader with NaN pixels: render", measureRenderTime("p.x"),
                   measureRenderTime("abs(p.x)"), "one without", 1.5);
}

void measureLargeImages(ResultTable& table)
{
    const TestDirectory scratch;
    QImage image = createPatternImage(8192);
    image.save(scratch.getPath("large.jpg"));
    QImageReader::setAllocationLimit(0);
    const double decodeTime = measureMilliseconds([&] { image.load(scratch.getPath("large.jpg")); });
    table.addRatio(
        "an 8K JPEG texture: render",
        measureCommandTime({"render", "lesson:decal", "--texture", "diffuseMap=large.jpg", "-o", "a.png"}, scratch),
        decodeTime, "decoding it", 1.5);

    TestWindow window({"lesson:blinn-phong"});
    window->preview().setSize({3840, 2160});
    table.addTime("a 4K frame: camera → pixels", measureMedian(5, [&](int) {
                      return measureDisplayLatency(window,
                                                   [&] { QTest::keyClick(&window->viewport(), Qt::Key_Left); });
                  }));
    table.addTime(
        "a 4K PNG: render",
        measureCommandTime({"render", "lesson:blinn-phong", "--size", "3840x2160", "-o", "a.png"}, scratch));
}

} // namespace

void measureLargeInputs(ResultTable& table)
{
    measureLongShader(table, 5000);
    measureLongShader(table, 50000);
    measureManyUniforms(table);
    measureNonFinitePixels(table);
    measureLargeImages(table);
}

} // namespace lampwork::bench
